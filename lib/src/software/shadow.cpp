#include "base/rects.hpp"
#include "software/shapes.hpp"

#include <limits>

namespace stage::software {
namespace {

/// The eight level rectangles that stand for a box within reach of one `y`.
struct Slabs {
    /// Their ends, in units of the reach, and their shares of the blur along y.
    struct Four {
        Rgba lefts;
        Rgba rights;
        Rgba weights;
    };
    float y = std::numeric_limits<float>::quiet_NaN();
    std::array<Four, 2> fours = {};
};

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

    /// The top and the height of the part that is in reach of `y`.
    std::pair<float, float> band(float y) const {
        const float top = std::clamp(y - reach.y, 0.0F, size.y);
        return {top, std::clamp(y + reach.y, 0.0F, size.y) - top};
    }

    /// Away from the corners, what is in reach is a rectangle, whose blur is exact.
    float coverage_by_side(Vec2 p) const {
        const auto [top, height] = band(p.y);
        const Rgba sides{inset(top + height / 2, false), size.x - inset(top + height / 2, true), top, top + height};
        const auto [left, right, above, below] =
            share_below((sides - Rgba{p.x, p.x, p.y, p.y}) / Rgba{reach.x, reach.x, reach.y, reach.y}).floats();
        return saturated((right - left) * (below - above));
    }

    Slabs slabs_at(float y) const {
        const auto [top, height] = band(y);
        Slabs slabs{y};
        for (std::size_t i = 0; i < slabs.fours.size(); ++i) {
            const Rgba tops = top + (Rgba{0, 1, 2, 3} + 4 * static_cast<float>(i)) * (height / 8);
            const Rgba::Floats middles = (tops + height / 16).floats();
            const auto insets = [&](bool right) {
                return Rgba{inset(middles[0], right), inset(middles[1], right), inset(middles[2], right),
                            inset(middles[3], right)};
            };
            slabs.fours[i] = {insets(false) / reach.x, (size.x - insets(true)) / reach.x,
                              share_below((tops + height / 8 - y) / reach.y) - share_below((tops - y) / reach.y)};
        }
        return slabs;
    }

    /// By a corner, it is cut into slabs. `slabs` is kept for the next point of the same `y`.
    float coverage_by_corner(Vec2 p, Slabs& slabs) const {
        if (slabs.y != p.y) slabs = slabs_at(p.y);
        const Rgba x = p.x / reach.x;
        Rgba sums;
        for (const Slabs::Four& four : slabs.fours)
            sums += (share_below(four.rights - x) - share_below(four.lefts - x)) * four.weights;
        sums += sums.shuffled<2, 3, 0, 1>();
        return saturated(sums.floats()[0] + sums.floats()[1]);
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
    const Rect cast = rect_between(
        shift(detail.x, -spread, it.scale.x) - it.size.x / 2, shift(detail.y, -spread, it.scale.y) - it.size.y / 2,
        shift(detail.x, spread, it.scale.x) + it.size.x / 2, shift(detail.y, spread, it.scale.y) + it.size.y / 2);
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
    Slabs of_row;
    std::vector<Slabs> of_columns(area.width);
    const auto color_at = [&](Vec2 point, int x, int) {
        const float uncovered = 1 - box.coverage(point) * strength(it.size);
        if (uncovered == 0) return Rgba{};
        const Vec2 p = in_units(point - cast.position());
        const Vec2 depth = size / 2 - Vec2{std::abs(p.x - size.x / 2), std::abs(p.y - size.y / 2)};
        // Slabs end on the nearest side, or the steps between them would show.
        const bool is_level = depth.y >= depth.x;
        const BlurredBox& blurred = is_level ? level : upright;
        const Vec2 q = is_level ? p : Vec2{p.y, p.x};
        if (largest == 0 || depth.x - level.reach.x >= largest || depth.y - level.reach.y >= largest)
            return color * (uncovered * blurred.coverage_by_side(q));
        return color * (uncovered * blurred.coverage_by_corner(q, is_level ? of_row : of_columns[x - area.x]));
    };
    sweep(pen, it, area, extent, cores, color_at,
          [&](Run core, int y, Vec2 p) { pen.fill(core, y, color_at(p, core.from, y)); });
}

} // namespace stage::software
