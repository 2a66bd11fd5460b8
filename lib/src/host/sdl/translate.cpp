#include "host/sdl/translate.hpp"

#include "host/common/keys.hpp"

#include <unicode/utf8.h>

namespace stage::sdl {
namespace {

using host::character_key;

/// What the key at that place prints in the US layout.
Key us_key(SDL_Scancode place) {
    if (place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_0)
        return character_key("abcdefghijklmnopqrstuvwxyz1234567890"[place - SDL_SCANCODE_A]);
    if (place >= SDL_SCANCODE_MINUS && place <= SDL_SCANCODE_SLASH)
        return character_key(R"(-=[]\#;'`,./)"[place - SDL_SCANCODE_MINUS]);
    return Key::unknown;
}

} // namespace

Key to_key(const SDL_Keysym& key) {
    if (host::is_key_name(key.sym)) return character_key(key.sym);
    if (key.sym >= SDLK_F1 && key.sym <= SDLK_F12) return host::function_key(key.sym - SDLK_F1);
    if (key.sym >= SDLK_KP_DIVIDE && key.sym <= SDLK_KP_PLUS) return character_key("/*-+"[key.sym - SDLK_KP_DIVIDE]);
    if (key.sym >= SDLK_KP_1 && key.sym <= SDLK_KP_PERIOD) return character_key("1234567890."[key.sym - SDLK_KP_1]);
    switch (key.sym) {
    case SDLK_SPACE: return Key::space;
    case SDLK_TAB: return Key::tab;
    case SDLK_RETURN:
    case SDLK_KP_ENTER: return Key::enter;
    case SDLK_ESCAPE: return Key::escape;
    case SDLK_BACKSPACE: return Key::backspace;
    case SDLK_DELETE: return Key::del;
    case SDLK_INSERT: return Key::insert;
    case SDLK_HOME: return Key::home;
    case SDLK_END: return Key::end;
    case SDLK_PAGEUP: return Key::page_up;
    case SDLK_PAGEDOWN: return Key::page_down;
    case SDLK_LEFT: return Key::left;
    case SDLK_RIGHT: return Key::right;
    case SDLK_UP: return Key::up;
    case SDLK_DOWN: return Key::down;
    case SDLK_LSHIFT:
    case SDLK_RSHIFT: return Key::shift;
    case SDLK_LCTRL:
    case SDLK_RCTRL: return Key::ctrl;
    case SDLK_LALT:
    case SDLK_RALT: return Key::alt;
    case SDLK_LGUI:
    case SDLK_RGUI: return Key::super;
    default: return us_key(key.scancode);
    }
}

Modifiers to_modifiers(unsigned mod) {
    return {(mod & KMOD_SHIFT) != 0, (mod & KMOD_CTRL) != 0, (mod & KMOD_ALT) != 0, (mod & KMOD_GUI) != 0};
}

std::optional<Button> to_button(int button) {
    switch (button) {
    case SDL_BUTTON_LEFT: return Button::primary;
    case SDL_BUTTON_RIGHT: return Button::secondary;
    case SDL_BUTTON_MIDDLE: return Button::middle;
    default: return std::nullopt;
    }
}

std::size_t byte_of_character(std::string_view text, int count) {
    for (std::size_t byte = 0; byte < text.size(); ++byte)
        if (!U8_IS_TRAIL(text[byte]) && count-- == 0) return byte;
    return text.size();
}

} // namespace stage::sdl
