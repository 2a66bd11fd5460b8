#include "view_inspector.hpp"

#include "inspector/theme.hpp"

#include <stage/inspector.hpp>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

namespace stage::app {

struct ViewInspector::Parts {
    explicit Parts(Stage& stage) : window(stage) {}

    editor::Theme theme;
    InspectorWindow window;
};

ViewInspector::ViewInspector(Stage& stage, GLFWwindow* window) : parts_(std::make_unique<Parts>(stage)) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    int units = 0;
    int pixels = 0;
    float scale = 1;
    glfwGetWindowSize(window, &units, nullptr);
    glfwGetFramebufferSize(window, &pixels, nullptr);
    glfwGetWindowContentScale(window, &scale, nullptr);
    const float density = units > 0 && pixels > 0 ? static_cast<float>(pixels) / static_cast<float>(units) : 1;
    parts_->theme.install(scale / density, density);
    ImGui_ImplGlfw_InitForOpenGL(window, true);
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

ViewInspector::~ViewInspector() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
}

void ViewInspector::update(bool& open) {
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    ImGui::NewFrame();
    parts_->window.draw(&open);
    ImGui::Render();
}

void ViewInspector::draw() {
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

} // namespace stage::app
