#pragma once

#include "shell/context.hpp"

#include <deque>
#include <variant>

struct GLFWwindow;

namespace stage::editor {

struct WindowEvents {
    Keys keys;
    bool wants_close = false;
};

/// Runs ImGui in a GLFW window, and sleeps while nothing happens.
///
/// ImGui samples input once a frame, and would miss a key that goes down and up between two. So events are queued,
/// and each key and button gets a frame of its own; while more are waiting, most frames are not drawn.
class ImGuiWindowHost {
public:
    ImGuiWindowHost(GLFWwindow* window, Kit& kit);
    ~ImGuiWindowHost();
    ImGuiWindowHost(const ImGuiWindowHost&) = delete;
    ImGuiWindowHost& operator=(const ImGuiWindowHost&) = delete;

    /// Waits until there is a reason for a frame.
    WindowEvents begin_frame();
    void end_frame(const std::string& title);
    /// The next frame comes without waiting for an event.
    void request_frame() { wants_frame_ = true; }

private:
    struct Moved {
        ImVec2 to;
    };
    struct Scrolled {
        double x, y;
    };
    struct Clicked {
        int button, action, mods;
    };
    struct Keyed {
        int key, scancode, action, mods;
    };
    struct Closed {};
    struct Exposed {};
    using Event = std::variant<Moved, Scrolled, Clicked, Keyed, char32_t, Closed, Exposed>;

    static void push(GLFWwindow* window, Event event);
    void listen();
    void wait();
    void deliver(const Event& event, WindowEvents& out);
    void follow_scale();

    GLFWwindow* window_;
    Kit& kit_;
    std::deque<Event> queue_;
    ImVec2 mouse_{-FLT_MAX, -FLT_MAX};
    std::array<bool, 3> buttons_ = {};
    Modifiers modifiers_;

    /// ImGui takes a few frames to open a popup, size it and move the focus.
    int settling_frames_ = 0;
    bool wants_frame_ = false;
    bool owes_tooltip_frame_ = false;
    double presented_at_ = 0;
    float scale_ = 0;
    std::string title_;
};

} // namespace stage::editor
