#pragma once

#include <cstdint>
#include <optional>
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

struct KeyChord {
    Key key = Key::unknown;
    Modifiers modifiers = {};

    /// Reads the likes of `ctrl+shift+left`.
    static std::optional<KeyChord> parse(std::string_view text);
    bool operator==(const KeyChord&) const = default;
};

} // namespace stage
