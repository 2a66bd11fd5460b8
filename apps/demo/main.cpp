// A small game with a Stage UI. `stage-demo [FOLDER]` loads menu.json and hud.json from the samples, or from FOLDER,
// and reloads them when they are saved.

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

Game& game_of(GLFWwindow* window) {
    return *static_cast<Game*>(glfwGetWindowUserPointer(window));
}

// The game's own callbacks hear only what the UI does not take: a click on the hotbar never lifts the lantern.

void on_key(GLFWwindow* window, int key, int /*scancode*/, int action, int /*mods*/) {
    if (key == GLFW_KEY_SPACE) game_of(window).rising = action != GLFW_RELEASE;
    if (const int item = key - GLFW_KEY_1; action == GLFW_PRESS && item >= 0 && item < item_count)
        game_of(window).use(static_cast<Item>(item));
}

void on_mouse_button(GLFWwindow* window, int button, int action, int /*mods*/) {
    if (button == GLFW_MOUSE_BUTTON_LEFT) game_of(window).rising = action == GLFW_PRESS;
}

/// Up and down step through a menu, as Tab does.
void step_focus(stage::Stage& ui, const stage::Event& event) {
    if (event.key == stage::Key::down) ui.focus_next();
    if (event.key == stage::Key::up) ui.focus_previous();
}

const char* title_of(Screen screen) {
    constexpr const char* titles[] = {"Emberwake", "Emberwake - flying", "Emberwake - paused", "Emberwake - ended"};
    return titles[static_cast<int>(screen)];
}

} // namespace

int main(int argc, char** argv) {
    if (argc > 2 || (argc == 2 && argv[1][0] == '-')) {
        std::fputs("usage: stage-demo [FOLDER with menu.json and hud.json]\n", stderr);
        return 2;
    }
    const std::string folder = argc == 2 ? argv[1] : STAGE_SAMPLES;

    Game game;
    stage::Stage ui;
    stage::add_widgets(ui);
    for (const char* file : {"/menu.json", "/hud.json"})
        if (const auto scene = ui.load(folder + file); !scene) return report(scene.error());
    connect_actions(ui, game);
    ui.on(stage::EventType::key_down, [&](const stage::Event& event) { step_focus(ui, event); });

    const auto opened = stage::app::Window::open({.title = title_of(game.screen)});
    if (!opened) return report(opened.error());
    GLFWwindow* window = opened->handle();
    const auto scenery = Scenery::create();
    if (!scenery) return report(scenery.error());
    glfwSetWindowUserPointer(window, &game);
    glfwSetKeyCallback(window, on_key);
    glfwSetMouseButtonCallback(window, on_mouse_button);

    const stage::GlfwInput input{ui, window}; // After the game's callbacks, which it chains.
    stage::GlRenderer renderer{glfwGetProcAddress};
    Screen titled = game.screen;
    for (double last = glfwGetTime(), polled = last; !glfwWindowShouldClose(window) && !game.wants_to_quit;) {
        const double now = glfwGetTime();
        const double seconds = std::min(now - std::exchange(last, now), 0.1);
        if (now - polled > 0.25) {
            polled = now;
            if (const auto reloaded = ui.reload_changed(); !reloaded) report(reloaded.error());
        }

        game.advance(static_cast<float>(seconds));
        show(ui, game);
        ui.update(seconds);

        if (game.screen == Screen::title) {
            scenery->draw_title(ui.viewport(), static_cast<float>(now));
        } else {
            scenery->draw_flight(ui.viewport(), game.flight);
        }
        if (const auto drawn = renderer.draw(ui.frame()); !drawn) return report(drawn.error());
        glfwSwapBuffers(window);
        if (std::exchange(titled, game.screen) != game.screen) glfwSetWindowTitle(window, title_of(game.screen));
        glfwPollEvents();
        input.poll_gamepads();
    }
}
