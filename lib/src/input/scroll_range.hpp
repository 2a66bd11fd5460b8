#pragma once

#include "layout/text_box.hpp"
#include "tree/scroll_state.hpp"

namespace stage {

/// Whether a node's content starts at its right or its bottom.
bool starts_at_far_edge(const ComputedStyle& style, Axis axis);

/// How far a node's content reaches past the edges opposite those at which it starts: CSS's scrollable overflow.
Vec2 overflow_of(const Tree& tree, const LayoutPass& layout, Typesetter& typesetter, NodeIndex node);

/// Whether that is still `range` after a node inside the scroller has moved. It is quick, and may say no although it
/// is.
bool keeps_overflow(const Tree& tree, const LayoutPass& layout, NodeIndex scroller, NodeIndex moved, Vec2 range);

} // namespace stage
