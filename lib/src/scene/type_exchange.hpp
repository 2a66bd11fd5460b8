#pragma once

#include "tree/node_types.hpp"

/// A game's node types as JSON, so that tools can check and edit scenes that use them. Behaviours stay in the game.
namespace stage {

Json export_types(const NodeTypes& types);
/// All or none, less those that are there already: a game that uses the widgets exports them among its own.
Result<> import_types(NodeTypes& types, const Json& json);

} // namespace stage
