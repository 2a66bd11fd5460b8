#include "input/keyboard.hpp"

namespace stage {
namespace {

std::optional<Nav> direction_of(Key key) {
    switch (key) {
    case Key::up: return Nav::up;
    case Key::down: return Nav::down;
    case Key::left: return Nav::left;
    case Key::right: return Nav::right;
    default: return std::nullopt;
    }
}

} // namespace

bool Keyboard::down(Key key, Modifiers modifiers, bool repeat) {
    if (!repeat) std::erase(taken_, key);
    const bool stopped = dispatcher_.send(
        focus_.receiver(0), {.type = EventType::key_down, .key = key, .modifiers = modifiers, .repeat = repeat});
    const bool acted = stopped || act(key, modifiers, repeat);
    if (acted && !repeat) taken_.push_back(key);
    return acted || is_taken(key);
}

bool Keyboard::up(Key key, Modifiers modifiers) {
    const bool taken = std::erase(taken_, key) > 0;
    const Node released = key == Key::space && taken ? navigator_.release(0) : Node{};
    const bool stopped =
        dispatcher_.send(focus_.receiver(0), {.type = EventType::key_up, .key = key, .modifiers = modifiers});
    if (!stopped) navigator_.click(released, 0);
    return taken;
}

bool Keyboard::act(Key key, Modifiers modifiers, bool repeat) {
    // Chords such as Alt+Enter and Alt+Tab are the game's or the system's.
    if (modifiers.ctrl || modifiers.alt || modifiers.super) return false;
    if (key == Key::tab) {
        focus_.note_device(0, false);
        return navigator_.step(0, modifiers.shift) || navigator_.is_engaged(0);
    }
    if (navigator_.page(key)) return true;
    if (key == Key::escape) return !repeat && navigator_.back(0, key);
    if (!navigator_.is_engaged(0)) return false;

    if (const std::optional<Nav> direction = direction_of(key)) {
        // A key that the game was holding when a menu opened stays the game's.
        if (repeat && !is_taken(key)) return false;
        return navigator_.go(
            {.type = EventType::nav, .key = key, .modifiers = modifiers, .repeat = repeat, .nav = *direction});
    }
    if (repeat || (key != Key::enter && key != Key::space)) return false;
    navigator_.press(0);
    if (key == Key::enter) navigator_.click(navigator_.release(0), 0);
    return true;
}

void Keyboard::cancel() {
    taken_.clear();
    navigator_.release(0);
}

} // namespace stage
