#include "host/glfw/window_input.hpp"

namespace stage::glfw {

void WindowInput::add(Stage& stage) {
    stages_.add(stage);
    fit();
}

bool WindowInput::on_cursor_position(double x, double y) {
    const Vec2 position{static_cast<float>(x), static_cast<float>(y)};
    cursor_ = position;
    follow_cursor_mode();
    return !stages_.move(mouse, position);
}

bool WindowInput::on_cursor_enter(int entered) {
    stages_.set_mouse_inside(entered != 0);
    return true;
}

bool WindowInput::on_mouse_button(int button, int action, int mods) {
    const auto known = to_button(button);
    if (!known) return true;
    const Vec2 position = cursor();
    follow_cursor_mode();
    const bool taken = stages_.button(mouse, position, *known, to_action(action), to_modifiers(mods));
    return buttons_.reaches_game(button, to_action(action), taken);
}

bool WindowInput::on_scroll(double x, double y) {
    follow_cursor_mode();
    const auto held = [&](int key) { return glfwGetKey(window_, key) == GLFW_PRESS; };
    return !stages_.wheel({static_cast<float>(-x), static_cast<float>(-y)},
                          held(GLFW_KEY_LEFT_SHIFT) || held(GLFW_KEY_RIGHT_SHIFT));
}

bool WindowInput::on_key(int key, int scancode, int action, int mods) {
    const bool typing = stages_.wants_text();
    pressed_while_idle_ = action == GLFW_PRESS && !typing;
    return !input_method_.keeps(key, scancode, action, typing) && on_free_key(key, scancode, action, mods);
}

bool WindowInput::on_free_key(int key, int scancode, int action, int mods) {
    const bool taken = stages_.key(to_key(key, scancode), to_action(action), to_modifiers(mods));
    return keys_.reaches_game(scancode, to_action(action), taken);
}

bool WindowInput::on_character(unsigned character) {
    // The T that opens a chat is not typed into it.
    if (pressed_while_idle_ && stages_.wants_text()) return true;
    return !stages_.text(to_utf8(character));
}

// GLFW makes up a release for all that is held only after this, when there is no press left for one to finish.
bool WindowInput::on_focus(int focused) {
    has_focus_ = focused != 0;
    if (focused)
        input_method_.on_focus();
    else
        stages_.cancel_input();
    return true;
}

bool WindowInput::on_framebuffer_size(int /*width*/, int /*height*/) {
    fit();
    return true;
}

bool WindowInput::on_content_scale(float /*x*/, float /*y*/) {
    fit();
    return true;
}

/// The positions of a disabled cursor are not in the window.
void WindowInput::follow_cursor_mode() {
    const bool disabled = glfwGetInputMode(window_, GLFW_CURSOR) == GLFW_CURSOR_DISABLED;
    stages_.lock_mouse(disabled);
    if (disabled) cursor_.reset();
}

Vec2 WindowInput::cursor() {
    if (cursor_) return *cursor_;
    double x = 0;
    double y = 0;
    glfwGetCursorPos(window_, &x, &y);
    return {static_cast<float>(x), static_cast<float>(y)};
}

void WindowInput::fit() {
    host::WindowSize size;
    glfwGetWindowSize(window_, &size.width, &size.height);
    glfwGetFramebufferSize(window_, &size.pixel_width, &size.pixel_height);
    glfwGetWindowContentScale(window_, &size.density, nullptr);
    stages_.resize(size);
}

} // namespace stage::glfw
