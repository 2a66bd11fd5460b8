#pragma once

#include "layout/layouter.hpp"

namespace stage::layout {

/// Where in the room for it an absolute box goes along an axis that has no insets:
/// 0 is the left or top, 0.5 the middle and 1 the right or bottom.
using StaticPosition = Vec2;

/// Within the node's own box.
Rect padding_box(const NodeRecord& record);

/// Places a node in its containing block (CSS Positioned Layout). Both rectangles are within its parent's box.
void place_absolute(Layouter& layouter, NodeIndex node, const Rect& block, const Rect& static_room,
                    StaticPosition position);

/// How far `left`, `top`, `right` and `bottom` move a box from where its container put it.
Vec2 relative_offset(const LayoutStyle& style, Vec2 containing_block, Direction direction);

} // namespace stage::layout
