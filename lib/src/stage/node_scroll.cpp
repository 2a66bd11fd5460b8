// Node: scrolling.

#include "stage/located.hpp"

namespace stage {
namespace {

const ScrollState* settled_state(const Located& node) {
    if (!node) return nullptr;
    if (node.writable()) {
        node.core->settle_scroll();
        return node.core->scrolls.state_of(node.index);
    }
    const auto found = node.core->scroll_states.by_node.find(node.index);
    return found == node.core->scroll_states.by_node.end() ? nullptr : &found->second;
}

} // namespace

Scroll Node::scroll() const {
    const ScrollState* state = settled_state(Located{*this});
    return state ? offset_of(*state) : Scroll{};
}

Scroll Node::scroll_range() const {
    const ScrollState* state = settled_state(Located{*this});
    return state ? Scroll{state->x.range, state->y.range} : Scroll{};
}

void Node::scroll_to(Scroll offset) const {
    const Located node{*this};
    if (node.writable() && settled_state(node)) core_->scrolls.scroll_to(node.index, offset);
}

void Node::scroll_into_view() const {
    // Scrolling a list measures rows and moves its origin, either of which may leave a little more to do.
    constexpr int max_reveals = 4;
    for (int round = 0; round < max_reveals && Located{*this}.writable(); ++round) {
        core_->settle_scroll();
        if (const Located node{*this}; !node || !core_->scrolls.reveal(node.index)) return;
    }
}

} // namespace stage
