// Flex layout, 9.3 and 9.7: lines, and the main size of each item.

#include "layout/flex.hpp"

#include <cmath>

namespace stage::layout {

void Flex::collect_into_lines() {
    std::vector<FlexLine>& lines = scratch_.lines;
    lines.clear();
    const std::span items{scratch_.items};
    if (items.empty()) return;
    // A column that grew past its aspect ratio to hold its content still breaks where the ratio said.
    const float room = column_ ? std::min(main_size_, room_.height.basis) : main_size_;
    const double limit = wraps_ ? room + rounding_slack(room) : indefinite;
    std::size_t first = 0;
    double used = -main_gap_;
    for (std::size_t i = 0; i < items.size(); ++i) {
        const float outer = items[i].main + main_axis(items[i]).margins;
        const double step = static_cast<double>(main_gap_) + outer;
        if (used + step > limit && i > first) {
            lines.push_back({items.subspan(first, i - first), static_cast<float>(used)});
            first = i;
            used = outer;
        } else {
            used += step;
        }
    }
    lines.push_back({items.subspan(first), static_cast<float>(used)});

    if (lines.size() == 1 || !column_ || is_definite(room_.height.basis)) return;
    // A column that is as tall as its items is one line, even if a negative margin makes part of them taller than all.
    double total = -main_gap_;
    for (const FlexLine& line : lines) total += main_gap_ + line.main;
    if (total <= limit) lines.assign(1, {items, static_cast<float>(total)});
}

void Flex::resolve_flexible_lengths(FlexLine& line) {
    const bool growing = line.main < main_size_;
    if (line.main == main_size_ || (!growing && line.main <= main_size_ + rounding_slack(main_size_))) return;
    const auto factor = [&](const FlexItem& item) { return growing ? item.grow : item.shrink; };
    const auto weight = [&](const FlexItem& item) {
        return growing ? item.grow : item.shrink * (item.base - main_axis(item).edges);
    };

    // Size inflexible items. From here on, `free` counts each item that is not frozen at its base size.
    double free = main_size_ - line.main;
    double factors = 0;
    double weights = 0;
    for (FlexItem& item : line.items) {
        item.frozen = factor(item) == 0 || (growing ? item.base > item.main : item.base < item.main);
        if (item.frozen) continue;
        if (!growing && item.min_deferred) apply_automatic_minimum(item, content_main_size(item).minimum);
        free += item.main - item.base;
        factors += factor(item);
        weights += weight(item);
    }
    const double initial_free = free;

    while (factors > 0) {
        // Distribute the free space, and fix min and max violations.
        const bool partial = factors < 1 && std::abs(initial_free * factors) < std::abs(free);
        const double shared = partial ? initial_free * factors : free;
        const double share = weights > 0 && (shared > 0) == growing ? shared / weights : 0;
        const auto target = [&](const FlexItem& item) { return item.base + static_cast<float>(share * weight(item)); };
        float violation = 0;
        for (FlexItem& item : line.items) {
            if (item.frozen) continue;
            const float wanted = target(item);
            item.main = std::max(item.min, std::min(wanted, main_axis(item).max));
            violation += item.main - wanted;
        }
        if (violation == 0) {
            free -= share * weights;
            break;
        }
        // Freeze over-flexed items.
        factors = weights = 0;
        for (FlexItem& item : line.items) {
            if (item.frozen) continue;
            item.frozen = violation > 0 ? item.main > target(item) : item.main < target(item);
            if (item.frozen) {
                free -= item.main - item.base;
            } else {
                factors += factor(item);
                weights += weight(item);
            }
        }
    }
    line.main = static_cast<float>(main_size_ - free);
}

} // namespace stage::layout
