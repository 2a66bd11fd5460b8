#pragma once

#include <stage/frame.hpp>

/// Features of the renderer's own, beside those that a batch names: rare shapes that would cost every pixel of a
/// shader. A variant that has one draws all other quads just as it would without.
namespace stage::gl::extra_feature {

/// Corners that are not circles, leave their quadrant of the box, or have borders of two widths.
inline constexpr std::uint32_t odd_corners = feature::last << 1;
/// Quads that are turned or mirrored.
inline constexpr std::uint32_t turned = feature::last << 2;

/// At least those that the quads, or any quads in the spaces, need.
std::uint32_t of(std::span<const Quad> quads);
std::uint32_t of(std::span<const Space> spaces);

} // namespace stage::gl::extra_feature
