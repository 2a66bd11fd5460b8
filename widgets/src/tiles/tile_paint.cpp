#include "tiles/tile_paint.hpp"

#include <algorithm>
#include <cmath>

namespace stage::widgets {
namespace {

Rect around(Vec2 center, Vec2 size) {
    return {center.x - size.x / 2, center.y - size.y / 2, size.x, size.y};
}

Vec2 size_of(const TiledTile& tile) {
    return {static_cast<float>(tile.part.width), static_cast<float>(tile.part.height)};
}

} // namespace

Color multiplied(Color color, Color tint) {
    const auto times = [](int a, int b) { return static_cast<std::uint8_t>((a * b + 127) / 255); };
    return {times(color.r, tint.r), times(color.g, tint.g), times(color.b, tint.b), times(color.a, tint.a)};
}

Color faded(Color color, float opacity) {
    color.a = static_cast<std::uint8_t>(std::lround(static_cast<float>(color.a) * opacity));
    return color;
}

/// Each of the eight ways to lay a picture is one flip, or none, and some quarter turns.
Stamp& Stamp::flip(Flips flips) {
    paint.flipped = (flips.x != flips.y) != flips.diagonal;
    if (flips.diagonal) {
        paint.rotation = flips.x ? 90 : 270;
        rect = around(rect.center(), {rect.height, rect.width});
    } else if (flips.y) {
        paint.rotation = 180;
    }
    return *this;
}

Stamp& Stamp::turn(float degrees, Vec2 pivot) {
    if (degrees == 0) return *this;
    rect = around(pivot + Affine::rotation(degrees)(rect.center() - pivot), rect.size());
    paint.rotation += degrees;
    return *this;
}

Rect Stamp::ink() const {
    if (paint.rotation == 0) return rect;
    return Affine::rotation(paint.rotation)(around({}, rect.size())).moved(rect.center());
}

Stamp stamp_in(const Rect& box, const TiledMap& map, const TiledTile& tile, Flips flips) {
    const Tileset& tileset = map.tilesets[tile.tileset];
    Rect rect = box;
    Vec2 scale{box.width / size_of(tile).x, box.height / size_of(tile).y};
    if (tileset.keeps_aspect) {
        scale.x = scale.y = std::min(scale.x, scale.y);
        rect = around(box.center(), size_of(tile) * scale.x);
    }
    if (flips.diagonal) {
        const float shift = (box.height - box.width) / 2;
        rect = around(rect.center() + Vec2{shift, shift}, {rect.height, rect.width});
    }
    rect = rect.moved({tileset.offset.x * scale.x, tileset.offset.y * scale.y});
    return Stamp{rect, {tile.image.view(), tile.part}}.flip(flips);
}

Stamp stamp_in_cell(const Rect& cell, const TiledMap& map, PlacedTile tile, const TiledTile* frame) {
    const TiledTile& own = *map.tile(tile);
    const Vec2 size = map.tilesets[own.tileset].fits_cells ? cell.size() : size_of(own);
    return stamp_in({cell.x, cell.bottom() - size.y, size.x, size.y}, map, frame ? *frame : own, tile.flips());
}

} // namespace stage::widgets
