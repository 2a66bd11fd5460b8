#pragma once

#include "canvas/canvas_state.hpp"

namespace stage::editor {

// Each adds its tool or its commands to the state's context.

/// Hovering, clicks, the drags of gestures.hpp, and the context menu.
void add_select_tool(CanvasState& state);
/// The handles that resize and turn the selection, and its origin.
void add_handle_tool(CanvasState& state);
/// Takes ImGui's drags of the type `stage.node`, whose data is the JSON text of a node.
void add_drop_tool(CanvasState& state);
/// Edits the text of `CanvasState::typing_in`.
void add_text_tool(CanvasState& state);
/// Draws line art, edits the points of shapes, and previews emitters.
void add_line_art_tool(CanvasState& state);
/// Shows 3D views, and picks and drags what is in them. Only where `Stage::view3d` is built.
void add_view3d_tool(CanvasState& state);
/// Aligning and distributing.
void add_arrange_commands(CanvasState& state);

/// Whether the node shows a text that the text tool can be asked to edit.
bool has_text(const Document& document, const NodePath& path);
/// Moves the selection by so many of its parent's units or, in a flex or grid, past a neighbor.
Result<> nudge(CanvasState& state, Vec2 by);
void draw_toolbar(CanvasState& state, Vec2 design_size);

} // namespace stage::editor
