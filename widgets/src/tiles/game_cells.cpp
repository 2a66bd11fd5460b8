#include "tiles/game_cells.hpp"

#include "tiles/tile_paint.hpp"

namespace stage::widgets {

void GameCells::set_source(CellSource source) {
    source_ = std::move(source);
    kept_.clear();
}

bool GameCells::forget(const TileRange& range) {
    bool has_any = false;
    for (Kept& kept : kept_) {
        const TileIndex at = kept.block.sample();
        // In 64 bits, as the game's range may reach the ends of an int.
        const auto spans = [](std::int64_t offset, int length) { return offset >= 0 && offset < length; };
        if (!spans(std::int64_t{at.x} - range.x, range.columns) || !spans(std::int64_t{at.y} - range.y, range.rows))
            continue;
        kept.cell.reset();
        has_any = true;
    }
    return has_any;
}

bool GameCells::see(Node node, std::span<const Rect> shown, const Lattice& lattice) {
    shown_.assign(shown.begin(), shown.end());
    return source_ && coverage_.follow(node, shown_, lattice);
}

/// The old blocks and the new are both in reading order, so one walk pairs them.
void GameCells::ask_for_missing() {
    std::swap(kept_, old_);
    auto old = old_.begin();
    for (const Block& block : coverage_.blocks()) {
        while (old != old_.end() && old->block.place() < block.place()) ++old;
        const bool is_kept = old != old_.end() && old->block.range == block.range && old->cell;
        kept_.push_back({block, is_kept ? std::move(old->cell) : source_(block.sample())});
    }
    old_.clear();
}

void GameCells::paint(Node node, const Lattice& lattice, Canvas& canvas) {
    if (!source_) return;
    // The lattice may have changed while the views have not.
    coverage_.follow(node, shown_, lattice);
    ask_for_missing();
    const auto draw = [&](const Kept& kept, const Tile& tile) {
        if (tile.image.empty()) return;
        const ImagePaint paint{.name = tile.image.view(), .tint = kept.cell->tint};
        Stamp{rect_of(kept.block.range, lattice.cell_size), paint}.flip(tile.flips).draw(canvas);
    };
    // Ground first: where overlays come from another texture, that makes two batches and not two for each cell.
    for (const Kept& kept : kept_) draw(kept, kept.cell->tile);
    for (const Kept& kept : kept_) {
        for (const Tile& overlay : kept.cell->overlays) draw(kept, overlay);
    }
}

} // namespace stage::widgets
