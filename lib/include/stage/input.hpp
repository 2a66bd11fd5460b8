#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace stage {

/// The mouse, or one finger.
struct PointerId {
    bool touch = false;
    std::int64_t number = 0;

    bool operator==(const PointerId&) const = default;
};

inline constexpr PointerId mouse{};

constexpr PointerId finger(std::int64_t number) {
    return {true, number};
}

/// Only the primary button presses and clicks; the others are sent as `pointer_down` and `pointer_up` alone.
enum class Button : std::uint8_t { primary, secondary, middle };

/// A key that prints something is its unshifted ASCII character in the player's layout: `Key{'a'}`, `Key{'1'}`.
enum class Key : std::uint16_t {
    unknown = 0,
    space = ' ',
    tab = 256,
    enter,
    escape,
    backspace,
    del,
    insert,
    home,
    end,
    page_up,
    page_down,
    left,
    right,
    up,
    down,
    shift,
    ctrl,
    alt,
    super,
    f1,
    f2,
    f3,
    f4,
    f5,
    f6,
    f7,
    f8,
    f9,
    f10,
    f11,
    f12,
};

/// The modifiers that arrived with a key. Stage remembers none, so none can stick.
struct Modifiers {
    bool shift = false;
    bool ctrl = false;
    bool alt = false;
    bool super = false;

    bool operator==(const Modifiers&) const = default;
};

/// What arrow keys, a d-pad and a stick ask for, and a gamepad's two main buttons.
enum class Nav : std::uint8_t { up, down, left, right, accept, back };

/// By place, as on any standard pad: `south` accepts and `east` goes back.
enum class PadButton : std::uint8_t {
    south,
    east,
    west,
    north,
    up,
    down,
    left,
    right,
    left_shoulder,
    right_shoulder,
    left_trigger,
    right_trigger,
    left_stick,
    right_stick,
    select,
    start,
};

/// The left stick moves focus and the right one scrolls.
enum class Stick : std::uint8_t { left, right };

/// As `KeyChord::parse` reads it; empty for an unknown key.
std::string name_of(Key key);
/// The enumerator's own name.
std::string_view name_of(PadButton button);

struct KeyChord {
    Key key = Key::unknown;
    Modifiers modifiers = {};

    /// Reads the likes of `ctrl+shift+left`.
    static std::optional<KeyChord> parse(std::string_view text);
    bool operator==(const KeyChord&) const = default;
};

} // namespace stage
