#include "input/hit_tester.hpp"

#include "base/column.hpp"
#include "base/rects.hpp"
#include "world/standing.hpp"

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

/// Where a node that is not shaped as its box may take the pointer.
std::optional<Rect> own_reach(const Tree& tree, NodeIndex node) {
    Behavior* behavior = tree[node].look->type->spec.make_behavior ? tree.behavior(node) : nullptr;
    return behavior ? behavior->reach(tree.handle(node)) : std::nullopt;
}

/// Loose bounds of where a node's sway takes a rectangle of its parent's, however that parent is turned.
Rect with_sway(const Tree& tree, NodeIndex node, const Rect& rect) {
    const Rect box = to_parent(tree, node)(Rect{0, 0, tree[node].box.width, tree[node].box.height});
    const Rect both = united(rect, box);
    const float lever = box.empty() ? 1 : (both.width + both.height) / std::min(box.width, box.height);
    return rect.grown(std::abs(tree[node].look->world().sway) * lever);
}

/// The point of its parent's that the node's sway has brought to this one.
Vec2 unswayed(const Tree& tree, NodeIndex node, Vec2 point, float time) {
    const Standing standing = standing_of(tree, node);
    if (standing.swayer != node) return point;
    const Affine to_rows = parent_to_rows(tree, node, standing.layer);
    const std::optional<Affine> back = (sway_in_rows(tree, node, standing.layer).at(time) * to_rows).inverse();
    return back ? (*back)(to_rows(point)) : point;
}

bool is_thin_and_near(const Tree& tree, NodeIndex node, Vec2 local, float slop) {
    const auto is_thin = [&](const Rect& rect) { return !rect.empty() && std::min(rect.width, rect.height) < slop; };
    const Rect box{0, 0, tree[node].box.width, tree[node].box.height};
    if (!is_thin(box)) return false;
    const Affine map = to_layer(tree, node);
    return is_thin(map(box)) && map(box).grown(slop).contains(map(local));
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

bool HitTester::takes_pointer(NodeIndex node, const Search& search) const {
    const Look& look = *tree_[node].look;
    if (look.style.input.pointer != Pointer::automatic) return look.style.input.pointer == Pointer::block;
    const bool shows_pointer = (look.styled_states & (bit(State::over) | bit(State::down))) != 0;
    return (!search.scenery_passes && (shows_pointer || (!search.in_world && paints(tree_, node)))) ||
           reacts(tree_, node) || scroll_states_.scrollable(node);
}

void HitTester::refresh_all() {
    if (!tree_[Tree::root].is(Dirty::reach)) return;
    ++refreshes_;
    grow_to(children_.reach, tree_.size());
    grow_to(children_.position, tree_.size());
    Queues& queues = tree_.queues;
    if (!std::exchange(queues.keeps_reached, true)) {
        for (auto& [node, groups] : groups_) groups.knows_changes = false;
    }
    for (const auto [node, is_relinked] : queues.reached) {
        const auto groups = groups_.find(tree_[node].parent);
        if (groups == groups_.end()) continue;
        if (is_relinked) groups->second.drop(node);
        groups->second.changed.push_back(node);
    }
    queues.reached.clear();
    refresh(Tree::root, false);
}

void HitTester::forget(std::span<const NodeIndex> removed) {
    for (const NodeIndex node : removed) groups_.erase(node);
}

Rect HitTester::refresh_children(NodeIndex node, bool in_world) {
    if (tree_[node].first_child == no_node) {
        if (!groups_.empty()) groups_.erase(node);
        return {};
    }
    const auto refresh_child = [&](NodeIndex child) {
        if (tree_[child].is(Dirty::reach)) refresh(child, in_world);
    };
    const auto found = groups_.find(node);
    ReachGroups* groups = found == groups_.end() ? nullptr : &found->second;
    if (groups && groups->knows_changes) {
        for (const NodeIndex child : groups->changed) {
            if (tree_[child].parent == node) refresh_child(child);
        }
        return groups->update();
    }
    Rect inside;
    std::size_t count = 0;
    for (const NodeIndex child : tree_.children(node)) {
        refresh_child(child);
        inside = united(inside, children_.reach[child]);
        ++count;
    }
    if (!groups && count > ReachGroups::group_size) groups = &groups_.try_emplace(node, children_, node).first->second;
    return groups ? groups->update() : inside;
}

void HitTester::refresh(NodeIndex node, bool in_world) {
    const NodeRecord& record = tree_[node];
    if (const NodeIndex layer = record.parent == Tree::root ? node : lift_of(tree_, node); layer != no_node)
        in_world = is_world(tree_[layer]);
    tree_.clean(node, Dirty::reach);

    Rect inside = refresh_children(node, in_world);
    if (node == Tree::root) return;
    const Rect box{0, 0, record.box.width, record.box.height};
    if (record.look->clips()) inside = intersection(inside.moved(Vec2{} - tree_.scroll_shift(node)), box);
    if (takes_pointer(node, {.in_world = in_world})) inside = united(inside, own_reach(tree_, node).value_or(box));
    // Grown a little, so that rounding never hides a point that the exact test would take.
    Rect& reach = children_.reach[node];
    reach = record.hidden() || inside.empty() ? Rect{} : to_parent(tree_, node)(inside).grown(0.125F);
    if (record.look->world().sway != 0 && !reach.empty()) reach = with_sway(tree_, node, reach);
}

NodeIndex HitTester::pick_inside(NodeIndex node, Vec2 point, Search search) const {
    const NodeRecord& record = tree_[node];
    search.scenery_passes |= record.style().input.pointer == Pointer::none;
    const auto pick = [&](NodeIndex child) {
        return lift_of(tree_, child) == no_node ? pick_in(child, point, search) : no_node;
    };
    const auto groups = search.takes_any ? groups_.end() : groups_.find(node);
    if (groups != groups_.end()) return groups->second.pick(point, pick);
    for (NodeIndex child = record.last_child; child != no_node; child = tree_[child].previous) {
        if (search.takes_any ? tree_[child].hidden() : !children_.reach[child].contains(point)) continue;
        if (const NodeIndex hit = pick(child); hit != no_node) return hit;
    }
    return no_node;
}

bool HitTester::is_hit(NodeIndex node, Vec2 local, const Search& search) const {
    if (search.takes_any ? node == search.layer : !takes_pointer(node, search)) return false;
    if (tree_[node].look->own_world && masks_.has_hole(node, local)) return false;
    const std::optional<Rect> reach = own_reach(tree_, node);
    if (search.slop > 0 && !reach && is_thin_and_near(tree_, node, local, search.slop)) return true;
    if (reach) return reach->contains(local) && tree_.behavior(node)->hits(tree_.handle(node), local);
    return border_shape(tree_[node]).contains(local);
}

NodeIndex HitTester::pick_in(NodeIndex node, Vec2 point, const Search& search) const {
    const NodeRecord& record = tree_[node];
    if (record.look->world().sway != 0) {
        point = unswayed(tree_, node, point, world_.time_in(search.layer));
        ++sways_met_;
    }
    const std::optional<Vec2> local = to_local(tree_, node, point);
    if (!local || (record.look->mask && masks_.hides(node, *local))) return no_node;

    const bool on_bar =
        !search.takes_any && record.look->clips() && scroll_states_.bar_at(node, *local) && takes_pointer(node, search);
    if (!on_bar && record.last_child != no_node && lets_in(record, *local)) {
        if (const NodeIndex hit = pick_inside(node, *local + tree_.scroll_shift(node), search); hit != no_node)
            return hit;
    }
    if (!on_bar && !is_hit(node, *local, search)) return no_node;
    if (search.hits) search.hits->push_back(node);
    return search.hits ? no_node : node;
}

} // namespace stage
