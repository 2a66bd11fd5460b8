#include "host/glfw/translate.hpp"

#include "host/common/keys.hpp"

#include <unicode/utf8.h>

namespace stage::glfw {
namespace {

using host::character_key;

/// GLFW numbers keys by what they print in the US layout.
Key printing_key(int key, int scancode) {
    const char* name = glfwGetKeyName(key, scancode);
    if (name && host::is_key_name(name[0]) && name[1] == '\0') return character_key(name[0]);
    return key <= GLFW_KEY_GRAVE_ACCENT ? character_key(key) : Key::unknown;
}

} // namespace

Key to_key(int key, int scancode) {
    if (key > GLFW_KEY_SPACE && key <= GLFW_KEY_WORLD_2) return printing_key(key, scancode);
    if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_ADD) return character_key("0123456789./*-+"[key - GLFW_KEY_KP_0]);
    if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12) return host::function_key(key - GLFW_KEY_F1);
    switch (key) {
    case GLFW_KEY_SPACE: return Key::space;
    case GLFW_KEY_TAB: return Key::tab;
    case GLFW_KEY_ENTER:
    case GLFW_KEY_KP_ENTER: return Key::enter;
    case GLFW_KEY_ESCAPE: return Key::escape;
    case GLFW_KEY_BACKSPACE: return Key::backspace;
    case GLFW_KEY_DELETE: return Key::del;
    case GLFW_KEY_INSERT: return Key::insert;
    case GLFW_KEY_HOME: return Key::home;
    case GLFW_KEY_END: return Key::end;
    case GLFW_KEY_PAGE_UP: return Key::page_up;
    case GLFW_KEY_PAGE_DOWN: return Key::page_down;
    case GLFW_KEY_LEFT: return Key::left;
    case GLFW_KEY_RIGHT: return Key::right;
    case GLFW_KEY_UP: return Key::up;
    case GLFW_KEY_DOWN: return Key::down;
    case GLFW_KEY_LEFT_SHIFT:
    case GLFW_KEY_RIGHT_SHIFT: return Key::shift;
    case GLFW_KEY_LEFT_CONTROL:
    case GLFW_KEY_RIGHT_CONTROL: return Key::ctrl;
    case GLFW_KEY_LEFT_ALT:
    case GLFW_KEY_RIGHT_ALT: return Key::alt;
    case GLFW_KEY_LEFT_SUPER:
    case GLFW_KEY_RIGHT_SUPER: return Key::super;
    default: return Key::unknown;
    }
}

host::Action to_action(int action) {
    if (action == GLFW_RELEASE) return host::Action::release;
    return action == GLFW_REPEAT ? host::Action::repeat : host::Action::press;
}

Modifiers to_modifiers(int mods) {
    return {(mods & GLFW_MOD_SHIFT) != 0, (mods & GLFW_MOD_CONTROL) != 0, (mods & GLFW_MOD_ALT) != 0,
            (mods & GLFW_MOD_SUPER) != 0};
}

std::optional<Button> to_button(int button) {
    switch (button) {
    case GLFW_MOUSE_BUTTON_LEFT: return Button::primary;
    case GLFW_MOUSE_BUTTON_RIGHT: return Button::secondary;
    case GLFW_MOUSE_BUTTON_MIDDLE: return Button::middle;
    default: return std::nullopt;
    }
}

std::string to_utf8(unsigned character) {
    char bytes[U8_MAX_LENGTH];
    std::size_t length = 0;
    U8_APPEND_UNSAFE(bytes, length, character);
    return {bytes, length};
}

} // namespace stage::glfw
