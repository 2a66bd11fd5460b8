#pragma once

#include <stage/input.hpp>

namespace stage::host {

/// Whether a key that prints this has a name in `Key`. For any other, what it prints in the US layout stands in, so
/// that shortcuts work in Cyrillic or Greek.
constexpr bool is_key_name(int character) {
    return character > ' ' && character <= '~';
}

constexpr Key character_key(int character) {
    return static_cast<Key>(character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character);
}

/// `index` is 0 for F1.
constexpr Key function_key(int index) {
    return static_cast<Key>(static_cast<int>(Key::f1) + index);
}

/// Whether a key with these is a command rather than typing.
constexpr bool is_shortcut(Modifiers modifiers) {
    return modifiers.ctrl || modifiers.alt || modifiers.super;
}

} // namespace stage::host
