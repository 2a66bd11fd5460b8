// Geometry: fills. They are not cut into triangles: each pixel counts the edges that it lies between, which is right
// for an outline that crosses itself too, and gives its distance from the edge for smoothing.

#include "art/geometry.hpp"
#include "art/plane.hpp"

#include <stage/premultiplied.hpp>

namespace stage::vector {
namespace {

/// An edge this near a band still smooths its pixels.
constexpr float band_overlap = 2;
constexpr float edges_per_band = 3;
/// Bounds what long edges add by lying in many bands.
constexpr float most_copies = 8;

Vec2 across_first(Vec2 point, bool upright) {
    return upright ? Vec2{point.y, point.x} : point;
}

/// As CSS lays a gradient over a box.
Geometry::Paint gradient_over(const Gradient& gradient, const Rect& box) {
    if (gradient.shape == Gradient::Shape::radial) {
        return {.ramp = 3,
                .mapping = {box.x + gradient.center_x * box.width, box.y + gradient.center_y * box.height,
                            1 / (gradient.radius * box.width), 1 / (gradient.radius * box.height)}};
    }
    const Vec2 way = direction_of(gradient.angle - 90);
    const Vec2 slope = way / (std::abs(way.x) * box.width + std::abs(way.y) * box.height);
    return {.ramp = 2, .mapping = {box.center().x, box.center().y, slope.x, slope.y}};
}

} // namespace

void Geometry::fill(std::span<const Vec2> points, const Fill& fill) {
    if (!fill.paints()) return;
    knots_.clear();
    for (const Vec2 point : points) knots_.push_back({point, {}});
    keep_distinct();
    Bounds bounds;
    for (const Knot& knot : knots_) bounds.add(knot.at);
    const auto is_off_line = [&](const Knot& knot) {
        return cross(knots_[1].at - knots_[0].at, knot.at - knots_[0].at) != 0;
    };
    if (knots_.size() < 3 || std::ranges::none_of(knots_, is_off_line)) return;

    const Gradient* gradient = fill.gradient();
    if (gradient && (gradient->stops.empty() || gradient->stops.size() > limits::palette_colors)) return;
    const std::uint32_t paint =
        gradient ? add_paint(gradient_over(*gradient, bounds.rect()), gradient->stops) : add_paint({}, {});
    add_bands(knots_, bounds.rect(), gradient ? rgb(0xffffff) : fill.color(), paint);
    needs_ |= need::fills | (gradient ? need::patterns : 0);
    ink_ = united(ink_, bounds.rect(band_overlap));
}

void Geometry::add_bands(std::span<const Knot> outline, const Rect& bounds, Color color, std::uint32_t paint) {
    const std::size_t count = outline.size();
    // How many edges a row or a column meets on average; the bands run the way that meets fewer.
    Vec2 crossings;
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 run = outline[(i + 1) % count].at - outline[i].at;
        crossings = crossings + Vec2{std::abs(run.y) / bounds.height, std::abs(run.x) / bounds.width};
    }
    const bool upright = crossings.y < crossings.x;
    const Vec2 low = across_first(bounds.position(), upright);
    const Vec2 size = across_first(bounds.size(), upright);
    const float wanted =
        static_cast<float>(count) * std::min(1 / edges_per_band, most_copies / std::min(crossings.x, crossings.y));
    const auto bands = static_cast<std::size_t>(std::max(std::min(wanted, size.y / (2 * band_overlap)), 1.0F));
    const float height = size.y / static_cast<float>(bands);

    std::vector<std::vector<Texel>> edges(bands);
    const auto band_at = [&](float y) {
        return static_cast<std::size_t>(std::clamp((y - low.y) / height, 0.0F, static_cast<float>(bands - 1)));
    };
    for (std::size_t i = 0; i < count; ++i) {
        const std::array edge{across_first(outline[i].at, upright), across_first(outline[(i + 1) % count].at, upright)};
        const auto [top, bottom] = std::minmax(edge[0].y, edge[1].y);
        for (std::size_t band = band_at(top - band_overlap); band <= band_at(bottom + band_overlap); ++band)
            edges[band].push_back(std::bit_cast<Texel>(edge));
    }
    // All are as wide as the outline, so that neighbors share their corners and leave no crack when turned.
    const auto line_at = [&](std::size_t band) { return low.y + height * static_cast<float>(band); };
    for (std::size_t band = 0; band < bands; ++band) {
        const Band packed{{low.x, line_at(band)},
                          {low.x + size.x, line_at(band + 1)},
                          static_cast<std::uint32_t>(extras_.size()),
                          static_cast<std::uint32_t>(edges[band].size()),
                          {band == 0, band + 1 == bands},
                          {premultiplied(color), premultiplied(color)},
                          {},
                          flag::band | (upright ? flag::upright : 0),
                          paint,
                          {}};
        primitives_.push_back(std::bit_cast<Primitive>(packed));
        extras_.insert(extras_.end(), edges[band].begin(), edges[band].end());
    }
}

} // namespace stage::vector
