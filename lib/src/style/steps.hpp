#pragma once

// A node that shows an animation has its look to itself. The next step of that is written straight into the look, with
// no restyle, where nothing else there depends on it. Each of these is false, and does nothing, where that is not so.

#include "tree/tree.hpp"

namespace stage {

inline Look* look_to_step(const Tree& tree, NodeIndex node, PropertyId property) {
    const NodeRecord& record = tree[node];
    if (record.is(Dirty::style) || !record.look->resting) return nullptr;
    // A behavior hears of all changes but moves.
    if (record.look->type->spec.make_behavior && pose_index(property) >= pose_index(PropertyId::opacity))
        return nullptr;
    return const_cast<Look*>(&*record.look);
}

/// Whether steps of it may be in the look alone.
constexpr bool steps_as_color(PropertyId property) {
    return property == PropertyId::background || property == PropertyId::tint;
}

constexpr bool can_step(PropertyId property) {
    return steps_as_color(property) || pose_index(property) < pose_index(PropertyId::depth);
}

/// For a property that `steps_as_color`.
inline bool step_color(Tree& tree, NodeIndex node, PropertyId property, Color color) {
    Look* look = look_to_step(tree, node, property);
    if (!look) return false;
    PaintStyle& paint = look->style.paint;
    if (property == PropertyId::tint) {
        if (std::exchange(paint.tint, color) != color) tree.mark(node, Dirty::moved | Dirty::paint);
        return true;
    }
    // A box comes or goes with a transparent color, which is also what a gradient has.
    if (paint.background.color().a == 0 || color.a == 0) return false;
    if (paint.background.color() == color) return true;
    paint.background = color;
    tree.recolor(node, Dirty::paint);
    return true;
}

inline bool step_look(Tree& tree, NodeIndex node, PropertyId property, const Value& value) {
    if (property == PropertyId::tint) return step_color(tree, node, property, std::get<Color>(value));
    if (property == PropertyId::background) return step_color(tree, node, property, std::get<Fill>(value).color());
    Look* look = can_step(property) ? look_to_step(tree, node, property) : nullptr;
    if (!look || !(look->overridden & local_bit(property))) return false;
    if (look->style.get(property) == value) return true;
    look->style.set(property, value);
    property == PropertyId::opacity ? tree.recolor(node, Dirty::moved) : tree.mark(node, Dirty::moved | Dirty::reach);
    return true;
}

} // namespace stage
