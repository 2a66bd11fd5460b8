#pragma once

#include "inspector/widgets.hpp"

#include <stage/node.hpp>

namespace stage::editor {

/// The canvas in this frame. Points of the panel are in ImGui's units, and pixels are those of `Node::to_screen`.
struct CanvasView {
    ImRect area;
    /// From the stage's pixels to the panel.
    Affine to_panel;
    /// Whether the pointer is over the canvas, and is not panning it.
    bool hovered = false;

    ImVec2 on_panel(Vec2 pixel) const {
        const Vec2 point = to_panel(pixel);
        return {point.x, point.y};
    }
    /// From a node's own units.
    ImVec2 on_panel(Node node, Vec2 point) const { return on_panel(node.to_screen()(point)); }
    /// The pointer, in the stage's pixels.
    Vec2 pointer() const {
        const ImVec2 point = ImGui::GetMousePos();
        return to_panel.inverse().value_or(Affine{})(Vec2{point.x, point.y});
    }
    /// The pointer, in a node's own units.
    Vec2 pointer_in(Node node) const { return node.to_screen().inverse().value_or(Affine{})(pointer()); }
};

/// Draws over the canvas, and may take a drag there. The tool that was added last is drawn last, and asked first.
class CanvasTool {
public:
    virtual ~CanvasTool() = default;

    /// Into `ImGui::GetWindowDrawList`.
    virtual void draw(const CanvasView& view) = 0;
    /// The child of a node that is under the pointer, where its children have no boxes of their own.
    virtual Node pick_in(const CanvasView& /*view*/, Node /*node*/) { return {}; }
    /// The left button went down. A tool that says true gets `drag` in each frame, and then `release`.
    virtual bool press(const CanvasView& /*view*/) { return false; }
    virtual void drag(const CanvasView& /*view*/) {}
    /// The canvas ends the document's gesture afterwards.
    virtual void release(const CanvasView& /*view*/) {}
    /// In place of `release`, after Escape. The canvas takes the gesture back.
    virtual void cancel() {}
};

} // namespace stage::editor
