#include "host/common/pads.hpp"

#include <algorithm>

namespace stage::host {
namespace {

// A trigger is a button that goes down past the first and up within the second.
constexpr float trigger_press = 0.5F;
constexpr float trigger_release = 0.3F;

} // namespace

std::optional<int> Pads::player_of(int device) const {
    const auto found = std::ranges::find(pads_, std::optional{device}, &Pad::device);
    return found == pads_.end() ? std::nullopt : std::optional{static_cast<int>(found - pads_.begin())};
}

std::optional<int> Pads::device_of(int player) const {
    return player >= 0 && player < limits::players ? pads_[player].device : std::nullopt;
}

std::optional<int> Pads::connect(int device) {
    const auto vacant = std::ranges::find_if(pads_, [](const Pad& pad) { return !pad.device; });
    if (vacant != pads_.end() && !player_of(device)) vacant->device = device;
    return player_of(device);
}

void Pads::disconnect(int device) {
    if (const std::optional<int> player = player_of(device)) {
        pads_[*player] = {};
        stages_.cancel_pad(*player);
    }
}

bool Pads::set(int player, PadButton button, bool down) {
    Pad& pad = pads_[player];
    const auto bit = static_cast<std::size_t>(button);
    const bool was_taken = pad.taken[bit];
    if (pad.down[bit] == down) return was_taken;
    pad.down[bit] = down;
    const bool taken = stages_.pad_button(player, button, down);
    pad.taken[bit] = down && taken;
    return down ? taken : was_taken;
}

bool Pads::pull(int player, PadButton trigger, float depth) {
    const bool was_down = pads_[player].down[static_cast<std::size_t>(trigger)];
    set(player, trigger, depth > (was_down ? trigger_release : trigger_press));
    // The game hears it come back, having heard it set out.
    return is_taken(player, trigger);
}

bool Pads::tilt(int player, Stick stick, Vec2 position) {
    return pads_[player].stick_taken[static_cast<std::size_t>(stick)] = stages_.pad_stick(player, stick, position);
}

} // namespace stage::host
