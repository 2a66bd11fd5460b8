// A small game with a Stage UI. `stage-demo [FOLDER]` loads its screens from the samples, or from FOLDER, and reloads
// them when they are saved. `--screen NAME` starts at one of the extras.

#include "common/data_file.hpp"
#include "common/report.hpp"
#include "common/window.hpp"
#include "game.hpp"
#include "scenery.hpp"

#include <stage/gl_renderer.hpp>
#include <stage/glfw_input.hpp>
#include <stage/vector.hpp>
#include <stage/vector/renderer.hpp>
#include <stage/view3d.hpp>
#include <stage/view3d/renderer.hpp>
#include <stage/widgets.hpp>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <algorithm>
#include <utility>

using namespace demo;
using stage::app::report;

namespace {

/// The game's own callback hears only what the UI does not take: a click on the hotbar never lifts the lantern.
void on_mouse_button(GLFWwindow* window, int button, int action, int /*mods*/) {
    Game& game = *static_cast<Game*>(glfwGetWindowUserPointer(window));
    if (button <= GLFW_MOUSE_BUTTON_MIDDLE)
        game.press(stage::binding_name(static_cast<stage::Button>(button)), action == GLFW_PRESS);
}

int usage(int status = 2) {
    std::string names;
    for (const Extra& extra : extras) names += (names.empty() ? "" : "|") + std::string{extra.name};
    std::fprintf(status == 0 ? stdout : stderr,
                 "usage: stage-demo [--screen %s] [FOLDER with menu.json and the other screens]\n", names.c_str());
    return status;
}

} // namespace

int main(int argc, char** argv) {
    const char* folder = nullptr;
    const char* screen = nullptr;
    for (int index = 1; index < argc; ++index) {
        if (std::string_view{argv[index]} == "--help") return usage(0);
        if (std::string_view{argv[index]} == "--screen" && index + 1 < argc) {
            screen = argv[++index];
        } else if (argv[index][0] == '-' || std::exchange(folder, argv[index])) {
            return usage();
        }
    }
    if (screen && std::ranges::count(extras, screen, &Extra::name) == 0) return usage();

    stage::Stage ui;
    stage::add_widgets(ui);
    if (const auto art = stage::add_vector(ui); !art) return report(art.error());
    stage::add_view3d(ui);
    Game game{ui, folder ? folder : stage::app::data_file("assets/samples")};
    if (game.screen().empty() || (screen && !game.open_extra(screen))) return 1;

    const auto opened = stage::app::Window::open({.title = "Emberwake"});
    if (!opened) return report(opened.error());
    GLFWwindow* window = opened->handle();
    const auto scenery = Scenery::create(glfwGetProcAddress);
    if (!scenery) return report(scenery.error());
    glfwSetWindowUserPointer(window, &game);
    glfwSetMouseButtonCallback(window, on_mouse_button);

    const stage::GlfwInput input{ui, window}; // After the game's callbacks, which it chains.
    stage::GlRenderer renderer{glfwGetProcAddress};
    const stage::VectorRenderer lines{renderer, glfwGetProcAddress};
    const stage::View3dRenderer views{renderer, glfwGetProcAddress};
    std::string titled;
    for (double last = glfwGetTime(), polled = last; !glfwWindowShouldClose(window) && !game.wants_to_quit;) {
        const double now = glfwGetTime();
        const double seconds = std::min(now - std::exchange(last, now), 0.1);
        if (now - polled > 0.25) {
            polled = now;
            if (const auto reloaded = ui.reload_changed(); !reloaded) report(reloaded.error());
        }

        game.advance(static_cast<float>(seconds), read_controls(window, input));
        ui.update(seconds);

        if (game.is_in_flight()) {
            scenery->draw_flight(ui.viewport(), game.flight);
        } else if (game.is_in_extra()) {
            Scenery::clear();
        } else {
            scenery->draw_title(ui.viewport(), static_cast<float>(now), ui.find("menu").get(stage::prop::mirror));
        }
        // The first screen gets shaders made to measure, and so does an extra, which may have lights of its own.
        if ((titled.empty() || game.is_in_extra()) && titled != game.screen()) {
            if (const auto prepared = renderer.prepare(ui.frame()); !prepared) return report(prepared.error());
        }
        if (const auto drawn = renderer.draw(ui.frame()); !drawn) return report(drawn.error());
        glfwSwapBuffers(window);
        // The rest are compiled once there is something to look at.
        if (const auto prepared = titled.empty() ? renderer.prepare() : stage::Result<>{}; !prepared)
            return report(prepared.error());
        if (std::exchange(titled, game.screen()) != game.screen())
            glfwSetWindowTitle(window, ("Emberwake - " + titled).c_str());
        glfwPollEvents();
        input.poll_gamepads();
    }
}
