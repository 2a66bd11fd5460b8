#pragma once

#include "support/support.hpp"

// A press and its release, which the UI takes both or neither of. Each says whether it took them.
namespace stage::test {

inline bool click(Stage& ui, Vec2 position, PointerId pointer = mouse, Button button = Button::primary) {
    const bool taken = ui.pointer_down(position, pointer, button);
    CHECK(ui.pointer_up(position, pointer, button) == taken);
    return taken;
}

inline bool press(Stage& ui, Key key, Modifiers modifiers = {}) {
    const bool taken = ui.key_down(key, modifiers);
    CHECK(ui.key_up(key, modifiers) == taken);
    return taken;
}

} // namespace stage::test
