// Grid layout, 6.2, 6.6 and 11.5: the size of an item, and what it asks of its tracks.

#include "layout/grid.hpp"

namespace stage::layout {
namespace {

bool has_percent_width(const LayoutStyle& style) {
    return style.width.is_percent() || style.min_width.is_percent() || style.max_width.is_percent();
}

bool has_percent_height(const LayoutStyle& style) {
    return style.height.is_percent() || style.min_height.is_percent() || style.max_height.is_percent();
}

} // namespace

Vec2 Grid::area_while_sizing(const GridItem& item, Axis axis) const {
    return axis == Axis::x ? Vec2{indefinite, rows_.extent(item.y.span)}
                           : Vec2{columns_.extent(item.x.span), indefinite};
}

Size Grid::size_in(const GridItem& item, Box box, Vec2 area) {
    const Stretch x = is_definite(area.x) ? stretch_of(*item.look, item.x.align) : Stretch::no;
    const Stretch y = is_definite(area.y) ? stretch_of(*item.look, item.y.align) : Stretch::no;
    const float width = width_in_area(layouter_, box, area, x, y);
    return {width, height_in_area(layouter_, box, width, area.y, y)};
}

Widths Grid::content_size(GridItem& item, Box box, Vec2 area, Axis axis) {
    if (axis == Axis::y) return Widths{} + size_in(item, box, area).height.size;
    const bool stretches = box.metrics.y.auto_size && stretch_of(*item.look, item.y.align) != Stretch::no;
    const std::uint32_t uses = layouter_.height_uses();
    const Widths widths =
        width_contribution(layouter_, box, specified_height(box.metrics, stretches ? area.y : indefinite));
    if (uses != layouter_.height_uses() && (stretches || has_percent_height(item.look->style.layout))) {
        item.assumed_height = area.y;
    }
    return widths;
}

Contribution Grid::contribution(GridItem& item, TrackTraits traits, Axis axis) {
    const Vec2 area = area_while_sizing(item, axis);
    const BoxMetrics metrics = metrics_in(*item.look, area);
    const AxisMetrics& own = along(metrics, axis);
    const Tracks& tracks = along(axis).tracks;
    const TrackSpan span = along(item, axis).span;
    const bool has_auto_minimum = own.auto_min && traits.auto_min && !(traits.flexible && span.size > 1);
    // What scrolls in a flexible track is often large, and need not be measured.
    const bool needs_content = has_auto_minimum || is_definite(own.size) || traits.content_min || !traits.flexible ||
                               !is_definite(tracks.available());
    const float around = own.margins + baseline_shim(item, axis);
    const Widths content = (needs_content ? content_size(item, {item.node, metrics}, area, axis) : Widths{}) + around;

    float minimum = content.min;
    if (!is_definite(own.size)) {
        minimum = has_auto_minimum ? std::min(minimum, std::max(tracks.extent(span), own.edges + around))
                                   : own.min + own.margins;
    }
    return {span, traits.flexible, minimum, content};
}

void Grid::find_baselines(Axis axis, bool settled) {
    GridAxis& grid = along(axis);
    if (!grid.has_baselines) return;
    grid.ascents.assign(grid.tracks.count(), -indefinite);
    for (GridItem& item : scratch_.items) {
        GridItem::Along& own = along(item, axis);
        if (own.align != Align::baseline) continue;
        const Vec2 area = settled ? area_of(item) : area_while_sizing(item, axis);
        const BoxMetrics metrics = metrics_in(*item.look, area);
        const Box box{item.node, metrics};
        const auto [width, height] = size_in(item, box, area);
        const std::optional<float> baseline =
            axis == Axis::y ? layouter_.own_baseline(box, width, height) : std::nullopt;

        // An edge cannot stand in for a baseline if where it lies depends on the tracks that it helps to size.
        const TrackTraits traits = grid.tracks.traits(own.span);
        const auto follows_tracks = axis == Axis::x ? has_percent_width : has_percent_height;
        own.ascent.reset();
        if (!baseline && (traits.intrinsic || traits.flexible) && follows_tracks(item.look->style.layout)) continue;
        if (axis == Axis::y) {
            own.ascent = metrics.y.margin[0] + baseline.value_or(height.size);
        } else {
            own.ascent = is_rtl(style_) ? metrics.x.margin[1] + width : metrics.x.margin[0];
        }
        grid.ascents[own.span.start] = std::max(grid.ascents[own.span.start], *own.ascent);
    }
}

float Grid::baseline_shim(const GridItem& item, Axis axis) const {
    const GridItem::Along& own = along(item, axis);
    return own.ascent ? along(axis).ascents[own.span.start] - *own.ascent : 0;
}

} // namespace stage::layout
