#include "software/rounded_box.hpp"

#include "base/rects.hpp"

namespace stage::software {
namespace {

/// The share of a pixel that an elliptical arc leaves. The distance is the implicit function over its slope.
float arc_coverage(Vec2 offset, Vec2 radius) {
    if (!(offset.x > 0 && offset.y > 0 && radius.x > 0 && radius.y > 0)) return 1;
    if (radius.x == radius.y) return saturated(radius.x + 0.5F - length(offset));
    const Vec2 round{offset.x * radius.y, offset.y * radius.x};
    const float from_center = length(round);
    const float slope = length({round.x * radius.y, round.y * radius.x}) + 1e-20F;
    return saturated(0.5F - (from_center - radius.x * radius.y) * from_center / slope);
}

} // namespace

Radii radii_of(const Quad& quad) {
    return {float{quad.radii[0]}, float{quad.radii[1]}, float{quad.radii[2]}, float{quad.radii[3]}};
}

Radii fitted(Radii radii, Vec2 size) {
    const Rgba all{radii};
    const Rgba room = Rgba{size.x, size.y, size.x, size.y} / max(all + all.shuffled<1, 2, 3, 0>(), 1e-9F);
    return (all * std::min(1.0F, std::ranges::min(room.floats()))).floats();
}

Cores Cores::within(const Cores& other) const {
    return {intersection(wide, other.wide), intersection(tall, other.tall)};
}

Run Cores::run(const Footprint& it, int y) const {
    const Run across = it.run(y, wide);
    if (!across.empty() && it.to_box.upright()) return across;
    const Run down = it.run(y, tall);
    return across.size() > down.size() ? across : down;
}

RoundedBox::RoundedBox(const Footprint& it, const Radii& radii, const std::array<Half, 4>& border)
    : falloff_(falloff(it.size)) {
    half_size_ = falloff_ - Vec2{0.5F, 0.5F};
    const auto width = [&](std::size_t side, float scale) {
        const float pixels = float{border[side]} * scale;
        if (it.edges != Footprint::Edges::snapped || pixels <= 0) return pixels;
        // Half floats can fall just short of the whole number that was meant.
        return std::max(std::floor(pixels * 1.001F), 1.0F);
    };
    const Vec2 before{width(3, it.scale.x), width(0, it.scale.y)};
    const Vec2 after{width(1, it.scale.x), width(2, it.scale.y)};
    const Vec2 inner_size = it.size - before - after;
    inner_center_ = (before - after) / 2;
    inner_falloff_ = falloff(inner_size);
    strengths_ = {strength(it.size), strength(inner_size)};

    const float largest = std::ranges::max(radii);
    const float shorter = std::min(it.size.x, it.size.y);
    is_round_ = largest > 0 && shorter >= 1;
    if (!is_round_) return;
    const float aspect = it.scale.y / it.scale.x;
    const bool is_odd = std::ranges::count(border, border[0]) != 4 || std::abs(aspect - 1) > 0.002F ||
                        largest > 0.502F * std::min(it.units.x, it.units.y);
    const Rgba pixels = Rgba{radii} * it.scale.x;
    radii_ = is_odd ? fitted(pixels.floats(), {it.size.x, it.size.y / aspect}) : min(pixels, shorter / 2).floats();
    if (is_odd) aspect_ = aspect;
}

RoundedBox RoundedBox::of_clip(const Footprint& it, const Radii& radii) {
    RoundedBox box{it, {}};
    box.half_size_ = it.size / 2;
    box.falloff_ = box.inner_falloff_ = box.half_size_ + Vec2{saturated(it.size.x), saturated(it.size.y)} / 2;
    box.radii_ = (Rgba{radii} * it.scale.x).floats();
    box.aspect_ = it.scale.y / it.scale.x;
    box.is_round_ = std::ranges::max(radii) > 0;
    return box;
}

/// A radius may be more than half a side, so the point's quadrant does not tell.
RoundedBox::Corner RoundedBox::corner_at(Vec2 p) const {
    const auto on_side = [&](float side, float top, float bottom) {
        const float upper = top * aspect_ - (half_size_.y + p.y);
        const float lower = bottom * aspect_ - (half_size_.y - p.y);
        const float radius = upper > lower ? top : bottom;
        return Corner{{side, upper > lower ? -1.0F : 1.0F},
                      {radius, radius * aspect_},
                      {radius - half_size_.x + side * p.x, std::max(upper, lower)}};
    };
    const Corner left = on_side(-1, radii_[0], radii_[3]);
    const Corner right = on_side(1, radii_[1], radii_[2]);
    return std::min(left.offset.x, left.offset.y) > std::min(right.offset.x, right.offset.y) ? left : right;
}

float RoundedBox::coverage(Vec2 p) const {
    const float square = rect_coverage(p, falloff_);
    if (!is_round_ || square == 0) return square;
    const Corner corner = corner_at(p);
    return std::min(square, arc_coverage(corner.offset, corner.radius));
}

RoundedBox::Coverage RoundedBox::coverages(Vec2 p) const {
    float whole = rect_coverage(p, falloff_);
    float inside = rect_coverage(p - inner_center_, inner_falloff_);
    if (is_round_) {
        // The inner arcs have the outer ones' centers.
        const Corner corner = corner_at(p);
        const Vec2 width =
            falloff_ - inner_falloff_ - Vec2{corner.side.x * inner_center_.x, corner.side.y * inner_center_.y};
        whole = std::min(whole, arc_coverage(corner.offset, corner.radius));
        inside = std::min({inside, whole, arc_coverage(corner.offset, corner.radius - width)});
    }
    return {whole * strengths_.whole, inside * strengths_.inside};
}

Rect RoundedBox::reach() const {
    return rect_between(-falloff_.x, -falloff_.y, falloff_.x, falloff_.y).grown(fringe - 0.5F);
}

Cores RoundedBox::solid_cores() const {
    const Rect inner = rect_between(-inner_falloff_.x, -inner_falloff_.y, inner_falloff_.x, inner_falloff_.y)
                           .moved(inner_center_)
                           .grown(-0.5F - fringe);
    const auto [top_left, top_right, bottom_right, bottom_left] = radii_;
    const Rect between_corners = rect_between(
        std::max(top_left, bottom_left) - half_size_.x, std::max(top_left, top_right) * aspect_ - half_size_.y,
        half_size_.x - std::max(top_right, bottom_right), half_size_.y - std::max(bottom_left, bottom_right) * aspect_);
    return {intersection(inner, {inner.x, between_corners.y, inner.width, between_corners.height}),
            intersection(inner, {between_corners.x, inner.y, between_corners.width, inner.height})};
}

Cores RoundedBox::cores(const Footprint& it) const {
    Cores cores = solid_cores();
    if (it.to_box.upright()) cores.tall = {cores.tall.x, everywhere.y, cores.tall.width, everywhere.height};
    return cores;
}

} // namespace stage::software
