#pragma once

#include <stage/node.hpp>

namespace stage {

/// The layer that the node is, or is in.
inline Node layer_of(Node node) {
    while (const Node parent = node.parent()) node = parent;
    return node;
}

inline bool is_in_world(Node node) {
    return layer_of(node).get(prop::space) == LayerSpace::world;
}

/// For a node type of which only some nodes need `Behavior::see`: turns that on or off for one of them.
void follow_views(Node node, bool follows);

} // namespace stage
