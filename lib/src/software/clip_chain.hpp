#pragma once

#include "software/rounded_box.hpp"

#include <vector>

namespace stage::software {

/// The rounded and turned clips of a row.
class ClipChain {
public:
    void set(const Frame& frame, const Batch& batch, const Space& space);
    /// Keeps only the rounded box from (0, 0) to `size`.
    void add(Vec2 size, const Radii& radii, const Affine& to_screen);

    bool empty() const { return links_.empty(); }
    /// The pixels of a row that no clip touches.
    Run free_run(int y) const;
    bool leaves_whole(const PixelRect& rect) const;
    /// Multiplies the colors of a run of pixels by their coverage.
    void cut(Run columns, int y, std::span<Rgba> colors) const;

private:
    float coverage(int x, int y) const;

    struct Link {
        Footprint it;
        RoundedBox box;
        Cores cores;
    };
    std::vector<Link> links_;
};

} // namespace stage::software
