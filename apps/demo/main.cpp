// A small game with a Stage UI. `stage-demo [FOLDER]` loads its screens from the samples, or from FOLDER, and reloads
// them when they are saved.

#include "common/report.hpp"
#include "common/window.hpp"
#include "game.hpp"
#include "scenery.hpp"

#include <stage/gl_renderer.hpp>
#include <stage/glfw_input.hpp>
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

} // namespace

int main(int argc, char** argv) {
    if (argc > 2 || (argc == 2 && argv[1][0] == '-')) {
        std::fputs("usage: stage-demo [FOLDER with menu.json and the other screens]\n", stderr);
        return 2;
    }
    stage::Stage ui;
    stage::add_widgets(ui);
    Game game{ui, argc == 2 ? argv[1] : STAGE_SAMPLES};
    if (game.screen().empty()) return 1;

    const auto opened = stage::app::Window::open({.title = "Emberwake"});
    if (!opened) return report(opened.error());
    GLFWwindow* window = opened->handle();
    const auto scenery = Scenery::create();
    if (!scenery) return report(scenery.error());
    glfwSetWindowUserPointer(window, &game);
    glfwSetMouseButtonCallback(window, on_mouse_button);

    const stage::GlfwInput input{ui, window}; // After the game's callbacks, which it chains.
    stage::GlRenderer renderer{glfwGetProcAddress};
    std::string titled;
    for (double last = glfwGetTime(), polled = last; !glfwWindowShouldClose(window) && !game.wants_to_quit;) {
        const double now = glfwGetTime();
        const double seconds = std::min(now - std::exchange(last, now), 0.1);
        if (now - polled > 0.25) {
            polled = now;
            if (const auto reloaded = ui.reload_changed(); !reloaded) report(reloaded.error());
        }

        game.advance(static_cast<float>(seconds));
        ui.update(seconds);

        if (game.is_in_flight()) {
            scenery->draw_flight(ui.viewport(), game.flight);
        } else {
            scenery->draw_title(ui.viewport(), static_cast<float>(now), ui.find("menu").get(stage::prop::mirror));
        }
        if (const auto drawn = renderer.draw(ui.frame()); !drawn) return report(drawn.error());
        glfwSwapBuffers(window);
        if (std::exchange(titled, game.screen()) != game.screen())
            glfwSetWindowTitle(window, ("Emberwake - " + titled).c_str());
        glfwPollEvents();
        input.poll_gamepads();
    }
}
