// The half of Layouter that gives nodes their boxes.

#include "layout/absolute.hpp"
#include "layout/flex.hpp"
#include "layout/grid.hpp"
#include "layout/sizing.hpp"

namespace stage::layout {
namespace {

/// A child of a free parent has its own size, whatever its position, insets and margins say.
void place_free(Layouter& layouter, NodeIndex node, Vec2 parent_size) {
    const Look& look = *layouter.tree[node].look;
    const BoxMetrics metrics = metrics_in(look, parent_size);
    const Box box{node, metrics};
    const float width = preferred_widths(layouter, box, specified_height(metrics)).max;
    const Height height = fit_height(layouter, box, width);
    layouter.place(box, {0, 0, width, height.size}, height.basis, parent_size.x);
}

} // namespace

BoxMetrics Layouter::placed_metrics(NodeIndex node) const {
    const Look& look = *tree[node].look;
    return look.metrics.has_percent_padding ? box_metrics(look, {layouts[node].padding_basis, indefinite})
                                            : look.metrics;
}

bool Layouter::set_padding_basis(NodeIndex node, float basis) {
    if (std::exchange(layouts[node].padding_basis, basis) == basis) return false;
    // Its content has moved within its box.
    tree.mark(node, Dirty::paint);
    return true;
}

void Layouter::place_alone(NodeIndex node) {
    const NodeRecord& record = tree[node];
    const NodeRecord& parent = tree[record.parent];
    const bool displayed = record.style().layout.display != Display::none;
    const bool is_row = parent.look->type->is_list && tree.locals(node).is_row;
    if (is_row) loose_rows.push_back(node);
    if (record.parent == Tree::root) {
        if (record.look->metrics.has_percent_padding) set_padding_basis(node, record.box.width);
        displayed ? arrange({node, placed_metrics(node)}, record.box.height) : collapse_children(node);
    } else if (!displayed || layouts[record.parent].collapsed) {
        collapse(node);
    } else if (is_row) {
        return;
    } else if (parent.style().layout.display == Display::free) {
        place_free(*this, node, parent.box.size());
    } else if (parent.style().layout.display == Display::grid) {
        const Rect block = padding_box(parent);
        place_absolute(*this, node, block, block, grid_static_position(parent.style(), record.style().layout));
    } else {
        const BoxMetrics around = placed_metrics(record.parent);
        const Rect content{around.x.first_edge, around.y.first_edge, around.x.inner(parent.box.width),
                           around.y.inner(parent.box.height)};
        place_absolute(*this, node, padding_box(parent), content,
                       flex_static_position(parent.style(), record.style().layout));
    }
}

void Layouter::rearrange(NodeIndex node) {
    const NodeLayout& layout = layouts[node];
    if (!layout.stale) return;
    layout.collapsed ? collapse_children(node) : arrange({node, placed_metrics(node)}, layout.height_basis);
}

void Layouter::arrange(Box box, float height_basis) {
    ++visits;
    NodeLayout& layout = layouts[box.node];
    layout.height_basis = height_basis;
    layout.stale = layout.collapsed = false;
    const NodeRecord& record = tree[box.node];
    const Room room = box.room(record.box.width, {record.box.height, height_basis});
    const Vec2 origin{box.metrics.x.first_edge, box.metrics.y.first_edge};
    switch (record.look->type->is_list ? Display::free : record.style().layout.display) {
    case Display::flex: Flex{*this, box.node, room}.arrange(origin); break;
    case Display::grid: Grid{*this, box.node, room}.arrange(origin); break;
    case Display::free:
        for (const NodeIndex child : tree.children(box.node)) place_alone(child);
        break;
    case Display::none: break;
    }
}

void Layouter::collapse(NodeIndex node) {
    tree.set_box(node, {});
    NodeLayout& layout = layouts[node];
    // Nothing hidden is worth measuring again: its next change drops its answers instead.
    layout.answers.set_incomplete();
    if (tree[node].first_child != no_node && (layout.stale || !layout.collapsed)) collapse_children(node);
}

void Layouter::collapse_children(NodeIndex node) {
    layouts[node].stale = false;
    layouts[node].collapsed = true;
    for (const NodeIndex child : tree.children(node)) collapse(child);
}

} // namespace stage::layout
