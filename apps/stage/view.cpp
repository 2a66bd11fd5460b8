#include "common/report.hpp"
#include "common/window.hpp"
#include "script/state.hpp"
#include "session.hpp"
#include "view_inspector.hpp"

#include <stage/gl_renderer.hpp>
#include <stage/glfw_input.hpp>
#include <stage/vector/renderer.hpp>
#include <stage/view3d/renderer.hpp>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <algorithm>
#include <utility>

namespace stage::app {
namespace {

constexpr double seconds_between_polls = 0.2;
/// Paces an animation where the display does not, as between the blinks of a caret, when nothing is drawn.
constexpr double seconds_a_frame = 1.0 / 120;

/// What the window's callbacks change.
struct Viewing {
    std::optional<std::uint64_t> shown_frame;
    bool inspects = false;
    GLFWkeyfun next_key_callback = nullptr;

    static Viewing& of(GLFWwindow* window) { return *static_cast<Viewing*>(glfwGetWindowUserPointer(window)); }
};

/// Shows the stage until the window is closed. It draws only when the picture is new or the system has lost it.
Result<> show(Stage& ui, const Window& window, const std::string& path) {
    Viewing viewing;
    glfwSetWindowUserPointer(window.handle(), &viewing);
    glfwSetWindowRefreshCallback(window.handle(), [](GLFWwindow* handle) { Viewing::of(handle).shown_frame.reset(); });
    const GlfwInput input{ui, window.handle()};
    // In front of the adapter, as the scene may take any key.
    viewing.next_key_callback =
        glfwSetKeyCallback(window.handle(), [](GLFWwindow* handle, int key, int scancode, int action, int mods) {
            Viewing& own = Viewing::of(handle);
            if (key != GLFW_KEY_F12) return own.next_key_callback(handle, key, scancode, action, mods);
            if (action == GLFW_PRESS) own.inspects = !own.inspects;
        });
    GlRenderer renderer{glfwGetProcAddress};
    const VectorRenderer lines{renderer, glfwGetProcAddress};
    const View3dRenderer views{renderer, glfwGetProcAddress};
    std::string last_problem;

    std::optional<ViewInspector> inspector;
    double updated = glfwGetTime();
    double polled = updated;
    while (!glfwWindowShouldClose(window.handle())) {
        const double now = glfwGetTime();
        if (now - polled >= seconds_between_polls) {
            polled = now;
            const Result<bool> reloaded = ui.reload_changed();
            if (!reloaded) report(reloaded.error());
            if (reloaded && *reloaded) std::fprintf(stderr, "%s: reloaded\n", path.c_str());
        }
        const bool has_gamepad = input.poll_gamepads();
        ui.update(now - std::exchange(updated, now));
        if (viewing.inspects != inspector.has_value()) {
            viewing.inspects ? static_cast<void>(inspector.emplace(ui, window.handle())) : inspector.reset();
            viewing.shown_frame.reset();
        }
        if (inspector) inspector->update(viewing.inspects);
        const Frame& frame = ui.frame();
        if (std::exchange(viewing.shown_frame, frame.number) != frame.number || inspector) {
            window.clear();
            if (Result<> drawn = renderer.draw(frame); !drawn) return drawn;
            const Result<> status = views.status();
            if (std::exchange(last_problem, status.error().text()) != status.error().text()) report(status.error());
            if (inspector) ViewInspector::draw();
            glfwSwapBuffers(window.handle());
        }
        glfwWaitEventsTimeout(has_gamepad || inspector || ui.is_animating()
                                  ? std::max(0.0, now + seconds_a_frame - glfwGetTime())
                                  : seconds_between_polls);
    }
    return {};
}

} // namespace

Result<> view(const Options& options) {
    Stage ui;
    on_reported_events(ui, [](const Json& event) {
        std::puts(event.compact().c_str());
        std::fflush(stdout);
    });
    if (Result<> started = start_session(ui, options); !started) return started;
    const Result<Window> window = Window::open(
        {.title = options.scene + " - stage view", .width = options.width, .height = options.height, .scales = false});
    return window ? show(ui, *window, options.scene) : window.error();
}

} // namespace stage::app
