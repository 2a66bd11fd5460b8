// These send real X events with xdotool, and change the display's settings. Run them through ctest, which gives them
// an Xvfb of their own.

#include "support/support.hpp"

#include <stage/glfw_input.hpp>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include <cstdlib>
#include <utility>

using namespace stage;
using namespace stage::test;

namespace {

using Log = std::vector<std::string>;

/// A game with a window at the screen's corner and callbacks of its own.
struct Game {
    GLFWwindow* window = nullptr;
    Log heard;

    static Game& of(GLFWwindow* window) { return *static_cast<Game*>(glfwGetWindowUserPointer(window)); }
    static void on_key(GLFWwindow* window, int key, int /*scancode*/, int action, int /*mods*/) {
        if (action != GLFW_REPEAT)
            of(window).heard.push_back(fmt::format("key {} {}", key, action == GLFW_PRESS ? "down" : "up"));
    }
    static void on_button(GLFWwindow* window, int /*button*/, int action, int /*mods*/) {
        of(window).heard.emplace_back(action == GLFW_PRESS ? "down" : "up");
    }

    Game() {
        REQUIRE(glfwInit());
        glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
        window = glfwCreateWindow(300, 200, "game", nullptr, nullptr);
        REQUIRE(window);
        glfwSetWindowPos(window, 0, 0);
        glfwFocusWindow(window);
        send("mousemove 290 190");
        glfwSetWindowUserPointer(window, this);
        glfwSetKeyCallback(window, on_key);
        glfwSetMouseButtonCallback(window, on_button);
    }
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;
    ~Game() { glfwTerminate(); }

    /// Asking where the window is takes a round trip, behind which no earlier event can lag.
    void settle() const {
        glfwGetWindowPos(window, nullptr, nullptr);
        glfwPollEvents();
    }
    void send(std::string_view actions) const {
        settle();
        REQUIRE(std::system(fmt::format("xdotool {} getmouselocation >/dev/null", actions).c_str()) == 0);
        settle();
    }
};

/// A stage with a button 100 by 50, `x` from the left.
struct Menu {
    Stage ui;
    Node button;
    int clicks = 0;

    explicit Menu(int x = 0) {
        load_layer(ui, fmt::format(R"("display": "free", "children": [
            {{"type": "button", "id": "play", "x": {}, "width": 100, "height": 50, "on_click": "play"}}])",
                                   x));
        button = ui.find("play");
        ui.on("play", [this](const Event&) { ++clicks; });
    }
};

} // namespace

TEST_CASE("the stage follows the window's size") {
    Game game;
    Menu menu;
    const GlfwInput input{menu.ui, game.window};
    CHECK(menu.ui.viewport() == Vec2{300, 200});
    glfwSetWindowSize(game.window, 400, 250);
    game.settle();
    CHECK(menu.ui.viewport() == Vec2{400, 250});
}

TEST_CASE("the density is the window's content scale") {
    REQUIRE(std::system("xprop -root -f RESOURCE_MANAGER 8s -set RESOURCE_MANAGER 'Xft.dpi: 192'") == 0);
    Game game;
    REQUIRE(std::system("xprop -root -remove RESOURCE_MANAGER") == 0);
    Menu menu;
    const GlfwInput input{menu.ui, game.window};
    CHECK(menu.button.bounds() == Rect{0, 0, 200, 100});
    game.send("mousemove 190 90 click 1");
    CHECK(menu.clicks == 1);
}

TEST_CASE("the game hears what the UI does not take, and the release of every press that it heard") {
    Game game;
    Menu menu;
    const GlfwInput input{menu.ui, game.window};
    game.send("mousemove 50 25 click 1");
    CHECK(menu.clicks == 1);
    CHECK(game.heard.empty());

    game.send("mousemove 200 150 mousedown 1 mousemove 50 25 mouseup 1");
    CHECK(menu.clicks == 1);
    CHECK(std::exchange(game.heard, {}) == Log{"down", "up"});

    menu.ui.clear_focus();
    game.send("keydown w");
    menu.ui.on(EventType::key_up, [](const Event& event) { event.stop(); });
    game.send("keyup w key Tab key Return key KP_Enter");
    CHECK(menu.clicks == 3);
    CHECK(game.heard == Log{"key 87 down", "key 87 up"});
}

TEST_CASE("keys and the wheel arrive in Stage's terms") {
    Game game;
    Menu menu;
    const GlfwInput input{menu.ui, game.window};
    KeyChord chord;
    Vec2 notches;
    menu.ui.on(EventType::key_down, [&](const Event& event) { chord = {event.key, event.modifiers}; });
    menu.ui.on(EventType::wheel, [&](const Event& event) { notches = notches + event.wheel; });

    game.send("key ctrl+shift+z");
    CHECK(chord == KeyChord{Key{'z'}, {.shift = true, .ctrl = true}});
    game.send("key F5");
    CHECK(chord == KeyChord{Key::f5});
    game.send("mousemove 50 25 click 5 click 5 click 7"); // Down twice, and right.
    CHECK(notches == Vec2{1, 2});
}

TEST_CASE("keys follow the player's layout") {
    Game game;
    Menu menu;
    const GlfwInput input{menu.ui, game.window};
    Key key = Key::unknown;
    menu.ui.on(EventType::key_down, [&](const Event& event) { key = event.key; });
    const auto q_key_in = [&](const char* layout) {
        REQUIRE(std::system(fmt::format("setxkbmap {}", layout).c_str()) == 0);
        game.send("key 24");
        return key;
    };
    CHECK(q_key_in("fr") == Key{'a'});
    CHECK(q_key_in("ru") == Key{'q'});
    CHECK(q_key_in("us") == Key{'q'});
}

TEST_CASE("leaving the window ends a hover but not a drag") {
    Game game;
    Menu menu;
    const GlfwInput input{menu.ui, game.window};
    game.send("mousemove 50 25");
    CHECK(menu.ui.hovered() == menu.button);
    game.send("mousemove 500 400");
    CHECK(!menu.ui.hovered());
    game.send("mousemove 50 25 mousedown 1 mousemove 500 400");
    CHECK(menu.ui.captured() == menu.button);
    game.send("mousemove 50 25 mouseup 1");
    CHECK(menu.clicks == 1);
}

TEST_CASE("losing focus lets go of a button and a key, and clicks nothing") {
    Game game;
    Menu menu;
    const GlfwInput input{menu.ui, game.window};
    menu.button.focus();
    game.send("mousemove 50 25 mousedown 1 keydown space");
    CHECK(menu.button.state() == UiState::down);

    GLFWwindow* other = glfwCreateWindow(50, 50, "other", nullptr, nullptr);
    glfwSetWindowPos(other, 400, 0);
    glfwFocusWindow(other);
    game.send("mouseup 1 keyup space");
    CHECK(menu.button.state() != UiState::down);
    CHECK(menu.clicks == 0);
}

TEST_CASE("a disabled cursor hovers and clicks nothing") {
    Game game;
    Menu menu;
    const GlfwInput input{menu.ui, game.window};
    game.send("mousemove 50 25");
    glfwSetInputMode(game.window, GLFW_CURSOR, GLFW_CURSOR_DISABLED);
    game.send("mousemove_relative 1 1 click 1");
    CHECK(!menu.ui.hovered());
    CHECK(menu.clicks == 0);
    CHECK(game.heard == Log{"down", "up"});
}

TEST_CASE("two adapters share a window, go in any order, and give the callbacks back") {
    Game game;
    Menu back;
    Menu front{50};
    std::optional<GlfwInput> back_input{std::in_place, back.ui, game.window};
    std::optional<GlfwInput> front_input{std::in_place, front.ui, game.window};
    game.send("mousemove 25 25 click 1 mousemove 75 25 click 1");
    CHECK(back.clicks == 1);
    CHECK(front.clicks == 1);
    CHECK(!back.ui.hovered());

    bool front_first = false;
    SUBCASE("the front one first") {
        front_first = true;
    }
    SUBCASE("the back one first"){}(front_first ? front_input : back_input).reset();
    Menu& last = front_first ? back : front;
    last.ui.on("play", [&](const Event&) { (front_first ? back_input : front_input).reset(); });
    game.send("click 1");
    CHECK(last.clicks == 2);
    CHECK((glfwSetMouseButtonCallback(game.window, nullptr) == &Game::on_button));
    CHECK((glfwSetCursorPosCallback(game.window, nullptr) == nullptr));
    CHECK(glfwGetWindowUserPointer(game.window) == &game);
}
