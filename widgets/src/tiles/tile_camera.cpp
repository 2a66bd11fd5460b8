#include "tiles/ranges.hpp"
#include "tiles/tile_paint.hpp"

#include <fmt/core.h>

#include <cmath>

namespace stage {
namespace {

/// The whole tiles that cover a size. The slack keeps 21 / 0.7 from needing 31.
TileIndex covering(Point size) {
    constexpr double slack = 1e-9;
    return TileIndex::holding({std::ceil(size.x - slack), std::ceil(size.y - slack)});
}

Camera exact(const TileCamera& camera) {
    return {camera.focus, camera.size, camera.zoom,
            camera.bounds ? std::optional{widgets::area_of(*camera.bounds)} : std::nullopt};
}

/// In tiles at zoom 1.
Point center_of_spot(const TileCamera& camera, int column, int row) {
    return {(column + 0.5) / camera.tile_spots.x, (row + 0.5) / camera.tile_spots.y};
}

} // namespace

TileIndex TileIndex::holding(Point point) {
    const auto index = [](double number) {
        constexpr double most = widgets::farthest_tile;
        return std::isnan(number) ? 0 : static_cast<int>(std::floor(std::clamp(number, -most, most)));
    };
    return {index(point.x), index(point.y)};
}

void TileCamera::fit(int width, int height) {
    size = {std::max(std::floor(width / tile_spots.x), 1.0), std::max(std::floor(height / tile_spots.y), 1.0)};
}

Point TileCamera::origin() const {
    Camera camera = exact(*this);
    if (smooth) return camera.shown().position();
    const auto [columns, rows] = covering(zoomed_size());
    camera.zoom = 1;
    camera.size = {static_cast<double>(columns), static_cast<double>(rows)};
    // An odd count has its middle in the middle of a tile.
    camera.focus = {std::round(focus.x) + (columns % 2) / 2.0, std::round(focus.y) + (rows % 2) / 2.0};
    // Where a small world leaves an odd number of tiles, the extra one is after it.
    const Area shown = camera.shown();
    return {std::ceil(shown.x), std::ceil(shown.y)};
}

TileRange TileCamera::range() const {
    const TileIndex first = TileIndex::holding(origin());
    const TileIndex count = covering(zoomed_size());
    const int extra = smooth ? 1 : 0;
    return {first.x, first.y, count.x + extra, count.y + extra};
}

Point TileCamera::scroll() const {
    const Point corner = origin();
    return corner - Point{std::floor(corner.x), std::floor(corner.y)};
}

Point TileCamera::point_at(int column, int row) const {
    return origin() + center_of_spot(*this, column, row) / zoom;
}

void TileCamera::zoom_about(int column, int row, double new_zoom) {
    Camera camera = exact(*this);
    camera.zoom_about(center_of_spot(*this, column, row), new_zoom);
    focus = camera.focus;
    zoom = new_zoom;
}

Result<TileView> TileCamera::read(const CellSource& cell_at) const {
    if (!(size.x > 0 && size.y > 0 && zoom > 0) || !std::isfinite(focus.x + focus.y + size.x + size.y + zoom))
        return Error{"a tile camera needs a finite focus, and a size and a zoom that are finite and more than 0"};
    if (!cell_at) return Error{"a tile camera needs a function to read cells from"};
    TileView view{range(), scroll(), {}};
    if (view.range.count() > limits::cells_in_view)
        return Error{fmt::format("the view is over the limit of {} cells", limits::cells_in_view)};
    view.cells.reserve(view.range.count());
    for (int y = view.range.y; y < view.range.bottom(); ++y) {
        for (int x = view.range.x; x < view.range.right(); ++x)
            view.cells.push_back(!bounds || bounds->contains({x, y}) ? cell_at({x, y}) : Cell{});
    }
    return view;
}

std::vector<TextCell> TileView::text(const TextCell& empty) const {
    std::vector<TextCell> text;
    text.reserve(cells.size());
    for (const Cell& cell : cells) {
        const Tile* top = &cell.tile;
        for (const Tile& overlay : cell.overlays) {
            if (!overlay.glyph.empty()) top = &overlay;
        }
        text.push_back(top->glyph.empty() ? empty : TextCell{top->glyph, widgets::multiplied(top->color, cell.tint)});
    }
    return text;
}

} // namespace stage
