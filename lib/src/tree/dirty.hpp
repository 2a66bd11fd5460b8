#pragma once

#include <cstdint>

namespace stage {

/// What a node waits for. Each bit is cleared by one pass and by nothing else, so reading never hides a change.
enum class Dirty : std::uint8_t {
    none = 0,
    /// Its recipe, states, sheet or parent changed. For the style pass.
    style = 1 << 0,
    /// Its own layout properties changed, so its siblings may move too. For the layout pass.
    sizing = 1 << 1,
    /// Its children, text, image or custom content changed. For the layout pass.
    content = 1 << 2,
    /// Its text or font changed. Cleared when the text is next shaped, which is on demand.
    text = 1 << 3,
    /// Its own x, y or rotation changed. For the paint pass.
    posed = 1 << 4,
    /// It looks different. For the paint pass.
    paint = 1 << 5,
    /// Where it or a node inside it takes the pointer changed. Set on all its ancestors too. For hit testing.
    reach = 1 << 6,
    /// Its box, its clip, its tint or the rest of its transform changed. For the paint pass.
    refitted = 1 << 7,
    /// To mark, both of those; to ask, either.
    moved = posed | refitted,
    all = 0xff,
};

constexpr Dirty operator|(Dirty a, Dirty b) {
    return static_cast<Dirty>(static_cast<std::uint8_t>(a) | static_cast<std::uint8_t>(b));
}

constexpr Dirty& operator|=(Dirty& a, Dirty b) {
    return a = a | b;
}

constexpr bool any(Dirty set, Dirty of) {
    return (static_cast<std::uint8_t>(set) & static_cast<std::uint8_t>(of)) != 0;
}

constexpr Dirty without(Dirty set, Dirty removed) {
    return static_cast<Dirty>(static_cast<std::uint8_t>(set) & ~static_cast<std::uint8_t>(removed));
}

} // namespace stage
