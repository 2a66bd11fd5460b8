// The mouse and keys are real. Fingers, long compositions and a dense display are not to be had under Xvfb, so their
// events are made here, and the test stands in for two of SDL's functions.

#include "window/host.hpp"

#include <stage/sdl_input.hpp>

#include <SDL.h>

using namespace stage;
using namespace stage::test;

namespace {

/// What the stand-ins read and write.
struct {
    int density = 1;
    SDL_Rect text_rect{};
} fake;

/// A button 100 by 50 at the corner.
Node add_button(Stage& ui, int& clicks) {
    load_layer(ui, R"("children": [{"type": "button", "id": "play", "width": 100, "height": 50}])");
    ui.on(EventType::click, [&clicks](const Event&) { ++clicks; });
    return ui.find("play");
}

using Composition = std::pair<std::string, std::size_t>;

struct Caret : Behavior {
    std::optional<Rect> caret(Node /*node*/) override { return Rect{10, 5, 0, 20}; }
};

/// A second stage and adapter on a host's window, which hear only what the test gives them.
struct Fed {
    std::unique_ptr<Host> host = sdl_host();
    SDL_Window* window = SDL_GetKeyboardFocus();
    Uint32 id = SDL_GetWindowID(window);
    Stage ui;
    std::optional<SdlInput> input{std::in_place, ui, window};

    Node add_caret() {
        must(ui.add_type({.name = "caret", .make_behavior = [] { return std::make_unique<Caret>(); }}));
        load_layer(ui, R"("children": [{"type": "caret", "id": "caret", "focusable": true, "x": 30, "y": 15}])");
        return ui.find("caret");
    }
    bool takes(SDL_Event event) { return input->handle(event); }
    bool touch(Uint32 type, SDL_FingerID finger, float x, float y) {
        return takes({.tfinger = {type, 0, 1, finger, x / 300, y / 200, 0, 0, 1, id}});
    }
    bool button(Uint32 device, bool down, int x, int y) {
        const Uint32 type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
        return takes({.button = {type, 0, id, device, SDL_BUTTON_LEFT, down, 1, 0, x, y}});
    }
};

} // namespace

void SDL_SetTextInputRect(const SDL_Rect* rect) {
    fake.text_rect = *rect;
}

void SDL_GetWindowSizeInPixels(SDL_Window* window, int* w, int* h) {
    SDL_GetWindowSize(window, w, h);
    *w *= fake.density;
    *h *= fake.density;
}

TEST_CASE("SDL: the mouse, the wheel, keys and the window's size reach the stage") {
    const auto host = sdl_host();
    int clicks = 0;
    const Node button = add_button(host->ui, clicks);
    Vec2 notches;
    KeyChord chord;
    Modifiers pressed_with;
    host->ui.on(EventType::wheel, [&](const Event& event) { notches = notches + event.wheel; });
    host->ui.on(EventType::key_down, [&](const Event& event) { chord = {event.key, event.modifiers}; });
    host->ui.on(EventType::pointer_down, [&](const Event& event) { pressed_with = event.modifiers; });

    host->send("mousemove 50 25 keydown shift click 1 keyup shift click 5 click 5 click 7 key ctrl+shift+z");
    CHECK(host->until([&] { return chord == KeyChord{Key{'z'}, {.shift = true, .ctrl = true}}; }));
    CHECK(clicks == 1);
    CHECK(pressed_with == Modifiers{.shift = true});
    CHECK(notches == Vec2{1, 2});

    host->send("mousemove 500 400");
    CHECK(host->until([&] { return !host->ui.hovered(); }));
    SDL_SetWindowSize(SDL_GetKeyboardFocus(), 400, 250);
    CHECK(host->until([&] { return host->ui.viewport() == Vec2{400, 250}; }));

    host->send("mousemove 50 25 mousedown 1");
    CHECK(host->until([&] { return button.state() == UiState::down; }));
    SDL_CreateWindow("other", 500, 0, 50, 50, 0);
    CHECK(host->until([&] { return button.state() != UiState::down; }));
    host->send("mouseup 1");
    host->pump();
    CHECK(clicks == 1);
}

TEST_CASE("SDL: keys follow the layout, or their place where it prints no ASCII") {
    Fed fed;
    Key key = Key::unknown;
    fed.ui.on(EventType::key_down, [&](const Event& event) { key = event.key; });
    const auto key_of = [&](SDL_Scancode place, SDL_Keycode prints) {
        fed.takes({.key = {SDL_KEYDOWN, 0, fed.id, SDL_PRESSED, 0, 0, 0, {place, prints, 0, 0}}});
        return key;
    };
    CHECK(key_of(SDL_SCANCODE_Q, 'a') == Key{'a'});
    CHECK(key_of(SDL_SCANCODE_Q, U'й') == Key{'q'});
    CHECK(key_of(SDL_SCANCODE_PERIOD, U'ю') == Key{'.'});
    CHECK(key_of(SDL_SCANCODE_KP_0, SDLK_KP_0) == Key{'0'});
    CHECK(key_of(SDL_SCANCODE_KP_MINUS, SDLK_KP_MINUS) == Key{'-'});
    CHECK(key_of(SDL_SCANCODE_F12, SDLK_F12) == Key::f12);
}

TEST_CASE("SDL: a finger clicks once, and the game hears the end of every press that it heard") {
    Fed fed;
    int clicks = 0;
    add_button(fed.ui, clicks);
    CHECK(fed.button(SDL_TOUCH_MOUSEID, true, 50, 25));
    CHECK(fed.touch(SDL_FINGERDOWN, 7, 50, 25));
    CHECK(!fed.touch(SDL_FINGERDOWN, 8, 200, 150));
    CHECK(fed.button(SDL_TOUCH_MOUSEID, false, 50, 25));
    CHECK(fed.touch(SDL_FINGERUP, 7, 50, 25));
    CHECK(!fed.touch(SDL_FINGERUP, 8, 50, 25));
    CHECK(!fed.ui.hovered());
    for (const Uint32 device : {SDL_TOUCH_MOUSEID, 0U}) {
        CHECK(!fed.button(device, true, 200, 150));
        CHECK(!fed.button(device, false, 50, 25));
    }
    CHECK(clicks == 1);

    ++fed.id;
    CHECK(!fed.button(0, true, 50, 25));
}

TEST_CASE("SDL: text input follows the focus, with the caret where it is seen on a dense display") {
    fake.density = 2;
    Fed fed;
    fake.density = 1;
    CHECK(fed.ui.viewport() == Vec2{600, 400});
    const Node caret = fed.add_caret();
    fed.ui.set_scale(2);
    CHECK(!SDL_IsTextInputActive());
    caret.focus();
    fed.input->update();
    CHECK(SDL_IsTextInputActive());
    // A unit is four pixels, which is two of the window's coordinates.
    constexpr SDL_Rect seen{80, 40, 1, 40};
    CHECK(SDL_RectEquals(&fake.text_rect, &seen));

    fed.ui.clear_focus();
    fed.input->update();
    CHECK(!SDL_IsTextInputActive());
}

TEST_CASE("SDL: a composition of any length has its caret in bytes") {
    Fed fed;
    fed.add_caret().focus();
    Composition heard;
    fed.ui.on(EventType::compose, [&](const Event& event) {
        heard = {std::string{event.text}, event.cursor};
        event.stop();
    });
    CHECK(fed.takes({.edit = {SDL_TEXTEDITING, 0, fed.id, "a한글", 2, -1}}));
    CHECK(heard == Composition{"a한글", 4});

    const char* text = "가나다라마바사아자차카타파하";
    SDL_Event event{.editExt = {SDL_TEXTEDITING_EXT, 0, fed.id, SDL_strdup(text), 10, 2}};
    CHECK(fed.input->handle(event));
    CHECK(heard == Composition{text, 36});
    CHECK(!event.editExt.text);
}

TEST_CASE("SDL: a handler may destroy the adapter, which gives the stage its private clipboard back") {
    Fed fed;
    int clicks = 0;
    add_button(fed.ui, clicks);
    fed.ui.set_clipboard_text("shared");
    fed.ui.on(EventType::click, [&](const Event&) { fed.input.reset(); });
    fed.button(0, true, 50, 25);
    CHECK(fed.button(0, false, 50, 25));
    CHECK(fed.ui.clipboard_text().empty());
    CHECK(fed.host->ui.clipboard_text() == "shared");
}
