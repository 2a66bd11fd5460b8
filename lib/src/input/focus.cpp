#include "input/focus.hpp"

#include "input/states.hpp"

#include <cmath>

namespace stage {

bool Focus::is_focusable(NodeIndex node) const {
    return is_usable(tree_, node) && tree_[node].style().input.focusable;
}

NodeIndex Focus::scope(int player) const {
    const NodeIndex modal = barriers.modal(player);
    for (NodeIndex node = receiver(player); node != no_node; node = tree_[node].parent) {
        if (node == modal || tree_[node].style().input.focus_scope == FocusScope::trap || named_player(tree_, node))
            return node;
    }
    return Tree::root;
}

bool Focus::is_invited(int player) const {
    return std::ranges::any_of(invitations_,
                               [&](NodeIndex node) { return can_take(node, player) && has_autofocus(node); });
}

/// The first node of a subtree that the player can focus and that passes the test.
template <class Test>
NodeIndex Focus::find_in(NodeIndex top, int player, Test test) const {
    for (NodeIndex node = top; node != no_node;) {
        if (can_take(node, player) && test(node)) return node;
        node = is_usable(tree_, node) ? tree_.next_in_order(node, top) : tree_.next_outside(node, top);
    }
    return no_node;
}

NodeIndex Focus::first_in(NodeIndex top, int player) const {
    const auto is_own = [&](NodeIndex node) { return barriers.owner(node).has_value(); };
    NodeIndex found = find_in(top, player, [&](NodeIndex node) { return has_autofocus(node) && is_own(node); });
    if (found == no_node) found = find_in(top, player, is_own);
    if (found == no_node) found = find_in(top, player, [&](NodeIndex node) { return has_autofocus(node); });
    if (found == no_node) found = find_in(top, player, [](NodeIndex) { return true; });
    return landing(found, player);
}

NodeIndex Focus::first(int player) const {
    const NodeIndex modal = barriers.modal(player);
    return first_in(modal == no_node ? Tree::root : modal, player);
}

NodeIndex Focus::landing(NodeIndex node, int player) const {
    const auto& last_in = players_[player].last_in;
    for (NodeIndex around = node; around != no_node && !tree_.contains(around, of(player));
         around = tree_[around].parent) {
        const auto last = last_in.find(around);
        if (last == last_in.end() || tree_[around].style().input.focus_scope == FocusScope::none) continue;
        const NodeIndex known = tree_.index_of(last->second);
        if (can_take(known, player) && tree_.contains(around, known)) node = known;
    }
    return node;
}

void Focus::refresh_states(NodeIndex node) {
    if (node == no_node) return;
    const Node handle = tree_.handle(node);
    StateBits states = 0;
    for (int number = 0; number < limits::players; ++number) {
        const Player& player = players_[number];
        const bool has_ring = player.node == handle && !player.uses_pointer;
        if (player.node == handle) states |= bit(State::focused) | (has_ring ? focus_ring_bit : 0);
        if (has_ring == (tree_.ringed[number] == handle)) continue;
        tree_.ringed[number] = has_ring ? handle : Node{};
        tree_.mark(node, Dirty::paint);
    }
    set_states(tree_, node, bit(State::focused) | focus_ring_bit, states);
}

void Focus::set(int player, NodeIndex node) {
    if (!is_player(player)) return;
    if (!is_focusable(node)) node = no_node;
    if (node != no_node && !barriers.admits(node, player)) return;
    Player& state = players_[player];
    const NodeIndex old = of(player);
    const Node handle = state.node = tree_.handle(node);
    state.due.reset();
    state.heir = {};
    state.is_active |= node != no_node;
    if (old == node) return;
    for (NodeIndex around = node; around != no_node; around = tree_[around].parent) {
        if (tree_[around].style().input.focus_scope != FocusScope::none) state.last_in[around] = handle;
    }
    note_place(player);
    refresh_states(old);
    refresh_states(node);
    if (old != no_node) dispatcher_.send(old, {.type = EventType::blur, .player = player});
    // The blur's handler may have sent focus elsewhere.
    if (handle && state.node == handle) dispatcher_.send(node, {.type = EventType::focus, .player = player});
}

void Focus::move(int player, NodeIndex node) {
    const Node handle = tree_.handle(node);
    set(player, node);
    if (handle && of(player) == node) handle.scroll_into_view();
}

bool Focus::step(int player, bool backwards) {
    if (!is_player(player)) return false;
    const NodeIndex top = scope(player);
    const NodeIndex start = of(player) == no_node ? top : of(player);
    NodeIndex node = start;
    do {
        if (backwards) {
            node = node == top ? tree_.last_inside(node) : tree_.previous_in_order(node);
        } else {
            node = tree_.next_in_order(node, top);
            if (node == no_node) node = top;
        }
    } while (node != start && !can_take(node, player));
    if (!can_take(node, player)) return false;
    move(player, node);
    return true;
}

void Focus::note_device(int player, bool is_pointer) {
    if (!is_player(player)) return;
    players_[player].uses_pointer = is_pointer;
    players_[player].is_active = true;
    refresh_states(of(player));
}

void Focus::review(std::span<const Node> appeared, std::span<const SceneIndex> scene_order) {
    barriers.review(appeared, scene_order);
    for (const Node node : appeared) {
        if (const NodeIndex index = tree_.index_of(node); index != no_node && has_autofocus(index))
            invitations_.insert(index);
    }
    if (!appeared.empty()) std::ranges::sort(hushed_, {}, std::bind_front(&Tree::index_of, &tree_));
    for (int player = 0; player < limits::players; ++player) {
        if (players_[player].level != barriers.level(player))
            change_level(player);
        else
            offer(player, appeared);
    }
    hushed_.clear();
}

/// `hushed_` must be sorted.
bool Focus::is_hushed(NodeIndex node) const {
    while (node != no_node && !std::ranges::binary_search(hushed_, node, {}, std::bind_front(&Tree::index_of, &tree_)))
        node = tree_[node].parent;
    return node != no_node;
}

void Focus::list_places(std::vector<NodeIndex>& nodes) const {
    nodes.clear();
    const auto add = [&](Node node) {
        if (const NodeIndex index = tree_.index_of(node); index != no_node) nodes.push_back(index);
    };
    for (const Player& player : players_) {
        add(player.node);
        add(player.heir);
        add(player.due.value_or(Node{}));
        for (const Bookmark& mark : player.bookmarks) add(mark.node);
    }
}

void Focus::hand_on(Node lost, Node heir) {
    for (Player& player : players_) {
        if (player.node == lost || player.heir == lost) player.heir = heir;
        if (player.due == lost) player.due = heir;
        for (Bookmark& mark : player.bookmarks) {
            if (mark.node == lost) mark.node = heir;
        }
    }
}

void Focus::offer(int player, std::span<const Node> appeared) {
    Player& state = players_[player];
    for (const Node handle : appeared) {
        const NodeIndex node = tree_.index_of(handle);
        if (!can_take(node, player) || !has_autofocus(node) || is_hushed(node)) continue;
        if (player != 0 && !state.is_active && !barriers.owner(node)) continue;
        state.due = tree_.handle(landing(node, player));
        return;
    }
}

void Focus::change_level(int player) {
    Player& state = players_[player];
    const Node place = state.due.value_or(state.heir ? state.heir : state.node);
    state.bookmarks.push_back({std::exchange(state.level, barriers.level(player)), place});
    const auto mark = std::ranges::find(state.bookmarks, state.level, &Bookmark::level);
    const Node before = mark == state.bookmarks.end() ? Node{} : mark->node;
    const bool returns = mark != state.bookmarks.end();
    std::erase_if(state.bookmarks,
                  [&](const Bookmark& old) { return old.level == state.level || !barriers.stands(old.level); });

    NodeIndex node = returns ? tree_.index_of(before) : of(player);
    if (!can_take(node, player)) {
        // Only a menu takes focus unasked: a screen with a few buttons on it may be a HUD.
        const bool lost_place = before != Node{} && !state.uses_pointer;
        const bool is_menu = lost_place || barriers.modal(player) != no_node || is_invited(player);
        node = is_menu ? first(player) : no_node;
        if (node != no_node && player != 0 && !state.is_active && !barriers.owner(node)) node = no_node;
    }
    state.due = tree_.handle(node);
}

void Focus::note_place(int player) {
    Player& state = players_[player];
    const NodeIndex node = of(player);
    state.scope = node == no_node ? Node{} : tree_.handle(scope(player));
    if (state.scope) state.box = screen_box(tree_, node);
}

/// The node of the same modal or trap that is nearest to where the focused one was.
NodeIndex Focus::successor(int player) const {
    const Player& state = players_[player];
    if (state.uses_pointer) return no_node;
    NodeIndex nearest = no_node;
    float least = INFINITY;
    const auto consider = [&](NodeIndex node) {
        const Vec2 offset = screen_box(tree_, node).center() - state.box.center();
        // Of two that are as near, the later.
        if (const float distance = std::hypot(offset.x, offset.y); distance <= least) {
            nearest = node;
            least = distance;
        }
        return false;
    };
    find_in(tree_.index_of(state.scope), player, consider);
    if (nearest == no_node) find_in(barriers.modal(player), player, consider);
    return nearest;
}

void Focus::settle() {
    for (int player = 0; player < limits::players; ++player) {
        Player& state = players_[player];
        if (const std::optional<Node> due = std::exchange(state.due, {})) move(player, tree_.index_of(*due));
        if (const NodeIndex heir = tree_.index_of(std::exchange(state.heir, {})); can_take(heir, player))
            set(player, heir);
        if (state.node == Node{}) continue;
        if (!can_take(of(player), player)) move(player, successor(player));
        note_place(player);
    }
}

} // namespace stage
