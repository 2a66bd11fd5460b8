#include "base/rects.hpp"
#include "software/shapes.hpp"

namespace stage::software {
namespace {

/// A blurred rounded box from (0, 0) to `size`, in units, where its arcs are circles; `shadow_coverage` in quad.frag.
struct BlurredBox {
    Vec2 size;
    Radii radii;
    Vec2 reach;
    bool is_sharp;

    /// The share of the blur that lies below each `x`, less a half; `x` is in units of the reach.
    Rgba share_below(Rgba x) const {
        x = min(max(x, -1), 1);
        if (is_sharp) return x * 0.5F;
        const Rgba s = x * x;
        return x * (1.1945316F + s * (-1.7396008F + s * (2.0357871F + s * (-1.4179515F + s * 0.4272336F))));
    }

    /// How far in from the left end, or with `right` from the other, a level slab starts.
    float inset(float y, bool right) const {
        const bool top = y < radii[right ? 1 : 0];
        const float radius = top ? radii[right ? 1 : 0] : radii[right ? 2 : 3];
        const float rise = radius - (top ? y : size.y - y);
        return rise > 0 ? radius - std::sqrt(std::abs(radius * radius - rise * rise)) : 0;
    }

    /// Cuts the box into level slabs, each a rectangle whose blur is exact.
    float sum_of_slabs(Vec2 p, int slabs) const {
        const float top = std::clamp(p.y - reach.y, 0.0F, size.y);
        const float height = (std::clamp(p.y + reach.y, 0.0F, size.y) - top) / static_cast<float>(slabs);
        const Rgba to_reach = 1 / Rgba{reach.x, reach.x, reach.y, reach.y};
        float sum = 0;
        for (float y = top + height / 2; slabs > 0; --slabs, y += height) {
            const Rgba sides{inset(y, false), size.x - inset(y, true), y - height / 2, y + height / 2};
            const auto [left, right, above, below] = share_below((sides - Rgba{p.x, p.x, p.y, p.y}) * to_reach).floats();
            sum += (right - left) * (below - above);
        }
        return saturated(sum);
    }

    BlurredBox transposed() const {
        return {{size.y, size.x}, {radii[0], radii[3], radii[2], radii[1]}, {reach.y, reach.x}, is_sharp};
    }
};

} // namespace

void draw_shadow(Pen& pen, const Quad& quad, const Space& space) {
    const auto it = Footprint::of(quad, space);
    if (!it.is_seen()) return;
    const auto detail = quad.as<ShadowDetail>();
    const float spread{detail.spread};
    const auto shift = [&](Half offset, float by, float scale) {
        const float pixels = (float{offset} + by) * scale;
        return it.edges == Footprint::Edges::snapped ? std::round(pixels) : pixels;
    };
    const Rect cast = rect_between(shift(detail.x, -spread, it.scale.x) - it.size.x / 2,
                                   shift(detail.y, -spread, it.scale.y) - it.size.y / 2,
                                   shift(detail.x, spread, it.scale.x) + it.size.x / 2,
                                   shift(detail.y, spread, it.scale.y) + it.size.y / 2);
    if (cast.empty()) return;
    Vec2 reach = it.scale * ShadowDetail::reach(float{detail.blur});
    const bool is_sharp = std::max(reach.x, reach.y) <= 1;
    reach = is_sharp ? Vec2{0.5F, 0.5F} : Vec2{std::max(reach.x, 0.5F), std::max(reach.y, 0.5F)};
    const Rect extent{cast.x - reach.x, cast.y - reach.y, cast.width + 2 * reach.x, cast.height + 2 * reach.y};
    const PixelRect area = pen.begin(it.bounds(is_sharp ? cast : extent));
    if (area.empty()) return;

    const auto in_units = [&](Vec2 pixels) { return Vec2{pixels.x / it.scale.x, pixels.y / it.scale.y}; };
    const Vec2 size = in_units(cast.size());
    const Rgba radii{radii_of(quad)};
    // As CSS has it, a corner much sharper than the spread stays sharp.
    const Rgba sharpness = spread > 0 ? max(1 - radii / spread, 0) : 0;
    const Rgba spread_radii = max(radii + spread * (1 - sharpness * sharpness * sharpness), 0);
    const BlurredBox level{size, fitted(spread_radii.floats(), size), in_units(reach), is_sharp};
    const BlurredBox upright = level.transposed();
    const float largest = std::ranges::max(level.radii);

    // Nothing shows under the box, and far from the shadow's ends a row of an upright one is all alike.
    const RoundedBox box{it, radii.floats()};
    Cores cores = box.solid_cores();
    if (it.to_box.upright()) {
        const float end = largest * it.scale.x + reach.x;
        cores.tall = intersection(box.cores(it).tall, {cast.x + end, extent.y, cast.width - 2 * end, extent.height});
    }
    const Rgba color = color_of(quad, space);
    sweep(pen, it, area, extent, cores, [&](Vec2 point) {
        const float uncovered = 1 - box.coverage(point) * strength(it.size);
        if (uncovered == 0) return Rgba{};
        const Vec2 p = in_units(point - cast.position());
        const Vec2 depth = size / 2 - Vec2{std::abs(p.x - size.x / 2), std::abs(p.y - size.y / 2)};
        const bool by_corner = largest > 0 && depth.x - level.reach.x < largest && depth.y - level.reach.y < largest;
        const int slabs = by_corner ? 8 : 1;
        // Slabs end on the nearest side, or the steps between them would show.
        return color * uncovered *
               (depth.y < depth.x ? upright.sum_of_slabs({p.y, p.x}, slabs) : level.sum_of_slabs(p, slabs));
    });
}

} // namespace stage::software
