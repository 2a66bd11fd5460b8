#pragma once

#include "host/glfw/translate.hpp"

#include <stage/geometry.hpp>

#include <bitset>
#include <vector>

namespace stage {
class Stage;
}

namespace stage::glfw {

/// Shares one window's events among its stages. Each `on_` function takes the arguments of a GLFW callback, and says
/// whether the game should hear the event too. A handler may add or remove stages during any of them.
class WindowInput {
public:
    explicit WindowInput(GLFWwindow* window) : window_(window) {}

    /// In front of those that are there.
    void add(Stage& stage);
    void remove(Stage& stage);
    bool empty() const;

    bool on_cursor_position(double x, double y);
    bool on_cursor_enter(int entered);
    bool on_mouse_button(int button, int action, int mods);
    bool on_scroll(double x, double y);
    bool on_key(int key, int scancode, int action, int mods);
    bool on_character(unsigned character);
    bool on_focus(int focused);
    bool on_framebuffer_size(int width, int height);
    bool on_content_scale(float x, float y);

private:
    template <class Visit>
    void for_each_stage(const Visit& visit);
    template <class Offer>
    bool offer_pointer(const Offer& offer);
    void leave_unless_held();
    bool cursor_disabled() const;
    Vec2 cursor_pixel();
    void fit(Stage& stage);

    GLFWwindow* window_;
    /// Back to front. One that is removed leaves a null, so that a walk over them keeps its place.
    std::vector<Stage*> stages_;
    /// In window coordinates, as of the event being handled; asking GLFW would give a later position.
    std::optional<Vec2> cursor_;
    bool cursor_outside_ = false;
    Vec2 pixels_per_coordinate_{1, 1};
    /// Those whose press the game did not hear.
    std::bitset<GLFW_KEY_LAST + 1> taken_keys_;
    std::bitset<GLFW_MOUSE_BUTTON_LAST + 1> taken_buttons_;
};

} // namespace stage::glfw
