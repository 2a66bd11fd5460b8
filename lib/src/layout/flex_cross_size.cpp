// Flex layout, 9.4: the cross size of each item and each line.

#include "layout/flex.hpp"
#include "layout/sizing.hpp"

namespace stage::layout {

float Flex::widest(const FlexItem& item) {
    return preferred_widths(layouter_, item.box(), specified_height(*item.metrics)).max;
}

float Flex::fit_across(const FlexItem& item, float available) {
    const Height height = height_of(item);
    return fit_width(layouter_, item.box(), available,
                     is_definite(height.basis) ? height : Height{specified_height(*item.metrics).size});
}

float Flex::ascent_of(const FlexItem& item) {
    // Across a column there is no text to go by, and the left edge stands in.
    const float baseline = column_ ? 0 : layouter_.baseline(item.box(), item.main, height_of(item));
    const AxisMetrics& axis = cross_axis(item);
    return cross_flipped_ ? axis.margin[1] + item.cross - baseline : axis.margin[0] + baseline;
}

void Flex::determine_cross_size(FlexLine& line, bool line_fits_items) {
    float largest = 0;
    for (FlexItem& item : line.items) {
        if (item.align == Align::stretch && !line_fits_items && !item.metrics->has_shape) continue;
        if (column_) {
            item.cross = is_definite(room_.width) ? fit_across(item, room_.width) : widest(item);
        } else {
            const Height height = fit_height(layouter_, item.box(), item.main, early_stretch(item));
            item.cross = height.size;
            item.height_basis = height.basis;
        }
        largest = std::max(largest, item.cross + cross_axis(item).margins);
    }
    if (has_baselines_) {
        float descent = -indefinite;
        for (FlexItem& item : line.items) {
            if (item.align != Align::baseline) continue;
            item.ascent = ascent_of(item);
            line.ascent = std::max(line.ascent.value_or(item.ascent), item.ascent);
            descent = std::max(descent, item.cross + cross_axis(item).margins - item.ascent);
        }
        if (line.ascent) largest = std::max(largest, *line.ascent + descent);
    }
    line.cross = line_fits_items ? largest : cross_size_;
}

} // namespace stage::layout
