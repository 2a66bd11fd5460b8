#pragma once

#include <stage/properties.hpp>

#include <algorithm>

namespace stage {

/// Whether there are values between the two. There are none between lengths in different units, or between gradients
/// that differ in shape or in their number of stops.
bool can_interpolate(const Value& from, const Value& to);

/// The value a share of the way, held to the domain. With none between, it is the nearer of the two.
Value interpolate(const Value& from, const Value& to, double share, const Domain& domain);

inline float interpolate(float from, float to, double share, float min, float max) {
    return std::clamp(static_cast<float>(from + (double{to} - from) * share), min, max);
}

} // namespace stage
