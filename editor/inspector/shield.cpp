#include "inspector/shield.hpp"

#include <algorithm>

namespace stage::editor {

Affine to_display(const Stage& stage) {
    const ImGuiViewport& display = *ImGui::GetMainViewport();
    const Vec2 pixels = stage.viewport();
    return {display.Size.x / std::max(pixels.x, 1.0F),
            0,
            0,
            display.Size.y / std::max(pixels.y, 1.0F),
            display.Pos.x,
            display.Pos.y};
}

ImVec2 mapped(const Affine& map, Vec2 point) {
    const Vec2 to = map(point);
    return {to.x, to.y};
}

Shield::Shield(Stage& stage) : stage_(stage), interceptors_(stage) {
    using enum EventType;
    interceptors_.add({pointer_move, pointer_down, pointer_up, wheel}, [this](const Event& event) {
        if (!cover_ || (event.target != cover_ && event.target.parent() != cover_)) return;
        event.stop();
        // An adapter that is in front of ImGui's backend keeps from it what the cover takes.
        const bool is_button = event.type == pointer_down || event.type == pointer_up;
        if (event.type != wheel && ImGui::GetCurrentContext()) {
            imgui::repeat_pointer(mapped(to_display(stage_), event.position),
                                  is_button && event.button == Button::primary ? 0 : -1, event.type == pointer_down);
        }
    });
    interceptors_.add({key_down, text, compose}, [this](const Event& event) {
        if (takes_keys_) event.stop();
    });
}

void Shield::follow(const ImGuiIO& io) {
    takes_keys_ = io.WantTextInput;
    const std::vector<Scene> scenes = stage_.scenes();
    if (scenes.empty()) return;
    // Made anew when it comes into use, so that it also lies over the popups that have opened since.
    const bool is_wanted_anew = io.WantCaptureMouse && cover_.get(prop::pointer) != Pointer::block;
    if ((is_wanted_anew || cover_.scene() != scenes.back()) && !stage_.captured()) cover_.remove();
    if (!cover_) cover_ = scenes.back().add_overlay();
    cover_.set(prop::display, Display::free);
    cover_.set(prop::pointer, io.WantCaptureMouse ? Pointer::block : Pointer::automatic);
    cover_windows();
}

void Shield::cover_windows() {
    const auto to_cover = (to_display(stage_) * cover_.to_screen()).inverse();
    if (!to_cover) return;
    // The picker has no background, and must find what is behind it.
    constexpr int no_pane =
        ImGuiWindowFlags_ChildWindow | ImGuiWindowFlags_NoMouseInputs | ImGuiWindowFlags_NoBackground;
    std::size_t count = 0;
    for (const ImGuiWindow* window : ImGui::GetCurrentContext()->Windows) {
        if (!window->Active && !window->WasActive) continue;
        if (window->Hidden || window->Flags & no_pane) continue;
        if (window->IsFallbackWindow && !window->WriteAccessed) continue;
        if (count == panes_.size()) panes_.emplace_back();
        Node& pane = panes_[count++];
        if (!pane) pane = cover_.add();
        const Rect box = (*to_cover)(Rect{window->Pos.x, window->Pos.y, window->Size.x, window->Size.y});
        pane.set(prop::pointer, Pointer::block);
        pane.set_pose(box.position(), 0);
        pane.set(prop::width, box.width);
        pane.set(prop::height, box.height);
    }
    for (; panes_.size() > count; panes_.pop_back()) panes_.back().remove();
}

} // namespace stage::editor
