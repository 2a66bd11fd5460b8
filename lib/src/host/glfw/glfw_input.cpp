#include <stage/glfw_input.hpp>

#include "host/glfw/translate.hpp"
#include "host/glfw/window_input.hpp"

#include <stage/stage.hpp>

#include <map>
#include <mutex>
#include <tuple>

namespace stage {
namespace {

using glfw::WindowInput;

/// Stands in for one of the game's callbacks for as long as it lives. `set` is GLFW's setter for that callback.
template <auto set, auto handle>
class Hook;

template <class... Args, auto set, bool (WindowInput::*handle)(Args...)>
class Hook<set, handle> {
public:
    explicit Hook(GLFWwindow* window) : window_(window), game_(set(window, &call<handle>)) {}
    Hook(const Hook&) = delete;
    Hook& operator=(const Hook&) = delete;
    ~Hook() {
        // A callback that the game has set since is the one that it wants.
        if (const auto present = set(window_, game_); present != &call<handle>) set(window_, present);
    }

    template <auto handler>
    static void call(GLFWwindow* window, Args... args);

private:
    GLFWwindow* window_;
    void (*game_)(GLFWwindow*, Args...);
};

using KeyHook = Hook<glfwSetKeyCallback, &WindowInput::on_key>;

/// What the adapters of one window share.
struct HookedWindow {
    explicit HookedWindow(GLFWwindow* window)
        : input(std::make_shared<WindowInput>(window, &KeyHook::call<&WindowInput::on_free_key>)),
          hooks(window, window, window, window, window, window, window, window, window) {}

    std::shared_ptr<WindowInput> input;
    std::tuple<Hook<glfwSetCursorPosCallback, &WindowInput::on_cursor_position>,
               Hook<glfwSetCursorEnterCallback, &WindowInput::on_cursor_enter>,
               Hook<glfwSetMouseButtonCallback, &WindowInput::on_mouse_button>,
               Hook<glfwSetScrollCallback, &WindowInput::on_scroll>, KeyHook,
               Hook<glfwSetCharCallback, &WindowInput::on_character>,
               Hook<glfwSetWindowFocusCallback, &WindowInput::on_focus>,
               Hook<glfwSetFramebufferSizeCallback, &WindowInput::on_framebuffer_size>,
               Hook<glfwSetWindowContentScaleCallback, &WindowInput::on_content_scale>>
        hooks;
};

/// A callback is given only its window, and the window's user pointer is the game's.
class Windows {
public:
    static Windows& all() {
        static Windows windows;
        return windows;
    }

    HookedWindow* find(GLFWwindow* window) {
        const std::lock_guard lock{mutex_};
        const auto found = hooked_.find(window);
        return found == hooked_.end() ? nullptr : &found->second;
    }
    HookedWindow& hook(GLFWwindow* window) {
        const std::lock_guard lock{mutex_};
        return hooked_.try_emplace(window, window).first->second;
    }
    void unhook(GLFWwindow* window) {
        const std::lock_guard lock{mutex_};
        hooked_.erase(window);
    }

private:
    std::mutex mutex_;
    std::map<GLFWwindow*, HookedWindow> hooked_;
};

template <class... Args, auto set, bool (WindowInput::*handle)(Args...)>
template <auto handler>
void Hook<set, handle>::call(GLFWwindow* window, Args... args) {
    HookedWindow* hooked = Windows::all().find(window);
    if (!hooked) return;
    // A handler may destroy the last adapter, and the hooks with it.
    const auto game = std::get<Hook>(hooked->hooks).game_;
    const std::shared_ptr<WindowInput> input = hooked->input;
    if ((*input.*handler)(args...) && game) game(window, args...);
}

Clipboard system_clipboard() {
    return {.get =
                [] {
                    const char* text = glfwGetClipboardString(nullptr);
                    return std::string{text ? text : ""};
                },
            .set = [](const std::string& text) { glfwSetClipboardString(nullptr, text.c_str()); }};
}

} // namespace

class GlfwInput::Adapter {
public:
    Adapter(Stage& stage, GLFWwindow* window)
        : stage_(stage), window_(window), input_(*Windows::all().hook(window).input) {
        input_.add(stage);
        stage.set_clipboard(system_clipboard());
    }
    Adapter(const Adapter&) = delete;
    Adapter& operator=(const Adapter&) = delete;
    ~Adapter() {
        stage_.set_clipboard({});
        input_.remove(stage_);
        if (input_.empty()) Windows::all().unhook(window_);
    }

    /// Shared, as a handler may destroy the last adapter.
    std::shared_ptr<WindowInput> input() const { return Windows::all().find(window_)->input; }

private:
    Stage& stage_;
    GLFWwindow* window_;
    WindowInput& input_;
};

GlfwInput::GlfwInput(Stage& stage, GLFWwindow* window) : adapter_(std::make_unique<Adapter>(stage, window)) {}

GlfwInput::~GlfwInput() = default;

KeyChord GlfwInput::chord_of(int key, int scancode, int mods) {
    return {glfw::to_key(key, scancode), glfw::to_modifiers(mods)};
}

bool GlfwInput::poll_gamepads() const {
    return adapter_->input()->poll_gamepads();
}

bool GlfwInput::read_gamepad(int player, GLFWgamepadstate& state) const {
    const std::optional<GLFWgamepadstate> left = adapter_->input()->gamepads().state_for_game(player);
    if (left) state = *left;
    return left.has_value();
}

} // namespace stage
