#include "input/navigator.hpp"

#include "input/neighbors.hpp"
#include "input/states.hpp"

namespace stage {

void Navigator::take_first_focus(int player) {
    focus_.move(player, focus_.first(player));
}

bool Navigator::go(const Event& event) {
    const int player = event.player;
    focus_.note_device(player, false);
    const Node from = tree_.handle(focus_.of(player));
    if (!from) {
        take_first_focus(player);
        return is_engaged(player);
    }
    if (dispatcher_.send(focus_.of(player), event)) return true;
    settle_();
    // A handler that has moved or removed the focus has answered the step.
    if (!from || tree_.handle(focus_.of(player)) != from) return true;
    const Axis axis = event.nav == Nav::up || event.nav == Nav::down ? Axis::y : Axis::x;
    look_ahead_(player, {axis, event.nav == Nav::up || event.nav == Nav::left});
    if (!from) return true;
    const NodeIndex to = find_neighbor(tree_, focus_, player, event.nav);
    focus_.move(player, to == no_node ? focus_.of(player) : to);
    return true;
}

bool Navigator::step(int player, bool backwards) {
    look_ahead_(player, {std::nullopt, backwards});
    return focus_.step(player, backwards);
}

bool Navigator::press(int player) {
    focus_.note_device(player, false);
    pointers_.hold_by_key(player, tree_.handle(focus_.of(player)));
    if (focus_.of(player) == no_node) take_first_focus(player);
    return is_engaged(player);
}

Node Navigator::release(int player) {
    const Node held = pointers_.held_by_key(player);
    if (held != Node{}) pointers_.hold_by_key(player, {});
    return held;
}

void Navigator::click(Node node, int player) {
    if (const NodeIndex index = tree_.index_of(node); index != no_node)
        dispatcher_.send(index, {.type = EventType::click, .player = player});
}

/// From the focused node or, if nothing around that has `on_back`, from the frontmost node that has.
/// It never leaves a modal node.
bool Navigator::back(int player, Key key) {
    const NodeIndex modal = focus_.barriers.modal(player);
    const NodeIndex top = modal == no_node ? Tree::root : modal;
    const auto listens = [&](NodeIndex node) {
        return is_usable(tree_, node) && !tree_[node].style().input.on_back.empty() &&
               focus_.barriers.admits(node, player);
    };
    NodeIndex target = focus_.receiver(player);
    NodeIndex owner = target;
    while (owner != no_node && !listens(owner)) owner = tree_[owner].parent;
    if (owner == no_node) {
        owner = tree_.last_inside(top);
        while (owner != top && !listens(owner)) owner = tree_.previous_in_order(owner);
        if (listens(owner)) target = owner;
    }
    const Event event{.type = EventType::back, .player = player, .key = key, .nav = Nav::back};
    return dispatcher_.send(target, event) || modal != no_node;
}

NodeIndex Navigator::scroller(int player) const {
    const NodeIndex around = scrolls_.scroller_at(focus_.receiver(player));
    if (around != no_node) return around;
    // A dialog's long text is beside its buttons, not around them.
    const NodeIndex modal = focus_.barriers.modal(player);
    NodeIndex node = modal;
    while (node != no_node && !(is_usable(tree_, node) && scrolls_.scroller_at(node) == node))
        node = tree_.next_in_order(node, modal);
    return node;
}

void Navigator::drop_unfocused() {
    for (int player = 0; player < limits::players; ++player) {
        if (pointers_.held_by_key(player) != tree_.handle(focus_.of(player))) release(player);
    }
}

} // namespace stage
