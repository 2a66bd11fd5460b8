// Flex layout, 9.5, 9.6 and 8.5: where lines and items go, and the container's baseline.
// Offsets run from the main start and the cross start until an item's rectangle is made.

#include "layout/flex.hpp"

namespace stage::layout {
namespace {

/// `justify_content`, with left and right resolved.
Align main_alignment(const ComputedStyle& style) {
    const Align align = style.layout.justify_content;
    if (is_column(style.layout) && (align == Align::left || align == Align::right)) return Align::start;
    return without_sides(align, is_rtl(style));
}

bool reverses_lines(const LayoutStyle& style) {
    return style.flex_wrap == FlexWrap::wrap_reverse;
}

} // namespace

StaticPosition flex_static_position(const ComputedStyle& container, const LayoutStyle& child) {
    const auto from_start = [](Align align, bool reversed) {
        return reversed ? 1 - leading_share(align, true) : leading_share(align, false);
    };
    const Align align = self_alignment(container.layout, child);
    const float main = from_start(main_alignment(container), is_reversed(container.layout));
    const float cross = align == Align::baseline ? 0 : from_start(align, reverses_lines(container.layout));
    StaticPosition position = is_column(container.layout) ? Vec2{cross, main} : Vec2{main, cross};
    if (container.inherited.direction == Direction::rtl) position.x = 1 - position.x;
    return position;
}

void Flex::size_lines() {
    generate_items();
    collect_into_lines();
    for (FlexLine& line : scratch_.lines) {
        resolve_flexible_lengths(line);
        determine_cross_size(line, wraps_);
    }
}

/// Calls `visit(line, start)` for each line, once it has its final cross size.
template <class Visit>
void Flex::align_lines(const Visit& visit) {
    const std::span lines{scratch_.lines};
    Spacing spacing;
    float growth = 0;
    if (wraps_ && !lines.empty()) {
        double used = -cross_gap_;
        for (const FlexLine& line : lines) used += line.cross + cross_gap_;
        const float free = cross_size_ - static_cast<float>(used);
        const Align align = style_.layout.align_content;
        if ((align == Align::normal || align == Align::stretch) && free > 0) {
            growth = free / static_cast<float>(lines.size());
        }
        spacing = distribute(align, free, lines.size(), reverses_lines(style_.layout));
    }
    double start = spacing.before;
    for (FlexLine& line : lines) {
        line.cross += growth;
        visit(line, static_cast<float>(start));
        start += line.cross + cross_gap_ + spacing.between;
    }
}

/// From the start of the line to the item's margin edge.
float Flex::cross_offset(const FlexItem& item, const FlexLine& line) const {
    const AxisMetrics& axis = cross_axis(item);
    const float free = line.cross - item.cross - axis.margins;
    const bool reversed = reverses_lines(style_.layout);
    if (!axis.has_auto_margin()) {
        return item.align == Align::baseline ? *line.ascent - item.ascent : free * leading_share(item.align, reversed);
    }
    if (free < 0) return reversed ? free : 0;
    if (!axis.auto_margin[cross_flipped_]) return 0;
    return axis.auto_margin[!cross_flipped_] ? free / 2 : free;
}

/// Calls `visit(item, rect)` for each item of a line, with its border box within the content box.
template <class Visit>
void Flex::align_items(const FlexLine& line, float line_start, const Visit& visit) {
    const float free = main_size_ - line.main;
    int auto_margins = 0;
    if (has_auto_margins_ && free > 0) {
        for (const FlexItem& item : line.items) {
            auto_margins += main_axis(item).auto_margin[0] + main_axis(item).auto_margin[1];
        }
    }
    const float auto_margin = auto_margins > 0 ? free / static_cast<float>(auto_margins) : 0;
    const Spacing spacing =
        distribute(main_alignment(style_), auto_margins > 0 ? 0 : free, line.items.size(), is_reversed(style_.layout));

    // All that depends on the look alone is worked out once for a run of items that share one.
    const BoxMetrics* metrics = nullptr;
    float before = 0;
    float after = 0;
    float cross = 0;
    float last_cross_size = 0;
    float stretched = 0;
    double cursor = spacing.before;
    for (FlexItem& item : line.items) {
        const bool same = item.metrics == metrics;
        const AxisMetrics& across = cross_axis(item);
        if (!same) {
            metrics = item.metrics;
            const AxisMetrics& along = main_axis(item);
            const auto margin = [&](bool side) { return along.auto_margin[side] ? auto_margin : along.margin[side]; };
            before = margin(main_flipped_);
            after = margin(!main_flipped_) + main_gap_ + spacing.between;
            stretched = across.clamp(line.cross - across.margins);
        }
        if (item.align == Align::stretch) {
            // Stretching makes a height definite, unless its aspect ratio had already.
            if (item.cross != stretched || !is_definite(item.height_basis)) item.height_basis = stretched;
            item.cross = stretched;
        } else if (column_ && wraps_) {
            item.cross = fit_across(item, line.cross);
        }
        if (!same || item.cross != last_cross_size || has_baselines_) {
            last_cross_size = item.cross;
            const bool at_start = item.align == Align::stretch;
            cross = line_start + (at_start ? 0 : cross_offset(item, line)) + across.margin[cross_flipped_];
            if (cross_flipped_) cross = cross_size_ - cross - item.cross;
        }
        float main = static_cast<float>(cursor) + before;
        cursor += before + item.main + after;
        if (main_flipped_) main = main_size_ - main - item.main;
        visit(item, column_ ? Rect{cross, main, item.cross, item.main} : Rect{main, cross, item.main, item.cross});
    }
}

void Flex::arrange(Vec2 origin) {
    size_lines();
    align_lines([&](const FlexLine& line, float start) {
        align_items(line, start, [&](const FlexItem& item, const Rect& rect) {
            Vec2 offset = origin;
            if (item.metrics->has_insets) {
                offset = offset +
                         relative_offset(tree_[item.node].style().layout, room_.basis(), style_.inherited.direction);
            }
            layouter_.place(item.box(), rect.moved(offset), final_height_of(item).basis, room_.width);
        });
    });
    if (!has_other_children_) return;
    for (const NodeIndex child : tree_.children(node_)) {
        if (!in_flow(tree_[child].style().layout)) layouter_.place_alone(child);
    }
}

float Flex::first_baseline() {
    size_lines();
    // The line and the item that count are those at the start of the writing direction.
    float baseline = no_baseline;
    align_lines([&](const FlexLine& line, float start) {
        if (&line != (reverses_lines(style_.layout) ? &scratch_.lines.back() : &scratch_.lines.front())) return;
        if (line.ascent && !column_) {
            baseline = cross_flipped_ ? cross_size_ - start - *line.ascent : start + *line.ascent;
            return;
        }
        const FlexItem& first = is_reversed(style_.layout) ? line.items.back() : line.items.front();
        align_items(line, start, [&](const FlexItem& item, const Rect& rect) {
            if (&item == &first) baseline = rect.y + layouter_.baseline(item.box(), rect.width, final_height_of(item));
        });
    });
    return baseline;
}

} // namespace stage::layout
