#include "software/footprint.hpp"

#include "base/rects.hpp"

namespace stage::software {
namespace {

int snap(float edge) {
    return floored(edge + Space::snap_bias);
}

/// The first pixel whose center is not before an edge.
int first_held(float edge) {
    return ceiled(edge - Space::snap_bias);
}

/// Each edge is mapped by itself, so that neighbors agree on the one that they share.
PixelRect pixels_of(const Rect& rect, const Affine& to_screen, int (&rounded)(float)) {
    const Vec2 corner = to_screen(rect.position());
    const Vec2 opposite = to_screen(Vec2{rect.right(), rect.bottom()});
    return rect_of({rounded(std::min(corner.x, opposite.x)), rounded(std::max(corner.x, opposite.x))},
                   {rounded(std::min(corner.y, opposite.y)), rounded(std::max(corner.y, opposite.y))});
}

/// Narrows `low` and `high` to the steps that keep `start + slope * step` between two limits.
void confine(float start, float slope, float from, float to, float& low, float& high) {
    if (slope == 0) {
        if (!(start >= from && start < to)) high = -everywhere.width;
        return;
    }
    const float first = (from - start) / slope;
    const float second = (to - start) / slope;
    low = std::max(low, std::min(first, second));
    high = std::min(high, std::max(first, second));
}

} // namespace

Affine local_to_screen(const Quad& quad, const Space& space) {
    const Affine moved = space.to_screen * Affine::translation(quad.rect.position());
    return quad.turn == 0 ? moved : moved * Affine::rotation(static_cast<float>(quad.turn) * (360.0F / 65'536));
}

Footprint Footprint::of(const Rect& rect, const Affine& to_screen) {
    const Affine& m = to_screen;
    Footprint it;
    it.center = m(rect.center());
    it.units = rect.size();
    if (m.upright()) {
        it.scale = {std::abs(m.a), std::abs(m.d)};
        it.from_box = it.to_box = Affine::scaling({std::copysign(1.0F, m.a), std::copysign(1.0F, m.d)});
    } else {
        const float area = std::abs(m.a * m.d - m.b * m.c);
        it.scale = {area / length({m.c, m.d}), area / length({m.a, m.b})};
        it.from_box = {m.a / it.scale.x, m.b / it.scale.x, m.c / it.scale.y, m.d / it.scale.y, 0, 0};
        it.to_box = it.from_box.inverse().value_or(Affine{});
    }
    it.size = {rect.width * it.scale.x, rect.height * it.scale.y};
    return it;
}

Footprint Footprint::hard(const Rect& rect, const Affine& to_screen) {
    Footprint it = of(rect, to_screen);
    it.edges = Edges::hard;
    it.pixels = it.is_slanted() ? it.bounds(it.box()) : pixels_of(rect, to_screen, first_held);
    return it;
}

Footprint Footprint::of(const Quad& quad, const Space& space) {
    const Rect rect = quad.turn == 0 ? quad.rect : Rect{0, 0, quad.rect.width, quad.rect.height};
    const Affine to_screen = quad.turn == 0 ? space.to_screen : local_to_screen(quad, space);
    Footprint it = of(rect, to_screen);
    const bool is_tile = quad.kind() == QuadKind::image && !it.is_slanted() && quad.radii == std::array<Half, 4>{};
    if (space.world != 0 && quad.kind() != QuadKind::glyph) return is_tile ? hard(rect, to_screen) : it;
    if (is_tile && quad.turn != 0) {
        // It must meet its neighbors that are not turned, and so are snapped.
        it.edges = Edges::hard;
        it.pixels = pixels_of(rect, to_screen, snap);
        return it;
    }
    if (!it.is_seen() || quad.turn != 0 || !to_screen.upright()) return it;
    it.pixels = pixels_of(rect, to_screen, snap);
    if (quad.kind() == QuadKind::glyph) {
        const auto texels = quad.as<ImageDetail>();
        const Vec2 error = it.size - to_rect({0, 0, texels.width, texels.height}).size();
        if (std::max(std::abs(error.x), std::abs(error.y)) >= 1.0F / 64) return it;
        it.pixels = {it.pixels.x, it.pixels.y, texels.width, texels.height};
    }
    it.pixels = {it.pixels.x, it.pixels.y, std::max(it.pixels.width, 1), std::max(it.pixels.height, 1)};
    it.edges = Edges::snapped;
    it.center = to_rect(it.pixels).center();
    it.size = to_rect(it.pixels).size();
    return it;
}

Run Footprint::run(int y, const Rect& region) const {
    if (region.empty()) return {};
    const float down = static_cast<float>(y) - (center.y - 0.5F);
    float low = everywhere.x;
    float high = everywhere.right();
    confine(to_box.c * down, to_box.a, region.x, region.right(), low, high);
    confine(to_box.d * down, to_box.b, region.y, region.bottom(), low, high);
    return {ceiled(low + (center.x - 0.5F)), ceiled(high + (center.x - 0.5F))};
}

PixelRect Footprint::bounds(const Rect& region) const {
    // The smoothing of a sharp, skewed corner would reach past Quad::pixel_margin.
    const Rect ink = from_box(region).moved(center).grown(edges == Edges::smooth ? 1.25F : 0);
    return rect_of({floored(ink.x), ceiled(ink.right())}, {floored(ink.y), ceiled(ink.bottom())});
}

} // namespace stage::software
