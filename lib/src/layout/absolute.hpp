#pragma once

#include "layout/layouter.hpp"

namespace stage::layout {

/// Where in its parent's content box an absolute box goes along an axis that has no insets:
/// 0 is the left or top, 0.5 the middle and 1 the right or bottom.
using StaticPosition = Vec2;

/// Places a node in the padding box of its parent, which has its own box already (CSS Positioned Layout).
void place_absolute(Layouter& layouter, NodeIndex node, StaticPosition position);

/// How far `left`, `top`, `right` and `bottom` move a box from where its container put it.
Vec2 relative_offset(const LayoutStyle& style, Vec2 containing_block, Direction direction);

} // namespace stage::layout
