#pragma once

#include "tree/grid_syntax.hpp"

#include <span>

namespace stage::layout {

/// Neighboring tracks, counted from 0.
struct TrackSpan {
    static constexpr int unplaced = -1;

    int start = unplaced;
    int size = 1;

    static TrackSpan of(GridLines lines) {
        if (lines.end == 0) return {lines.start - 1, lines.span};
        if (lines.start == 0) return {lines.end - 1 - lines.span, lines.span};
        return {lines.start - 1, lines.end - lines.start};
    }
    int end() const { return start + size; }
    bool is_placed() const { return start != unplaced; }
    bool overlaps(TrackSpan other) const { return start < other.end() && other.start < end(); }
};

/// Placement speaks of a grid that fills row by row. One that fills column by column swaps the two.
struct GridArea {
    TrackSpan rows;
    TrackSpan columns;
};

/// CSS Grid Layout, 8.5, with sparse packing. Memory follows the number of items, however far apart they lie.
class GridPlacer {
public:
    /// Completes each area, in a grid that has at least that many columns.
    void place(std::span<GridArea> areas, int columns);

private:
    /// Taken cells of one row, from `first` up to `end`.
    struct Run {
        int row;
        int first;
        int end;
    };

    void place_in_given_rows(std::span<GridArea> areas);
    void place_remaining(std::span<GridArea> areas, int columns);
    /// Moves an area right until it is clear. Gives the first row in which what was in its way may have ended.
    int slide(GridArea& area, int last_column) const;
    std::optional<GridArea> obstacle(const GridArea& area) const;
    void take(const GridArea& area);
    void hold_within_limit(TrackSpan& span) const;

    /// In order, and none touches another.
    std::vector<Run> runs_;
    /// The areas that would make too many runs.
    std::vector<GridArea> tall_;
    /// For each row, the column after the last item that named it.
    std::vector<int> cursors_;
    int track_limit_ = 0;
};

} // namespace stage::layout
