#pragma once

#include "families.hpp"

namespace stage::widgets {

NodeType tilemap_type();
NodeType map_layer_type();
NodeType sprites_type();

} // namespace stage::widgets
