#include "layout/grid_placement.hpp"

#include "base/column.hpp"

#include <algorithm>

namespace stage::layout {
namespace {

/// The most tracks that an item of an ordinary grid spans.
constexpr int ordinary_span = 16;

/// The first run that is in that row and ends after that column, or is in a later row.
auto first_after(auto& runs, int row, int column) {
    return std::ranges::partition_point(
        runs, [&](const auto& run) { return run.row < row || (run.row == row && run.end <= column); });
}

} // namespace

void GridPlacer::place(std::span<GridArea> areas, int columns) {
    runs_.clear();
    tall_.clear();
    track_limit_ = 2 * limits::grid_tracks + ordinary_span * static_cast<int>(areas.size());
    for (const GridArea& area : areas) {
        if (area.rows.is_placed() && area.columns.is_placed()) take(area);
    }
    place_in_given_rows(areas);
    for (const GridArea& area : areas) columns = std::max({columns, area.columns.end(), area.columns.size});
    place_remaining(areas, columns);
}

void GridPlacer::place_in_given_rows(std::span<GridArea> areas) {
    cursors_.clear();
    for (GridArea& area : areas) {
        if (!area.rows.is_placed() || area.columns.is_placed()) continue;
        grow_to(cursors_, static_cast<std::size_t>(area.rows.start) + 1);
        int& cursor = cursors_[area.rows.start];
        area.columns.start = cursor;
        slide(area, track_limit_);
        hold_within_limit(area.columns);
        cursor = area.columns.end();
        take(area);
    }
}

void GridPlacer::place_remaining(std::span<GridArea> areas, int columns) {
    int row = 0;
    int column = 0;
    for (GridArea& area : areas) {
        if (area.rows.is_placed()) continue;
        const bool has_column = area.columns.is_placed();
        const int first = has_column ? area.columns.start : 0;
        const int last = has_column ? first : columns - area.columns.size;
        area.rows.start = column > last ? row + 1 : row;
        area.columns.start = column > last ? first : std::max(first, column);
        while (area.rows.start < track_limit_) {
            const bool tries_whole_row = area.columns.start == first;
            const int next_row = slide(area, last);
            if (area.columns.start <= last) break;
            area.rows.start = tries_whole_row ? next_row : area.rows.start + 1;
            area.columns.start = first;
        }
        row = std::min(area.rows.start, track_limit_);
        column = area.columns.end();
        hold_within_limit(area.rows);
        // The cursor never comes back to an item of one row.
        if (area.rows.size > 1) take(area);
    }
}

int GridPlacer::slide(GridArea& area, int last_column) const {
    int next_row = track_limit_;
    while (area.columns.start <= last_column) {
        const std::optional<GridArea> taken = obstacle(area);
        if (!taken) break;
        area.columns.start = taken->columns.end();
        next_row = std::min(next_row, taken->rows.end());
    }
    return next_row;
}

std::optional<GridArea> GridPlacer::obstacle(const GridArea& area) const {
    for (int row = area.rows.start; row < area.rows.end();) {
        const auto run = first_after(runs_, row, area.columns.start);
        if (run == runs_.end()) break;
        if (run->row == row && run->first < area.columns.end()) {
            return GridArea{{row, 1}, {run->first, run->end - run->first}};
        }
        row = std::max(row + 1, run->row);
    }
    for (const GridArea& tall : tall_) {
        if (tall.rows.overlaps(area.rows) && tall.columns.overlaps(area.columns)) return tall;
    }
    return std::nullopt;
}

void GridPlacer::take(const GridArea& area) {
    if (area.rows.size > ordinary_span) return tall_.push_back(area);
    for (int row = area.rows.start; row < area.rows.end(); ++row) {
        Run joined{row, area.columns.start, area.columns.end()};
        const auto first = first_after(runs_, row, joined.first - 1);
        auto last = first;
        for (; last != runs_.end() && last->row == row && last->first <= joined.end; ++last) {
            joined = {row, std::min(joined.first, last->first), std::max(joined.end, last->end)};
        }
        if (first == last) {
            runs_.insert(first, joined);
        } else {
            *first = joined;
            runs_.erase(first + 1, last);
        }
    }
}

/// CSS Grid Layout, 5.4: what lies beyond the greatest grid goes in its last track.
void GridPlacer::hold_within_limit(TrackSpan& span) const {
    span.start = std::min(span.start, track_limit_ - 1);
    span.size = std::min(span.size, track_limit_ - span.start);
}

} // namespace stage::layout
