#include "input/focus.hpp"

#include "input/states.hpp"

namespace stage {

bool Focus::can_take(NodeIndex node) const {
    return is_usable(tree_, node) && tree_[node].style().input.focusable;
}

void Focus::refresh_states(NodeIndex node) {
    StateBits states = 0;
    for (const Player& player : players_) {
        if (tree_.index_of(player.node) == node)
            states |= bit(State::focused) | (player.uses_pointer ? 0 : focus_ring_bit);
    }
    set_states(tree_, node, bit(State::focused) | focus_ring_bit, states);
}

void Focus::set(int player, NodeIndex node) {
    if (!is_player(player)) return;
    if (!can_take(node)) node = no_node;
    const NodeIndex old = of(player);
    const Node handle = players_[player].node = tree_.handle(node);
    if (old == node) return;
    refresh_states(old);
    refresh_states(node);
    if (old != no_node) dispatcher_.send(old, {.type = EventType::blur, .player = player});
    // The blur's handler may have sent focus elsewhere.
    if (handle && players_[player].node == handle) dispatcher_.send(node, {.type = EventType::focus, .player = player});
}

bool Focus::step(int player, bool backwards) {
    const NodeIndex start = of(player) == no_node ? Tree::root : of(player);
    NodeIndex node = start;
    do {
        if (backwards) {
            node = node == Tree::root ? tree_.last_inside(node) : tree_.previous_in_order(node);
        } else {
            node = tree_.next_in_order(node);
            if (node == no_node) node = Tree::root;
        }
    } while (node != start && !can_take(node));
    if (!can_take(node)) return false;
    set(player, node);
    return true;
}

void Focus::note_device(int player, bool is_pointer) {
    if (!is_player(player)) return;
    players_[player].uses_pointer = is_pointer;
    refresh_states(of(player));
}

void Focus::drop_unusable() {
    for (int player = 0; player < limits::players; ++player) {
        if (players_[player].node != Node{} && !can_take(of(player))) set(player, no_node);
    }
}

} // namespace stage
