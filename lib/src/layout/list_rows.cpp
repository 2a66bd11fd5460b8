// The half of LayoutPass that sizes the rows of lists.

#include "layout/alignment.hpp"
#include "layout/flex.hpp"
#include "layout/layout_pass.hpp"
#include "layout/sizing.hpp"

namespace stage {
namespace {

using namespace layout;

/// How a row sits in its slot along one axis: the share of the spare room before it, or nothing if it stretches.
std::optional<float> share_in_slot(Align align, const AxisMetrics& metrics, bool mirrored) {
    if (metrics.has_auto_margin()) return !metrics.auto_margin[0] ? 0 : metrics.auto_margin[1] ? 0.5F : 1;
    if ((align == Align::stretch || align == Align::normal) && metrics.auto_size) return std::nullopt;
    const float share = leading_share(without_sides(align, mirrored));
    return mirrored ? 1 - share : share;
}

} // namespace

std::vector<NodeIndex>& LayoutPass::loose_rows() const {
    return layouter_->loose_rows;
}

RowFit LayoutPass::size_row(NodeIndex row, const RowSlot& slot) {
    const NodeRecord& record = tree_[row];
    const LayoutStyle& own = record.style().layout;
    if (own.display == Display::none) return {};
    const ComputedStyle& list = tree_[record.parent].style();
    const BoxMetrics metrics = metrics_in(*record.look, slot.basis);
    const Box box{row, metrics};

    const Align align = self_alignment(list.layout, own);
    const Align justify = own.justify_self == Align::automatic ? list.layout.justify_items : own.justify_self;
    const Align sideways = slot.is_tight ? Align::start : list.layout.display == Display::grid ? justify : align;
    const std::optional<float> x_share = share_in_slot(sideways, metrics.x, is_rtl(list));
    const std::optional<float> y_share = share_in_slot(align, metrics.y, false);
    const float stretch_height = y_share ? indefinite : slot.room.y;

    const float width = !x_share && is_definite(slot.room.x)
                            ? metrics.x.clamp(slot.room.x - metrics.x.margins)
                            : fit_width(*layouter_, box, slot.room.x, specified_height(metrics, stretch_height));
    const Height height = fit_height(*layouter_, box, width, stretch_height);
    layouter_->place(box, {record.box.x, record.box.y, width, height.size}, height.basis, slot.basis.x);
    layouter_->end_run();

    const Vec2 outer{width + metrics.x.margins, height.size + metrics.y.margins};
    const Vec2 size{is_definite(slot.room.x) ? slot.room.x : outer.x, is_definite(slot.room.y) ? slot.room.y : outer.y};
    return {size,
            {metrics.x.margin[0] + (size.x - outer.x) * x_share.value_or(0),
             metrics.y.margin[0] + (size.y - outer.y) * y_share.value_or(0)}};
}

Vec2 LayoutPass::natural_row_size(NodeIndex row, Vec2 basis) {
    if (tree_[row].style().layout.display == Display::none) return {};
    const BoxMetrics metrics = metrics_in(*tree_[row].look, basis);
    const Box box{row, metrics};
    const float width = preferred_widths(*layouter_, box, specified_height(metrics)).max;
    const float height = fit_height(*layouter_, box, width).size;
    layouter_->end_run();
    return {width + metrics.x.margins, height + metrics.y.margins};
}

} // namespace stage
