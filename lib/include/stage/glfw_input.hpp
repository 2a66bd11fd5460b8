#pragma once

#include <stage/input.hpp>

#include <memory>

struct GLFWgamepadstate;
struct GLFWwindow;

namespace stage {

class Stage;

/// Feeds a GLFW window's input, size and density to a stage, and gives it the system's clipboard, for as long as it
/// lives. GLFW gives the text that an input method commits, but not its composition.
/// The callbacks that the game set before stay in force: they get every event that the UI does not take, and the
/// release of every key and button whose press they got. The window's user pointer is not touched.
/// Set the game's callbacks first: one set later replaces the adapter's, unless it calls the one that it replaced.
/// Of several adapters on one window, the later is in front. While the cursor is disabled, the mouse is the game's.
/// Destroy it before the window and the stage.
class GlfwInput {
public:
    GlfwInput(Stage& stage, GLFWwindow* window);
    ~GlfwInput();
    GlfwInput(const GlfwInput&) = delete;
    GlfwInput& operator=(const GlfwInput&) = delete;

    /// GLFW has no events for gamepads, so call this each frame; one call serves all the window's stages. A pad that
    /// connects gets the first player who has none. Says whether any is connected.
    bool poll_gamepads() const;
    /// In place of `glfwGetGamepadState`: the player's pad as last polled, with all that the UI took at rest.
    /// False if the player has none.
    bool read_gamepad(int player, GLFWgamepadstate& state) const;

    /// The arguments of GLFW's key callback as a stage would get them, for a game's own shortcuts.
    static KeyChord chord_of(int key, int scancode, int mods);

private:
    class Adapter;
    std::unique_ptr<Adapter> adapter_;
};

} // namespace stage
