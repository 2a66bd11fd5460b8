#pragma once

#include <stage/node_type.hpp>
#include <stage/widgets/tiled_map.hpp>

namespace stage::widgets {

Color multiplied(Color color, Color tint);
Color faded(Color color, float opacity);

/// A picture as `Canvas::image` takes it.
struct Stamp {
    Rect rect;
    ImagePaint paint;

    /// Flips the picture inside what it covers.
    Stamp& flip(Flips flips);
    Stamp& turn(float degrees, Vec2 pivot);
    /// Upright bounds of what it covers.
    Rect ink() const;
    void draw(Canvas& canvas) const { canvas.image(rect, paint); }
};

/// A map's tile, resized to `box` as its tileset says. Flipped diagonally, it keeps the bottom left of that.
Stamp stamp_in(const Rect& box, const TiledMap& map, const TiledTile& tile, Flips flips);
/// A tile may be larger than its cell or smaller, and stands on that cell's bottom left. A `frame` of its animation
/// takes its place and its size.
Stamp stamp_in_cell(const Rect& cell, const TiledMap& map, PlacedTile tile, const TiledTile* frame = nullptr);

} // namespace stage::widgets
