#pragma once

// Angles, inline and with no branch or call to libm: a game may turn 100,000 sprites in a frame.

#include <stage/geometry.hpp>

#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace stage {

/// As `Affine::rotation`, for up to `limits::number` degrees.
[[gnu::always_inline]] inline Affine rotation_by(float degrees) {
    // Whole quarter turns are taken out first, where sine and cosine would be inexact.
    const auto quarters = static_cast<std::int32_t>(degrees * (1.0F / 90) + std::copysign(0.5F, degrees));
    const auto x = static_cast<float>((degrees - 90 * static_cast<double>(quarters)) * (std::numbers::pi / 180));
    // Within an eighth of a turn, these terms of the series fill a float.
    const float s = x * x;
    const float sine = x + x * s * (-1.0F / 6 + s * (1.0F / 120 + s * (-1.0F / 5040 + s * (1.0F / 362'880))));
    const float cosine = 1 + s * (-1.0F / 2 + s * (1.0F / 24 + s * (-1.0F / 720 + s * (1.0F / 40'320))));
    // An odd quarter swaps the two, and each changes sign every second quarter.
    const auto count = static_cast<std::uint32_t>(quarters);
    const auto sine_bits = std::bit_cast<std::uint32_t>(sine);
    const auto cosine_bits = std::bit_cast<std::uint32_t>(cosine);
    const std::uint32_t swap = (sine_bits ^ cosine_bits) & (0 - (count & 1));
    const auto turned_sine = std::bit_cast<float>(sine_bits ^ swap ^ (count & 2) << 30);
    const auto turned_cosine = std::bit_cast<float>(cosine_bits ^ swap ^ ((count + 1) & 2) << 30);
    return {turned_cosine, turned_sine, -turned_sine, turned_cosine, 0, 0};
}

/// As `Quad::turn`, with whole circles in the higher bits.
inline std::uint32_t whole_turn_of(float degrees) {
    // Adding this leaves the rounded number in the lowest bits.
    constexpr double whole = 0x1.8p52;
    return static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(degrees * (65'536 / 360.0) + whole));
}

inline std::uint16_t turn_of(float degrees) {
    return static_cast<std::uint16_t>(whole_turn_of(degrees));
}

} // namespace stage
