// Grid layout, 7 and 10.5: which tracks there are, and where they lie.

#include "layout/grid_tracks.hpp"

#include <cmath>

namespace stage::layout {
namespace {

using Kind = Breadth::Kind;

constexpr TrackSize default_size{};

/// Indefinite unless it is a length that can be resolved.
float units_of(Breadth breadth, float basis) {
    return breadth.is_length() ? resolve(breadth.length(), basis, indefinite) : indefinite;
}

/// 7.2.3.2
int repetitions(const TrackList& list, Length gap_length, float size, Widths limits) {
    if (list.repeat_size == 0) return 0;
    const float basis = is_definite(size) ? size : is_definite(limits.max) ? limits.max : limits.min;
    const double gap = gap_in(gap_length, basis);
    double repeated = 0;
    double others = -gap;
    for (int i = 0; const TrackSize& track : list.tracks) {
        const auto length = [&](Breadth breadth) { return breadth.is_length() ? units_of(breadth, basis) : 0; };
        const float breadth = std::max(length(track.min), length(track.max));
        if (TrackSpan{list.repeat_start, list.repeat_size}.overlaps({i++, 1})) {
            repeated += std::max(breadth, 1.0F) + gap;
        } else {
            others += breadth + gap;
        }
    }
    const double slack = rounding_slack(basis);
    const double times = is_definite(size) || is_definite(limits.max) ? std::floor((basis + slack - others) / repeated)
                                                                      : std::ceil((basis - slack - others) / repeated);
    const int most = 1 + (limits::grid_tracks - static_cast<int>(list.tracks.size())) / list.repeat_size;
    return static_cast<int>(std::clamp<double>(times, 1, most));
}

Track initial_track(const TrackSize& definition, float available) {
    const float least = units_of(definition.min, available);
    const float most = units_of(definition.max, available);
    const auto kind = [](Breadth breadth, float units) {
        return is_definite(units) ? Kind::units : breadth.is_length() ? Kind::auto_size : breadth.kind;
    };
    const float size = is_definite(least) ? least : 0;
    return {.definition = &definition,
            .min = kind(definition.min, least),
            .max = kind(definition.max, most),
            .fraction = definition.max.kind == Kind::fraction ? definition.max.value : 0,
            .cap = units_of(definition.cap, available),
            .size = size,
            .limit = std::max(size, most)};
}

} // namespace

void Tracks::define(const TrackList& list, Length gap, float size, Widths limits) {
    gap_length_ = gap;
    tracks_.clear();
    const auto add = [&](std::span<const TrackSize> sizes) {
        for (const TrackSize& definition : sizes) tracks_.push_back({&definition});
    };
    const std::span sizes{list.tracks};
    const int times = repetitions(list, gap, size, limits);
    add(sizes.first(list.repeat_start));
    for (int i = 0; i < times; ++i) add(sizes.subspan(list.repeat_start, list.repeat_size));
    add(sizes.subspan(list.repeat_start + list.repeat_size));
    collapsible_ = {list.repeat_start, list.collapses_empty ? times * list.repeat_size : 0};
}

void Tracks::extend(const TrackList& automatic_sizes, std::span<const GridArea> areas, TrackSpan GridArea::* axis) {
    int needed = 0;
    for (const GridArea& area : areas) needed = std::max(needed, (area.*axis).end());
    const std::span sizes{automatic_sizes.tracks};
    for (std::size_t i = 0; count() < needed; ++i) {
        tracks_.push_back({sizes.empty() ? &default_size : &sizes[i % sizes.size()]});
    }
    shown_ = count();
    if (collapsible_.size == 0) return;
    for (const GridArea& area : areas) {
        for (Track& track : tracks_in(area.*axis)) track.has_items = true;
    }
    for (Track& track : tracks_in(collapsible_)) {
        if (track.has_items) continue;
        track.definition = nullptr;
        --shown_;
    }
}

void Tracks::initialize(float available) {
    available_ = available;
    gap_ = gap_in(gap_length_, available);
    is_aligned_ = false;
    is_fixed_ = true;
    depends_on_available_ = gap_length_.is_percent();
    for (Track& track : tracks_) {
        if (!track.definition) continue;
        const TrackSize& definition = *track.definition;
        track = initial_track(definition, available);
        is_fixed_ &= !track.has_intrinsic_min() && track.size == track.limit;
        depends_on_available_ |= track.is_flexible() || definition.min.kind == Kind::percent ||
                                 definition.max.kind == Kind::percent || definition.cap.kind == Kind::percent;
    }
}

void Tracks::align(Align alignment, float room) {
    is_aligned_ = true;
    const Spacing spacing = is_definite(room) ? distribute(alignment, room - total(), std::max(shown_, 1)) : Spacing{};
    double start = end_ = spacing.before;
    for (Track& track : tracks_) {
        track.start = static_cast<float>(start);
        if (!track.definition) continue;
        end_ = track.start + track.size;
        start += static_cast<double>(track.size) + gap_ + spacing.between;
    }
}

float Tracks::before_line(int line) const {
    while (line > 0 && !tracks_[line - 1].definition) --line;
    return line == 0 ? after_line(0) : tracks_[line - 1].start + tracks_[line - 1].size;
}

float Tracks::total() const {
    double total = gaps_between(shown_);
    for (const Track& track : tracks_) total += track.size;
    return static_cast<float>(total);
}

TrackTraits Tracks::traits(TrackSpan span) const {
    TrackTraits traits;
    for (const Track& track : tracks_in(span)) {
        traits.intrinsic |= track.has_intrinsic_min() || track.has_intrinsic_max();
        traits.flexible |= track.is_flexible();
        traits.auto_min |= track.min == Kind::auto_size;
        traits.content_min |= track.min == Kind::min_content || track.min == Kind::max_content;
    }
    return traits;
}

float Tracks::extent(TrackSpan span) const {
    const Track& last = tracks_[span.end() - 1];
    if (is_aligned_) return last.start - tracks_[span.start].start + last.size;
    float most = gaps_between(span.size);
    for (const Track& track : tracks_in(span)) most += track.limit;
    return most;
}

} // namespace stage::layout
