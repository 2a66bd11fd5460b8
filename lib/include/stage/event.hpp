#pragma once

#include <stage/input.hpp>
#include <stage/node.hpp>

namespace stage {

enum class EventType : std::uint8_t {
    click,          ///< A press released over the pressed node, or Enter or Space on the focused one.
    change,         ///< The player changed a control's value.
    submit,         ///< Enter in a field.
    link,           ///< A link in rich text was clicked; `text` is its target.
    drop,           ///< `related` was dragged onto the target.
    marker,         ///< A timeline passed one of its events, or a timeline or a sequence ended.
    scroll,         ///< The target's content was scrolled. Does not bubble.
    back,           ///< Escape, or a gamepad's back button.
    pointer_down,   ///< After the primary button, the pointer's events go to the pressed node until it is released.
    pointer_up,     ///<
    pointer_move,   ///<
    pointer_cancel, ///< The press ended with no release: the window lost focus, or the node was hidden or disabled.
    pointer_enter,  ///< Does not bubble.
    pointer_leave,  ///< Does not bubble.
    wheel,          ///<
    key_down,       ///< Sent to the focused node.
    key_up,         ///<
    text,           ///< Typed or committed `text`, sent to the focused node.
    compose,        ///< The input method's `text` so far; empty when it ends.
    pad_down,       ///< Sent to the player's focused node.
    pad_up,         ///<
    nav,            ///< A direction from the keys or a gamepad. Focus moves unless it is stopped.
    focus,          ///<
    blur,           ///<
};

/// The enumerator's own name.
std::string_view name_of(EventType type);

/// Goes to `target`, then to each node around it, then to the stage's handlers, until one stops it.
struct Event {
    EventType type = EventType::click;
    Node target = {};
    /// The node whose handler is running; absent in the stage's handlers.
    Node current = {};
    /// What the nearest `on_click`, `on_change` or the like names, unless the sender gave one.
    std::string_view action = {};
    int player = 0;
    /// The index of the item, where the target is in a row of a list.
    std::optional<std::size_t> index = {};
    Node related = {};

    PointerId pointer = {};
    Button button = Button::primary;
    /// In pixels.
    Vec2 position = {};
    /// Of `pointer_down` and a pointer's `click`: 2 for a double click, and so on.
    int clicks = 0;
    /// Notches of the wheel; positive y shows what is below.
    Vec2 wheel = {};

    Key key = Key::unknown;
    Modifiers modifiers = {};
    bool repeat = false;
    PadButton pad_button = PadButton::south;
    Nav nav = Nav::accept;

    /// It lasts as long as the handler runs.
    std::string_view text = {};
    /// Of `compose`: the byte of `text` at which the caret is.
    std::size_t cursor = 0;

    mutable bool stopped = false;

    /// Takes the event: it bubbles no further, sends no action, and the game is told that the UI took it.
    void stop() const { stopped = true; }
};

} // namespace stage
