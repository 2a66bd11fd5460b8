#pragma once

// The camera of a tile game, and its view as text. None of this needs a `Stage`.

#include <stage/camera.hpp>
#include <stage/error.hpp>
#include <stage/values.hpp>

#include <functional>

namespace stage {

namespace limits {
/// Read by one call of `TileCamera::read`.
inline constexpr std::size_t cells_in_view = 1 << 22;
} // namespace limits

/// A tile's column and row in the world.
struct TileIndex {
    int x = 0;
    int y = 0;

    /// The tile that holds a point, which is in tiles. It rounds down, also left of 0 and above it.
    static TileIndex holding(Point point);
    bool operator==(const TileIndex&) const = default;
};

/// A rectangle of whole tiles.
struct TileRange {
    int x = 0;
    int y = 0;
    int columns = 0;
    int rows = 0;

    constexpr int right() const { return x + columns; }
    constexpr int bottom() const { return y + rows; }
    constexpr bool empty() const { return columns <= 0 || rows <= 0; }
    constexpr std::size_t count() const { return empty() ? 0 : static_cast<std::size_t>(columns) * rows; }
    constexpr bool contains(TileIndex at) const { return at.x >= x && at.x < right() && at.y >= y && at.y < bottom(); }
    bool operator==(const TileRange&) const = default;
};

struct Flips {
    /// Left for right.
    bool x = false;
    bool y = false;
    /// Swaps the axes, before the other two. With `x` it is a quarter turn clockwise.
    bool diagonal = false;

    bool operator==(const Flips&) const = default;
};

/// How one thing looks, as a picture and as text. A game that is drawn only one way leaves the other empty.
struct Tile {
    /// The name of a loaded image or of a sheet's frame.
    String image = {};
    Flips flips = {};
    String glyph = {};
    /// Of the glyph.
    Color color = rgb(0xffffff);
};

/// What is at one place of the world. The default is the void.
struct Cell {
    Tile tile = {};
    /// Multiplies the tile and its overlays.
    Color tint = rgb(0xffffff);
    /// Back to front.
    std::vector<Tile> overlays = {};
};

using CellSource = std::function<Cell(TileIndex)>;

struct TextCell {
    String glyph;
    Color color;

    bool operator==(const TextCell&) const = default;
};

/// The cells that a camera sees.
struct TileView {
    TileRange range;
    /// The share of a tile by which they are all shifted left and up.
    Point scroll;
    /// Row by row from the top.
    std::vector<Cell> cells;

    /// For each cell, the topmost glyph in its color times the tint; or `empty`, where there is none.
    std::vector<TextCell> text(const TextCell& empty = {"  ", rgb(0x000000)}) const;
};

/// A `Camera` whose unit is the tile, over a pane whose unit is the "spot": a terminal's character, or a pixel.
struct TileCamera {
    Point focus;
    /// Of the pane, in tiles at zoom 1, whole or not. See `fit`.
    Point size = {1, 1};
    double zoom = 1;
    /// Nothing outside is shown. Along an axis where it is smaller than the view, it is centered.
    std::optional<TileRange> bounds = {};
    /// Whether the focus is at the exact center. If not, the view moves by whole tiles.
    bool smooth = false;
    /// The spots that a tile spans at zoom 1. The default makes it about square in a terminal.
    Point tile_spots = {2, 1};

    /// Sets `size` to the whole tiles that fit in a pane of this many spots, and to at least one each way.
    void fit(int width, int height);
    /// In tiles.
    Point zoomed_size() const { return size / zoom; }

    /// The world point at the pane's top left. Unless it is `smooth` that is whole, and the tile nearest the focus is
    /// in the middle.
    Point origin() const;
    /// The tiles that cover the pane; if it is `smooth`, with one more column and row to scroll into.
    TileRange range() const;
    /// From 0 to less than 1: how far `origin` is into the first of them.
    Point scroll() const;

    /// The world point at the center of a spot, counted from the pane's top left.
    Point point_at(int column, int row) const;
    TileIndex tile_at(int column, int row) const { return TileIndex::holding(point_at(column, row)); }
    /// Keeps the world under that spot where it is, as far as the bounds and whole tiles allow.
    void zoom_about(int column, int row, double new_zoom);

    /// Asks once for each tile of `range`, in reading order. Those outside the bounds are void, and not asked for.
    Result<TileView> read(const CellSource& cell_at) const;
};

} // namespace stage
