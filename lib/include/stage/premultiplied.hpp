#pragma once

#include <stage/values.hpp>

namespace stage {

constexpr Color premultiplied(Color color) {
    if (color.a == 255) return color;
    const auto scaled = [&](std::uint8_t channel) {
        return static_cast<std::uint8_t>((channel * color.a + 127) / 255);
    };
    return {scaled(color.r), scaled(color.g), scaled(color.b), color.a};
}

} // namespace stage
