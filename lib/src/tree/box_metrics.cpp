#include "tree/box_metrics.hpp"

#include "tree/look.hpp"

namespace stage {
namespace {

struct Sides {
    Length first;
    Length second;
};

struct AxisStyle {
    Length size;
    Length min;
    Length max;
    Sides margin;
    Sides padding;
    Sides border;
};

/// Margins and padding take their percentages of the width on both axes.
AxisMetrics axis_metrics(const AxisStyle& style, float basis, float width, bool clips) {
    AxisMetrics axis;
    axis.first_edge = style.border.first.value + resolve(style.padding.first, width, 0);
    axis.edges = axis.first_edge + (style.border.second.value + resolve(style.padding.second, width, 0));
    axis.size = std::max(resolve(style.size, basis, indefinite), axis.edges);
    axis.min = std::max(resolve(style.min, basis, 0), axis.edges);
    axis.max = std::max(resolve(style.max, basis, indefinite), axis.min);
    axis.margin[0] = resolve(style.margin.first, width, 0);
    axis.margin[1] = resolve(style.margin.second, width, 0);
    axis.margins = axis.margin[0] + axis.margin[1];
    axis.auto_margin[0] = style.margin.first.is_auto();
    axis.auto_margin[1] = style.margin.second.is_auto();
    axis.auto_size = style.size.is_auto();
    axis.auto_min = style.min.is_auto() && !clips;
    return axis;
}

bool any_percent(std::same_as<Length> auto... lengths) {
    return (lengths.is_percent() || ...);
}

bool any_percent(const Edges& edges) {
    return any_percent(edges.top, edges.right, edges.bottom, edges.left);
}

} // namespace

float resolve(Length length, float basis, float otherwise) {
    if (length.unit == Length::Unit::units) return length.value;
    if (length.is_auto() || !is_definite(basis)) return otherwise;
    const float units = std::clamp(length.of(basis), -limits::number, limits::number);
    return static_cast<float>(static_cast<std::int64_t>(units * 64)) / 64;
}

BoxMetrics box_metrics(const Look& look, Vec2 basis) {
    const LayoutStyle& s = look.style.layout;
    const auto across = [](const Edges& edges) { return Sides{edges.left, edges.right}; };
    const auto down = [](const Edges& edges) { return Sides{edges.top, edges.bottom}; };
    const AxisStyle x{s.width, s.min_width, s.max_width, across(s.margin), across(s.padding), across(s.border_width)};
    const AxisStyle y{s.height, s.min_height, s.max_height, down(s.margin), down(s.padding), down(s.border_width)};
    return {
        .x = axis_metrics(x, basis.x, basis.x, look.clips()),
        .y = axis_metrics(y, basis.y, basis.x, look.clips()),
        .has_percentages =
            any_percent(x.size, x.min, x.max, y.size, y.min, y.max) || any_percent(s.margin) || any_percent(s.padding),
        .has_percent_padding = any_percent(s.padding),
        .has_insets = !(s.left.is_auto() && s.top.is_auto() && s.right.is_auto() && s.bottom.is_auto()),
        .has_shape = s.aspect_ratio > 0 || look.content() == Content::image,
        .has_content = look.content() == Content::text || look.type->spec.make_behavior,
    };
}

} // namespace stage
