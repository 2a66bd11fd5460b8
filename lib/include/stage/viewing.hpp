#pragma once

#include <stage/node.hpp>

namespace stage {

/// For a node type of which only some nodes need `Behavior::see`: turns that on or off for one of them.
void follow_views(Node node, bool follows);

} // namespace stage
