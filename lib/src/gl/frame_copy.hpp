#pragma once

#include "gl/programs.hpp"
#include "gl/table.hpp"

#include <vector>

namespace stage::gl {

struct ListCopy {
    explicit ListCopy(Device& gl) : entries(gl, 2) {}

    Store entries;
    /// Nothing while it waits to hold another list.
    std::optional<std::uint64_t> version;
    /// Of `extra_feature`.
    std::uint32_t features = 0;
};

struct SpriteCopy {
    explicit SpriteCopy(Device& gl) : sprites(gl, 2), frames(gl, 4) {}

    Store sprites;
    /// Two texels for each: its rectangle and its texels.
    Store frames;
    std::vector<std::array<Vec4, 2>> frame_rows;
    std::optional<std::uint64_t> version;
};

/// The GPU's copy of a display list.
class FrameCopy {
public:
    explicit FrameCopy(Device& gl);

    /// Uploads what the copy lacks of this frame.
    Result<> update(const Frame& frame);

    /// Each `extra_feature` that anything has needed since the last full upload.
    std::uint32_t extra_features() const { return extra_features_; }
    void bind_tables();
    Result<> bind_quads();
    /// Stands in where a shader could read a page of images, and its batch has none.
    Texture2d& blank_page() { return blank_images_; }
    /// These two take a row of `Frame::textures`, or -1.
    void bind_glyphs(int texture);
    Result<> show_images(Programs& programs, const Frame& frame, int texture);

    // These two upload what has a new version.
    ListCopy& list(const Frame& frame, const Batch& batch);
    SpriteCopy& sprites(const Frame& frame, std::uint32_t row);

private:
    void update_quads(std::span<const Quad> quads, std::span<const Range> changed);
    Result<> update_rows(const Frame& frame, std::span<const Range> changed);
    Result<> update_gradients(std::span<const Gradient> gradients, Range changed);
    void drop_unused(const Frame& frame);
    Result<> update_pages(std::span<const Texture> textures, bool everything);

    Device& gl_;
    FrameMark held_;
    std::uint32_t extra_features_ = 0;
    Store quads_;
    Table spaces_;
    Table clips_;
    Table gradients_;
    std::vector<GradientRow> gradient_rows_;
    std::vector<Texture2d> pages_;
    Texture2d blank_images_;
    Texture2d blank_glyphs_;
    /// Reads the game's textures, whatever their own parameters are.
    Sampler game_sampler_;
    /// Known by version, as a list's row changes when another comes into view.
    std::vector<ListCopy> lists_;
    std::map<std::uint32_t, SpriteCopy> sprite_sets_;
};

} // namespace stage::gl
