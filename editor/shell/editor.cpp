#include <stage/editor.hpp>

#include "shell/imgui_window.hpp"
#include "shell/workspace.hpp"

#include <GLFW/glfw3.h>

namespace stage {

Editor::Editor(Stage& stage) : stage_(&stage), files_(std::make_shared<DiskFiles>()) {}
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

Result<Editor> Editor::open(const Setup& setup, const std::string& path) {
    const auto drafts = std::make_shared<editor::DraftFiles>();
    auto stage = std::make_unique<Stage>(drafts);
    if (const Result<> done = setup(*stage); !done) return done.error();
    Editor opened{*stage};
    opened.own_stage_ = std::move(stage);
    auto document = editor::Document::open(*opened.stage_, {*opened.files_, path}, drafts);
    if (!document) return document.error();
    opened.document_ = *std::move(document);
    return opened;
}

void Editor::run(GLFWwindow* window) {
    editor::Kit kit;
    editor::ImGuiWindowHost host{window, kit};
    editor::Workspace workspace{kit, *stage_, *files_, *document_, glfwGetProcAddress};
    while (!workspace.is_closed()) {
        const editor::WindowEvents events = host.begin_frame();
        if (workspace.draw(events.keys)) host.request_frame();
        if (events.wants_close) workspace.request_close();
        host.end_frame(workspace.title());
    }
}

} // namespace stage
