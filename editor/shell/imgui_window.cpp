#include "shell/imgui_window.hpp"

#include <stage/glfw_input.hpp>

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include <algorithm>
#include <utility>

namespace stage::editor {
namespace {

constexpr int frames_to_settle = 3;
/// While events are waiting, a frame is shown only this long after the last.
constexpr double busy_seconds = 0.008;

/// X11 reports the modifiers as they were before a modifier key's own event.
int mods_after(int key, int action, int mods) {
    if (key < GLFW_KEY_LEFT_SHIFT || key > GLFW_KEY_RIGHT_SUPER) return mods;
    const int bit = 1 << (key - GLFW_KEY_LEFT_SHIFT) % 4;
    return action == GLFW_RELEASE ? mods & ~bit : mods | bit;
}

KeyChord chord_of(int key, int scancode, int mods) {
    KeyChord chord = GlfwInput::chord_of(key, scancode, mods);
    // Some layouts print digits only with Shift, and their shortcuts are still on the digit row.
    if (key >= GLFW_KEY_0 && key <= GLFW_KEY_9) chord.key = static_cast<Key>(key);
    return chord;
}

} // namespace

ImGuiWindowHost::ImGuiWindowHost(GLFWwindow* window, Kit& kit) : window_(window), kit_(kit) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    // A blinking caret would keep the editor awake.
    io.ConfigInputTextCursorBlink = false;
    ImGui_ImplGlfw_InitForOpenGL(window, false);
    imgui::map_keys();
    ImGui_ImplOpenGL3_Init("#version 330 core");
    listen();
    push(window, Exposed{});
}

ImGuiWindowHost::~ImGuiWindowHost() {
    glfwSetWindowUserPointer(window_, nullptr);
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
}

void ImGuiWindowHost::push(GLFWwindow* window, Event event) {
    auto* host = static_cast<ImGuiWindowHost*>(glfwGetWindowUserPointer(window));
    if (!host) return;
    std::deque<Event>& queue = host->queue_;
    const bool replaces = std::holds_alternative<Moved>(event) || std::holds_alternative<Exposed>(event);
    if (replaces && !queue.empty() && queue.back().index() == event.index()) queue.pop_back();
    queue.push_back(std::move(event));
}

void ImGuiWindowHost::listen() {
    using W = GLFWwindow*;
    glfwSetWindowUserPointer(window_, this);
    glfwSetCursorPosCallback(
        window_, [](W w, double x, double y) { push(w, Moved{{static_cast<float>(x), static_cast<float>(y)}}); });
    glfwSetCursorEnterCallback(window_, [](W w, int entered) {
        if (!entered && !ImGui::IsAnyMouseDown()) push(w, Moved{{-FLT_MAX, -FLT_MAX}});
    });
    glfwSetScrollCallback(window_, [](W w, double x, double y) { push(w, Scrolled{x, y}); });
    glfwSetMouseButtonCallback(window_,
                               [](W w, int button, int action, int mods) { push(w, Clicked{button, action, mods}); });
    glfwSetKeyCallback(window_, [](W w, int key, int scancode, int action, int mods) {
        push(w, Keyed{chord_of(key, scancode, mods_after(key, action, mods)), action != GLFW_RELEASE});
    });
    glfwSetCharCallback(window_, [](W w, unsigned character) { push(w, static_cast<char32_t>(character)); });
    glfwSetDropCallback(window_, [](W w, int count, const char** paths) {
        for (const char* path : std::span{paths, paths + count}) push(w, Dropped{path});
    });
    glfwSetWindowCloseCallback(window_, [](W w) { push(w, Closed{}); });
    glfwSetWindowRefreshCallback(window_, [](W w) { push(w, Exposed{}); });
    glfwSetFramebufferSizeCallback(window_, [](W w, int, int) { push(w, Exposed{}); });
    glfwSetWindowContentScaleCallback(window_, [](W w, float, float) { push(w, Exposed{}); });
}

void ImGuiWindowHost::wait(double poll_seconds, const std::function<bool()>& poll) {
    glfwPollEvents();
    while (settling_frames_ == 0) {
        const double now = glfwGetTime();
        if (now >= poll_due_) {
            poll_due_ = now + poll_seconds;
            if (poll()) push(window_, Exposed{});
        }
        if (!queue_.empty() || now >= animation_due_) break;
        if (now >= tooltip_due_) push(window_, Exposed{});
        if (queue_.empty()) glfwWaitEventsTimeout(std::min({poll_due_, animation_due_, tooltip_due_}) - now);
    }
    animation_due_ = never;
}

void ImGuiWindowHost::deliver(const Event& event, WindowEvents& out) {
    if (const auto* moved = std::get_if<Moved>(&event)) {
        mouse_ = moved->to;
    } else if (const auto* scrolled = std::get_if<Scrolled>(&event)) {
        ImGui_ImplGlfw_ScrollCallback(window_, scrolled->x, scrolled->y);
    } else if (const auto* clicked = std::get_if<Clicked>(&event)) {
        if (clicked->button < std::ssize(buttons_)) buttons_[clicked->button] = clicked->action == GLFW_PRESS;
        modifiers_ = GlfwInput::chord_of(GLFW_KEY_UNKNOWN, 0, clicked->mods).modifiers;
    } else if (const auto* keyed = std::get_if<Keyed>(&event)) {
        imgui::set_key(keyed->chord.key, keyed->is_down);
        modifiers_ = keyed->chord.modifiers;
        (keyed->is_down ? out.keys.pressed : out.keys.released) = keyed->chord;
    } else if (const auto* dropped = std::get_if<Dropped>(&event)) {
        out.dropped.push_back(dropped->path);
    } else if (const auto* character = std::get_if<char32_t>(&event)) {
        kit_.text_boxes.type(*character);
        out.keys.typed = *character;
    }
    out.wants_close = std::holds_alternative<Closed>(event);
}

void ImGuiWindowHost::follow_scale(float own_scale) {
    float scale = 1;
    glfwGetWindowContentScale(window_, &scale, nullptr);
    scale *= own_scale;
    if (std::exchange(scale_, scale) == scale) return;
    // X11 and Windows measure windows in pixels; macOS and Wayland in larger units.
    int units = 0;
    int pixels = 0;
    glfwGetWindowSize(window_, &units, nullptr);
    glfwGetFramebufferSize(window_, &pixels, nullptr);
    const float density = units > 0 && pixels > 0 ? static_cast<float>(pixels) / static_cast<float>(units) : 1;
    kit_.theme.install(scale / density, density);
    if (!imgui::has_static_fonts) return;
    ImGui_ImplOpenGL3_DestroyDeviceObjects();
    ImGui_ImplOpenGL3_CreateDeviceObjects();
}

WindowEvents ImGuiWindowHost::begin_frame(float scale) {
    began_at_ = glfwGetTime();
    follow_scale(scale);
    WindowEvents events;
    // An event waits for the one before to take effect, so that what is typed goes where the focus was sent.
    if (!queue_.empty() && settling_frames_ == 0) {
        const bool only_moved = std::holds_alternative<Moved>(queue_.front());
        const bool is_input = !std::holds_alternative<Exposed>(queue_.front());
        if (is_input || glfwGetTime() >= tooltip_due_)
            tooltip_due_ = is_input ? glfwGetTime() + tooltip_seconds + 0.05 : never;
        deliver(queue_.front(), events);
        queue_.pop_front();
        settling_frames_ = only_moved ? 2 : frames_to_settle;
    }
    if (settling_frames_ > 0) --settling_frames_;
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    imgui::set_input(mouse_, buttons_, modifiers_);
    ImGui::NewFrame();
    return events;
}

void ImGuiWindowHost::end_frame(const std::string& title) {
    ImGui::Render();
    if (title_ != title) glfwSetWindowTitle(window_, (title_ = title).c_str());
    if (settling_frames_ > 0 || (!queue_.empty() && glfwGetTime() < presented_at_ + busy_seconds)) return;
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    glfwSwapBuffers(window_);
    presented_at_ = glfwGetTime();
}

} // namespace stage::editor
