#pragma once

#include "host/common/stage_stack.hpp"
#include "host/glfw/gamepads.hpp"
#include "host/glfw/input_method.hpp"

namespace stage::glfw {

/// Gives one window's events to its stages. Each `on_` function takes the arguments of a GLFW callback, and says
/// whether the game should hear the event too. A handler may add or remove stages during any of them.
class WindowInput {
public:
    /// `deliver_key` calls `on_free_key`, and then the game if that says so.
    WindowInput(GLFWwindow* window, GLFWkeyfun deliver_key) : window_(window), input_method_(window, deliver_key) {}

    /// In front of those that are there.
    void add(Stage& stage);
    void remove(Stage& stage) { stages_.remove(stage); }
    bool empty() const { return stages_.empty(); }

    bool on_cursor_position(double x, double y);
    bool on_cursor_enter(int entered);
    bool on_mouse_button(int button, int action, int mods);
    bool on_scroll(double x, double y);
    bool on_key(int key, int scancode, int action, int mods);
    /// A key that the input method has no use for.
    bool on_free_key(int key, int scancode, int action, int mods);
    bool on_character(unsigned character);
    bool on_focus(int focused);
    bool on_framebuffer_size(int width, int height);
    bool on_content_scale(float x, float y);

    bool poll_gamepads() { return gamepads_.poll(has_focus_); }
    const Gamepads& gamepads() const { return gamepads_; }

private:
    void follow_cursor_mode();
    Vec2 cursor();
    void fit();

    GLFWwindow* window_;
    host::StageStack stages_;
    Gamepads gamepads_{stages_};
    InputMethod input_method_;
    /// As of the last event; asking GLFW could tell of a loss before the stages have let go.
    bool has_focus_ = true;
    /// As of the event being handled; asking GLFW would give a later position.
    std::optional<Vec2> cursor_;
    host::Presses keys_;
    host::Presses buttons_;
    /// Whether the last key event was a press at a time when no stage wanted text.
    bool pressed_while_idle_ = false;
};

} // namespace stage::glfw
