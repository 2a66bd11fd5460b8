#pragma once

#include <stage/values.hpp>

namespace stage {

/// One of the many images of a `sprites` node. The GPU reads it as it stands.
struct Sprite {
    /// Of its middle, in the node's units.
    float x = 0;
    float y = 0;
    /// Degrees clockwise.
    float rotation = 0;
    float scale = 1;
    /// Multiplies the image.
    Color tint = rgb(0xffffff);
    /// An index among the node's frames. Past the last, nothing is drawn.
    std::uint16_t frame = 0;
    /// Left for right, unless 0.
    std::uint16_t flipped = 0;

    bool operator==(const Sprite&) const = default;
};
static_assert(sizeof(Sprite) == 24);

} // namespace stage
