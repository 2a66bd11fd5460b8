#pragma once

#include <stage/frame.hpp>

namespace stage {

/// Where some texels are. Growing a page leaves its regions where they were.
struct AtlasRegion {
    /// An index into `Atlas::textures`.
    std::uint16_t texture = 0;
    std::uint16_t x = 0;
    std::uint16_t y = 0;
    std::uint16_t width = 0;
    std::uint16_t height = 0;

    bool operator==(const AtlasRegion&) const = default;
};

/// The CPU copy of every texture: pages of images and pages of glyphs.
class Atlas {
public:
    /// Whether anything was written since `publish`.
    bool changed() const;
    /// The pages, each with what changed since the last call. The view lasts until the next write.
    std::span<const Texture> publish();
};

} // namespace stage
