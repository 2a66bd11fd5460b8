#pragma once

#include "layout/alignment.hpp"
#include "layout/grid_placement.hpp"

namespace stage::layout {

struct Track {
    using Kind = Breadth::Kind;

    /// Null for an empty track of `auto-fit`, which has no size and no gap.
    const TrackSize* definition = nullptr;
    // Its sizing functions. A percentage has become units, or auto.
    Kind min = Kind::units;
    Kind max = Kind::units;
    bool infinitely_growable = false;
    bool has_items = false;
    float fraction = 0;
    /// The argument of `fit-content()`.
    float cap = indefinite;

    /// The base size, and in the end the size.
    float size = 0;
    /// The growth limit.
    float limit = 0;
    /// From the start of the content box, once aligned.
    float start = 0;

    // While space is shared out: the most that any item adds, what this one adds, and what it may add.
    std::optional<float> planned = {};
    float increase = 0;
    float potential = 0;

    bool is_flexible() const { return max == Kind::fraction; }
    bool has_intrinsic_min() const { return min != Kind::units; }
    bool has_intrinsic_max() const { return max != Kind::units && !is_flexible(); }
};

/// What the tracks under an item have among them.
struct TrackTraits {
    bool intrinsic = false;
    bool flexible = false;
    bool auto_min = false;
    /// A minimum of `min-content` or `max-content`.
    bool content_min = false;
};

/// What an item asks of its tracks, margins included.
struct Contribution {
    TrackSpan span;
    bool spans_flexible = false;
    float minimum = 0;
    Widths content;
};

/// The columns or the rows of a grid. Section numbers are those of CSS Grid Layout 1.
class Tracks {
public:
    // grid_tracks.cpp

    /// Makes the explicit tracks (7.2). An automatic repeat fills `size`, or else keeps to `limits`.
    void define(const TrackList& list, Length gap, float size, Widths limits);
    /// Adds the implicit tracks that the items need, and collapses those that `auto-fit` leaves empty.
    void extend(const TrackList& automatic_sizes, std::span<const GridArea> areas, TrackSpan GridArea::* axis);
    /// Gives each track its first size (11.4) in a content box of that size, which may be indefinite.
    void initialize(float available);
    /// Gives the tracks their places (10.5).
    void align(Align alignment, float room);

    int count() const { return static_cast<int>(tracks_.size()); }
    float available() const { return available_; }
    /// With gaps.
    float total() const;
    /// Whether every size is known from `initialize`.
    bool is_fixed() const { return is_fixed_; }
    /// Whether the sizes could differ in a content box of a definite size that holds them.
    bool depends_on_available() const { return depends_on_available_; }
    TrackTraits traits(TrackSpan span) const;
    /// Once aligned, the size of those tracks. Before that, the most that it can be.
    float extent(TrackSpan span) const;
    // A line is as thick as the gap, so it has two sides. Lines count from 0.
    float after_line(int line) const { return line < count() ? std::min(tracks_[line].start, end_) : end_; }
    float before_line(int line) const;

    // grid_track_sizing.cpp

    /// 11.5, for the items that span intrinsic or flexible tracks. It reorders them.
    void fit_content(std::span<Contribution> items);
    /// 11.6 and 11.7: the tracks take the free space, or all that they want if that is indefinite.
    void expand(std::span<const Contribution> items);
    /// 11.8
    void stretch(float room);

private:
    enum class Phase : std::uint8_t { minimums, min_content_minimums, max_content_minimums, maximums, max_content };

    std::span<Track> tracks_in(TrackSpan span) { return std::span{tracks_}.subspan(span.start, span.size); }
    std::span<const Track> tracks_in(TrackSpan span) const { return std::span{tracks_}.subspan(span.start, span.size); }
    float gaps_between(int tracks) const { return gap_ * static_cast<float>(std::max(tracks - 1, 0)); }

    static bool grows_in(Phase phase, const Track& track);
    void accommodate(std::span<const Contribution> group, Phase phase);
    void plan_increases(const Contribution& item, Phase phase);
    void share_up_to_and_beyond_limits(float space, Phase phase);
    float share_equally(float space);
    double fraction_size(std::span<Track> tracks, float space);

    std::vector<Track> tracks_;
    /// The tracks that space is being shared among.
    std::vector<Track*> growing_;
    TrackSpan collapsible_;
    Length gap_length_;
    float gap_ = 0;
    float available_ = indefinite;
    /// Where the last track ends, once aligned.
    float end_ = 0;
    /// How many are not collapsed.
    int shown_ = 0;
    bool is_fixed_ = true;
    bool depends_on_available_ = false;
    bool is_aligned_ = false;
};

} // namespace stage::layout
