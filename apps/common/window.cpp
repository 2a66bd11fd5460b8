#include "common/window.hpp"

#define GLFW_INCLUDE_GLCOREARB
#include <GLFW/glfw3.h>

namespace stage::app {
namespace {

Error give_up() {
    const char* reason = nullptr;
    glfwGetError(&reason);
    Error error{std::string{"cannot open a window: "} + (reason ? reason : "GLFW gives no reason")};
    glfwTerminate();
    return error;
}

} // namespace

Result<Window> Window::open(const WindowOptions& options) {
    if (!glfwInit()) return give_up();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, options.scales);
    GLFWwindow* window = glfwCreateWindow(options.width, options.height, options.title.c_str(), nullptr, nullptr);
    if (!window) return give_up();
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);
    return Window{window};
}

void Window::clear() const {
    // Looked up here, so that a program that may never open a window does not link libGL.
    const auto clear_buffer = reinterpret_cast<PFNGLCLEARBUFFERFVPROC>(glfwGetProcAddress("glClearBufferfv"));
    constexpr GLfloat black[] = {0, 0, 0, 1};
    clear_buffer(GL_COLOR, 0, black);
}

void Window::Close::operator()(GLFWwindow* window) const {
    glfwDestroyWindow(window);
    glfwTerminate();
}

} // namespace stage::app
