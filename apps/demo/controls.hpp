#pragma once

#include <stage/geometry.hpp>

#include <array>

struct GLFWwindow;

namespace stage {
class GlfwInput;
}

namespace demo {

/// What one player is holding.
struct Controls {
    /// Each part is from -1 to 1, and y is down.
    stage::Vec2 direction;
    bool acting = false;
};

using Players = std::array<Controls, 2>;

/// The first player has W, A, S, D and Space, the second the arrows and Enter, and each a gamepad.
Players read_controls(GLFWwindow* window, const stage::GlfwInput& input);

} // namespace demo
