#include <stage/gl_renderer.hpp>
#include <stage/glfw_input.hpp>
#include <stage/stage.hpp>
#include <stage/widgets.hpp>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

struct Game {
    int hp = 100;
    void start();
    double step();
    void draw();
};

stage::Result<> run(Game& game, GLFWwindow* window) {
    stage::Stage ui;
    stage::add_widgets(ui);
    if (auto menu = ui.load("ui/menu.json"); !menu) return menu.error();
    ui.on("start_game", [&](const stage::Event&) { game.start(); });

    stage::GlfwInput input{ui, window}; // the game's own callbacks get what the UI does not take
    stage::GlRenderer renderer{glfwGetProcAddress};
    while (!glfwWindowShouldClose(window)) {
        glfwPollEvents();
        ui.data().set("player.hp", game.hp);
        ui.update(game.step());
        game.draw();
        renderer.draw(ui.frame()); // leaves GL's state as it found it
        glfwSwapBuffers(window);
    }
    return {};
}
