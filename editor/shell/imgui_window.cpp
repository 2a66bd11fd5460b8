#include "shell/imgui_window.hpp"

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include <utility>

namespace stage::editor {
namespace {

constexpr int frames_to_settle = 3;
/// While events are waiting, a frame is shown only this long after the last.
constexpr double busy_seconds = 0.008;

Modifiers modifiers_of(int mods) {
    return {(mods & GLFW_MOD_SHIFT) != 0, (mods & GLFW_MOD_CONTROL) != 0, (mods & GLFW_MOD_ALT) != 0,
            (mods & GLFW_MOD_SUPER) != 0};
}

/// X11 reports the modifiers as they were before a modifier key's own event.
int mods_after(int key, int action, int mods) {
    if (key < GLFW_KEY_LEFT_SHIFT || key > GLFW_KEY_RIGHT_SUPER) return mods;
    const int bit = 1 << (key - GLFW_KEY_LEFT_SHIFT) % 4;
    return action == GLFW_RELEASE ? mods & ~bit : mods | bit;
}

/// The keys that shortcuts use. A letter is the one that the layout prints, or the US one where that is not ASCII.
Key shortcut_key(int key, int scancode) {
    switch (key) {
    case GLFW_KEY_ESCAPE: return Key::escape;
    case GLFW_KEY_DELETE: return Key::del;
    case GLFW_KEY_LEFT: return Key::left;
    case GLFW_KEY_RIGHT: return Key::right;
    case GLFW_KEY_UP: return Key::up;
    case GLFW_KEY_DOWN: return Key::down;
    case GLFW_KEY_ENTER:
    case GLFW_KEY_KP_ENTER: return Key::enter;
    case GLFW_KEY_TAB: return Key::tab;
    case GLFW_KEY_BACKSPACE: return Key::backspace;
    case GLFW_KEY_HOME: return Key::home;
    case GLFW_KEY_END: return Key::end;
    default: break;
    }
    if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12)
        return static_cast<Key>(static_cast<int>(Key::f1) + key - GLFW_KEY_F1);
    const bool is_letter = key >= GLFW_KEY_A && key <= GLFW_KEY_Z;
    const char* name = key >= GLFW_KEY_0 && key <= GLFW_KEY_9 ? nullptr : glfwGetKeyName(key, scancode);
    if (name && name[0] > ' ' && name[1] == '\0') return static_cast<Key>(name[0]);
    return key > GLFW_KEY_GRAVE_ACCENT ? Key::unknown : static_cast<Key>(is_letter ? key - 'A' + 'a' : key);
}

} // namespace

ImGuiWindowHost::ImGuiWindowHost(GLFWwindow* window, Kit& kit) : window_(window), kit_(kit) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    // A blinking caret would keep the editor awake.
    io.ConfigInputTextCursorBlink = false;
    ImGui_ImplGlfw_InitForOpenGL(window, false);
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
    queue.push_back(event);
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
        if (key != GLFW_KEY_UNKNOWN) push(w, Keyed{key, scancode, action, mods_after(key, action, mods)});
    });
    glfwSetCharCallback(window_, [](W w, unsigned character) { push(w, static_cast<char32_t>(character)); });
    glfwSetWindowCloseCallback(window_, [](W w) { push(w, Closed{}); });
    glfwSetWindowRefreshCallback(window_, [](W w) { push(w, Exposed{}); });
    glfwSetFramebufferSizeCallback(window_, [](W w, int, int) { push(w, Exposed{}); });
    glfwSetWindowContentScaleCallback(window_, [](W w, float, float) { push(w, Exposed{}); });
}

void ImGuiWindowHost::wait() {
    glfwPollEvents();
    if (std::exchange(wants_frame_, false) || settling_frames_ > 0) return;
    if (queue_.empty() && std::exchange(owes_tooltip_frame_, false)) {
        const double due = glfwGetTime() + tooltip_seconds;
        for (double left = tooltip_seconds; queue_.empty() && left > 0; left = due - glfwGetTime())
            glfwWaitEventsTimeout(left);
        if (queue_.empty()) settling_frames_ = frames_to_settle;
    }
    while (queue_.empty() && settling_frames_ == 0) glfwWaitEvents();
}

void ImGuiWindowHost::deliver(const Event& event, WindowEvents& out) {
    if (const auto* moved = std::get_if<Moved>(&event)) {
        mouse_ = moved->to;
    } else if (const auto* scrolled = std::get_if<Scrolled>(&event)) {
        ImGui_ImplGlfw_ScrollCallback(window_, scrolled->x, scrolled->y);
    } else if (const auto* clicked = std::get_if<Clicked>(&event)) {
        if (clicked->button < std::ssize(buttons_)) buttons_[clicked->button] = clicked->action == GLFW_PRESS;
        modifiers_ = modifiers_of(clicked->mods);
    } else if (const auto* keyed = std::get_if<Keyed>(&event)) {
        ImGui_ImplGlfw_KeyCallback(window_, keyed->key, keyed->scancode, keyed->action, keyed->mods);
        modifiers_ = modifiers_of(keyed->mods);
        (keyed->action == GLFW_RELEASE ? out.keys.released : out.keys.pressed) =
            KeyChord{shortcut_key(keyed->key, keyed->scancode), modifiers_};
    } else if (const auto* character = std::get_if<char32_t>(&event)) {
        kit_.text_boxes.type(*character);
        out.keys.typed = *character;
    }
    out.wants_close = std::holds_alternative<Closed>(event);
}

void ImGuiWindowHost::follow_scale() {
    float scale = 1;
    glfwGetWindowContentScale(window_, &scale, nullptr);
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

WindowEvents ImGuiWindowHost::begin_frame() {
    wait();
    follow_scale();
    WindowEvents events;
    // An event waits for the one before to take effect, so that what is typed goes where the focus was sent.
    if (!queue_.empty() && settling_frames_ == 0) {
        const bool only_moved = std::holds_alternative<Moved>(queue_.front());
        deliver(queue_.front(), events);
        queue_.pop_front();
        settling_frames_ = only_moved ? 2 : frames_to_settle;
        owes_tooltip_frame_ = true;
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
