#pragma once

#include <stage/error.hpp>

#include <memory>

struct GLFWwindow;

namespace stage::app {

struct WindowOptions {
    std::string title;
    int width = 1280;
    int height = 720;
    /// Whether the size grows with a HiDPI display's density, or is in pixels.
    bool scales = true;
};

/// A program's one GLFW window, with an OpenGL 3.3 core context that is current and waits for the display.
/// GLFW lives as long as it does.
class Window {
public:
    static Result<Window> open(const WindowOptions& options);

    GLFWwindow* handle() const { return handle_.get(); }
    /// Fills the bound framebuffer with opaque black.
    void clear() const;

private:
    struct Close {
        void operator()(GLFWwindow* window) const;
    };
    explicit Window(GLFWwindow* handle) : handle_(handle) {}

    std::unique_ptr<GLFWwindow, Close> handle_;
};

} // namespace stage::app
