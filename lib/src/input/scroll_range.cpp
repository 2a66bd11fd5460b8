#include "input/scroll_range.hpp"

#include "base/rects.hpp"
#include "layout/flex.hpp"
#include "text/edit_behavior.hpp"

namespace stage {
namespace {

/// Less than this is the rounding of layout.
constexpr float least_overflow = 1.0F / 32;

Rect bounds_inside(const Tree& tree, NodeIndex node);

/// The bounds in its parent of a node and of all inside it that is not clipped further in, transforms included.
Rect bounds_with_inside(const Tree& tree, NodeIndex node) {
    const NodeRecord& record = tree[node];
    if (record.style().layout.display == Display::none) return {};
    Rect own{0, 0, record.box.width, record.box.height};
    if (!record.look->clips()) own = united(own, bounds_inside(tree, node));
    return own.empty() ? Rect{} : to_parent(tree, node)(own);
}

Rect bounds_inside(const Tree& tree, NodeIndex node) {
    Rect all;
    for (const NodeIndex child : tree.children(node)) all = united(all, bounds_with_inside(tree, child));
    return all;
}

/// How far the content of one scroller runs over.
class Overrun {
public:
    Overrun(const Tree& tree, const LayoutPass& layout, NodeIndex scroller)
        : tree_(tree), style_(tree[scroller].style()), port_(padding_shape(tree[scroller]).rect),
          content_(content_box(tree, layout, scroller)) {}

    const Rect& content() const { return content_; }
    Vec2 most() const { return most_; }

    /// The padding follows the margin box of a child that is in flow, and nothing else.
    void take_flow(NodeIndex child) {
        const LayoutStyle& style = tree_[child].style().layout;
        if (style_.layout.display == Display::free || !layout::in_flow(style)) return;
        const auto margin = [&](Length side) { return resolve(side, content_.width, 0); };
        const Rect& box = tree_[child].box;
        take(rect_between(box.x - margin(style.margin.left), box.y - margin(style.margin.top),
                          box.right() + margin(style.margin.right), box.bottom() + margin(style.margin.bottom)),
             content_);
    }
    void take_bounds(const Rect& bounds) {
        if (!bounds.empty()) take(bounds, port_);
    }
    void take(Vec2 past) { most_ = {std::max(most_.x, past.x), std::max(most_.y, past.y)}; }

private:
    void take(const Rect& outer, const Rect& inner) {
        take({is_reversed_x_ ? inner.x - outer.x : outer.right() - inner.right(),
              is_reversed_y_ ? inner.y - outer.y : outer.bottom() - inner.bottom()});
    }

    const Tree& tree_;
    const ComputedStyle& style_;
    bool is_reversed_x_ = starts_at_far_edge(style_, Axis::x);
    bool is_reversed_y_ = starts_at_far_edge(style_, Axis::y);
    Rect port_;
    Rect content_;
    Vec2 most_;
};

Vec2 as_range(Vec2 overflow) {
    const auto held = [](float most) { return most >= least_overflow ? std::min(most, limits::number) : 0; };
    return {held(overflow.x), held(overflow.y)};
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
    Overrun overrun{tree, layout, node};
    for (const NodeIndex child : tree.children(node)) {
        overrun.take_flow(child);
        overrun.take_bounds(bounds_with_inside(tree, child));
    }
    // A field scrolls its text itself.
    if (tree[node].look->font && !EditBehavior::of(tree, node)) {
        const TextExtent text = typesetter.measure(node, overrun.content().width);
        overrun.take(Vec2{text.width, text.height} - overrun.content().size());
    }
    return as_range(overrun.most());
}

bool keeps_overflow(const Tree& tree, const LayoutPass& layout, NodeIndex scroller, NodeIndex moved, Vec2 range) {
    Overrun overrun{tree, layout, scroller};
    // It mostly is the last child that reaches the end.
    overrun.take_flow(tree[scroller].last_child);
    if (as_range(overrun.most()) != range) return false;
    Rect bounds = bounds_with_inside(tree, moved);
    for (NodeIndex up = tree[moved].parent; up != scroller; up = tree[up].parent) {
        const Affine transform = to_parent(tree, up);
        if (!transform.upright()) return false;
        bounds = transform(bounds);
    }
    overrun.take_bounds(bounds);
    if (tree[moved].parent == scroller) overrun.take_flow(moved);
    return as_range(overrun.most()) == range;
}

} // namespace stage
