#include <stage/gl_renderer.hpp>
#include <stage/glfw_input.hpp>
#include <stage/widgets.hpp>

#include <GLFW/glfw3.h>

#include <algorithm>
#include <iostream>
#include <utility>

stage::Result<> play(GLFWwindow* window) {
    stage::Stage ui;
    stage::add_widgets(ui);
    if (auto hud = ui.load("hud.json"); !hud) return hud.error();

    double hp = 100;
    int potions = 3;
    ui.on("drink", [&](const stage::Event&) {
        hp = std::min(hp + 40, 100.0);
        --potions;
    });
    ui.on("quit", [&](const stage::Event&) { glfwSetWindowShouldClose(window, true); });

    const stage::GlfwInput input{ui, window};
    stage::GlRenderer renderer{glfwGetProcAddress};
    for (double then = glfwGetTime(); !glfwWindowShouldClose(window);) {
        glfwPollEvents();
        input.poll_gamepads();
        const double now = glfwGetTime();
        const double seconds = now - std::exchange(then, now);
        if (!ui.data().get("paused").boolean()) hp = std::max(hp - 5 * seconds, 0.0);

        if (auto reloaded = ui.reload_changed(); !reloaded) std::cerr << reloaded.error().text() << '\n';
        ui.data().set("hp", hp);
        ui.data().set("potions", potions);
        ui.update(seconds);

        glClearColor(0.16F, 0.3F, 0.28F, 1); // your game draws here
        glClear(GL_COLOR_BUFFER_BIT);
        if (auto drawn = renderer.draw(ui.frame()); !drawn) return drawn;
        glfwSwapBuffers(window);
    }
    return {};
}

int main() {
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, true);
    GLFWwindow* window = glfwCreateWindow(960, 540, "First HUD", nullptr, nullptr);
    glfwMakeContextCurrent(window);
    const stage::Result<> played = window ? play(window) : stage::Error{"cannot open a window with OpenGL 3.3"};
    if (!played) std::cerr << played.error().text() << '\n';
    glfwTerminate();
    return played ? 0 : 1;
}
