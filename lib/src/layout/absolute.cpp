#include "layout/absolute.hpp"

#include "layout/sizing.hpp"

namespace stage::layout {
namespace {

/// A stretch of one axis, from the first edge of the padding box.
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

/// Where the border box starts under `align_self`. One too large for its slot stays within the bounds if it can.
float aligned_in(const Slot& slot, const AxisMetrics& axis, float size, Align align, float least, float most) {
    const float bias = align == Align::center ? 0.5F : align == Align::end || align == Align::flex_end ? 1 : 0;
    const float outer = size + axis.margins;
    float start = slot.span.start + (slot.span.size - outer) * bias;
    if (outer > slot.span.size) {
        start = std::min(start, std::max(slot.span.end(), most) - outer);
        start = std::max(start, std::min(slot.span.start, least));
    }
    return start + axis.margin[0];
}

struct Size {
    float width;
    Height height;
};

/// An auto size fills the room between two insets, unless an image or an aspect ratio has a better claim.
Size size_in(Layouter& layouter, Box box, const Slot& x, const Slot& y, Align align) {
    const BoxMetrics& metrics = box.metrics;
    const Shape shape{layouter, box};
    const bool must_stretch = y.pinned && align == Align::stretch;
    const bool may_stretch = y.pinned && align == Align::normal && !shape.is_image();
    const Height known = specified_height(metrics, must_stretch || may_stretch ? y.span.size : indefinite);

    const bool height_leads = shape.has_ratio() && (must_stretch || !metrics.y.auto_size);
    const bool fills_width = x.pinned && metrics.x.auto_size && !shape.is_image() && !height_leads;
    float width = fills_width ? width_limits(layouter, box).clamp(x.span.size - metrics.x.margins)
                              : fit_width(layouter, box, x.span.size, known);
    if ((height_leads || !x.pinned) && shape.has_ratio() && metrics.x.auto_min && is_definite(known.basis)) {
        // Here, unlike in flow, the ratio's automatic minimum outranks a specified width too.
        width = metrics.x.clamp(std::max(width, layouter.intrinsic_widths(box, known).min));
    }
    const bool fills_height = must_stretch || (may_stretch && !shape.has_ratio());
    return {width, fit_height(layouter, box, width, fills_height ? y.span.size : indefinite)};
}

} // namespace

void place_absolute(Layouter& layouter, NodeIndex node, StaticPosition position) {
    const Look& look = *layouter.tree[node].look;
    const LayoutStyle& style = look.style.layout;
    const NodeIndex parent_index = layouter.tree[node].parent;
    const NodeRecord& parent = layouter.tree[parent_index];
    const BoxMetrics around = layouter.placed_metrics(parent_index);
    const Edges& border = parent.style().layout.border_width;
    const Vec2 origin{border.left.value, border.top.value};
    const Vec2 block{std::max(parent.box.width - origin.x - border.right.value, 0.0F),
                     std::max(parent.box.height - origin.y - border.bottom.value, 0.0F)};
    const Span content_x{around.x.first_edge - origin.x, around.x.inner(parent.box.width)};
    const Span content_y{around.y.first_edge - origin.y, around.y.inner(parent.box.height)};
    const float start_bias = parent.style().inherited.direction == Direction::rtl ? 1 : 0;
    const Slot x = find_slot(style.left, style.right, block.x, content_x, position.x, start_bias);
    const Slot y = find_slot(style.top, style.bottom, block.y, content_y, position.y, 0);

    const BoxMetrics metrics = metrics_in(look, block);
    const Box box{node, metrics};
    const Align align = style.align_self == Align::automatic ? Align::normal : style.align_self;
    const auto [width, height] = size_in(layouter, box, x, y, align);
    const bool aligns = y.pinned && align != Align::normal && !metrics.y.has_auto_margin();
    // A box that clips has no bound on the side that its content overflows.
    const LayoutStyle& outer = parent.style().layout;
    const bool overflows_up = is_column(outer) ? is_reversed(outer) : outer.flex_wrap == FlexWrap::wrap_reverse;
    const float least = parent.look->clips() && overflows_up ? -indefinite : 0;
    const float most = parent.look->clips() && !overflows_up ? indefinite : block.y;
    const float left = position_in(x, metrics.x, width, false);
    const float top = aligns ? aligned_in(y, metrics.y, height.size, align, least, most)
                             : position_in(y, metrics.y, height.size, true);
    layouter.place(box, {origin.x + left, origin.y + top, width, height.size}, height.basis, block.x);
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
