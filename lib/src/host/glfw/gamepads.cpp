#include "host/glfw/gamepads.hpp"

namespace stage::glfw {
namespace {

constexpr std::pair<int, PadButton> buttons[] = {{GLFW_GAMEPAD_BUTTON_A, PadButton::south},
                                                 {GLFW_GAMEPAD_BUTTON_B, PadButton::east},
                                                 {GLFW_GAMEPAD_BUTTON_X, PadButton::west},
                                                 {GLFW_GAMEPAD_BUTTON_Y, PadButton::north},
                                                 {GLFW_GAMEPAD_BUTTON_DPAD_UP, PadButton::up},
                                                 {GLFW_GAMEPAD_BUTTON_DPAD_DOWN, PadButton::down},
                                                 {GLFW_GAMEPAD_BUTTON_DPAD_LEFT, PadButton::left},
                                                 {GLFW_GAMEPAD_BUTTON_DPAD_RIGHT, PadButton::right},
                                                 {GLFW_GAMEPAD_BUTTON_LEFT_BUMPER, PadButton::left_shoulder},
                                                 {GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER, PadButton::right_shoulder},
                                                 {GLFW_GAMEPAD_BUTTON_LEFT_THUMB, PadButton::left_stick},
                                                 {GLFW_GAMEPAD_BUTTON_RIGHT_THUMB, PadButton::right_stick},
                                                 {GLFW_GAMEPAD_BUTTON_BACK, PadButton::select},
                                                 {GLFW_GAMEPAD_BUTTON_START, PadButton::start}};

constexpr std::pair<int, PadButton> triggers[] = {{GLFW_GAMEPAD_AXIS_LEFT_TRIGGER, PadButton::left_trigger},
                                                  {GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER, PadButton::right_trigger}};

/// The y axis of each is the next.
constexpr std::pair<int, Stick> sticks[] = {{GLFW_GAMEPAD_AXIS_LEFT_X, Stick::left},
                                            {GLFW_GAMEPAD_AXIS_RIGHT_X, Stick::right}};

/// GLFW's triggers go from -1 to 1.
constexpr GLFWgamepadstate at_rest{.buttons = {}, .axes = {0, 0, 0, 0, -1, -1}};

} // namespace

bool Gamepads::poll(bool has_focus) {
    bool any = false;
    for (int joystick = 0; joystick <= GLFW_JOYSTICK_LAST; ++joystick) {
        GLFWgamepadstate state;
        if (!glfwGetGamepadState(joystick, &state)) {
            pads_.disconnect(joystick);
        } else if (const std::optional<int> player = pads_.connect(joystick)) {
            follow(*player, has_focus ? state : at_rest);
            any = true;
        }
    }
    return any;
}

void Gamepads::follow(int player, const GLFWgamepadstate& state) {
    states_[player] = state;
    for (const auto& [x, stick] : sticks) pads_.tilt(player, stick, {state.axes[x], state.axes[x + 1]});
    for (const auto& [axis, trigger] : triggers) pads_.pull(player, trigger, (state.axes[axis] + 1) / 2);
    for (const auto& [code, button] : buttons) pads_.set(player, button, state.buttons[code] == GLFW_PRESS);
}

std::optional<GLFWgamepadstate> Gamepads::state_for_game(int player) const {
    if (!pads_.device_of(player)) return std::nullopt;
    GLFWgamepadstate state = states_[player];
    for (const auto& [x, stick] : sticks) {
        if (pads_.is_taken(player, stick)) state.axes[x] = state.axes[x + 1] = 0;
    }
    for (const auto& [axis, trigger] : triggers) {
        if (pads_.is_taken(player, trigger)) state.axes[axis] = at_rest.axes[axis];
    }
    for (const auto& [code, button] : buttons) {
        if (pads_.is_taken(player, button)) state.buttons[code] = GLFW_RELEASE;
    }
    return state;
}

} // namespace stage::glfw
