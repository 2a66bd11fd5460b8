// Flex layout, 9.9: the size that a container's items give it.

#include "layout/flex.hpp"
#include "layout/sizing.hpp"

namespace stage::layout {

Answer Flex::measure(Quantity quantity) {
    if (quantity == Quantity::baseline) return {first_baseline()};
    if (quantity == Quantity::height) return {intrinsic_height()};
    // Margins can be negative.
    const Widths widths = greater(column_ ? column_widths() : row_widths(), {});
    return {widths.min, std::max(widths.min, widths.max)};
}

Widths Flex::row_widths() {
    generate_items();
    if (scratch_.items.empty()) return {};
    double min = -main_gap_;
    double max = -main_gap_;
    float widest = 0;
    for (const FlexItem& item : scratch_.items) {
        const Widths own =
            width_contribution(layouter_, item.box(), specified_height(*item.metrics, early_stretch(item)));
        // An item that cannot flex from its basis towards its contribution counts as what it will be.
        const auto outer = [&](float width) {
            const bool stuck = width > item.base ? item.grow == 0 : width < item.base && item.shrink == 0;
            return (stuck && !item.content_based ? item.main : width) + item.metrics->x.margins;
        };
        min += static_cast<double>(main_gap_) + outer(own.min);
        max += static_cast<double>(main_gap_) + outer(own.max);
        widest = std::max(widest, own.min + item.metrics->x.margins);
    }
    return {wraps_ ? widest : static_cast<float>(min), static_cast<float>(max)};
}

Widths Flex::column_widths() {
    Widths widths;
    for (const NodeIndex child : tree_.children(node_)) {
        const Look& look = *tree_[child].look;
        if (!in_flow(look.style.layout)) continue;
        const BoxMetrics metrics = metrics_in(look, room_.basis());
        widths = greater(widths, width_contribution(layouter_, {child, metrics}, specified_height(metrics)) +
                                     metrics.x.margins);
    }
    if (!wraps_) return widths;
    layouter_.depend_on_height();
    // At its widest it holds its lines side by side.
    generate_items();
    collect_into_lines();
    widths.max = -cross_gap_;
    for (FlexLine& line : scratch_.lines) {
        determine_cross_size(line, true);
        widths.max += cross_gap_ + line.cross;
    }
    return widths;
}

float Flex::intrinsic_height() {
    generate_items();
    collect_into_lines();
    if (wraps_ && !column_) layouter_.depend_on_width();
    double height = column_ ? 0 : -cross_gap_;
    for (FlexLine& line : scratch_.lines) {
        if (column_) {
            height = std::max<double>(height, line.main);
        } else {
            resolve_flexible_lengths(line);
            determine_cross_size(line, true);
            height += line.cross + cross_gap_;
        }
    }
    return std::max(static_cast<float>(height), 0.0F);
}

} // namespace stage::layout
