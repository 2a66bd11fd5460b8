#pragma once

#include "input/navigator.hpp"

namespace stage {

/// Sends keys to the first player's focused node, and gives those that no handler takes their usual meaning.
class Keyboard {
public:
    Keyboard(Dispatcher& dispatcher, Focus& focus, Navigator& navigator)
        : dispatcher_(dispatcher), focus_(focus), navigator_(navigator) {}

    bool down(Key key, Modifiers modifiers, bool repeat);
    bool up(Key key, Modifiers modifiers);
    void cancel();

private:
    bool act(Key key, Modifiers modifiers, bool repeat);
    bool is_taken(Key key) const { return std::ranges::count(taken_, key) > 0; }

    Dispatcher& dispatcher_;
    Focus& focus_;
    Navigator& navigator_;
    /// Keys whose press the UI took; their repeats and releases are its too.
    std::vector<Key> taken_;
};

} // namespace stage
