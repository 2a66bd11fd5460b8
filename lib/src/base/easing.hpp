#pragma once

#include <stage/easing.hpp>

namespace stage {

/// Times this close count as equal, so that sixty steps of a sixtieth reach one second.
inline constexpr double time_tolerance = 1e-6;

constexpr bool has_reached(double time, double mark) {
    return time + time_tolerance >= mark;
}

} // namespace stage
