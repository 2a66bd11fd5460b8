#include "base/ascii.hpp"

#include <stage/input.hpp>

#include <algorithm>
#include <string>

namespace stage {
namespace {

/// In the order of `Key`, from `tab`.
constexpr std::string_view key_names[] = {
    "tab",  "enter", "escape", "backspace", "delete", "insert", "home", "end",   "page_up", "page_down",
    "left", "right", "up",     "down",      "shift",  "ctrl",   "alt",  "super", "f1",      "f2",
    "f3",   "f4",    "f5",     "f6",        "f7",     "f8",     "f9",   "f10",   "f11",     "f12"};
static_assert(std::size(key_names) == static_cast<std::size_t>(Key::f12) - static_cast<std::size_t>(Key::tab) + 1);

Key key_named(std::string_view name) {
    if (name == "space") return Key::space;
    if (name.size() == 1 && name[0] >= ' ' && name[0] <= '~') return static_cast<Key>(name[0]);
    const auto* found = std::ranges::find(key_names, name);
    return found == std::end(key_names) ? Key::unknown
                                        : static_cast<Key>(static_cast<int>(Key::tab) + (found - key_names));
}

} // namespace

std::string name_of(Key key) {
    const auto number = static_cast<std::size_t>(key);
    if (key == Key::space) return "space";
    if (number > ' ' && number <= '~') return {static_cast<char>(number)};
    return key >= Key::tab && key <= Key::f12 ? std::string{key_names[number - static_cast<std::size_t>(Key::tab)]}
                                              : "";
}

std::string_view name_of(PadButton button) {
    constexpr std::string_view names[] = {
        "south",      "east",        "west",          "north",          "up",           "down",
        "left",       "right",       "left_shoulder", "right_shoulder", "left_trigger", "right_trigger",
        "left_stick", "right_stick", "select",        "start"};
    static_assert(std::size(names) == static_cast<std::size_t>(PadButton::start) + 1);
    return names[static_cast<std::size_t>(button)];
}

std::optional<KeyChord> KeyChord::parse(std::string_view text) {
    const std::string lower = ascii_lower(text);
    KeyChord chord;
    std::string_view rest = lower;
    for (std::size_t plus = 0; (plus = rest.find('+', 1)) != std::string_view::npos; rest.remove_prefix(plus + 1)) {
        switch (key_named(rest.substr(0, plus))) {
        case Key::shift: chord.modifiers.shift = true; break;
        case Key::ctrl: chord.modifiers.ctrl = true; break;
        case Key::alt: chord.modifiers.alt = true; break;
        case Key::super: chord.modifiers.super = true; break;
        default: return std::nullopt;
        }
    }
    chord.key = key_named(rest);
    if (chord.key == Key::unknown) return std::nullopt;
    return chord;
}

} // namespace stage
