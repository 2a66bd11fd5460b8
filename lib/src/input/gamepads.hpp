#pragma once

#include "input/navigator.hpp"

#include <bitset>

namespace stage {

/// Each player's buttons and sticks: which of them the UI has taken, and the repeating of a held direction.
class Gamepads {
public:
    Gamepads(Dispatcher& dispatcher, Focus& focus, Navigator& navigator)
        : dispatcher_(dispatcher), focus_(focus), navigator_(navigator) {}

    /// With `insists`, it takes first focus even where the button would be left to the game.
    bool down(int player, PadButton button, bool insists = false);
    bool up(int player, PadButton button);
    bool stick(int player, Stick stick, Vec2 position);
    void cancel(int player);

    /// Whether a direction is repeating or a stick is scrolling.
    bool is_busy(int player) const { return pads_[player].repeating || pads_[player].scroll != Vec2{}; }
    bool is_busy() const;
    void advance(int player, double seconds);

private:
    struct Pad {
        /// The buttons whose press the UI took; their releases are its too.
        std::bitset<static_cast<std::size_t>(PadButton::start) + 1> taken;
        /// Where the left stick is held.
        std::optional<Nav> lean;
        /// A lean that began as the game's stays so, or a menu would move as it opens.
        bool lean_is_taken = false;
        std::optional<Nav> repeating;
        double until_repeat = 0;
        /// Units a second.
        Vec2 scroll;
    };

    bool act(int player, PadButton button, bool insists);
    bool start(int player, Nav direction);
    void stop(int player, Nav direction);
    bool steer(int player, Vec2 position);
    bool wants_directions(int player) const { return navigator_.is_engaged(player) || focus_.is_invited(player); }

    Dispatcher& dispatcher_;
    Focus& focus_;
    Navigator& navigator_;
    std::array<Pad, limits::players> pads_;
};

/// The button that asks for a step.
PadButton button_for(Nav step);

} // namespace stage
