#pragma once

#include "gl/table.hpp"

#include <vector>

namespace stage::gl {

/// The GPU's copy of a display list.
class FrameCopy {
public:
    explicit FrameCopy(Device& gl);

    /// Uploads what the copy lacks of this frame.
    Result<> update(const Frame& frame);

    GLuint quad_buffer() { return quads_.name(); }
    /// Each `extra_feature` that anything has needed since the last full upload.
    std::uint32_t extra_features() const { return extra_features_; }
    void bind_tables();
    void bind_pages(const Batch& batch);

private:
    void update_quads(std::span<const Quad> quads, std::span<const Range> changed);
    Result<> update_gradients(std::span<const Gradient> gradients, Range changed);
    Result<> update_pages(std::span<const Texture> textures, bool everything);

    Device& gl_;
    FrameMark held_;
    std::uint32_t extra_features_ = 0;
    Buffer quads_;
    std::size_t quad_capacity_ = 0;
    Table spaces_;
    Table clips_;
    Table gradients_;
    std::vector<GradientRow> gradient_rows_;
    std::vector<Texture2d> pages_;
};

} // namespace stage::gl
