#include "base/turns.hpp"

#include <algorithm>

namespace stage {

Affine Affine::rotation(float degrees) {
    return rotation_by(std::abs(degrees) <= 1e6F ? degrees : std::isfinite(degrees) ? std::fmod(degrees, 360.0F) : 0);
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

} // namespace stage
