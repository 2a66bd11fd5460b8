#pragma once

#include "tree/node_types.hpp"

namespace stage {

/// JSON Schema, draft 7, which is what editors' validators know best.
Json scene_schema(const NodeTypes& types);

} // namespace stage
