// What every renderer needs to read a display list.

#include "base/rects.hpp"

#include <stage/frame.hpp>

#include <cmath>
#include <numbers>

namespace stage {

Rect Quad::ink() const {
    if (kind() == QuadKind::sprites) return everywhere;
    if (turn == 0 && kind() != QuadKind::shadow) return rect;
    Rect local{0, 0, rect.width, rect.height};
    if (kind() == QuadKind::shadow) {
        const auto shadow = as<ShadowDetail>();
        local = local.moved({float{shadow.x}, float{shadow.y}})
                    .grown(float{shadow.spread} + ShadowDetail::reach(float{shadow.blur}));
        if (local.empty()) return {};
    }
    return Affine::rotation(static_cast<float>(turn) * (360.0F / 65'536))(local).moved(rect.position());
}

Affine Sway::at(float time) const {
    if (slope == 0 && shift == 0) return {};
    const double swings = speed * (time / period) + phase / 65'536.0;
    const auto swing = static_cast<float>(std::sin(2 * std::numbers::pi * swings));
    return {1, 0, slope * swing, 1, shift * swing, 0};
}

Space Lens::seen(const Space& space, const Sway& sway) const {
    Space shown = space;
    shown.to_screen = to_screen * sway.at(time) * space.to_screen;
    const std::array low{static_cast<float>(area.x), static_cast<float>(area.y)};
    const std::array high{static_cast<float>(area.x + area.width), static_cast<float>(area.y + area.height)};
    for (std::size_t i = 0; i < shown.scissor.size(); i += 2) {
        const Vec2 corner = to_screen(Vec2{space.scissor[i], space.scissor[i + 1]});
        shown.scissor[i] = std::clamp(std::floor(corner.x + Space::snap_bias), low[0], high[0]);
        shown.scissor[i + 1] = std::clamp(std::floor(corner.y + Space::snap_bias), low[1], high[1]);
    }
    return shown;
}

Clip Lens::seen(const Clip& clip) const {
    Clip shown = clip;
    shown.from_screen = clip.from_screen * to_screen.inverse().value_or(Affine{});
    return shown;
}

LightLevel LightField::at(Vec2 point) const {
    LightLevel level = ambient;
    for (const PointLight& light : lights) {
        const Vec2 offset = point - light.position;
        const float distance = std::sqrt(offset.x * offset.x + offset.y * offset.y);
        const float share = STAGE_LIGHT_FALLOFF(distance, light.range);
        for (std::size_t i = 0; i < level.size(); ++i) level[i] += light.level[i] * share;
    }
    return level;
}

} // namespace stage
