#include <stage/editor.hpp>

#include "panels/imgui_window.hpp"
#include "panels/workspace.hpp"

#include <GLFW/glfw3.h>

namespace stage {

Editor::Editor(Stage& stage) : stage_(&stage), files_(std::make_unique<DiskFiles>()) {}
Editor::Editor(Editor&&) noexcept = default;
Editor& Editor::operator=(Editor&&) noexcept = default;
Editor::~Editor() = default;

Result<Editor> Editor::open(Stage& stage, const std::string& path) {
    Editor opened{stage};
    auto document = editor::Document::open(stage, {*opened.files_, path});
    if (!document) return document.error();
    opened.document_ = *std::move(document);
    return opened;
}

void Editor::run(GLFWwindow* window) {
    editor::Kit kit;
    editor::ImGuiWindowHost host{window, kit};
    GlRenderer renderer{glfwGetProcAddress};
    editor::Workspace workspace{kit, *stage_, *files_, *document_, renderer};
    while (!workspace.is_closed()) {
        const editor::WindowEvents events = host.begin_frame();
        workspace.draw(events.chord);
        if (events.wants_close) workspace.request_close();
        host.end_frame(workspace.title());
    }
}

} // namespace stage
