// Flex layout, 9.1 and 9.2: the items, their flex base sizes and their hypothetical main sizes.

#include "layout/flex.hpp"
#include "layout/sizing.hpp"

namespace stage::layout {
namespace {

float gap_between(bool rows, const Gap& gap, const Room& room) {
    return rows ? gap_in(gap.row, room.height.basis) : gap_in(gap.column, room.width);
}

} // namespace

Flex::Flex(Layouter& layouter, NodeIndex node, const Room& room)
    : layouter_(layouter), tree_(layouter.tree), scratch_(layouter.flex_scratch.borrow()), node_(node),
      style_(tree_[node].style()), room_(room), column_(is_column(style_.layout)),
      wraps_(style_.layout.flex_wrap != FlexWrap::nowrap),
      main_flipped_(is_reversed(style_.layout) != (!column_ && is_rtl(style_))),
      cross_flipped_((style_.layout.flex_wrap == FlexWrap::wrap_reverse) != (column_ && is_rtl(style_))),
      main_axis_(column_ ? &BoxMetrics::y : &BoxMetrics::x), cross_axis_(column_ ? &BoxMetrics::x : &BoxMetrics::y),
      main_size_(column_ ? room.height.size : room.width), cross_size_(column_ ? room.width : room.height.size),
      main_gap_(gap_between(column_, style_.layout.gap, room)),
      cross_gap_(gap_between(!column_, style_.layout.gap, room)) {}

void Flex::generate_items() {
    std::vector<FlexItem>& items = scratch_.items;
    items.clear();
    scratch_.metrics.clear();
    // Neighbors often look alike. An item that was sized from its look alone stands for the next one too.
    FlexItem item;
    const Look* look = nullptr;
    bool is_leaf = false;
    bool reusable = false;
    for (const NodeIndex child : tree_.children(node_)) {
        const NodeRecord& record = tree_[child];
        if (&*record.look != look) {
            const LayoutStyle& style = record.style().layout;
            if (!in_flow(style)) {
                has_other_children_ = true;
                continue;
            }
            look = &*record.look;
            reusable = false;
            item = {.metrics = look->metrics.has_percentages ? &resolve_metrics(child) : &look->metrics,
                    .grow = style.flex_grow,
                    .shrink = style.flex_shrink,
                    .align = self_alignment(style_.layout, style)};
            const AxisMetrics& cross = cross_axis(item);
            if (cross.has_auto_margin() || (item.align == Align::stretch && !cross.auto_size)) {
                item.align = Align::flex_start;
            }
            has_auto_margins_ |= main_axis(item).has_auto_margin();
            has_baselines_ |= item.align == Align::baseline;
        }
        item.node = child;
        if (!reusable || is_leaf != (record.first_child == no_node)) {
            const std::uint32_t questions = layouter_.questions();
            determine_base_size(item, look->style.layout);
            is_leaf = record.first_child == no_node;
            reusable = questions == layouter_.questions();
        }
        items.push_back(item);
    }
}

const BoxMetrics& Flex::resolve_metrics(NodeIndex child) {
    layouter_.depend_on_width();
    std::vector<BoxMetrics>& resolved = scratch_.metrics;
    if (resolved.empty()) {
        // Items point into this, so it must not move once it holds anything.
        std::size_t most = 0;
        for (NodeIndex later = child; later != no_node; later = tree_[later].next) ++most;
        resolved.reserve(most);
    }
    return resolved.emplace_back(box_metrics(*tree_[child].look, room_.basis()));
}

void Flex::determine_base_size(FlexItem& item, const LayoutStyle& style) {
    const AxisMetrics& axis = main_axis(item);
    const float basis = column_ ? room_.height.basis : room_.width;
    item.base =
        style.flex_basis.is_auto() ? axis.size : std::max(resolve(style.flex_basis, basis, indefinite), axis.edges);
    item.min = axis.min;
    item.content_based = !is_definite(item.base);
    // The automatic minimum is never above the specified size, so it cannot raise a base that is at least that.
    item.min_deferred = axis.auto_min && !item.content_based && item.base >= axis.size;
    if (item.content_based || (axis.auto_min && !item.min_deferred)) {
        const ContentSize content = content_main_size(item);
        if (item.content_based) item.base = content.preferred;
        if (axis.auto_min) apply_automatic_minimum(item, content.minimum);
    }
    item.main = std::max(item.min, std::min(item.base, axis.max));
}

void Flex::apply_automatic_minimum(FlexItem& item, float content_minimum) const {
    item.min = main_axis(item).clamp(std::min(content_minimum, main_axis(item).size));
    item.min_deferred = false;
}

Flex::ContentSize Flex::content_main_size(const FlexItem& item) {
    return column_ ? content_height(item) : content_width(item);
}

Flex::ContentSize Flex::content_width(const FlexItem& item) {
    const Box box = item.box();
    const Height height = specified_height(box.metrics, early_stretch(item));
    const Widths widths = content_widths(layouter_, box, height);
    if (!box.metrics.has_shape || !is_definite(height.basis)) return {widths.max, widths.min};
    return {widths.max, std::max(widths.min, layouter_.intrinsic_widths(box, height).min)};
}

Flex::ContentSize Flex::content_height(const FlexItem& item) {
    // The item is measured as if neither it nor this container had a definite height.
    const Look& look = *tree_[item.node].look;
    BoxMetrics metrics = metrics_in(look, {room_.width, indefinite});
    const Box box{item.node, metrics};
    if (look.content() == Content::image) metrics.y = {.min = metrics.y.edges, .edges = metrics.y.edges};
    Height height{specified_height(metrics).size};

    float width = 0;
    if (!is_definite(room_.width)) {
        width = widest(item);
    } else if (is_definite(early_stretch(item))) {
        width = metrics.x.clamp(room_.width - metrics.x.margins);
    } else {
        width = fit_width(layouter_, box, room_.width, height);
    }

    const Shape shape{layouter_, box};
    if (!shape.has_ratio()) {
        const float content = std::max(layouter_.intrinsic_height(box, width, height), shape.natural_size().y);
        return {content, content};
    }
    const float preferred = shape.height_for(width);
    // A percentage that cannot be resolved specifies the ratio's height, and so caps the minimum.
    if (!metrics.y.auto_size && !is_definite(item.metrics->y.size)) return {preferred, preferred};
    if (!is_definite(metrics.y.size)) height.size = metrics.y.clamp(preferred);
    const float content = std::min(layouter_.intrinsic_height(box, width, height), shape.height_for(metrics.x.max));
    return {preferred, std::max(preferred, content)};
}

} // namespace stage::layout
