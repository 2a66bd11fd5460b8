#pragma once

#include "shell/context.hpp"

namespace stage::editor {

/// A child window, for as long as this lives.
class Pane {
public:
    Pane(const char* id, ImVec2 size, ImVec2 padding, ImU32 color = palette::none, ImGuiWindowFlags flags = 0);
    ~Pane() { ImGui::EndChild(); }
    Pane(const Pane&) = delete;
    Pane& operator=(const Pane&) = delete;
};

inline constexpr ImGuiWindowFlags no_scrolling = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

/// The sizes of the docks and the panel in front of each, which all open scenes share.
class Docks {
public:
    void draw(Context& context, const ImRect& area);
    void show(const Panel& panel);
    bool is_shown(const Context& context, const Panel& panel) const;
    /// Folds the bottom dock down to its tabs, or opens it.
    void toggle_bottom() { bottom_is_open_ = !bottom_is_open_; }

    Json to_json() const;
    /// Skips what makes no sense.
    void restore(const Json& json);

private:
    void draw_dock(Context& context, Dock dock, const ImRect& box);
    void draw_tabs(const Context& context, Dock dock, const ImRect& strip);
    /// Null for a dock with no panel.
    Panel* front_of(const Context& context, Dock dock) const;

    // In the editor's units.
    float left_ = 260;
    float right_ = 372;
    float bottom_ = 230;
    float lower_left_ = 250;
    bool bottom_is_open_ = false;
    /// Titles, by dock.
    std::array<std::string, 5> fronts_;
};

} // namespace stage::editor
