// Grid layout, 9 and 10: where items and absolute children go, and the container's baseline.
// Offsets run from the start of the writing direction until a rectangle is made.

#include "layout/grid.hpp"

namespace stage::layout {
namespace {

/// From the start of its area to an item's border box. `flipped` says that the start is the second side.
float offset_in(float area, float size, const AxisMetrics& axis, Align align, bool flipped) {
    const float free = area - size - axis.margins;
    if (!axis.auto_margin[flipped]) return axis.margin[flipped] + free * leading_share(align);
    return std::max(axis.auto_margin[!flipped] ? free / 2 : free, 0.0F);
}

/// The range between the lines of an absolute child. A line that it does not give, or that the grid does not have,
/// is that edge of the padding box.
Widths between(GridLines lines, const Tracks& tracks, Widths padding_box) {
    const TrackSpan span = TrackSpan::of(lines);
    const bool has_start = lines.start > 0 || (lines.end > 0 && lines.has_span);
    const bool has_end = lines.end > 0 || (lines.start > 0 && lines.has_span);
    Widths range = padding_box;
    if (has_start && span.start <= tracks.count()) range.min = tracks.after_line(span.start);
    if (has_end && span.end() <= tracks.count()) range.max = tracks.before_line(span.end());
    return {range.min, std::max(range.min, range.max)};
}

} // namespace

bool names_grid_lines(const ComputedStyle& parent, const ComputedStyle& child) {
    return parent.layout.display == Display::grid && child.layout.display != Display::none &&
           !(child.rare(PropertyId::grid_column).empty() && child.rare(PropertyId::grid_row).empty());
}

StaticPosition grid_static_position(const ComputedStyle& container, const LayoutStyle& child) {
    const float x = leading_share(justification(container, child));
    return {is_rtl(container) ? 1 - x : x, leading_share(alignment(container, child))};
}

Vec2 Grid::area_of(const GridItem& item) const {
    return {columns_.extent(item.x.span), rows_.extent(item.y.span)};
}

Rect Grid::rect_of(const GridItem& item, const BoxMetrics& metrics, Vec2 area, Vec2 size) const {
    const bool rtl = is_rtl(style_);
    const float x = columns_.after_line(item.x.span.start) + offset_in(area.x, size.x, metrics.x, item.x.align, rtl) +
                    baseline_shim(item, Axis::x);
    const float y = rows_.after_line(item.y.span.start) + offset_in(area.y, size.y, metrics.y, item.y.align, false) +
                    baseline_shim(item, Axis::y);
    return {rtl ? room_.width - x - size.x : x, y, size.x, size.y};
}

void Grid::arrange(Vec2 origin) {
    settle_tracks();
    for (const GridItem& item : scratch_.items) {
        const Vec2 area = area_of(item);
        const BoxMetrics metrics = metrics_in(*item.look, area);
        const Box box{item.node, metrics};
        const auto [width, height] = size_in(item, box, area);
        Vec2 offset = origin;
        if (metrics.has_insets) {
            offset = offset + relative_offset(item.look->style.layout, area, style_.inherited.direction);
        }
        layouter_.place(box, rect_of(item, metrics, area, {width, height.size}).moved(offset), height.basis, area.x);
    }
    if (!has_other_children_) return;
    for (const NodeIndex child : tree_.children(node_)) {
        const ComputedStyle& style = tree_[child].style();
        if (in_flow(style.layout)) continue;
        names_grid_lines(style_, style) ? place_in_lines(child, origin) : layouter_.place_alone(child);
    }
}

void Grid::place_in_lines(NodeIndex child, Vec2 origin) {
    const ComputedStyle& style = tree_[child].style();
    const auto mirrored = [&](Widths range) {
        return is_rtl(style_) ? Widths{room_.width - range.max, room_.width - range.min} : range;
    };
    const Rect outer = padding_box(tree_[node_]).moved({-origin.x, -origin.y});
    const Widths x = mirrored(between(layouter_.grid_texts.lines(style, PropertyId::grid_column), columns_,
                                      mirrored({outer.x, outer.x + outer.width})));
    const Widths y =
        between(layouter_.grid_texts.lines(style, PropertyId::grid_row), rows_, {outer.y, outer.y + outer.height});
    const Rect area = Rect{x.min, y.min, x.max - x.min, y.max - y.min}.moved(origin);
    place_absolute(layouter_, child, area, area, grid_static_position(style_, style.layout));
}

float Grid::first_baseline() {
    if (scratch_.items.empty()) return no_baseline;
    settle_tracks();
    const GridItem& first = *std::ranges::min_element(
        scratch_.items, {}, [](const GridItem& item) { return std::pair{item.y.span.start, item.x.span.start}; });
    const int row = first.y.span.start;
    if (scratch_.rows.has_baselines && scratch_.rows.ascents[row] > -indefinite) {
        return rows_.after_line(row) + scratch_.rows.ascents[row];
    }
    const Vec2 area = area_of(first);
    const BoxMetrics metrics = metrics_in(*first.look, area);
    const Box box{first.node, metrics};
    const auto [width, height] = size_in(first, box, area);
    return rect_of(first, metrics, area, {width, height.size}).y + layouter_.baseline(box, width, height);
}

} // namespace stage::layout
