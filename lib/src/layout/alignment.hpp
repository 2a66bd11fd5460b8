#pragma once

#include "layout/sizes.hpp"

// What flex, grid and absolute layout share of CSS Box Alignment.

namespace stage::layout {

inline bool is_rtl(const ComputedStyle& style) {
    return style.inherited.direction == Direction::rtl;
}

/// Turns left and right into start and end.
inline Align without_sides(Align align, bool rtl) {
    if (align != Align::left && align != Align::right) return align;
    return (align == Align::left) != rtl ? Align::start : Align::end;
}

/// The share of the free space that goes before something aligned alone.
/// `reversed` says that the flex start is not the start of the writing direction.
inline float leading_share(Align align, bool reversed = false) {
    switch (align) {
    case Align::center:
    case Align::space_around:
    case Align::space_evenly: return 0.5F;
    case Align::flex_end: return 1;
    case Align::start: return reversed ? 1 : 0;
    case Align::end: return reversed ? 0 : 1;
    default: return 0;
    }
}

struct Spacing {
    float before = 0;
    float between = 0;
};

inline Spacing distribute(Align align, float free, std::size_t count, bool reversed = false) {
    const auto n = static_cast<float>(count);
    if (align == Align::space_between && free > 0 && count > 1) return {0, free / (n - 1)};
    if (align == Align::space_around && free > 0) return {free / n / 2, free / n};
    if (align == Align::space_evenly && free > 0) return {free / (n + 1), free / (n + 1)};
    const bool overflows_safely = align == Align::space_around || align == Align::space_evenly;
    return {free * leading_share(overflows_safely ? Align::start : align, reversed)};
}

/// A percentage of an indefinite size is no gap.
inline float gap_in(Length gap, float basis) {
    return gap.is_percent() ? resolve(gap, basis, 0) : gap.value;
}

} // namespace stage::layout
