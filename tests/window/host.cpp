#include "window/host.hpp"

#include <stage/glfw_input.hpp>
#include <stage/sdl_input.hpp>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <SDL.h>
#include <fmt/core.h>

#include <sstream>

namespace stage::test {
namespace {

class GlfwHost : public Host {
public:
    GlfwHost() {
        REQUIRE(glfwInit());
        glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
        window_ = glfwCreateWindow(300, 200, "game", nullptr, nullptr);
        REQUIRE(window_);
        glfwSetWindowPos(window_, 0, 0);
        glfwSetWindowUserPointer(window_, this);
        glfwSetKeyCallback(window_, [](GLFWwindow* window, int, int, int action, int) {
            static_cast<GlfwHost*>(glfwGetWindowUserPointer(window))->game_keys += action == GLFW_PRESS;
        });
        input_.emplace(ui, window_);
        glfwFocusWindow(window_);
        REQUIRE(until([&] { return glfwGetWindowAttrib(window_, GLFW_FOCUSED) != 0; }));
    }
    ~GlfwHost() override {
        input_.reset();
        glfwTerminate();
    }

    void pump() final {
        glfwPollEvents();
        ui.update(0);
    }

private:
    GLFWwindow* window_ = nullptr;
    std::optional<GlfwInput> input_;
};

class SdlHost : public Host {
public:
    SdlHost() {
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
        REQUIRE(SDL_Init(SDL_INIT_VIDEO) == 0);
        window_ = SDL_CreateWindow("game", 0, 0, 300, 200, SDL_WINDOW_RESIZABLE);
        REQUIRE(window_);
        input_.emplace(ui, window_);
        REQUIRE(until([&] { return SDL_GetKeyboardFocus() == window_; }));
    }
    ~SdlHost() override {
        input_.reset();
        SDL_Quit();
    }

    void pump() final {
        for (SDL_Event event; SDL_PollEvent(&event);) game_keys += !input_->handle(event) && event.type == SDL_KEYDOWN;
        ui.update(0);
        input_->update();
    }

private:
    SDL_Window* window_ = nullptr;
    std::optional<SdlInput> input_;
};

std::vector<std::string> words_of(std::string_view text) {
    std::istringstream stream{std::string{text}};
    return {std::istream_iterator<std::string>{stream}, {}};
}

} // namespace

// NOLINTNEXTLINE(readability-convert-member-functions-to-static)
void Host::send(std::string_view actions) {
    const Outcome outcome = run(words_of(fmt::format("xdotool {}", actions)));
    REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
}

void Host::press(std::string_view keys) {
    for (const std::string& key : words_of(keys)) {
        send("key " + key);
        pump();
    }
}

bool Host::until(const std::function<bool()>& condition) {
    return eventually([&] {
        pump();
        return condition();
    });
}

std::unique_ptr<Host> glfw_host() {
    return std::make_unique<GlfwHost>();
}

std::unique_ptr<Host> sdl_host() {
    return std::make_unique<SdlHost>();
}

Form::Form(std::unique_ptr<Host> made) : host(std::move(made)) {
    load_layer(host->ui, R"("flex_direction": "column", "children": [
        {"type": "field", "id": "field", "height": 50}, {"type": "field", "id": "other", "height": 50}])");
    field = host->ui.find("field");
    other = host->ui.find("other");
    host->ui.on(EventType::submit, [this](const Event&) { ++submits; });
    field.focus();
    host->pump();
}

std::string Form::text() const {
    return std::string{field.get_json("text").string()};
}

void Form::expect(std::string_view wanted) const {
    const bool reached = host->until([&] { return text() == wanted; });
    REQUIRE_MESSAGE(reached, "the field holds \"", text(), "\", not \"", wanted, "\"");
}

void Form::type(std::string_view keys, std::string_view wanted) const {
    host->press(keys);
    expect(wanted);
}

} // namespace stage::test
