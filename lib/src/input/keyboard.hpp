#pragma once

#include "input/pointers.hpp"

namespace stage {

/// Sends keys to the first player's focused node, and gives those that no handler takes their usual meaning.
class Keyboard {
public:
    Keyboard(Tree& tree, Dispatcher& dispatcher, Focus& focus, Pointers& pointers, Scrolls& scrolls)
        : tree_(tree), dispatcher_(dispatcher), focus_(focus), pointers_(pointers), scrolls_(scrolls) {}

    bool down(Key key, Modifiers modifiers, bool repeat);
    bool up(Key key, Modifiers modifiers);
    /// Lets go of Space if the node that it holds has lost focus.
    void drop_unfocused();
    void cancel();

private:
    bool act(Key key, Modifiers modifiers, bool repeat);
    bool go_back();
    void hold(Node node);
    void click(Node node);

    Tree& tree_;
    Dispatcher& dispatcher_;
    Focus& focus_;
    Pointers& pointers_;
    Scrolls& scrolls_;
    /// Keys whose press the UI took; their repeats and releases are its too.
    std::vector<Key> taken_;
    /// What Space is holding down.
    Node held_;
};

} // namespace stage
