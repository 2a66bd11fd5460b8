#include "base/rects.hpp"

#include <stage/frame.hpp>

#include <cmath>
#include <numbers>

namespace stage {

Affine Affine::rotation(float degrees) {
    // Whole quarter turns are taken out first, where sine and cosine would be inexact.
    int quarters = 0;
    const float radians = std::remquo(degrees, 90.0F, &quarters) * (std::numbers::pi_v<float> / 180);
    const float sine = std::sin(radians);
    const float cosine = std::cos(radians);
    switch (quarters & 3) {
    case 0: return {cosine, sine, -sine, cosine, 0, 0};
    case 1: return {-sine, cosine, -cosine, -sine, 0, 0};
    case 2: return {-cosine, -sine, sine, -cosine, 0, 0};
    default: return {sine, -cosine, cosine, sine, 0, 0};
    }
}

Rect Affine::operator()(const Rect& rect) const {
    const Vec2 corner = (*this)(rect.position());
    const Vec2 across{a * rect.width, b * rect.width};
    const Vec2 down{c * rect.height, d * rect.height};
    return {corner.x + std::min(across.x, 0.0F) + std::min(down.x, 0.0F),
            corner.y + std::min(across.y, 0.0F) + std::min(down.y, 0.0F), std::abs(across.x) + std::abs(down.x),
            std::abs(across.y) + std::abs(down.y)};
}

std::optional<Affine> Affine::inverse() const {
    const float determinant = a * d - b * c;
    if (!std::isnormal(determinant)) return std::nullopt;
    const Affine linear{d / determinant, -b / determinant, -c / determinant, a / determinant, 0, 0};
    return linear * translation({-tx, -ty});
}

Rect Quad::ink() const {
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

} // namespace stage
