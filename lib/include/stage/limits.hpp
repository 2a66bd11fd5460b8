#pragma once

#include <cstddef>

/// Input past any of these is refused with an error that names the limit.
namespace stage::limits {

inline constexpr std::size_t scene_bytes = 64 << 20;
inline constexpr std::size_t asset_bytes = 512 << 20;
inline constexpr std::size_t text_bytes = 16 << 20;
inline constexpr std::size_t nodes = 4'000'000;
inline constexpr std::size_t scenes = 65'535;
inline constexpr int depth = 256;
/// Files that one scene imports, directly or not.
inline constexpr std::size_t imports = 256;
inline constexpr int image_side = 16'384;
/// Of one sheet or sequence.
inline constexpr int frames = 65'535;
inline constexpr std::size_t gradient_stops = 16;
inline constexpr int grid_tracks = 10'000;
inline constexpr std::size_t expression_bytes = 64 << 10;
inline constexpr float blur = 1024;
/// The magnitude of a number, so that the sums of layout stay finite.
inline constexpr float number = 1e9F;
/// Problems reported for one load.
inline constexpr std::size_t problems = 100;
inline constexpr int players = 8;
/// Of one scene.
inline constexpr std::size_t views = 16;
inline constexpr std::size_t shader_bytes = 1 << 20;

} // namespace stage::limits
