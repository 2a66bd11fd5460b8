#pragma once

#include <stage/keywords.hpp>

namespace stage {

/// Times this close count as equal, so that sixty steps of a sixtieth reach one second.
inline constexpr double time_tolerance = 1e-6;

constexpr bool has_reached(double time, double mark) {
    return time + time_tolerance >= mark;
}

/// The share of the way at a share of the time: exactly 0 up to 0, and exactly 1 from 1.
double ease(Easing easing, double time);

} // namespace stage
