#include <stage/gl_renderer.hpp>
#include <stage/glfw_input.hpp>
#include <stage/stage.hpp>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <utility>

stage::Result<> play(stage::Stage& ui, GLFWwindow* window, void (*draw_game)()) {
    const stage::GlfwInput input{ui, window};
    stage::GlRenderer renderer{glfwGetProcAddress};
    for (double then = glfwGetTime(); !glfwWindowShouldClose(window);) {
        glfwPollEvents();
        input.poll_gamepads();
        const double now = glfwGetTime();
        ui.update(now - std::exchange(then, now));
        draw_game();
        if (auto drawn = renderer.draw(ui.frame()); !drawn) return drawn;
        glfwSwapBuffers(window);
    }
    return {};
}
