#include "controls.hpp"

#include <stage/glfw_input.hpp>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <cmath>

namespace demo {
namespace {

struct Keys {
    int left, right, up, down, act;
};

constexpr std::array<Keys, 2> player_keys = {
    {{GLFW_KEY_A, GLFW_KEY_D, GLFW_KEY_W, GLFW_KEY_S, GLFW_KEY_SPACE},
     {GLFW_KEY_LEFT, GLFW_KEY_RIGHT, GLFW_KEY_UP, GLFW_KEY_DOWN, GLFW_KEY_ENTER}}};

constexpr float dead_zone = 0.25F;

float along(bool less, bool more, float stick) {
    if (less != more) return more ? 1 : -1;
    return std::abs(stick) > dead_zone ? stick : 0;
}

} // namespace

Players read_controls(GLFWwindow* window, const stage::GlfwInput& input) {
    Players players;
    for (int player = 0; player < std::ssize(players); ++player) {
        GLFWgamepadstate pad{};
        if (!input.read_gamepad(player, pad)) pad = {};
        const auto holds = [&](int key, int button) {
            return glfwGetKey(window, key) == GLFW_PRESS || pad.buttons[button] == GLFW_PRESS;
        };
        const Keys& keys = player_keys[player];
        players[player] = {
            {along(holds(keys.left, GLFW_GAMEPAD_BUTTON_DPAD_LEFT), holds(keys.right, GLFW_GAMEPAD_BUTTON_DPAD_RIGHT),
                   pad.axes[GLFW_GAMEPAD_AXIS_LEFT_X]),
             along(holds(keys.up, GLFW_GAMEPAD_BUTTON_DPAD_UP), holds(keys.down, GLFW_GAMEPAD_BUTTON_DPAD_DOWN),
                   pad.axes[GLFW_GAMEPAD_AXIS_LEFT_Y])},
            holds(keys.act, GLFW_GAMEPAD_BUTTON_A)};
    }
    return players;
}

} // namespace demo
