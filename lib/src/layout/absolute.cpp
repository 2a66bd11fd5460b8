#include "layout/absolute.hpp"

#include "layout/alignment.hpp"
#include "layout/sizing.hpp"

namespace stage::layout {
namespace {

/// A stretch of one axis, from the first edge of the containing block.
struct Span {
    float start = 0;
    float size = 0;

    float end() const { return start + size; }
};

/// One axis of the inset-modified containing block: the room that the margin box is sized and aligned in.
struct Slot {
    Span span;
    /// The share of the free space that goes before the box.
    float bias = 0;
    /// Whether both insets are set.
    bool pinned = false;
};

/// `start_bias` is the side that wins when the insets ask for too much.
Slot find_slot(Length first, Length second, float size, Span content, float static_bias, float start_bias) {
    if (first.is_auto() && second.is_auto()) {
        const float point = content.start + content.size * static_bias;
        if (static_bias == 0) return {{point, std::max(size - point, 0.0F)}, 0};
        const float reach = std::max(static_bias == 1 ? point : 2 * std::min(point, size - point), 0.0F);
        return {{point - reach * static_bias, reach}, static_bias};
    }
    const float start = resolve(first, size, 0);
    const float room = size - start - resolve(second, size, 0);
    const float bias = first.is_auto() ? 1 : second.is_auto() ? 0 : start_bias;
    return {{start + std::min(room, 0.0F) * bias, std::max(room, 0.0F)}, bias, !first.is_auto() && !second.is_auto()};
}

/// Where the border box starts. Auto margins take the free space between two insets.
float position_in(const Slot& slot, const AxisMetrics& axis, float size, bool centers_overflow) {
    const float free = slot.span.size - size - axis.margins;
    float bias = slot.bias;
    if (slot.pinned && axis.auto_margin[0] != axis.auto_margin[1]) bias = axis.auto_margin[0] ? 1 : 0;
    if (slot.pinned && axis.auto_margin[0] && axis.auto_margin[1] && (free > 0 || centers_overflow)) bias = 0.5F;
    return slot.span.start + free * bias + axis.margin[0];
}

/// Where the border box starts under `align_self` or `justify_self`. One too large for its slot stays within the
/// bounds if it can, and else at their start.
float aligned_in(const Slot& slot, const AxisMetrics& axis, float size, Align align, Widths bounds) {
    const bool flipped = slot.bias == 1;
    const float outer = size + axis.margins;
    const float share = leading_share(align);
    float start = slot.span.start + (slot.span.size - outer) * (flipped ? 1 - share : share);
    if (outer > slot.span.size) {
        const float least = std::min(slot.span.start, bounds.min);
        const float most = std::max(slot.span.end(), bounds.max) - outer;
        start = flipped ? std::min(std::max(start, least), most) : std::max(std::min(start, most), least);
    }
    return start + axis.margin[0];
}

/// A box that clips has no bound on the side that its content overflows.
Widths bounds_in(const Look& parent, float size, bool vertical) {
    if (!parent.clips()) return {0, size};
    const LayoutStyle& style = parent.style.layout;
    const bool reversed =
        style.display == Display::flex &&
        (is_column(style) == vertical ? is_reversed(style) : style.flex_wrap == FlexWrap::wrap_reverse);
    return reversed != (!vertical && is_rtl(parent.style)) ? Widths{-indefinite, size} : Widths{0, indefinite};
}

/// An auto size fills the room between two insets, unless an image or an aspect ratio has a better claim.
Size size_in(Layouter& layouter, Box box, Vec2 room, Stretch x, Stretch y) {
    const BoxMetrics& metrics = box.metrics;
    float width = width_in_area(layouter, box, room, x, y);
    const Height known = specified_height(metrics, y == Stretch::no ? indefinite : room.y);
    const bool follows_height = x == Stretch::no || (x == Stretch::unless_ratio && height_leads(metrics, y));
    if (follows_height && metrics.x.auto_min && is_definite(known.basis) && Shape{layouter, box}.has_ratio()) {
        // Here, unlike in flow, the ratio's automatic minimum outranks a specified width too.
        width = metrics.x.clamp(std::max(width, layouter.intrinsic_widths(box, known).min));
    }
    return {width, height_in_area(layouter, box, width, room.y, y)};
}

/// Self-alignment has a say only between two insets.
Align alignment_in(const Slot& slot, Align align) {
    return !slot.pinned ? Align::start : align == Align::automatic ? Align::normal : align;
}

} // namespace

Rect padding_box(const NodeRecord& record) {
    const Edges& border = record.style().layout.border_width;
    return {border.left.value, border.top.value,
            std::max(record.box.width - border.left.value - border.right.value, 0.0F),
            std::max(record.box.height - border.top.value - border.bottom.value, 0.0F)};
}

void place_absolute(Layouter& layouter, NodeIndex node, const Rect& block, const Rect& static_room,
                    StaticPosition position) {
    const Look& look = *layouter.tree[node].look;
    const LayoutStyle& style = look.style.layout;
    const Look& parent = *layouter.tree[layouter.tree[node].parent].look;
    const bool rtl = is_rtl(parent.style);
    const Slot x = find_slot(style.left, style.right, block.width, {static_room.x - block.x, static_room.width},
                             position.x, rtl ? 1 : 0);
    const Slot y =
        find_slot(style.top, style.bottom, block.height, {static_room.y - block.y, static_room.height}, position.y, 0);
    const Align justify = alignment_in(x, without_sides(style.justify_self, rtl));
    const Align align = alignment_in(y, style.align_self);

    const BoxMetrics metrics = metrics_in(look, block.size());
    const Box box{node, metrics};
    const auto [width, height] =
        size_in(layouter, box, {x.span.size, y.span.size}, stretch_of(look, justify), stretch_of(look, align));
    const float left = x.pinned && justify != Align::normal && !metrics.x.has_auto_margin()
                           ? aligned_in(x, metrics.x, width, justify, bounds_in(parent, block.width, false))
                           : position_in(x, metrics.x, width, false);
    const float top = y.pinned && align != Align::normal && !metrics.y.has_auto_margin()
                          ? aligned_in(y, metrics.y, height.size, align, bounds_in(parent, block.height, true))
                          : position_in(y, metrics.y, height.size, true);
    layouter.place(box, {block.x + left, block.y + top, width, height.size}, height.basis, block.width);
}

Vec2 relative_offset(const LayoutStyle& style, Vec2 containing_block, Direction direction) {
    const auto offset = [](Length winner, Length loser, float basis) {
        return resolve(winner, basis, -resolve(loser, basis, 0));
    };
    return {direction == Direction::ltr ? offset(style.left, style.right, containing_block.x)
                                        : -offset(style.right, style.left, containing_block.x),
            offset(style.top, style.bottom, containing_block.y)};
}

} // namespace stage::layout
