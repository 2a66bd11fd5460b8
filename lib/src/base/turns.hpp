#pragma once

// Angles, inline and with no call to libm: a game may turn 100,000 sprites in a frame.

#include <stage/geometry.hpp>

#include <cmath>
#include <cstdint>
#include <numbers>

namespace stage {

/// As `Affine::rotation`.
[[gnu::always_inline]] inline Affine rotation_by(float degrees) {
    // Whole quarter turns are taken out first, where sine and cosine would be inexact.
    const long long quarters = std::llrint(degrees * (1.0 / 90));
    const auto x = static_cast<float>((degrees - 90 * static_cast<double>(quarters)) * (std::numbers::pi / 180));
    // Within an eighth of a turn, these terms of the series fill a float.
    const float s = x * x;
    const float sine = x + x * s * (-1.0F / 6 + s * (1.0F / 120 + s * (-1.0F / 5040 + s * (1.0F / 362'880))));
    const float cosine = 1 + s * (-1.0F / 2 + s * (1.0F / 24 + s * (-1.0F / 720 + s * (1.0F / 40'320))));
    // By a table, as a branch would be mispredicted.
    const float cycle[] = {cosine, -sine, -cosine, sine, cosine};
    const float turned_cosine = cycle[quarters & 3];
    const float turned_sine = -cycle[(quarters & 3) + 1];
    return {turned_cosine, turned_sine, -turned_sine, turned_cosine, 0, 0};
}

/// As `Quad::turn`.
inline std::uint16_t turn_of(float degrees) {
    return static_cast<std::uint16_t>(std::llrint(degrees * (65'536 / 360.0)));
}

} // namespace stage
