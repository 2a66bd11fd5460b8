#pragma once

#include "inspector/live_views.hpp"

namespace stage::editor {

/// From the stage's pixels to ImGui's units.
Affine to_display(const Stage& stage);
ImVec2 mapped(const Affine& map, Vec2 point);

/// Keeps from a stage the input that is ImGui's.
class Shield {
public:
    explicit Shield(Stage& stage);
    ~Shield() { cover_.remove(); }
    Shield(const Shield&) = delete;
    Shield& operator=(const Shield&) = delete;

    void follow(const ImGuiIO& io);

private:
    /// ImGui wants the pointer only from the frame after it arrives, which is too late for a tap or a quick click.
    void cover_windows();

    Stage& stage_;
    /// What lies under each of ImGui's windows.
    std::vector<Node> panes_;
    /// An empty layer over all the rest.
    Node cover_;
    bool takes_keys_ = false;
    Interceptors interceptors_;
};

} // namespace stage::editor
