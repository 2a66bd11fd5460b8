// SDL's gamepads are its virtual ones. GLFW has none such, so the test stands in for the function that reads them.

#include "core/navigation_support.hpp"

#include <stage/glfw_input.hpp>
#include <stage/sdl_input.hpp>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <SDL.h>

using namespace stage;
using namespace stage::test;

namespace {

/// By joystick.
std::map<int, GLFWgamepadstate> fake_pads;

/// A column of buttons that takes triggers, with `log` noting every press of a pad too.
struct PadMenu : Couch {
    PadMenu() {
        load({column("", {button("m0", R"("autofocus": true)"), button("m1"), button("m2")})});
        ui.on(EventType::pad_down, [this](const Event& event) {
            log += fmt::format("{}{} ", name_of(event.pad_button), event.player);
            if (event.pad_button == PadButton::right_trigger) event.stop();
        });
    }
};

struct GlfwPads : PadMenu {
    GLFWwindow* window;
    std::optional<GlfwInput> input;

    GlfwPads() {
        REQUIRE(glfwInit());
        glfwDefaultWindowHints();
        glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
        window = glfwCreateWindow(300, 200, "pads", nullptr, nullptr);
        glfwDefaultWindowHints();
        REQUIRE(window);
        input.emplace(ui, window);
    }
    ~GlfwPads() {
        input.reset();
        glfwDestroyWindow(window);
        fake_pads.clear();
    }

    GLFWgamepadstate& plug(int joystick) {
        fake_pads[joystick] = {{}, {0, 0, 0, 0, -1, -1}};
        CHECK(input->poll_gamepads());
        return fake_pads[joystick];
    }
    GLFWgamepadstate for_game(int player) {
        input->poll_gamepads();
        GLFWgamepadstate state{};
        CHECK(input->read_gamepad(player, state));
        return state;
    }
};

struct SdlPads : PadMenu {
    static constexpr Uint32 systems = SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER;
    SDL_Window* window;
    std::optional<SdlInput> input;
    /// The controllers' buttons and axes that reached the game.
    int heard = 0;

    SdlPads() {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000");
        REQUIRE(SDL_InitSubSystem(systems) == 0);
        window = SDL_CreateWindow("pads", 0, 0, 300, 200, SDL_WINDOW_HIDDEN);
        REQUIRE(window);
    }
    ~SdlPads() {
        input.reset();
        SDL_DestroyWindow(window);
        SDL_QuitSubSystem(systems);
    }

    static void plug() {
        REQUIRE(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0) >= 0);
    }
    void pump() {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            const bool taken = input->handle(event);
            heard += !taken && event.type >= SDL_CONTROLLERAXISMOTION && event.type <= SDL_CONTROLLERBUTTONUP;
        }
    }
    SDL_Joystick* joystick(int player) { return SDL_GameControllerGetJoystick(input->gamepad(player)); }
    void set(int player, SDL_GameControllerButton button, bool down) {
        REQUIRE(SDL_JoystickSetVirtualButton(joystick(player), button, down) == 0);
        pump();
    }
    void set(int player, SDL_GameControllerAxis axis, Sint16 value) {
        REQUIRE(SDL_JoystickSetVirtualAxis(joystick(player), axis, value) == 0);
        pump();
    }
};

} // namespace

int glfwGetGamepadState(int jid, GLFWgamepadstate* state) {
    const auto found = fake_pads.find(jid);
    if (found != fake_pads.end()) *state = found->second;
    return found != fake_pads.end();
}

TEST_CASE_FIXTURE(GlfwPads, "GLFW: gamepads get players as they connect, and the game reads what the UI leaves") {
    CHECK_FALSE(input->poll_gamepads());
    GLFWgamepadstate& first = plug(5);
    GLFWgamepadstate& second = plug(2);

    first.axes[GLFW_GAMEPAD_AXIS_LEFT_Y] = 1;
    first.axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] = 0.2F;
    first.buttons[GLFW_GAMEPAD_BUTTON_Y] = second.buttons[GLFW_GAMEPAD_BUTTON_DPAD_DOWN] = GLFW_PRESS;
    const GLFWgamepadstate left = for_game(0);
    CHECK(left.axes[GLFW_GAMEPAD_AXIS_LEFT_Y] == 0);
    CHECK(left.axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] == -1);
    CHECK(left.buttons[GLFW_GAMEPAD_BUTTON_Y] == GLFW_PRESS);
    CHECK(for_game(1).buttons[GLFW_GAMEPAD_BUTTON_DPAD_DOWN] == GLFW_RELEASE);
    CHECK(at(0) + at(1) == "m1m0");
    CHECK(std::exchange(log, "") == "down1 right_trigger0 north0 ");

    // Once the menu has let go, the stick that is still held is the game's.
    ui.clear_focus(0);
    CHECK(for_game(0).axes[GLFW_GAMEPAD_AXIS_LEFT_Y] == 1);

    second.buttons[GLFW_GAMEPAD_BUTTON_A] = GLFW_PRESS;
    input->poll_gamepads();
    CHECK(ui.find("m0").state() == UiState::down);
    fake_pads.clear();
    CHECK_FALSE(input->poll_gamepads());
    CHECK(ui.find("m0").state() == UiState::normal);
    CHECK_FALSE(ui.is_animating());
    CHECK(log == "south1 ");
}

TEST_CASE_FIXTURE(SdlPads, "SDL: gamepads navigate, are plugged in at any time, and let go when pulled out") {
    plug();
    input.emplace(ui, window);
    CHECK(input->gamepad(0));
    CHECK_FALSE(input->gamepad(1));
    plug();
    pump();
    heard = 0;

    set(0, SDL_CONTROLLER_AXIS_LEFTY, 30000);
    for (const auto button : {SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_A}) {
        set(1, button, true);
        set(1, button, false);
    }
    set(1, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 32767);
    CHECK(at(0) + at(1) == "m1m0");
    CHECK(heard == 0);
    set(1, SDL_CONTROLLER_BUTTON_START, true);
    set(1, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -32768);
    CHECK(heard == 2);
    CHECK(std::exchange(log, "") == "down1 south1 m0:1 right_trigger1 start1 ");

    SDL_GameController* const second = input->gamepad(1);
    set(0, SDL_CONTROLLER_BUTTON_A, true);
    CHECK(ui.is_animating());
    REQUIRE(SDL_JoystickDetachVirtual(0) == 0);
    pump();
    CHECK_FALSE(ui.is_animating());
    CHECK(ui.find("m1").state() == UiState::normal);
    CHECK(log == "south0 ");
    CHECK_FALSE(input->gamepad(0));
    plug();
    pump();
    CHECK(input->gamepad(0));
    CHECK(input->gamepad(1) == second);
}
