// Grid layout, 11.5 to 11.8: the size of each track.

#include "layout/grid_tracks.hpp"

namespace stage::layout {
namespace {

using Kind = Breadth::Kind;

bool reaches_max_content(const Track& track) {
    return track.max == Kind::max_content || track.max == Kind::auto_size;
}

float finite_limit(const Track& track) {
    return is_definite(track.limit) ? track.limit : track.size;
}

} // namespace

void Tracks::fit_content(std::span<Contribution> items) {
    // Short spans go first, and all that cross a flexible track go last, together.
    const auto rank = [](const Contribution& item) {
        return item.spans_flexible ? std::numeric_limits<int>::max() : item.span.size;
    };
    if (!std::ranges::is_sorted(items, {}, rank)) std::ranges::sort(items, {}, rank);
    for (auto first = items.begin(); first != items.end();) {
        const std::span<const Contribution> group{first,
                                                  std::ranges::upper_bound(first, items.end(), rank(*first), {}, rank)};
        for (const Phase phase : {Phase::minimums, Phase::min_content_minimums, Phase::max_content_minimums,
                                  Phase::maximums, Phase::max_content}) {
            accommodate(group, phase);
        }
        first += std::ssize(group);
    }
    for (Track& track : tracks_) track.limit = finite_limit(track);
}

bool Tracks::grows_in(Phase phase, const Track& track) {
    switch (phase) {
    case Phase::minimums: return track.has_intrinsic_min();
    case Phase::min_content_minimums: return track.min == Kind::min_content || track.min == Kind::max_content;
    case Phase::max_content_minimums: return track.min == Kind::max_content;
    case Phase::maximums: return track.has_intrinsic_max();
    case Phase::max_content: return reaches_max_content(track);
    }
    return false;
}

/// 11.5.1
void Tracks::accommodate(std::span<const Contribution> group, Phase phase) {
    if (std::ranges::any_of(tracks_, [&](const Track& track) { return grows_in(phase, track); })) {
        for (const Contribution& item : group) plan_increases(item, phase);
    }
    for (Track& track : tracks_) {
        track.infinitely_growable = phase == Phase::maximums && track.planned && !is_definite(track.limit);
        if (!track.planned) continue;
        if (phase >= Phase::maximums) {
            track.limit = finite_limit(track) + *track.planned;
        } else {
            track.size += *track.planned;
            track.limit = std::max(track.limit, track.size);
        }
        track.planned.reset();
    }
}

void Tracks::plan_increases(const Contribution& item, Phase phase) {
    const bool wants_most = phase == Phase::max_content_minimums || phase == Phase::max_content;
    float space = phase == Phase::minimums ? item.minimum : wants_most ? item.content.max : item.content.min;
    space -= gaps_between(item.span.size);
    float fractions = 0;
    growing_.clear();
    for (Track& track : tracks_in(item.span)) {
        space -= phase >= Phase::maximums ? finite_limit(track) : track.size;
        if (track.is_flexible() != item.spans_flexible || !grows_in(phase, track)) continue;
        track.increase = 0;
        fractions += track.fraction;
        growing_.push_back(&track);
    }
    if (space > 0 && fractions > 0) {
        for (Track* track : growing_) track->increase = space * (track->fraction / fractions);
    } else if (space > 0) {
        share_up_to_and_beyond_limits(space, phase);
    }
    for (Track* track : growing_) track->planned = std::max(track->planned.value_or(0), track->increase);
}

void Tracks::share_up_to_and_beyond_limits(float space, Phase phase) {
    const bool of_limits = phase >= Phase::maximums;
    const auto up_to_cap = [](const Track& track) {
        return std::max(track.cap - finite_limit(track) - track.increase, 0.0F);
    };
    for (Track* track : growing_) {
        const bool growable = track->infinitely_growable || !is_definite(track->limit);
        track->potential = !of_limits ? track->limit - track->size : growable ? up_to_cap(*track) : 0;
    }
    space = share_equally(space);
    if (space <= 0) return;

    const auto yields = [&](const Track* track) {
        return phase == Phase::max_content_minimums ? reaches_max_content(*track) : track->has_intrinsic_max();
    };
    const bool any_yields = std::ranges::any_of(growing_, yields);
    for (Track* track : growing_) {
        track->potential = of_limits ? up_to_cap(*track) : yields(track) || !any_yields ? indefinite : 0;
    }
    share_equally(space);
}

/// Adds to the increase of each growing track, within its potential. Gives what is left.
float Tracks::share_equally(float space) {
    // Ties are broken so that rounding does not depend on how they are sorted.
    const auto order = [](const Track* track) { return std::pair{track->potential, track}; };
    if (growing_.size() > 1) std::ranges::sort(growing_, {}, order);
    double left = space;
    for (std::size_t sharers = growing_.size(); Track * track : growing_) {
        const double share = std::min<double>(left / static_cast<double>(sharers--), track->potential);
        track->increase += static_cast<float>(share);
        left -= share;
    }
    return static_cast<float>(left);
}

void Tracks::expand(std::span<const Contribution> items) {
    double fraction = 0;
    if (is_definite(available_)) {
        const float free = available_ - total();
        if (free <= 0) return;
        growing_.clear();
        for (Track& track : tracks_) {
            track.increase = 0;
            track.potential = track.limit - track.size;
            if (track.potential > 0) growing_.push_back(&track);
        }
        share_equally(free);
        for (Track* track : growing_) track->size += track->increase;
        fraction = fraction_size(tracks_, available_ - gaps_between(shown_));
    } else {
        for (Track& track : tracks_) {
            track.size = track.limit;
            if (track.is_flexible()) fraction = std::max<double>(fraction, track.size / std::max(track.fraction, 1.0F));
        }
        for (const Contribution& item : items) {
            if (!item.spans_flexible) continue;
            const float space = item.content.max - gaps_between(item.span.size);
            fraction = std::max(fraction, fraction_size(tracks_in(item.span), space));
        }
    }
    for (Track& track : tracks_) {
        // Fractions multiply, so nested grids could leave the range of a float.
        const double flexed = std::min<double>(fraction * track.fraction, limits::number);
        track.size = std::max(track.size, static_cast<float>(flexed));
    }
}

/// 11.7.1
double Tracks::fraction_size(std::span<Track> tracks, float space) {
    double left = space;
    double fractions = 0;
    growing_.clear();
    for (Track& track : tracks) {
        fractions += track.fraction;
        if (track.fraction > 0) {
            growing_.push_back(&track);
        } else {
            left -= track.size;
        }
    }
    // A track whose base size is more than its share keeps that, and leaves less for the rest.
    const auto least_fraction = [](const Track* track) { return static_cast<double>(track->size) / track->fraction; };
    std::ranges::sort(growing_, std::greater{}, least_fraction);
    for (const Track* track : growing_) {
        const double size = left / std::max(fractions, 1.0);
        if (size >= least_fraction(track)) return size;
        left -= track->size;
        fractions -= track->fraction;
    }
    return 0;
}

void Tracks::stretch(float room) {
    const auto count = std::ranges::count(tracks_, Kind::auto_size, &Track::max);
    if (count == 0 || !is_definite(room)) return;
    const float share = std::max(room - total(), 0.0F) / static_cast<float>(count);
    for (Track& track : tracks_) {
        if (track.max == Kind::auto_size) track.size += share;
    }
}

} // namespace stage::layout
