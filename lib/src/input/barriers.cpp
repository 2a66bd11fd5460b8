#include "input/barriers.hpp"

namespace stage {
namespace {

NodeIndex ancestor_at(const Tree& tree, NodeIndex node, int depth) {
    while (tree.locals(node).depth > depth) node = tree[node].parent;
    return node;
}

/// Whether `front` is painted after `back`.
bool is_in_front(const Tree& tree, NodeIndex front, NodeIndex back) {
    const int depth = std::min<int>(tree.locals(front).depth, tree.locals(back).depth);
    NodeIndex a = ancestor_at(tree, front, depth);
    NodeIndex b = ancestor_at(tree, back, depth);
    if (a == b) return tree.locals(front).depth > depth;
    for (; tree[a].parent != tree[b].parent; b = tree[b].parent) a = tree[a].parent;
    while (b != no_node && b != a) b = tree[b].next;
    return b == a;
}

bool is_shown_modal(const Tree& tree, Node handle) {
    const NodeIndex node = tree.index_of(handle);
    return node != no_node && !tree[node].hidden() && tree[node].style().input.modal;
}

} // namespace

std::optional<int> named_player(const Tree& tree, NodeIndex node) {
    if (!tree[node].look || tree[node].style().custom.empty()) return std::nullopt;
    const std::optional<Value> value = tree[node].style().get(PropertyId::player);
    const float number = value ? from_value<float>(*value) : -1;
    return number < 0 ? std::nullopt : std::optional{static_cast<int>(number)};
}

void Barriers::retire_screen(Scene screen) {
    for (Screen& entry : screens_) entry.retired |= entry.scene == screen;
    ++revision_;
}

/// Gives the top screen.
Scene Barriers::close_scenes(std::span<const SceneIndex> order) {
    std::erase_if(screens_, [](const Screen& screen) { return !screen.scene; });
    closed_.clear();
    const Screen* top = nullptr;
    for (const Screen& screen : screens_) {
        if (screen.retired) {
            closed_.push_back(screen.index);
        } else {
            top = &screen;
        }
    }
    if (!top) return {};
    closed_.insert(closed_.end(), order.begin(), std::ranges::find(order, top->index));
    return top->scene;
}

void Barriers::review(std::span<const Node> appeared, std::span<const SceneIndex> order) {
    std::erase_if(modals_, [&](Node node) { return !is_shown_modal(tree_, node); });
    for (const Node node : appeared) {
        if (is_shown_modal(tree_, node) && std::ranges::count(modals_, node) == 0) modals_.push_back(node);
    }
    const Level before = levels_[0];
    levels_.fill({.screen = close_scenes(order)});
    for (const Node handle : modals_) {
        const NodeIndex node = tree_.index_of(handle);
        if (!is_open(node)) continue;
        const std::optional<int> only = owner(node);
        for (int player = 0; player < limits::players; ++player) {
            if (only.value_or(player) != player) continue;
            if (modal(player) == no_node || is_in_front(tree_, node, modal(player))) levels_[player] = {handle};
        }
    }
    if (levels_[0] != before) ++revision_;
}

bool Barriers::stands(const Level& level) const {
    if (level.modal != Node{}) return std::ranges::count(modals_, level.modal) > 0;
    const auto is_it = [&](const Screen& screen) { return screen.scene == level.screen && !screen.retired; };
    return level.screen == Scene{} || std::ranges::any_of(screens_, is_it);
}

std::optional<int> Barriers::owner(NodeIndex node) const {
    for (; node != Tree::root; node = tree_[node].parent) {
        if (const std::optional<int> player = named_player(tree_, node)) return player;
    }
    return std::nullopt;
}

bool Barriers::is_open(NodeIndex node) const {
    return std::ranges::count(closed_, tree_[node].scene) == 0;
}

/// The popups of the controls in a modal node are in overlays in front of it.
bool Barriers::is_within_modal(NodeIndex node, int player) const {
    const NodeIndex top = modal(player);
    if (top == no_node || tree_.contains(top, node)) return true;
    const NodeIndex layer = ancestor_at(tree_, node, 0);
    return tree_.locals(layer).part && is_in_front(tree_, layer, top);
}

bool Barriers::admits(NodeIndex node, int player) const {
    return is_open(node) && is_within_modal(node, player) && owner(node).value_or(player) == player;
}

NodeIndex Barriers::pick(HitTester& hit_tester, Vec2 pixel) const {
    NodeIndex hit = hit_tester.pick(pixel);
    // A screen that is leaving does not cover the one that is coming back.
    while (hit != no_node && !is_open(hit)) hit = hit_tester.pick_behind(hit, pixel);
    return hit != no_node && is_within_modal(hit, 0) ? hit : no_node;
}

} // namespace stage
