#include <stage/gl_renderer.hpp>
#include <stage/glfw_input.hpp>
#include <stage/inspector.hpp>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

stage::Result<> play_inspected(stage::Stage& ui, GLFWwindow* window, stage::GlRenderer& renderer, double seconds) {
    const stage::GlfwInput input{ui, window};
    ImGui_ImplGlfw_InitForOpenGL(window, true); // after the adapter, so that ImGui hears every event
    stage::InspectorWindow inspector{ui};

    while (!glfwWindowShouldClose(window)) {
        glfwPollEvents();
        ui.update(seconds);
        if (auto drawn = renderer.draw(ui.frame()); !drawn) return drawn;

        ImGui_ImplOpenGL3_NewFrame();
        ImGui_ImplGlfw_NewFrame();
        ImGui::NewFrame();
        inspector.draw();
        ImGui::Render();
        ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
        glfwSwapBuffers(window);
    }
    ImGui_ImplGlfw_Shutdown();
    return {};
}
