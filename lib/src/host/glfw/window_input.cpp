#include "host/glfw/window_input.hpp"

#include <stage/stage.hpp>

#include <algorithm>

namespace stage::glfw {
namespace {

/// Whether the game hears an event of a key or button, which it must if it ends a press that the game heard.
template <std::size_t count>
bool reaches_game(std::bitset<count>& taken_presses, int code, int action, bool taken) {
    const bool hidden = action == GLFW_PRESS || taken_presses[code];
    taken_presses[code] = hidden && taken && action != GLFW_RELEASE;
    return !taken || (action == GLFW_RELEASE && !hidden);
}

} // namespace

void WindowInput::add(Stage& stage) {
    while (!stages_.empty() && !stages_.back()) stages_.pop_back();
    stages_.push_back(&stage);
    fit(stage);
}

void WindowInput::remove(Stage& stage) {
    *std::ranges::find(stages_, &stage) = nullptr;
}

bool WindowInput::empty() const {
    return std::ranges::none_of(stages_, std::identity{});
}

/// Front to back.
template <class Visit>
void WindowInput::for_each_stage(const Visit& visit) {
    for (std::size_t i = stages_.size(); i-- > 0;)
        if (i < stages_.size() && stages_[i]) visit(*stages_[i]);
}

/// A stage that holds the mouse has it alone. Otherwise those behind the first that takes the event lose the mouse.
template <class Offer>
bool WindowInput::offer_pointer(const Offer& offer) {
    Stage* holder = nullptr;
    for_each_stage([&](Stage& stage) {
        if (stage.captured()) holder = &stage;
    });
    bool hidden = false;
    if (cursor_disabled()) {
        cursor_.reset();
        hidden = true;
    } else if (holder) {
        return offer(*holder);
    }
    bool taken = false;
    for_each_stage([&](Stage& stage) {
        if (hidden || taken)
            stage.pointer_leave();
        else
            taken = offer(stage);
    });
    return taken;
}

/// A drag goes on outside the window.
void WindowInput::leave_unless_held() {
    for_each_stage([](Stage& stage) {
        if (!stage.captured()) stage.pointer_leave();
    });
}

bool WindowInput::on_cursor_position(double x, double y) {
    cursor_ = Vec2{static_cast<float>(x), static_cast<float>(y)};
    return !offer_pointer([&](Stage& stage) { return stage.pointer_move(cursor_pixel()); });
}

bool WindowInput::on_cursor_enter(int entered) {
    cursor_outside_ = !entered;
    if (cursor_outside_) leave_unless_held();
    return true;
}

bool WindowInput::on_mouse_button(int button, int action, int mods) {
    const auto known = to_button(button);
    if (!known) return true;
    const bool taken = offer_pointer([&](Stage& stage) {
        return action == GLFW_PRESS ? stage.pointer_down(cursor_pixel(), mouse, *known, to_modifiers(mods))
                                    : stage.pointer_up(cursor_pixel(), mouse, *known);
    });
    if (cursor_outside_) leave_unless_held();
    return reaches_game(taken_buttons_, button, action, taken);
}

bool WindowInput::on_scroll(double x, double y) {
    return !offer_pointer([&](Stage& stage) { return stage.wheel({static_cast<float>(-x), static_cast<float>(-y)}); });
}

bool WindowInput::on_key(int key, int scancode, int action, int mods) {
    const Key known = to_key(key, scancode);
    if (known == Key::unknown) return true;
    bool taken = false;
    for_each_stage([&](Stage& stage) {
        // Any stage may be waiting for a release.
        if (action == GLFW_RELEASE)
            taken |= stage.key_up(known, to_modifiers(mods));
        else if (!taken)
            taken = stage.key_down(known, to_modifiers(mods), action == GLFW_REPEAT);
    });
    return reaches_game(taken_keys_, key, action, taken);
}

bool WindowInput::on_character(unsigned character) {
    const std::string text = to_utf8(character);
    bool taken = false;
    for_each_stage([&](Stage& stage) { taken = taken || stage.text_input(text); });
    return !taken;
}

// GLFW makes up a release for all that is held only after this, when there is no press left for one to finish.
bool WindowInput::on_focus(int focused) {
    if (!focused) for_each_stage([](Stage& stage) { stage.cancel_input(); });
    return true;
}

bool WindowInput::on_framebuffer_size(int /*width*/, int /*height*/) {
    for_each_stage([this](Stage& stage) { fit(stage); });
    return true;
}

bool WindowInput::on_content_scale(float /*x*/, float /*y*/) {
    for_each_stage([this](Stage& stage) { fit(stage); });
    return true;
}

bool WindowInput::cursor_disabled() const {
    return glfwGetInputMode(window_, GLFW_CURSOR) == GLFW_CURSOR_DISABLED;
}

Vec2 WindowInput::cursor_pixel() {
    if (!cursor_) {
        double x = 0;
        double y = 0;
        glfwGetCursorPos(window_, &x, &y);
        cursor_ = Vec2{static_cast<float>(x), static_cast<float>(y)};
    }
    return {cursor_->x * pixels_per_coordinate_.x, cursor_->y * pixels_per_coordinate_.y};
}

void WindowInput::fit(Stage& stage) {
    int width = 0;
    int height = 0;
    int window_width = 0;
    int window_height = 0;
    float density = 1;
    glfwGetFramebufferSize(window_, &width, &height);
    glfwGetWindowSize(window_, &window_width, &window_height);
    glfwGetWindowContentScale(window_, &density, nullptr);
    // A minimized window may have no size; the layout stays as it will be needed again.
    if (std::min({width, height, window_width, window_height}) <= 0) return;
    pixels_per_coordinate_ = {static_cast<float>(width) / static_cast<float>(window_width),
                              static_cast<float>(height) / static_cast<float>(window_height)};
    stage.set_viewport(width, height, density);
}

} // namespace stage::glfw
