// Grid layout, 8 and 11.1: the items and their areas, and the order in which columns and rows are sized.

#include "layout/grid.hpp"

namespace stage::layout {

Grid::Grid(Layouter& layouter, NodeIndex node, const Room& room)
    : layouter_(layouter), tree_(layouter.tree), scratch_(layouter.grid_scratch.borrow()),
      columns_(scratch_.columns.tracks), rows_(scratch_.rows.tracks), node_(node), style_(tree_[node].style()),
      room_(room) {
    scratch_.columns.content_alignment = without_sides(style_.layout.justify_content, is_rtl(style_));
    scratch_.rows.content_alignment = style_.layout.align_content;
    generate_items();
    place_items();
}

void Grid::generate_items() {
    scratch_.items.clear();
    scratch_.columns.has_baselines = scratch_.rows.has_baselines = false;
    GridItem item;
    const auto read = [&](Axis axis, PropertyId lines, Align align) {
        if (along(item.look->metrics, axis).has_auto_margin()) align = Align::start;
        along(item, axis) = {TrackSpan::of(layouter_.grid_texts.lines(item.look->style, lines)), align};
        along(axis).has_baselines |= align == Align::baseline;
    };
    for (const NodeIndex child : tree_.children(node_)) {
        // Neighbors often look alike.
        if (const Look& look = *tree_[child].look; &look != item.look) {
            if (!in_flow(look.style.layout)) {
                has_other_children_ = true;
                continue;
            }
            item.look = &look;
            read(Axis::x, PropertyId::grid_column, justification(style_, look.style.layout));
            read(Axis::y, PropertyId::grid_row, alignment(style_, look.style.layout));
        }
        item.node = child;
        scratch_.items.push_back(item);
    }
}

void Grid::place_items() {
    const auto list = [&](PropertyId property) -> const TrackList& {
        return layouter_.grid_texts.tracks(style_, property);
    };
    const BoxMetrics& own = tree_[node_].look->metrics;
    const auto limits = [](const AxisMetrics& axis) { return Widths{axis.inner(axis.min), axis.inner(axis.max)}; };
    const TrackList& row_list = list(PropertyId::grid_template_rows);
    if (row_list.repeat_size > 0) layouter_.depend_on_height();
    columns_.define(list(PropertyId::grid_template_columns), style_.layout.gap.column, room_.width, limits(own.x));
    rows_.define(row_list, style_.layout.gap.row, room_.height.basis, limits(own.y));

    const bool by_rows = style_.layout.grid_auto_flow == GridFlow::row;
    const auto x = by_rows ? &GridArea::columns : &GridArea::rows;
    const auto y = by_rows ? &GridArea::rows : &GridArea::columns;
    std::vector<GridArea>& areas = scratch_.areas;
    areas.clear();
    for (const GridItem& item : scratch_.items) {
        GridArea& area = areas.emplace_back();
        area.*x = item.x.span;
        area.*y = item.y.span;
    }
    scratch_.placer.place(areas, (by_rows ? columns_ : rows_).count());
    for (std::size_t i = 0; i < areas.size(); ++i) {
        scratch_.items[i].x.span = areas[i].*x;
        scratch_.items[i].y.span = areas[i].*y;
    }
    columns_.extend(list(PropertyId::grid_auto_columns), areas, x);
    rows_.extend(list(PropertyId::grid_auto_rows), areas, y);
}

void Grid::initialize(Axis axis, float available) {
    Tracks& tracks = along(axis).tracks;
    tracks.initialize(available);
    if (tracks.is_fixed()) tracks.align(along(axis).content_alignment, available);
}

void Grid::size_tracks(Axis axis, Growth growth) {
    Tracks& tracks = along(axis).tracks;
    if (tracks.is_fixed()) return;
    find_baselines(axis, false);
    std::vector<Contribution>& contributions = scratch_.contributions;
    contributions.clear();
    for (GridItem& item : scratch_.items) {
        const TrackTraits traits = tracks.traits(along(item, axis).span);
        if (traits.intrinsic || (traits.flexible && !is_definite(tracks.available()))) {
            contributions.push_back(contribution(item, traits, axis));
        }
    }
    tracks.fit_content(contributions);
    const Align align = along(axis).content_alignment;
    if (growth == Growth::full) {
        tracks.expand(contributions);
        // A height that is not definite is still at least `min_height`.
        const float room = axis == Axis::x || is_definite(tracks.available()) ? tracks.available() : room_.height.size;
        if (align == Align::normal || align == Align::stretch) tracks.stretch(room);
    }
    tracks.align(align, tracks.available());
}

void Grid::size_both_axes() {
    initialize(Axis::x, room_.width);
    initialize(Axis::y, room_.height.basis);
    size_tracks(Axis::x);
    size_tracks(Axis::y);
}

bool Grid::rows_change_widths() const {
    return std::ranges::any_of(scratch_.items, [&](const GridItem& item) {
        return item.assumed_height && *item.assumed_height != rows_.extent(item.y.span);
    });
}

/// Sizes the tracks of a box whose own size is final.
void Grid::settle_tracks() {
    size_both_axes();
    const float height = room_.height.size;
    if (rows_change_widths() || (height != room_.height.basis && rows_.depends_on_available())) {
        initialize(Axis::x, room_.width);
        size_tracks(Axis::x);
        initialize(Axis::y, height);
        size_tracks(Axis::y);
    } else {
        rows_.align(scratch_.rows.content_alignment, height);
    }
    find_baselines(Axis::x, true);
    find_baselines(Axis::y, true);
}

float Grid::intrinsic_width(Growth growth) {
    initialize(Axis::x, indefinite);
    initialize(Axis::y, room_.height.basis);
    size_tracks(Axis::x, growth);
    if (std::ranges::any_of(scratch_.items, [](const GridItem& item) { return item.assumed_height.has_value(); })) {
        size_tracks(Axis::y);
        if (rows_change_widths()) {
            initialize(Axis::x, indefinite);
            size_tracks(Axis::x, growth);
        }
    }
    return columns_.total();
}

Answer Grid::measure(Quantity quantity) {
    if (quantity == Quantity::widths) {
        const float least = intrinsic_width(Growth::none);
        return {least, std::max(least, intrinsic_width(Growth::full))};
    }
    layouter_.depend_on_width();
    if (quantity == Quantity::baseline) return {first_baseline()};
    size_both_axes();
    return {rows_.total()};
}

} // namespace stage::layout
