#pragma once

#include "canvas/frame_crop.hpp"
#include "shell/context.hpp"

namespace stage::editor {

/// The player's window as it lies in the canvas: its pan and zoom, and its picture, which the game's renderer draws
/// at the display's own resolution.
class Board {
public:
    explicit Board(Context& context) : context_(context) {}

    /// 1 is the size at which a game's window would show it.
    float zoom() const { return zoom_; }
    void zoom_about(ImVec2 point, float zoom);
    /// About the middle of the panel.
    void set_zoom(float zoom) { zoom_about(area_.GetCenter(), zoom); }
    void pan(ImVec2 by);
    /// Keeps the whole scene in view, until the designer pans or zooms.
    void fit() { fitted_ = true; }
    /// Fills the panel with that part of the stage's pixels.
    void frame(const Rect& pixels);

    Vec2 design_size() const;
    /// Settles its place in `area` for a window of that size, and sizes the stage to suit.
    void place(const ImRect& area, Vec2 size);
    /// Where the scene lies in ImGui's units, on whole pixels.
    ImRect box() const;
    /// From the stage's pixels to ImGui's units.
    Affine to_panel() const;
    void draw();

private:
    /// In ImGui's units.
    ImVec2 shown_size() const;
    void size_stage();

    Context& context_;
    FrameCrop crop_;
    ImRect area_;
    Vec2 size_{1, 1};
    bool fitted_ = true;
    float zoom_ = 1;
    /// From the middle of the panel to that of the scene.
    ImVec2 pan_;
};

} // namespace stage::editor
