#include "input/gamepads.hpp"

#include <cmath>

namespace stage {
namespace {

constexpr double repeat_delay = 0.4;
constexpr double repeat_interval = 0.1;

// A stick leans past the first and lets go within the second, so one that trembles at either does not step again.
constexpr float lean_threshold = 0.5F;
constexpr float dead_zone = 0.3F;

/// Units a second, with the right stick all the way over.
constexpr float scroll_speed = 1400;

/// In the order of `Nav`.
constexpr PadButton step_buttons[] = {PadButton::up,    PadButton::down,  PadButton::left,
                                      PadButton::right, PadButton::south, PadButton::east};

std::optional<Nav> step_for(PadButton button) {
    const auto* found = std::ranges::find(step_buttons, button);
    return found == std::end(step_buttons) ? std::nullopt : std::optional{static_cast<Nav>(found - step_buttons)};
}

float reach(Vec2 position, Nav direction) {
    return std::array{-position.y, position.y, -position.x, position.x}[static_cast<std::size_t>(direction)];
}

/// A held direction lasts until another is clearly stronger, so a diagonal does not flicker between two.
std::optional<Nav> lean_of(Vec2 position, std::optional<Nav> held) {
    const Nav strongest = std::ranges::max({Nav::up, Nav::down, Nav::left, Nav::right}, {},
                                           [&](Nav direction) { return reach(position, direction); });
    const float most = reach(position, strongest);
    if (held && reach(position, *held) > std::max(dead_zone, most - (lean_threshold - dead_zone))) return held;
    return most >= lean_threshold ? std::optional{strongest} : std::nullopt;
}

/// It rises slowly from the dead zone, for fine control.
Vec2 scroll_velocity(Vec2 position) {
    const float length = std::hypot(position.x, position.y);
    if (length <= dead_zone) return {};
    const float share = (std::min(length, 1.0F) - dead_zone) / (1 - dead_zone);
    return position * (scroll_speed * share * share / length);
}

} // namespace

PadButton button_for(Nav step) {
    return step_buttons[static_cast<std::size_t>(step)];
}

bool Gamepads::down(int player, PadButton button, bool insists) {
    focus_.note_device(player, false);
    const Event event{.type = EventType::pad_down, .player = player, .pad_button = button};
    const bool taken = dispatcher_.send(focus_.receiver(player), event) || act(player, button, insists);
    pads_[player].taken[static_cast<std::size_t>(button)] = taken;
    return taken;
}

bool Gamepads::act(int player, PadButton button, bool insists) {
    const std::optional<Nav> step = step_for(button);
    if (!step) return false;
    if (step == Nav::back) return navigator_.back(player);
    if (step == Nav::accept) return (insists || navigator_.is_engaged(player)) && navigator_.press(player);
    return (insists || wants_directions(player)) && start(player, *step);
}

bool Gamepads::up(int player, PadButton button) {
    auto bit = pads_[player].taken[static_cast<std::size_t>(button)];
    const bool taken = bit;
    bit = false;
    if (const std::optional<Nav> step = step_for(button)) stop(player, *step);
    const Node released = button == PadButton::south && taken ? navigator_.release(player) : Node{};
    if (!dispatcher_.send(focus_.receiver(player), {.type = EventType::pad_up, .player = player, .pad_button = button}))
        navigator_.click(released, player);
    return taken;
}

bool Gamepads::start(int player, Nav direction) {
    pads_[player].repeating = direction;
    pads_[player].until_repeat = repeat_delay;
    const bool taken = navigator_.go({.type = EventType::nav, .player = player, .nav = direction});
    if (!taken) stop(player, direction);
    return taken;
}

void Gamepads::stop(int player, Nav direction) {
    if (pads_[player].repeating == direction) pads_[player].repeating.reset();
}

bool Gamepads::stick(int player, Stick stick, Vec2 position) {
    if (!std::isfinite(position.x) || !std::isfinite(position.y)) position = {};
    if (stick == Stick::left) return steer(player, position);
    const Vec2 velocity = scroll_velocity(position);
    const bool taken = velocity != Vec2{} && navigator_.scroller(player) != no_node;
    pads_[player].scroll = taken ? velocity : Vec2{};
    return taken;
}

bool Gamepads::steer(int player, Vec2 position) {
    Pad& pad = pads_[player];
    const std::optional<Nav> lean = lean_of(position, pad.lean);
    const std::optional<Nav> old = std::exchange(pad.lean, lean);
    if (lean != old) {
        if (old && pad.lean_is_taken) stop(player, *old);
        const bool may_take = old ? pad.lean_is_taken && navigator_.is_engaged(player) : wants_directions(player);
        pad.lean_is_taken = lean && may_take && start(player, *lean);
    }
    return pad.lean_is_taken && navigator_.is_engaged(player);
}

void Gamepads::cancel(int player) {
    pads_[player] = {};
    navigator_.release(player);
}

bool Gamepads::is_busy() const {
    for (int player = 0; player < limits::players; ++player) {
        if (is_busy(player)) return true;
    }
    return false;
}

void Gamepads::advance(int player, double seconds) {
    Pad& pad = pads_[player];
    if (!navigator_.is_engaged(player)) {
        pad.repeating.reset();
        pad.lean_is_taken = false;
    }
    if (navigator_.scroller(player) == no_node) pad.scroll = {};
    if (pad.scroll != Vec2{}) navigator_.scroll(player, pad.scroll * static_cast<float>(seconds));
    pad.until_repeat -= seconds;
    if (!pad.repeating || pad.until_repeat > 0) return;
    // One step however long the frame was, so that a hitch does not throw focus down a list.
    pad.until_repeat = repeat_interval + std::fmod(pad.until_repeat, repeat_interval);
    navigator_.go({.type = EventType::nav, .player = player, .repeat = true, .nav = *pad.repeating});
}

} // namespace stage
