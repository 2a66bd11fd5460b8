#pragma once

#include "tiles/coverage.hpp"

#include <stage/node_type.hpp>

namespace stage::widgets {

/// The cells of a `tilemap` that come from the game's callback. It keeps those in view, so that each is asked for once.
class GameCells {
public:
    void set_source(CellSource source);
    /// Says whether any of them was kept.
    bool forget(const TileRange& range);

    bool see(Node node, std::span<const Rect> shown, const Lattice& lattice);
    void paint(Node node, const Lattice& lattice, Canvas& canvas);

private:
    struct Kept {
        Block block;
        std::optional<Cell> cell;
    };

    void ask_for_missing();

    CellSource source_;
    std::vector<Rect> shown_;
    Coverage coverage_;
    /// In the order of the coverage's blocks.
    std::vector<Kept> kept_;
    std::vector<Kept> old_;
};

} // namespace stage::widgets
