#pragma once

#include "tree/shape.hpp"

namespace stage {

/// Whether a node can take input: it is there, shown and enabled.
inline bool is_usable(const Tree& tree, NodeIndex node) {
    return node != no_node && tree[node].look && !tree[node].hidden() && !tree[node].in(State::disabled);
}

/// The node's upright box, in pixels.
inline Rect screen_box(const Tree& tree, NodeIndex node) {
    return to_screen(tree, node)(Rect{0, 0, tree[node].box.width, tree[node].box.height});
}

/// Sets the bits of `mask` to those of `wanted`, and dirties the node only if that can show.
inline void set_states(Tree& tree, NodeIndex node, StateBits mask, StateBits wanted) {
    if (node == no_node) return;
    const NodeRecord& record = tree[node];
    const StateBits changed = (record.states ^ wanted) & mask;
    if (changed == 0) return;
    tree.set_states(node, record.states ^ changed);
    if (changed & focus_ring_bit) tree.mark(node, Dirty::paint);
    // A control's behaviour and parts may show any of its states.
    if (record.look && (changed & record.look->styled_states || record.look->type->spec.make_behavior))
        tree.mark(node, Dirty::style);
}

} // namespace stage
