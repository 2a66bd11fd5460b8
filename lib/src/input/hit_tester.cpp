#include "input/hit_tester.hpp"

#include "base/column.hpp"
#include "base/rects.hpp"

namespace stage {
namespace {

bool paints(const Tree& tree, NodeIndex node) {
    const Look& look = *tree[node].look;
    return look.has_box || look.picture || (look.font && !tree.text(node).empty()) ||
           (look.type->spec.make_behavior && !look.type->is_list);
}

/// From the parent's units to the node's; nothing if it is scaled to nothing.
std::optional<Vec2> to_local(const Tree& tree, NodeIndex node, Vec2 point) {
    const Affine transform = to_parent(tree, node);
    point = point - Vec2{transform.tx, transform.ty};
    if (transform.upright() && transform.a == 1 && transform.d == 1) return point;
    const auto inverse = Affine{transform.a, transform.b, transform.c, transform.d, 0, 0}.inverse();
    if (!inverse) return std::nullopt;
    return (*inverse)(point);
}

bool lets_in(const NodeRecord& record, Vec2 local) {
    return !record.look->clips() || padding_shape(record).contains(local);
}

} // namespace

bool reacts(const Tree& tree, NodeIndex node) {
    const Look& look = *tree[node].look;
    return look.type->spec.reacts || look.style.input.focusable || !look.style.input.on_click.empty() ||
           tree.locals(node).listens;
}

bool HitTester::takes_pointer(NodeIndex node, bool scenery_passes) const {
    const Look& look = *tree_[node].look;
    if (look.style.input.pointer != Pointer::automatic) return look.style.input.pointer == Pointer::block;
    const bool shows_pointer = (look.styled_states & (bit(State::over) | bit(State::down))) != 0;
    return (!scenery_passes && (paints(tree_, node) || shows_pointer)) || reacts(tree_, node) ||
           scroll_states_.scrollable(node);
}

NodeIndex HitTester::pick(Vec2 pixel) {
    if (tree_[Tree::root].is(Dirty::reach)) {
        ++refreshes_;
        grow_to(reach_, tree_.size());
        refresh(Tree::root);
    }
    return pick_among(tree_[Tree::root].last_child, SIZE_MAX, pixel, false);
}

void HitTester::forget(std::span<const NodeIndex> removed) {
    for (const NodeIndex node : removed) groups_.erase(node);
}

void HitTester::refresh(NodeIndex node) {
    const NodeRecord& record = tree_[node];
    tree_.clean(node, Dirty::reach);

    Rect inside;
    Group group;
    std::size_t in_group = 0;
    std::vector<Group>* groups = nullptr;
    for (const NodeIndex child : tree_.children(node)) {
        if (in_group == group_size) {
            if (!groups) (groups = &groups_[node])->clear();
            groups->push_back(group);
            inside = united(inside, std::exchange(group, {}).reach);
            in_group = 0;
        }
        if (tree_[child].is(Dirty::reach)) refresh(child);
        group = {united(group.reach, reach_[child]), child};
        ++in_group;
    }
    inside = united(inside, group.reach);
    if (groups) {
        groups->push_back(group);
    } else if (in_group > 0) {
        groups_.erase(node);
    }

    if (node == Tree::root) return;
    const Rect box{0, 0, record.box.width, record.box.height};
    if (record.look->clips()) inside = intersection(inside.moved(Vec2{} - tree_.scroll_shift(node)), box);
    if (takes_pointer(node, false)) inside = united(inside, box);
    // Grown a little, so that rounding never hides a point that the exact test would take.
    reach_[node] = record.hidden() || inside.empty() ? Rect{} : to_parent(tree_, node)(inside).grown(0.125F);
}

NodeIndex HitTester::pick_among(NodeIndex last, std::size_t count, Vec2 point, bool scenery_passes) const {
    for (NodeIndex node = last; node != no_node && count > 0; node = tree_[node].previous, --count) {
        if (!reach_[node].contains(point)) continue;
        if (const NodeIndex hit = pick_in(node, point, scenery_passes); hit != no_node) return hit;
    }
    return no_node;
}

NodeIndex HitTester::pick_in(NodeIndex node, Vec2 point, bool scenery_passes) const {
    const NodeRecord& record = tree_[node];
    const std::optional<Vec2> local = to_local(tree_, node, point);
    if (!local) return no_node;

    if (record.look->clips() && scroll_states_.bar_at(node, *local) && takes_pointer(node, scenery_passes)) return node;
    if (record.last_child != no_node && lets_in(record, *local)) {
        const Vec2 inner = *local + tree_.scroll_shift(node);
        const bool passes = scenery_passes || record.style().input.pointer == Pointer::none;
        NodeIndex hit = no_node;
        if (const auto groups = groups_.find(node); groups == groups_.end()) {
            hit = pick_among(record.last_child, SIZE_MAX, inner, passes);
        } else {
            for (auto group = groups->second.rbegin(); group != groups->second.rend() && hit == no_node; ++group) {
                if (group->reach.contains(inner)) hit = pick_among(group->last, group_size, inner, passes);
            }
        }
        if (hit != no_node) return hit;
    }
    return takes_pointer(node, scenery_passes) && border_shape(record).contains(*local) ? node : no_node;
}

NodeIndex HitTester::pick_any_in(NodeIndex node, Vec2 point) const {
    const NodeRecord& record = tree_[node];
    if (lets_in(record, point)) {
        const Vec2 inner = point + tree_.scroll_shift(node);
        for (NodeIndex child = record.last_child; child != no_node; child = tree_[child].previous) {
            const std::optional<Vec2> local = tree_[child].hidden() ? std::nullopt : to_local(tree_, child, inner);
            if (const NodeIndex hit = local ? pick_any_in(child, *local) : no_node; hit != no_node) return hit;
        }
    }
    return tree_.locals(node).depth > 0 && border_shape(record).contains(point) ? node : no_node;
}

} // namespace stage
