#pragma once

#include <stage/properties.hpp>

#include <algorithm>
#include <cmath>

namespace stage {

/// Whether there are values between the two. There are none between lengths in different units, or between gradients
/// that differ in shape or in their number of stops.
bool can_interpolate(const Value& from, const Value& to);

/// The value a share of the way, held to the domain. With none between, it is the nearer of the two.
Value interpolate(const Value& from, const Value& to, double share, const Domain& domain);

inline float interpolate(float from, float to, double share, float min, float max) {
    return std::clamp(static_cast<float>(from + (double{to} - from) * share), min, max);
}

/// Premultiplied, so that a fade from transparent does not pass through grey.
inline Color interpolate(Color from, Color to, double share) {
    const auto weight_to = static_cast<float>(to.a * share);
    const float alpha = static_cast<float>(from.a * (1 - share)) + weight_to;
    if (alpha <= 0) return {};
    const float way = weight_to / alpha;
    const auto byte = [](float value) { return static_cast<std::uint8_t>(std::clamp(std::lrint(value), 0L, 255L)); };
    const auto channel = [&](int a, int b) { return byte(static_cast<float>(a) + static_cast<float>(b - a) * way); };
    return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), byte(alpha)};
}

} // namespace stage
