#pragma once

#include <cstdint>
#include <functional>

struct GLFWwindow;

namespace stage::glfw {

/// A key press as X11 has it, just before GLFW does.
struct TappedKey {
    /// 0 for text that the input method commits.
    int scancode = 0;
    /// As GLFW has them.
    int mods = 0;
    /// In milliseconds; 0 for a key that the input method made itself.
    std::uint32_t time = 0;
    /// Whether it went to the input method, which may give it back later.
    bool filtered = false;
};

/// Sees what X11's input method does with a window's key presses, which GLFW keeps to itself.
/// On other platforms it sees nothing.
struct KeyTap {
    KeyTap(GLFWwindow* tapped, std::function<void(const TappedKey&)> listener);
    ~KeyTap();
    KeyTap(const KeyTap&) = delete;
    KeyTap& operator=(const KeyTap&) = delete;

    /// The input method steps in front of the tap whenever the window gains focus, and may at other times.
    void step_in_front();

    GLFWwindow* const window;
    /// It may destroy the tap.
    const std::function<void(const TappedKey&)> hear;
};

} // namespace stage::glfw
