#pragma once

#include <stage/frame.hpp>

// Nearly all rounded corners are circles that keep to their quadrant of the box, with a border of one width. The rest
// cost a shader a third more, so they have a variant of their own, which draws the plain ones just the same.

namespace stage::gl {

/// A feature of the renderer's own, beside those that a batch names.
inline constexpr std::uint32_t odd_corners_feature = feature::command << 1;

bool has_odd_corners(const Quad& quad);
/// Whether it turns circles into ellipses.
bool makes_odd_corners(const Space& space);

} // namespace stage::gl
