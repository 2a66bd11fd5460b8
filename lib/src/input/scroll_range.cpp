#include "input/scroll_range.hpp"

#include "base/rects.hpp"
#include "layout/flex.hpp"
#include "text/edit_behavior.hpp"

namespace stage {
namespace {

/// Less than this is the rounding of layout.
constexpr float least_overflow = 1.0F / 32;

/// The bounds of all inside the node that is not clipped further in, transforms included.
Rect bounds_inside(const Tree& tree, NodeIndex node) {
    Rect all;
    for (const NodeIndex child : tree.children(node)) {
        const NodeRecord& record = tree[child];
        if (record.style().layout.display == Display::none) continue;
        Rect own{0, 0, record.box.width, record.box.height};
        if (!record.look->clips()) own = united(own, bounds_inside(tree, child));
        if (!own.empty()) all = united(all, to_parent(tree, child)(own));
    }
    return all;
}

/// `content`, widened to hold the margin boxes of the children that are in flow.
Rect flow_bounds(const Tree& tree, NodeIndex node, const Rect& content) {
    if (tree[node].style().layout.display == Display::free) return content;
    float left = content.x;
    float top = content.y;
    float right = content.right();
    float bottom = content.bottom();
    for (const NodeIndex child : tree.children(node)) {
        const LayoutStyle& style = tree[child].style().layout;
        if (!layout::in_flow(style)) continue;
        const Rect& box = tree[child].box;
        left = std::min(left, box.x - resolve(style.margin.left, content.width, 0));
        top = std::min(top, box.y - resolve(style.margin.top, content.width, 0));
        right = std::max(right, box.right() + resolve(style.margin.right, content.width, 0));
        bottom = std::max(bottom, box.bottom() + resolve(style.margin.bottom, content.width, 0));
    }
    return rect_between(left, top, right, bottom);
}

} // namespace

bool starts_at_far_edge(const ComputedStyle& style, Axis axis) {
    const LayoutStyle& layout = style.layout;
    if (layout.display == Display::free) return false;
    const bool mirrored = axis == Axis::x && style.inherited.direction == Direction::rtl;
    if (layout.display != Display::flex) return mirrored;
    const bool is_main = layout::is_column(layout) == (axis == Axis::y);
    const bool runs_backwards =
        layout.flex_direction == FlexDirection::row_reverse || layout.flex_direction == FlexDirection::column_reverse;
    return mirrored != (is_main ? runs_backwards : layout.flex_wrap == FlexWrap::wrap_reverse);
}

Vec2 overflow_of(const Tree& tree, const LayoutPass& layout, Typesetter& typesetter, NodeIndex node) {
    const Rect port = padding_shape(tree[node]).rect;
    const Rect content = content_box(tree, layout, node);
    const Rect flow = flow_bounds(tree, node, content);
    const Rect all = united(port, bounds_inside(tree, node));
    // A field scrolls its text itself.
    const bool has_text = tree[node].look->font && !EditBehavior::of(tree, node);
    const TextExtent text = has_text ? typesetter.measure(node, content.width) : TextExtent{};

    const auto overflow = [&](Axis axis) {
        const auto past = [&](const Rect& outer, const Rect& inner) {
            const Vec2 before = inner.position() - outer.position();
            return along(axis,
                         starts_at_far_edge(tree[node].style(), axis) ? before : outer.size() - inner.size() - before);
        };
        // The padding follows what is in flow, and nothing else.
        const float most = std::max(
            {past(flow, content), past(all, port), along(axis, Vec2{text.width, text.height} - content.size())});
        return most >= least_overflow ? std::min(most, limits::number) : 0;
    };
    return {overflow(Axis::x), overflow(Axis::y)};
}

} // namespace stage
