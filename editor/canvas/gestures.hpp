#pragma once

#include "canvas/canvas_state.hpp"

// The drags that begin on a node or on nothing. Each is a tool that lasts for one drag, begun at the pixel `from`.
namespace stage::editor {

/// Moves the selection or, if a flex or grid places all of it, reorders it; with Alt, a copy of it.
/// Null if none of it can move.
std::unique_ptr<CanvasTool> begin_move(CanvasState& state, const CanvasView& canvas, Vec2 from);
std::unique_ptr<CanvasTool> begin_box_selection(CanvasState& state, Vec2 from);

} // namespace stage::editor
