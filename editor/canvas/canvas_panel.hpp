#pragma once

#include "canvas/frame_crop.hpp"
#include "shell/context.hpp"

namespace stage::editor {

/// Shows the scene at its design size, drawn by the game's renderer at the display's own resolution.
class CanvasPanel final : public Panel {
public:
    explicit CanvasPanel(Context& context);

    void draw() override;
    void draw_status() override;

    /// 1 is the size at which a game's window would show it.
    float zoom() const { return zoom_; }
    /// About the middle of the panel.
    void set_zoom(float zoom) { zoom_about(area_.GetCenter(), zoom); }
    /// Keeps the whole scene in view, until the designer pans or zooms.
    void fit() { fitted_ = true; }
    Vec2 design_size() const;

private:
    void navigate();
    /// Says whether a tool has the pointer.
    bool drive_tools(const CanvasView& view);
    void zoom_about(ImVec2 point, float zoom);
    void draw_picture();
    void draw_outline(Node node, float thickness) const;
    void draw_selection() const;

    /// The size of the scene in ImGui's units.
    ImVec2 shown_size() const;
    /// Where the scene lies in ImGui's units, on whole pixels.
    ImRect board() const;
    /// From the stage's pixels to ImGui's units.
    Affine to_panel() const;

    Context& context_;
    Stage& stage_;
    Document& document_;
    GlRenderer& renderer_;
    FrameCrop crop_;
    /// The tool that has the pointer.
    CanvasTool* held_ = nullptr;
    ImRect area_;
    bool fitted_ = true;
    float zoom_ = 1;
    /// From the middle of the panel to that of the scene.
    ImVec2 pan_;
};

} // namespace stage::editor
