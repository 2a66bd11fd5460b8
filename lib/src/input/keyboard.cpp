#include "input/keyboard.hpp"

#include "input/states.hpp"

namespace stage {

bool Keyboard::down(Key key, Modifiers modifiers, bool repeat) {
    if (!repeat) std::erase(taken_, key);
    const bool stopped = dispatcher_.send(
        focus_.of(0), {.type = EventType::key_down, .key = key, .modifiers = modifiers, .repeat = repeat});
    const bool acted = stopped || act(key, modifiers, repeat);
    if (acted && !repeat) taken_.push_back(key);
    return acted || std::ranges::count(taken_, key) > 0;
}

bool Keyboard::up(Key key, Modifiers modifiers) {
    const bool taken = std::erase(taken_, key) > 0;
    const Node released = key == Key::space ? held_ : Node{};
    if (released != Node{}) hold({});
    const bool stopped =
        dispatcher_.send(focus_.of(0), {.type = EventType::key_up, .key = key, .modifiers = modifiers});
    if (!stopped) click(released);
    return taken;
}

bool Keyboard::act(Key key, Modifiers modifiers, bool repeat) {
    // Chords such as Alt+Enter and Alt+Tab are the game's or the system's.
    if (modifiers.ctrl || modifiers.alt || modifiers.super) return false;
    if (key == Key::tab) {
        focus_.note_device(0, false);
        return focus_.step(0, modifiers.shift);
    }
    if (scrolls_.press(focus_.of(0), key) || scrolls_.press(tree_.index_of(pointers_.hovered()), key)) return true;
    if (repeat) return false;
    if (key == Key::escape) return go_back();

    const Node focused = tree_.handle(focus_.of(0));
    if (!focused || (key != Key::enter && key != Key::space)) return false;
    focus_.note_device(0, false);
    key == Key::enter ? click(focused) : hold(focused);
    return true;
}

/// From the focused node or, if nothing around that has `on_back`, from the frontmost node that has.
bool Keyboard::go_back() {
    const auto listens = [&](NodeIndex node) {
        return is_usable(tree_, node) && !tree_[node].style().input.on_back.empty();
    };
    NodeIndex target = focus_.of(0);
    NodeIndex owner = target;
    while (owner != no_node && !listens(owner)) owner = tree_[owner].parent;
    if (owner == no_node) {
        owner = tree_.last_inside(Tree::root);
        while (owner != Tree::root && !listens(owner)) owner = tree_.previous_in_order(owner);
        if (owner != Tree::root) target = owner;
    }
    return dispatcher_.send(target, {.type = EventType::back, .key = Key::escape});
}

void Keyboard::hold(Node node) {
    held_ = node;
    pointers_.hold_by_key(node);
}

void Keyboard::click(Node node) {
    if (const NodeIndex index = tree_.index_of(node); index != no_node)
        dispatcher_.send(index, {.type = EventType::click});
}

void Keyboard::drop_unfocused() {
    if (held_ != Node{} && held_ != tree_.handle(focus_.of(0))) hold({});
}

void Keyboard::cancel() {
    taken_.clear();
    hold({});
}

} // namespace stage
