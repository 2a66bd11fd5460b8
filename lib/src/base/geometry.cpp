#include "base/turns.hpp"

#include <algorithm>

namespace stage {

Affine Affine::rotation(float degrees) {
    return rotation_by(std::abs(degrees) <= 1e6F ? degrees : std::isfinite(degrees) ? std::fmod(degrees, 360.0F) : 0);
}

std::optional<Affine> Affine::inverse() const {
    const float determinant = a * d - b * c;
    if (!std::isnormal(determinant)) return std::nullopt;
    const Affine linear{d / determinant, -b / determinant, -c / determinant, a / determinant, 0, 0};
    return linear * translation({-tx, -ty});
}

} // namespace stage
