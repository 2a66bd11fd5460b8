#include "software/shapes.hpp"

#include <numbers>

namespace stage::software {
namespace {

/// A gradient times a color, over one quad.
class GradientFill {
public:
    GradientFill(const Gradient& gradient, const Footprint& it, Rgba color)
        : is_radial_(gradient.shape == Gradient::Shape::radial), center_(it.center - Vec2{0.5F, 0.5F}) {
        Vec2 factor;
        Vec2 offset{0.5F, 0};
        if (is_radial_) {
            const float radius = std::max(gradient.radius, 1e-9F);
            factor = Vec2{1 / it.size.x, 1 / it.size.y} / radius;
            offset = Vec2{0.5F - gradient.center_x, 0.5F - gradient.center_y} / radius;
        } else {
            const Vec2 direction = Affine::rotation(gradient.angle)(Vec2{0, -1});
            const Vec2 along{direction.x / it.scale.x, direction.y / it.scale.y};
            factor = along / (std::abs(along.x) * it.size.x + std::abs(along.y) * it.size.y);
        }
        to_vector_ = Affine::translation(offset) * Affine::scaling(factor) * it.to_box;
        const auto stops = std::span{gradient.stops}.first(std::min(gradient.stops.size(), limits::gradient_stops));
        for (std::size_t i = 0; i < stops.size(); ++i) {
            const Rgba from = premultiplied(Rgba::of(stops[i].color)) * color;
            Segment& before = segments_[i];
            before.end = stops[i].at;
            before.slope = i == 0 ? Rgba{} : (from - before.from) / (before.end - before.start + 1e-9F);
            if (i == 0) before.from = from;
            segments_[i + 1] = {from, {}, stops[i].at};
        }
    }

    /// From a pixel rightwards, each times `share` and plus `added`.
    void paint(int x, int y, std::span<Rgba> colors, Rgba share, Rgba added) const {
        const Vec2 start = to_vector_(Vec2{0, static_cast<float>(y)} - center_);
        const Rgba row_turns = static_cast<float>(y) * 0.56984029F;
        Rgba columns = Rgba{0, 1, 2, 3} + static_cast<float>(x);
        for (std::size_t first = 0; first < colors.size(); first += 4, columns += 4) {
            const Rgba across = start.x + columns * to_vector_.a;
            const Rgba down = start.y + columns * to_vector_.b;
            const auto positions = min(is_radial_ ? sqrt(across * across + down * down) : across + down, 2).floats();
            // Less than half a level of noise hides bands, and leaves a color that fits eight bits as it is.
            const Rgba turns = columns * 0.75487767F + row_turns;
            const auto noise = ((turns - trunc(turns) - 0.5F) * (0.9F / 255)).floats();
            for (std::size_t i = 0; i < std::min<std::size_t>(4, colors.size() - first); ++i)
                colors[first + i] = saturate(at(positions[i]) + noise[i]) * share + added;
        }
    }

private:
    Rgba at(float position) const {
        const Segment* segment = segments_.data();
        while (position >= segment->end) ++segment;
        return segment->from + segment->slope * (position - segment->start);
    }

    struct Segment {
        Rgba from;
        Rgba slope;
        float start = 0;
        /// The last one ends beyond any position.
        float end = 4;
    };

    bool is_radial_;
    Vec2 center_;
    /// From a pixel less the center. A radial gradient's position is the vector's length, and a linear one's its sum.
    Affine to_vector_;
    /// One before the first stop, and one from each.
    std::array<Segment, limits::gradient_stops + 1> segments_;
};

} // namespace

void draw_box(Pen& pen, const Quad& quad, const Space& space) {
    const auto it = Footprint::of(quad, space);
    const PixelRect area = it.is_seen() ? pen.begin(it.bounds(it.box())) : PixelRect{};
    if (area.empty()) return;
    const auto border = quad.as<BoxDetail>();
    const RoundedBox box{it, radii_of(quad), border.border_width};
    const Rgba fill = color_of(quad, space);
    if (border.border_width == std::array<Half, 4>{}) {
        const Rgba color = fill * strength(it.size);
        return sweep(pen, it, area, box.reach(), box.cores(it), [&](Vec2 p) { return color * box.coverage(p); });
    }
    const Rgba border_color = Rgba::of(border.border_color);
    const Rgba edge = border_color * Rgba{space.tint} + fill * (1 - alpha_of(border_color));
    sweep(pen, it, area, box.reach(), box.cores(it), [&](Vec2 p) {
        const auto [whole, inside] = box.coverages(p);
        return edge * (whole - inside) + fill * inside;
    });
}

void draw_gradient(Pen& pen, const Quad& quad, const Space& space, const Gradient& gradient) {
    const auto it = Footprint::of(quad, space);
    const PixelRect area = it.is_seen() ? pen.begin(it.bounds(it.box())) : PixelRect{};
    if (area.empty()) return;
    const auto border = quad.as<BoxDetail>();
    const RoundedBox box{it, radii_of(quad), border.border_width};
    const GradientFill fill{gradient, it, color_of(quad, space)};
    const Rgba border_color = Rgba::of(border.border_color);

    // The colors of pixels that are covered as `p` is.
    const auto paint = [&](Vec2 p, int x, int y, std::span<Rgba> colors) {
        const auto [whole, inside] = box.coverages(p);
        fill.paint(x, y, colors, inside + (whole - inside) * (1 - alpha_of(border_color)),
                   border_color * Rgba{space.tint} * (whole - inside));
    };
    const auto color_at = [&](Vec2 p, int x, int y) {
        Rgba color;
        paint(p, x, y, {&color, 1});
        return color;
    };
    sweep(pen, it, area, box.reach(), box.cores(it), color_at, [&](Run core, int y, Vec2 p) {
        paint(p, core.from, y, pen.row(core));
        pen.lay(core, y);
    });
}

void draw_arc(Pen& pen, const Quad& quad, const Space& space) {
    const auto it = Footprint::of(quad, space);
    const PixelRect area = it.is_seen() ? pen.begin(it.bounds(it.box())) : PixelRect{};
    if (area.empty()) return;
    const auto arc = quad.as<ArcDetail>();
    const float diameter = std::min(it.size.x, it.size.y);
    const float thickness = float{arc.thickness} / quad.rect.width * diameter;
    const float radius = (diameter - thickness) / 2;
    const Vec2 to_circle{diameter / it.size.x, diameter / it.size.y};
    const float half_sweep = float{arc.sweep} * std::numbers::pi_v<float>;
    const float middle_angle = float{arc.start} * 2 * std::numbers::pi_v<float> + half_sweep;
    const Vec2 middle{std::sin(middle_angle), -std::cos(middle_angle)};
    // Were the middle along y.
    const Vec2 end{std::sin(half_sweep), std::cos(half_sweep)};

    const float hole = (radius - thickness / 2 - 0.5F) / std::numbers::sqrt2_v<float>;
    const Cores untouched{Rect{}.grown(hole), {}};
    const Rgba color = color_of(quad, space);
    sweep(pen, it, area, RoundedBox{it, {}}.reach(), untouched, [&](Vec2 p) {
        p = {p.x * to_circle.x, p.y * to_circle.y};
        // Folded about the arc's middle, so that there is one end to consider.
        p = {std::abs(p.x * middle.y - p.y * middle.x), p.x * middle.x + p.y * middle.y};
        const float from_line = p.y < end.y * length(p) ? length(p - end * radius) : std::abs(length(p) - radius);
        return color * saturated(thickness / 2 + 0.5F - from_line);
    });
}

} // namespace stage::software
