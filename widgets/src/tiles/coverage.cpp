#include "tiles/coverage.hpp"

#include <stage/world.hpp>

#include <cmath>
#include <limits>
#include <utility>

namespace stage::widgets {
namespace {

/// A view with no more cells than this draws each, however small.
constexpr std::size_t few_cells = 1 << 14;
constexpr std::size_t most_blocks = 1 << 18;
/// On screen, a block covers at least this many pixels.
constexpr double least_block_pixels = 2;
/// A window that holds this many times what is needed, after a zoom, is made again.
constexpr std::size_t most_excess = 3;

/// Pixels to a square unit, in the view that shows this much of the node.
double density_of(Node node, const Rect& shown) {
    double density = 1;
    float least_error = std::numeric_limits<float>::infinity();
    for (const View& view : World{node.scene()}.views()) {
        const Affine to_screen = view.to_screen(node);
        const std::optional<Affine> to_node = to_screen.inverse();
        const Vec2 misfit = (to_node ? (*to_node)(view.rect()).size() : Vec2{}) - shown.size();
        const float error = std::abs(misfit.x) + std::abs(misfit.y);
        if (error >= least_error) continue;
        least_error = error;
        density = std::abs(to_screen.a * to_screen.d - to_screen.b * to_screen.c);
    }
    return density;
}

} // namespace

Coverage::Window Coverage::window_for(Node node, const Rect& shown, Vec2 origin) const {
    const Point cell{lattice_.cell_size.x, lattice_.cell_size.y};
    const Rect ink = lattice_.ink.empty() ? rect_of({0, 0, 1, 1}, lattice_.cell_size) : lattice_.ink;
    const Point corner = Point{shown.x, shown.y} - Point{origin.x, origin.y};
    const Point first{std::floor((corner.x - ink.right()) / cell.x) + 1,
                      std::floor((corner.y - ink.bottom()) / cell.y) + 1};
    // The count does not depend on where the view is, so that a pan within a cell changes nothing.
    const Point count{std::ceil((shown.width + ink.width) / cell.x), std::ceil((shown.height + ink.height) / cell.y)};
    const TileIndex start = TileIndex::holding(first);
    const TileIndex end = TileIndex::holding(first + count);
    const TileRange range = intersection(range_between(start.x, start.y, end.x, end.y), lattice_.extent);

    int step = 1;
    if (range.count() > few_cells) {
        const double cell_pixels = density_of(node, shown) * cell.x * cell.y;
        for (double cells = 1; step < farthest_tile; cells *= 4, step *= 2) {
            const double blocks = static_cast<double>(aligned(range, step).count()) / cells;
            if (blocks <= few_cells || (blocks <= most_blocks && cells * cell_pixels >= least_block_pixels)) break;
        }
    }
    return {aligned(range, step), step};
}

bool Coverage::suffices() const {
    return std::ranges::equal(windows_, needed_, [&](const Window& held, const Window& needed) {
        return held.step == needed.step && encloses(held.range, needed.range) &&
               held.range.count() <= most_excess * needed.range.count() + (lattice_.looks_ahead ? 256 : 0);
    });
}

bool Coverage::follow(Node node, std::span<const Rect> shown, const Lattice& lattice, Vec2 origin) {
    const bool is_same = std::exchange(lattice_, lattice) == lattice;
    needed_.clear();
    for (const Rect& rect : shown) {
        const Window window = window_for(node, rect, origin);
        if (!window.range.empty())
            needed_.insert(std::ranges::upper_bound(needed_, window.step, {}, &Window::step), window);
    }
    if (is_same && suffices()) return false;

    windows_ = needed_;
    has_blocks_ = false;
    if (!lattice.looks_ahead) return true;
    for (auto& [range, step] : windows_) {
        const int across = 1 + range.columns / 12;
        const int down = 1 + range.rows / 12;
        const TileRange wider{range.x - across, range.y - down, range.columns + 2 * across, range.rows + 2 * down};
        range = aligned(intersection(wider, lattice.extent), step);
    }
    return true;
}

/// All views draw the same quads, so a block gives way to the finer ones in it.
void Coverage::add(const TileRange& block, std::span<const Window> finer) {
    bool is_cut = false;
    for (const Window& window : finer) {
        if (encloses(window.range, block)) return;
        is_cut |= !intersection(window.range, block).empty();
    }
    if (is_cut) {
        const int half = block.columns / 2;
        for (int quarter = 0; quarter < 4; ++quarter)
            add({block.x + quarter % 2 * half, block.y + quarter / 2 * half, half, half}, finer);
    } else if (const TileRange inside = intersection(block, lattice_.extent); !inside.empty()) {
        blocks_.push_back({inside});
    }
}

std::span<const Block> Coverage::blocks() {
    if (std::exchange(has_blocks_, true)) return blocks_;
    blocks_.clear();
    for (std::size_t index = 0; index < windows_.size(); ++index) {
        const auto [range, step] = windows_[index];
        for (int y = range.y; y < range.bottom(); y += step) {
            for (int x = range.x; x < range.right(); x += step) add({x, y, step, step}, {windows_.data(), index});
        }
    }
    if (windows_.size() > 1) std::ranges::stable_sort(blocks_, {}, &Block::place);
    return blocks_;
}

bool Coverage::touches(const Rect& rect) const {
    return std::ranges::any_of(windows_, [&](const Window& window) {
        const Rect held = rect_of(window.range, lattice_.cell_size);
        return rect.x < held.right() && held.x < rect.right() && rect.y < held.bottom() && held.y < rect.bottom();
    });
}

} // namespace stage::widgets
