#pragma once

// The marks that the canvas draws over a scene, into the current ImGui window. A `map` leads to the panel.

#include "canvas/snapper.hpp"
#include "shell/canvas_tool.hpp"

namespace stage::editor {

namespace palette {
inline constexpr ImU32 guide = IM_COL32(0xff, 0x5c, 0x8a, 0xff);
} // namespace palette

inline ImVec2 to_imgui(Vec2 point) {
    return {point.x, point.y};
}

inline Vec2 from_imgui(ImVec2 point) {
    return {point.x, point.y};
}

/// Of a very large selection, only so many nodes are outlined.
inline constexpr std::size_t most_outlines = 200;

/// Whether the pointer is that near to a point.
bool is_near(ImVec2 point, float radius);
float marker_radius();

void draw_line(const Affine& map, Vec2 from, Vec2 to, ImU32 color, float thickness);
void draw_outline(const Affine& map, const Rect& box, ImU32 color, float thickness);
void draw_fill(const Affine& map, const Rect& box, ImU32 color);
/// Around its box or, if it has none, its marker.
void draw_outline(const CanvasView& canvas, View view, Node node, float thickness);
void draw_marker(ImVec2 center, Node node);
void draw_guides(const Affine& map, std::span<const Snapper::Guide> guides);
/// `top` is the middle of its top. It is kept inside the window.
void draw_tag(ImVec2 top, const std::string& text);

/// Shades a node's margin, its padding and the gaps between its children.
void draw_spacing(const Affine& map, Node node);
/// Over `area` of the panel. Lines that would be too close are left out.
void draw_grid(const Affine& map, float step, const ImRect& area);

} // namespace stage::editor
