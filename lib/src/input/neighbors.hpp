#pragma once

#include "input/focus.hpp"

namespace stage {

/// Where a direction leads from the player's focused node: to the neighbor that it names, or else to the nearest node
/// that way on screen. `no_node` if there is none.
NodeIndex find_neighbor(const Tree& tree, const Focus& focus, int player, Nav direction);

} // namespace stage
