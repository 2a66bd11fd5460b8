#include "gl/extra_features.hpp"

#include <algorithm>
#include <cmath>

namespace stage::gl::extra_feature {
namespace {

// These two are stricter than the tests in quad.vert, whose rounding may differ.

bool has_odd_corners(const Quad& quad) {
    // Halves that are not negative sort as their bits do.
    const Half largest = std::ranges::max(quad.radii, {}, &Half::bits);
    if (largest.bits == 0) return false;
    if (float{largest} > 0.501F * std::min(quad.rect.width, quad.rect.height)) return true;
    if (quad.kind() != QuadKind::box && quad.kind() != QuadKind::gradient) return false;
    const auto widths = quad.as<BoxDetail>().border_width;
    return std::ranges::count(widths, widths[0]) != 4;
}

bool makes_ellipses(const Affine& m) {
    const float across = m.a * m.a + m.b * m.b;
    const float down = m.c * m.c + m.d * m.d;
    return std::abs(across - down) + 2 * std::abs(m.a * m.c + m.b * m.d) > 0.001F * across;
}

} // namespace

std::uint32_t of(std::span<const Quad> quads) {
    std::uint32_t features = 0;
    for (const Quad& quad : quads) {
        if (has_odd_corners(quad)) features |= odd_corners;
        if (quad.turn != 0) features |= turned;
    }
    return features;
}

std::uint32_t of(std::span<const Space> spaces) {
    std::uint32_t features = 0;
    for (const Space& space : spaces) {
        const Affine& m = space.to_screen;
        if (makes_ellipses(m)) features |= odd_corners;
        if (!m.upright() || m.a < 0 || m.d < 0) features |= turned;
    }
    return features;
}

std::uint32_t of(std::span<const DrawEntry> entries) {
    std::uint32_t features = 0;
    for (const DrawEntry& entry : entries) {
        if (entry.haze.bits != 0) features |= mist;
        if (entry.sway.shift != 0) features |= sway;
        if (entry.sway.slope != 0) features |= sway | turned | odd_corners;
    }
    return features;
}

std::uint32_t of(const Frame& frame, int texture) {
    return texture >= 0 && frame.textures[texture].game.name != 0 ? game_texture : 0;
}

} // namespace stage::gl::extra_feature
