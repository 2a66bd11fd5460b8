#include "inventory.hpp"

#include <algorithm>
#include <cmath>

namespace bench {

/// A gem with three to eight sides, in a colour of its own.
stage::Bitmap make_icon(int number) {
    const auto channel = [&](float phase, float light) {
        return static_cast<std::uint8_t>((150 + 100 * std::sin(static_cast<float>(number) * 0.9F + phase)) * light);
    };
    const float wedge = 6.2831853F / static_cast<float>(3 + number % 6);
    stage::Bitmap icon{icon_side, icon_side, {}};
    for (int y = 0; y < icon_side; ++y) {
        for (int x = 0; x < icon_side; ++x) {
            const stage::Vec2 p{static_cast<float>(x) - 15.5F, static_cast<float>(y) - 15.5F};
            const float reach = std::hypot(p.x, p.y) * std::cos(std::remainder(std::atan2(p.x, p.y), wedge));
            const float coverage = std::clamp(15.5F * std::cos(wedge / 2) - reach, 0.0F, 1.0F);
            const float light = 1 - static_cast<float>(y) / 64;
            icon.pixels.push_back(
                {channel(0, light), channel(2, light), channel(4, light), static_cast<std::uint8_t>(coverage * 255)});
        }
    }
    return icon;
}

} // namespace bench
