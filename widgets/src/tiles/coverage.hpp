#pragma once

#include "tiles/ranges.hpp"

#include <stage/node.hpp>

namespace stage::widgets {

/// Cells in rows and columns from (0, 0).
struct Lattice {
    Vec2 cell_size;
    TileRange extent = all_tiles;
    /// Bounds of what a cell draws, from its top left; empty is the cell.
    Rect ink = {};
    /// Whether to take in cells around the views, so that panning repaints less often.
    bool looks_ahead = false;

    bool operator==(const Lattice&) const = default;
};

/// One cell, or a square of them that is too small on screen to tell apart, for which one stands.
struct Block {
    TileRange range;

    TileIndex sample() const { return {range.x + range.columns / 2, range.y + range.rows / 2}; }
    /// Sorts in reading order.
    std::pair<int, int> place() const { return {range.y, range.x}; }
    bool is_cell() const { return range.columns == 1 && range.rows == 1; }
};

/// Which cells of a lattice must be drawn for the views that see it. It is bounded by the views' pixels.
class Coverage {
public:
    /// `shown` is as `Behavior::see` gives it, and the lattice has its (0, 0) at `origin`. Says whether it changed.
    bool follow(Node node, std::span<const Rect> shown, const Lattice& lattice, Vec2 origin = {});
    /// They never overlap, and are in reading order.
    std::span<const Block> blocks();
    /// Whether any of it is in that part of the lattice.
    bool touches(const Rect& rect) const;

private:
    /// What is drawn for one view.
    struct Window {
        TileRange range;
        /// The side of its blocks, a power of two.
        int step = 1;
    };

    Window window_for(Node node, const Rect& shown, Vec2 origin) const;
    bool suffices() const;
    void add(const TileRange& block, std::span<const Window> finer);

    Lattice lattice_;
    /// Finest first.
    std::vector<Window> windows_;
    std::vector<Window> needed_;
    std::vector<Block> blocks_;
    bool has_blocks_ = false;
};

} // namespace stage::widgets
