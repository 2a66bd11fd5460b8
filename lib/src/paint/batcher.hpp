#pragma once

#include <stage/frame.hpp>

namespace stage {

/// Splits the quads into draw calls. A patch that fits the batch it lies in costs only a look at its own quads.
class Batcher {
public:
    /// Takes note of quads that were written.
    void admit(std::span<const Quad> quads, Range written, std::span<const Space> spaces);
    /// Makes the next `finish` start afresh.
    void invalidate() { stale_ = true; }
    void finish(std::span<const Quad> quads, std::span<const Space> spaces);

    std::span<const Batch> batches() const { return batches_; }

private:
    /// They cover the quads with no gaps.
    std::vector<Batch> batches_;
    bool stale_ = false;
};

} // namespace stage
