#pragma once

#include "layout/grid_tracks.hpp"
#include "tree/scroll_state.hpp"

namespace stage {

/// How a list's style and box lay its rows out. Lines follow one another along `axis`, and each holds a row in each
/// lane: one, or in a grid of cells as many as there are columns.
struct Lanes {
    struct Lane {
        /// From the left or top of the content box.
        float start = 0;
        float size = 0;

        bool operator==(const Lane&) const = default;
    };

    Axis axis = Axis::y;
    /// Whether the first line is at the right or the bottom.
    bool reversed = false;
    /// Whether lanes are as wide as the cells, as with `flex_wrap`.
    bool wraps = false;
    Rect content;
    float gap = 0;
    /// From `grid_auto_rows`; indefinite where each line is as large as its rows.
    float line_size = indefinite;
    std::vector<Lane> lanes{1};

    Axis across() const { return axis == Axis::x ? Axis::y : Axis::x; }
    std::size_t count() const { return lanes.size(); }
    float viewport() const { return along(axis, content.size()); }
    /// A vector from its parts along and across the list.
    Vec2 vector(float main, float cross) const { return axis == Axis::x ? Vec2{main, cross} : Vec2{cross, main}; }
    bool operator==(const Lanes&) const = default;
};

/// Works out `Lanes`, with the track sizing of grid layout.
class LaneMaker {
public:
    /// `cell` is the largest size across that a row has of its own accord.
    const Lanes& make(const ComputedStyle& style, const Rect& content, float cell);
    /// The size across that the last lanes would have, given the room.
    double natural_breadth(float cell, std::size_t items) const;

private:
    /// A grid property, parsed when its text changes.
    struct Parsed {
        String text;
        TrackList list;

        const TrackList& read(const ComputedStyle& style, PropertyId property, StringUse use);
    };

    void make_columns(const ComputedStyle& style, const TrackList& list);

    Lanes lanes_;
    Parsed columns_;
    Parsed auto_rows_;
    TrackList wrapping_{{TrackSize{}}, 0, 1};
    layout::Tracks tracks_;
    /// Whether there are as many columns as fit.
    bool fills_ = false;
    float column_gap_ = 0;
    /// Of the columns at their least.
    float least_breadth_ = 0;
};

} // namespace stage
