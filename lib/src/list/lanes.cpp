#include "list/lanes.hpp"

#include "input/scroll_range.hpp"

namespace stage {

const TrackList& LaneMaker::Parsed::read(const ComputedStyle& style, PropertyId property, StringUse use) {
    if (const String now = style.rare(property); std::exchange(text, now) != now) {
        const Result<TrackList> parsed = parse_tracks(text.view(), use);
        list = parsed ? *parsed : TrackList{};
    }
    return list;
}

const Lanes& LaneMaker::make(const ComputedStyle& style, const Rect& content, float cell) {
    const LayoutStyle& layout = style.layout;
    const bool is_grid = layout.display == Display::grid;
    lanes_.wraps = !is_grid && layout.flex_wrap != FlexWrap::nowrap;
    const bool is_plain = !is_grid && !lanes_.wraps;
    lanes_.axis = is_plain && !layout::is_column(layout) ? Axis::x : Axis::y;
    lanes_.reversed = is_plain && starts_at_far_edge(style, lanes_.axis);
    lanes_.content = content;
    lanes_.gap = layout::gap_in(lanes_.axis == Axis::x ? layout.gap.column : layout.gap.row, lanes_.viewport());
    lanes_.line_size = indefinite;
    lanes_.lanes.assign(1, {0, along(lanes_.across(), content.size())});
    fills_ = false;
    least_breadth_ = 0;

    if (lanes_.wraps) {
        // Until a cell has been measured, there is one lane.
        const Breadth width{Breadth::Kind::units, cell > 0 ? cell : content.width};
        wrapping_.tracks[0] = {width, width};
        make_columns(style, wrapping_);
    } else if (is_grid) {
        const TrackList& columns = columns_.read(style, PropertyId::grid_template_columns, StringUse::track_list);
        if (!columns.tracks.empty()) make_columns(style, columns);
        const TrackList& rows = auto_rows_.read(style, PropertyId::grid_auto_rows, StringUse::auto_tracks);
        if (!rows.tracks.empty() && rows.tracks[0].max.is_length())
            lanes_.line_size = rows.tracks[0].max.length().of(content.height);
    }
    return lanes_;
}

/// The cells have no say in the columns, which would otherwise change as the list scrolls.
void LaneMaker::make_columns(const ComputedStyle& style, const TrackList& list) {
    const float width = lanes_.content.width;
    const bool rtl = layout::is_rtl(style);
    const Align align = layout::without_sides(style.layout.justify_content, rtl);
    tracks_.define(list, style.layout.gap.column, width, {0, indefinite});
    layout::GridArea all;
    all.columns = {0, tracks_.count()};
    tracks_.extend({}, {&all, 1}, &layout::GridArea::columns);
    tracks_.initialize(width);
    fills_ = list.repeat_size > 0;
    least_breadth_ = fills_ ? 0 : tracks_.total();
    column_gap_ = layout::gap_in(style.layout.gap.column, width);
    tracks_.fit_content({});
    tracks_.expand({});
    tracks_.stretch(width);
    tracks_.align(align, width);

    lanes_.lanes.clear();
    for (int column = 0; column < tracks_.count(); ++column) {
        const float start = tracks_.after_line(column);
        const float size = tracks_.extent({column, 1});
        lanes_.lanes.push_back({rtl ? width - start - size : start, size});
    }
}

double LaneMaker::natural_breadth(float cell, std::size_t items) const {
    if (items == 0) return least_breadth_;
    const auto count = static_cast<double>(fills_ ? items : lanes_.count());
    return std::max<double>(least_breadth_, count * cell + (count - 1) * column_gap_);
}

} // namespace stage
