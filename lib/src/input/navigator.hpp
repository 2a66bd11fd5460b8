#pragma once

#include "input/pointers.hpp"

namespace stage {

/// Which way focus is about to move: along an axis of the screen or, with none, in tree order.
struct Heading {
    std::optional<Axis> axis;
    bool backwards = false;
};

/// What directions, accept and back do, from a keyboard and a gamepad alike.
class Navigator {
public:
    /// `settle` brings styles and layout up to date after a handler has run. `look_ahead` makes the nodes that a
    /// player's focus may move to, where they do not exist yet.
    Navigator(Tree& tree, Dispatcher& dispatcher, Focus& focus, Pointers& pointers, Scrolls& scrolls,
              std::function<void()> settle, std::function<void(int, Heading)> look_ahead)
        : tree_(tree), dispatcher_(dispatcher), focus_(focus), pointers_(pointers), scrolls_(scrolls),
          settle_(std::move(settle)), look_ahead_(std::move(look_ahead)) {}

    /// Whether the player is in the UI, having a focus or facing a modal node. If not, directions are the game's.
    bool is_engaged(int player) const { return focus_.receiver(player) != no_node; }

    /// Sends a `nav` event and, unless that is stopped, moves focus. Says whether the player is in the UI.
    bool go(const Event& event);
    /// Holds the focused node down or, with none, takes first focus. Says the same.
    bool press(int player);
    /// Lets go, and gives the node that was held.
    Node release(int player);
    /// Moves focus in tree order. Says whether there is a node to move to.
    bool step(int player, bool backwards);
    void click(Node node, int player);
    /// Says whether the UI took it.
    bool back(int player, Key key = Key::unknown);

    /// The scroller around the player's focus or, failing that, the first in the modal node.
    NodeIndex scroller(int player) const;
    void scroll(int player, Vec2 distance) { scrolls_.scroll_around(scroller(player), distance); }
    /// Page Up and the like, at the focus or else at the mouse. Says whether there is a scroller that the key is for.
    bool page(Key key) {
        return scrolls_.press(scroller(0), key) || scrolls_.press(tree_.index_of(pointers_.hovered()), key);
    }

    /// Lets go of the nodes that have lost focus.
    void drop_unfocused();

private:
    void take_first_focus(int player);

    Tree& tree_;
    Dispatcher& dispatcher_;
    Focus& focus_;
    Pointers& pointers_;
    Scrolls& scrolls_;
    std::function<void()> settle_;
    std::function<void(int, Heading)> look_ahead_;
};

} // namespace stage
