// List: the sizes and places of rows, and the scroll.

#include "list/list.hpp"

#include <cmath>

namespace stage {
namespace {

/// Rows are placed from the last multiple of this, where a float still tells apart 256ths of a unit.
constexpr double origin_step = 16'384;
/// This near the end is at it.
constexpr double end_slack = 1.0 / 64;

} // namespace

/// The first line in sight that has been measured: one that has not would move all after it once it is.
void List::hold_anchor() {
    if (anchor_) return;
    const ScrollAxis& axis = scroll()[lanes_.axis];
    anchor_ = {.at_end = axis.offset >= axis.range - end_slack};
    if (extents_.count() == 0) return;
    std::size_t line = extents_.line_at(axis.offset);
    const std::size_t last = extents_.line_at(axis.offset + lanes_.viewport());
    for (std::size_t seen = line; seen <= last && !extents_.is_measured(line); ++seen) {
        if (extents_.is_measured(seen)) line = seen;
    }
    anchor_->index = line * lanes_.count();
    anchor_->start = extents_.start(line);
}

void List::reshape() {
    const Lanes& now = lane_maker_.make(tree_[node_].style(), content_box(tree_, lists_.layout, node_), cell_);
    if (now == lanes_) return;
    if (now.lanes != lanes_.lanes || now.axis != lanes_.axis || now.gap != lanes_.gap) extents_.forget();
    lanes_ = now;
    extents_.resize(line_count());
    for (Row& row : rows_) row.is_sized = false;
}

/// Says whether the size of a cell changed.
bool List::size_rows() {
    const ComputedStyle& style = tree_[node_].style();
    const bool is_grid = style.layout.display == Display::grid;
    const bool measures_cell = wants_cell_ || lanes_.wraps || lanes_.axis == Axis::x;
    const float old_cell = cell_;
    // It only grows as rows go by, so that the list's own size does not flutter.
    if (measures_cell && !rows_.empty() && std::ranges::none_of(rows_, &Row::is_sized)) cell_ = 0;
    for (Row& row : rows_) {
        const NodeIndex node = node_of(row);
        if (row.is_sized || !tree_[node].look || tree_[node].is(Dirty::style | Dirty::sizing | Dirty::content))
            continue;
        const float lane = lanes_.lanes[row.index % lanes_.count()].size;
        const RowSlot slot{.room = lanes_.vector(lanes_.line_size, lane),
                           .basis = is_grid ? Vec2{lane, lanes_.line_size} : lanes_.content.size(),
                           .is_tight = lanes_.wraps};
        const RowFit fit = lists_.layout.size_row(node, slot);
        row.size = fit.size;
        row.inset = fit.inset;
        row.is_sized = true;
        if (!measures_cell) continue;
        // A share of a list that is as wide as its rows would never settle.
        const Vec2 basis = lanes_.wraps ? slot.basis : Vec2{indefinite, indefinite};
        cell_ = std::max(cell_, along(lanes_.across(), lists_.layout.natural_row_size(node, basis)));
    }
    return cell_ != old_cell;
}

/// Says whether a line was measured for the first time.
bool List::record_pitches() {
    const auto each_line = [&](const auto& visit) {
        for (auto row = rows_.begin(); row != rows_.end();) {
            const std::size_t line = line_of(row->index);
            std::optional<float> pitch;
            for (; row != rows_.end() && row->index < (line + 1) * lanes_.count(); ++row) {
                if (!row->is_sized) continue;
                const bool is_displayed = tree_[node_of(*row)].style().layout.display != Display::none;
                const float size = std::max(along(lanes_.axis, row->size), 0.0F);
                pitch = std::max(pitch.value_or(0), is_displayed ? size + lanes_.gap : 0);
            }
            if (pitch) visit(line, *pitch);
        }
    };
    std::size_t kept = 0;
    std::size_t changed = 0;
    std::size_t learned = 0;
    each_line([&](std::size_t line, float pitch) {
        ++(extents_.has_pitch(line, pitch) ? kept : extents_.is_measured(line) ? changed : learned);
    });
    if (changed + learned == 0) return false;
    // What changed every row in sight, such as a font, has most likely changed the rest.
    if (kept == 0 && changed > 1) extents_.forget();
    each_line([&](std::size_t line, float pitch) { extents_.measure(line, pitch); });
    return learned > 0;
}

/// Sets the range, and the offset that keeps the anchor still.
void List::move_scroll(bool learned) {
    ScrollState& state = scroll();
    const Scroll from = offset_of(state);
    ScrollAxis& axis = state[lanes_.axis];
    const ScrollAxis old = axis;
    const Anchor anchor = std::exchange(anchor_, std::nullopt).value_or(Anchor{});
    const bool items_moved = std::exchange(items_moved_, false);
    state[lanes_.across()] = {};
    axis.reversed = lanes_.reversed;
    const double excess = extents_.start(extents_.count()) - lanes_.gap - lanes_.viewport();
    axis.range = tree_[node_].look->clips() && excess > end_slack ? excess : 0;

    // Whoever went to the end meant the true one, not the estimate.
    if (anchor.at_end && (setting<bool>(Setting::stick_to_end) || (learned && !items_moved && old.range > 0))) {
        axis.offset = axis.range;
    } else if (axis.offset > 0) {
        axis.offset += extents_.start(std::min(line_of(anchor.index), extents_.count())) - anchor.start;
    }
    if (reveals_selected_ && selected_ && *selected_ < count_ && lanes_.viewport() > 0) {
        const std::size_t line = line_of(*selected_);
        const double end = extents_.start(line + 1) - lanes_.gap;
        axis.offset = std::min(std::max(axis.offset, end - lanes_.viewport()), extents_.start(line));
        reveals_selected_ = !extents_.is_measured(line) || learned;
        if (reveals_selected_ && extents_.is_measured(line)) unsettle();
    }
    axis.offset = std::clamp(axis.offset, 0.0, axis.range);
    axis.origin = std::floor(axis.offset / origin_step) * origin_step;
    if (offset_of(state) != from || axis != old) lists_.scrolls.commit(node_, state, from);
}

/// And one beyond each edge, for focus to move to. A list that has measured nothing shows one line, to learn from.
List::Span List::lines_in_sight() {
    if (extents_.count() == 0) return {};
    if (!extents_.has_estimate()) return {0, 1};
    const double offset = scroll()[lanes_.axis].offset;
    // Rows show in the padding too.
    const float before = along(lanes_.axis, lanes_.content.position());
    const float after = along(lanes_.axis, tree_[node_].box.size()) - before - lanes_.viewport();
    const std::size_t first = extents_.line_at(offset - (lanes_.reversed ? after : before));
    const std::size_t last = extents_.line_at(offset + lanes_.viewport() + (lanes_.reversed ? before : after));
    return {first - std::min<std::size_t>(first, 1), std::min(last + 2, extents_.count())};
}

void List::place_rows() {
    const ScrollAxis& axis = scroll()[lanes_.axis];
    const LayoutStyle& style = tree_[node_].style().layout;
    const bool is_plain = style.display != Display::grid && !lanes_.wraps;
    // Lines that do not fill the list are aligned in it.
    const double spare = std::max(lanes_.viewport() + lanes_.gap - extents_.start(extents_.count()), 0.0);
    const double lead = spare * layout::leading_share(is_plain ? style.justify_content : style.align_content,
                                                      is_plain && layout::is_reversed(style));
    for (const Row& row : rows_) {
        const NodeIndex node = node_of(row);
        if (!row.is_sized || tree_[node].style().layout.display == Display::none) continue;
        const auto start = static_cast<float>(extents_.start(line_of(row.index)) + lead - axis.origin);
        const float main = lanes_.reversed ? lanes_.viewport() - start - along(lanes_.axis, row.size) : start;
        const Vec2 corner =
            lanes_.content.position() + lanes_.vector(main, lanes_.lanes[row.index % lanes_.count()].start) + row.inset;
        tree_.set_box(node, {corner.x, corner.y, tree_[node].box.width, tree_[node].box.height});
    }
}

/// A list with no size of its own is as large as its content, up to the layout area.
void List::offer_size() {
    NodeIndex layer = node_;
    while (tree_[layer].parent != Tree::root) layer = tree_[layer].parent;
    const Vec2 most = tree_[layer].box.size();
    const Vec2 content = lanes_.vector(static_cast<float>(std::max(extents_.start(extents_.count()) - lanes_.gap, 0.0)),
                                       static_cast<float>(lane_maker_.natural_breadth(cell_, count_)));
    const Vec2 size{std::min(content.x, most.x), std::min(content.y, most.y)};
    if (std::exchange(natural_, size) != size) tree_.mark(node_, Dirty::content);
}

} // namespace stage
