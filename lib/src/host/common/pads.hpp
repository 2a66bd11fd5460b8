#pragma once

#include "host/common/stage_stack.hpp"

#include <stage/limits.hpp>

#include <array>
#include <bitset>

namespace stage::host {

/// Gives each gamepad a player, and passes what changes in it to the stages. A device is the library's number for it.
class Pads {
public:
    explicit Pads(StageStack& stages) : stages_(stages) {}

    /// It gets the first player who has none, and keeps that one. Nothing if every player has one.
    std::optional<int> connect(int device);
    /// Lets go of all that it held, and fires nothing.
    void disconnect(int device);
    std::optional<int> player_of(int device) const;
    std::optional<int> device_of(int player) const;

    // Each says whether the UI took the change, so that the game should not hear of it.

    bool set(int player, PadButton button, bool down);
    /// A trigger, from 0 to 1.
    bool pull(int player, PadButton trigger, float depth);
    bool tilt(int player, Stick stick, Vec2 position);

    /// Whether the UI has it now.
    bool is_taken(int player, PadButton button) const { return pads_[player].taken[static_cast<std::size_t>(button)]; }
    bool is_taken(int player, Stick stick) const { return pads_[player].stick_taken[static_cast<std::size_t>(stick)]; }

private:
    using Buttons = std::bitset<static_cast<std::size_t>(PadButton::start) + 1>;

    struct Pad {
        std::optional<int> device;
        Buttons down;
        Buttons taken;
        std::array<bool, 2> stick_taken = {};
    };

    StageStack& stages_;
    std::array<Pad, limits::players> pads_;
};

} // namespace stage::host
