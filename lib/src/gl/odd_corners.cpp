#include "gl/odd_corners.hpp"

#include <algorithm>
#include <cmath>

namespace stage::gl {

// These are stricter than the tests in quad.vert, whose rounding may differ.

bool has_odd_corners(const Quad& quad) {
    // Halves that are not negative sort as their bits do.
    const Half largest = std::ranges::max(quad.radii, {}, &Half::bits);
    if (largest.bits == 0) return false;
    if (float{largest} > 0.501F * std::min(quad.rect.width, quad.rect.height)) return true;
    if (quad.kind() != QuadKind::box && quad.kind() != QuadKind::gradient) return false;
    const auto widths = quad.as<BoxDetail>().border_width;
    return std::ranges::count(widths, widths[0]) != 4;
}

bool makes_odd_corners(const Space& space) {
    const Affine& m = space.to_screen;
    const float across = m.a * m.a + m.b * m.b;
    const float down = m.c * m.c + m.d * m.d;
    return std::abs(across - down) + 2 * std::abs(m.a * m.c + m.b * m.d) > 0.001F * across;
}

} // namespace stage::gl
