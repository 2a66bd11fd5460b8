#pragma once

#include <stage/frame.hpp>

/// Features of the renderer's own, beside those that a batch names: what is rare, and would cost every pixel of
/// a shader. A variant that has one of the first two draws all other quads just as it would without.
namespace stage::gl::extra_feature {

/// Corners that are not circles, leave their quadrant of the box, or have borders of two widths.
inline constexpr std::uint32_t odd_corners = feature::last << 1;
/// Quads that are turned or mirrored.
inline constexpr std::uint32_t turned = feature::last << 2;
/// The batch is seen through a lens.
inline constexpr std::uint32_t lensed = feature::last << 3;
inline constexpr std::uint32_t sway = feature::last << 4;
/// Haze or fog.
inline constexpr std::uint32_t mist = feature::last << 5;
inline constexpr std::uint32_t hdr = feature::last << 6;
/// Its images are in a texture of the game's.
inline constexpr std::uint32_t game_texture = feature::last << 7;
/// For `Mixing::multiply`.
inline constexpr std::uint32_t two_outputs = feature::last << 8;
/// Of sprites.
inline constexpr std::uint32_t nearest = feature::last << 9;

// Of steps; see step.frag.
inline constexpr std::uint32_t fill = feature::last << 10;
inline constexpr std::uint32_t blur = feature::last << 11;
inline constexpr std::uint32_t shaped_box = feature::last << 12;
inline constexpr std::uint32_t mask = feature::last << 13;
inline constexpr std::uint32_t game_shader = feature::last << 14;
inline constexpr std::uint32_t post = feature::last << 15;
inline constexpr std::uint32_t bloom = feature::last << 16;

/// Its light map has one texel for four pixels.
inline constexpr std::uint32_t coarse_light = feature::last << 17;
/// Some of its pieces are the pictures of groups.
inline constexpr std::uint32_t pictures = feature::last << 18;

/// At least those that the quads, or any quads in the spaces, need.
std::uint32_t of(std::span<const Quad> quads);
std::uint32_t of(std::span<const Space> spaces);
std::uint32_t of(std::span<const DrawEntry> entries);
/// Those that it takes to read one of the frame's textures, or -1.
std::uint32_t of(const Frame& frame, int texture);

} // namespace stage::gl::extra_feature
