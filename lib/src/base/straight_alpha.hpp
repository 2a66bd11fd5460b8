#pragma once

#include <stage/values.hpp>

#include <algorithm>

namespace stage {

/// The reverse of `premultiplied`.
constexpr Color with_straight_alpha(Color color) {
    if (color.a == 255) return color;
    if (color.a == 0) return {};
    const auto divided = [alpha = color.a](int channel) {
        return static_cast<std::uint8_t>(std::min((channel * 255 + alpha / 2) / alpha, 255));
    };
    return {divided(color.r), divided(color.g), divided(color.b), color.a};
}

} // namespace stage
