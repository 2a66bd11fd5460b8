#pragma once

#include "host/common/pads.hpp"
#include "host/glfw/translate.hpp"

namespace stage::glfw {

/// Turns the states of GLFW's gamepads into the changes that stages take.
class Gamepads {
public:
    explicit Gamepads(host::StageStack& stages) : pads_(stages) {}

    /// Says whether any is connected. While the window is not in focus, all read as being at rest.
    bool poll(bool has_focus);
    /// As of the last poll, with what the UI took at rest.
    std::optional<GLFWgamepadstate> state_for_game(int player) const;

private:
    void follow(int player, const GLFWgamepadstate& state);

    host::Pads pads_;
    std::array<GLFWgamepadstate, limits::players> states_ = {};
};

} // namespace stage::glfw
