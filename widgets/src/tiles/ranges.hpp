#pragma once

#include <stage/geometry.hpp>
#include <stage/widgets/tile_camera.hpp>

#include <algorithm>

namespace stage::widgets {

/// No index is farther from 0, so that the sum of any few is an `int`.
inline constexpr int farthest_tile = 1 << 28;
inline constexpr TileRange all_tiles{-farthest_tile, -farthest_tile, 2 * farthest_tile, 2 * farthest_tile};

constexpr TileRange range_between(int left, int top, int right, int bottom) {
    return {left, top, right - left, bottom - top};
}

/// From (0, 0); along an axis whose count is 0, it has no end either way.
constexpr TileRange extent_of(int columns, int rows) {
    const TileRange sized{0, 0, columns, rows};
    const TileRange across = columns > 0 ? sized : all_tiles;
    const TileRange down = rows > 0 ? sized : all_tiles;
    return {across.x, down.y, across.columns, down.rows};
}

constexpr TileRange intersection(const TileRange& a, const TileRange& b) {
    const TileRange both = range_between(std::max(a.x, b.x), std::max(a.y, b.y), std::min(a.right(), b.right()),
                                         std::min(a.bottom(), b.bottom()));
    return both.empty() ? TileRange{} : both;
}

constexpr TileRange united(const TileRange& a, const TileRange& b) {
    if (a.empty() || b.empty()) return a.empty() ? b : a;
    return range_between(std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.right(), b.right()),
                         std::max(a.bottom(), b.bottom()));
}

constexpr bool encloses(const TileRange& outer, const TileRange& inner) {
    return inner.empty() || intersection(outer, inner) == inner;
}

/// Grown to multiples of `step`, which is a power of two.
constexpr TileRange aligned(const TileRange& range, int step) {
    if (range.empty()) return {};
    return range_between(range.x & -step, range.y & -step, (range.right() + step - 1) & -step,
                         (range.bottom() + step - 1) & -step);
}

constexpr Area area_of(const TileRange& range, Vec2 tile_size = {1, 1}) {
    const Point size{tile_size.x, tile_size.y};
    return {range.x * size.x, range.y * size.y, range.columns * size.x, range.rows * size.y};
}

constexpr Rect rect_of(const TileRange& range, Vec2 tile_size) {
    const Area area = area_of(range, tile_size);
    return {static_cast<float>(area.x), static_cast<float>(area.y), static_cast<float>(area.width),
            static_cast<float>(area.height)};
}

} // namespace stage::widgets
