#pragma once

#include "host/glfw/key_tap.hpp"
#include "host/glfw/translate.hpp"

#include <map>

namespace stage::glfw {

/// Keeps back the keys that the input method uses.
///
/// On X11, GLFW reports a press as it goes to the input method, and hides the copy that comes back if the input method
/// had no use for it. While text is typed the opposite is wanted: the press waits here, and its return sets it free.
/// A key that goes to no input method never waits.
class InputMethod {
public:
    /// `deliver` is given the keys that come back. It may destroy this.
    InputMethod(GLFWwindow* window, GLFWkeyfun deliver);

    /// Hears each of GLFW's key events, and says whether it is kept back.
    bool keeps(int key, int scancode, int action, bool typing);
    void on_focus() { tap_.step_in_front(); }

private:
    struct KeyState {
        int key = GLFW_KEY_UNKNOWN;
        /// Presses that were kept back, and may yet return.
        int waiting = 0;
        bool released = false;
        /// Whether its press was passed on, so that its release must be.
        bool delivered = true;
    };

    void hear(const TappedKey& tapped);

    GLFWkeyfun deliver_;
    KeyTap tap_;
    /// By scancode.
    std::map<int, KeyState> keys_;
    /// Of the press that GLFW is about to report.
    bool filtered_ = false;
    std::uint32_t last_filtered_time_ = 0;
    /// Whether the last thing tapped was committed text.
    bool committed_ = false;
};

} // namespace stage::glfw
