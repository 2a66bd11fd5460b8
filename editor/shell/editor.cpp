#include <stage/editor.hpp>

#include "shell/imgui_window.hpp"
#include "shell/workspace.hpp"

#include <GLFW/glfw3.h>

namespace stage {

using editor::Session;
using editor::UserFolders;

Editor::Editor(std::unique_ptr<Session> session) : session_(std::move(session)) {}
Editor::Editor(Editor&&) noexcept = default;
Editor& Editor::operator=(Editor&&) noexcept = default;
Editor::~Editor() = default;

Result<Editor> Editor::open(std::unique_ptr<Session> session, const std::string& path) {
    if (const Result<> opened = session->open(path); !opened) return opened.error();
    return Editor{std::move(session)};
}

Result<Editor> Editor::open(const Setup& setup, const std::string& path) {
    return open(std::make_unique<Session>(setup, UserFolders::of_this_user()), path);
}

Result<Editor> Editor::open(Stage& stage, const std::string& path) {
    return open(std::make_unique<Session>(stage, UserFolders::of_this_user()), path);
}

Result<> Editor::add_scene(const std::string& path) {
    return session_->open(path);
}

void Editor::run(GLFWwindow* window) {
    editor::Kit kit;
    editor::ImGuiWindowHost host{window, kit};
    editor::Workspace workspace{kit, *session_, glfwGetProcAddress, {panels_, commands_}};
    while (!workspace.is_closed()) {
        host.wait(Session::poll_seconds, [&] { return workspace.poll(); });
        editor::WindowEvents events = host.begin_frame(workspace.interface_scale());
        for (std::string& path : events.dropped) workspace.request_open(std::move(path));
        if (events.wants_close) workspace.request_close();
        if (workspace.draw(events.keys)) host.request_frame();
        host.end_frame(workspace.title());
    }
}

} // namespace stage
