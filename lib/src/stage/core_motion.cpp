// Core: moving time on for animations.

#include "stage/core.hpp"

namespace stage {

void Core::advance_motion(double seconds) {
    // The transitions of changes that are still pending began when those were made, before this step.
    settle_style();
    overlays.transitions.advance(seconds);
    tweens.advance(seconds);
    settle_style();
}

void Core::finish_motion(NodeIndex top) {
    for (NodeIndex node = top; node != no_node; node = tree.next_in_order(node, top)) {
        overlays.transitions.skip(node);
        if (!tree.locals(node).animated) continue;
        for (const PropertyId property : overlays.animated(node)) tweens.finish(node, property);
        tree.mark(node, Dirty::style);
    }
}

} // namespace stage
