#pragma once

#include "shell/context.hpp"

#include <deque>
#include <variant>

struct GLFWwindow;

namespace stage::editor {

struct WindowEvents {
    Keys keys;
    /// Scenes that were dragged onto the window.
    std::vector<std::string> dropped;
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

    /// Sleeps until there is a reason for a frame. `poll` is called every so many seconds, and may give one.
    void wait(double poll_seconds, const std::function<bool()>& poll);
    /// `scale` is on top of the display's own.
    WindowEvents begin_frame(float scale);
    void end_frame(const std::string& title);
    /// The next frame comes without waiting for an event.
    void request_frame() { animation_due_ = began_at_ + 1.0 / 60; }

private:
    static constexpr double never = DBL_MAX;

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
        KeyChord chord;
        bool is_down;
    };
    struct Dropped {
        std::string path;
    };
    struct Closed {};
    struct Exposed {};
    using Event = std::variant<Moved, Scrolled, Clicked, Keyed, char32_t, Dropped, Closed, Exposed>;

    static void push(GLFWwindow* window, Event event);
    void listen();
    void deliver(const Event& event, WindowEvents& out);
    void follow_scale(float own_scale);

    GLFWwindow* window_;
    Kit& kit_;
    std::deque<Event> queue_;
    ImVec2 mouse_{-FLT_MAX, -FLT_MAX};
    std::array<bool, 3> buttons_ = {};
    Modifiers modifiers_;

    /// ImGui takes a few frames to open a popup, size it and move the focus.
    int settling_frames_ = 0;
    /// When a frame is owed without any event: to an animation, or to a tooltip.
    double animation_due_ = never;
    double tooltip_due_ = never;
    double poll_due_ = 0;
    double began_at_ = 0;
    double presented_at_ = 0;
    float scale_ = 0;
    std::string title_;
};

} // namespace stage::editor
