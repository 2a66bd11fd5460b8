#pragma once

#include "gl/programs.hpp"
#include "gl/table.hpp"

#include <vector>

namespace stage::gl {

struct ListCopy {
    explicit ListCopy(Device& gl) : entries(gl) {}

    Buffer entries;
    /// Of `extra_feature`.
    std::uint32_t features = 0;
};

struct SpriteCopy {
    explicit SpriteCopy(Device& gl) : sprites(gl), frames(gl, "the table of a sprites node's frames") {}

    Buffer sprites;
    /// Two texels for each: its rectangle and its texels.
    Table frames;
    std::optional<std::uint64_t> version;
};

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
    /// Binds the quads as a texture, for the entries of lists to name.
    Result<> bind_quads(const Frame& frame);
    /// These two take a row of `Frame::textures`, or -1.
    void bind_glyphs(int texture);
    Result<> show_images(Programs& programs, const Frame& frame, int texture);

    // These two upload what has a new version.
    ListCopy& list(const Frame& frame, const Batch& batch);
    Result<SpriteCopy*> sprites(const Frame& frame, std::uint32_t row);

private:
    void update_quads(std::span<const Quad> quads, std::span<const Range> changed);
    Result<> update_gradients(std::span<const Gradient> gradients, Range changed);
    void drop_unused(const Frame& frame);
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
    TextureName quad_texture_;
    /// The size that the buffer had when the texture was laid over it.
    std::size_t texture_capacity_ = 0;
    /// Reads the game's textures, whatever their own parameters are.
    Sampler game_sampler_;
    /// By version, as a list's row changes when another comes into view.
    std::map<std::uint64_t, ListCopy> lists_;
    std::map<std::uint32_t, SpriteCopy> sprite_sets_;
};

} // namespace stage::gl
