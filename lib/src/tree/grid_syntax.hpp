#pragma once

#include <stage/error.hpp>
#include <stage/properties.hpp>

// The CSS text of the grid properties. Whatever parses is within `limits::grid_tracks`.

namespace stage {

/// One end of a track's range of sizes.
struct Breadth {
    enum class Kind : std::uint8_t { units, percent, fraction, auto_size, min_content, max_content };

    Kind kind = Kind::auto_size;
    float value = 0;

    bool is_length() const { return kind == Kind::units || kind == Kind::percent; }
    Length length() const { return kind == Kind::percent ? percent(value) : Length{value}; }
};

struct TrackSize {
    Breadth min;
    Breadth max;
    /// The argument of `fit-content()`, or auto.
    Breadth cap = {};
};

struct TrackList {
    /// Counted repeats are written out, and an automatic one stands once.
    std::vector<TrackSize> tracks;
    /// The tracks of `repeat(auto-fill, ...)` or `repeat(auto-fit, ...)`.
    int repeat_start = 0;
    int repeat_size = 0;
    /// `auto-fit`
    bool collapses_empty = false;
};

/// `grid_column` or `grid_row`. Lines count from 1, and 0 is one that is not given.
struct GridLines {
    int start = 0;
    int end = 0;
    /// Matters unless both lines are given.
    int span = 1;
    /// Whether the span was written.
    bool has_span = false;
};

/// `use` is `track_list` or `auto_tracks`.
Result<TrackList> parse_tracks(std::string_view text, StringUse use);
Result<GridLines> parse_lines(std::string_view text);

/// Says what is wrong with the text of a grid property. Other properties pass.
Result<> check_grid_text(const PropertyInfo& row, std::string_view text);

} // namespace stage
