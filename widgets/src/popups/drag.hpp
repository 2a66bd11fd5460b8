#pragma once

#include "popups/overlay.hpp"

namespace stage::widgets {

/// Adds a part that looks as `source` does now, at its size on screen.
Node add_ghost(const Overlay& overlay, Node source);

/// One thing that is being carried: its ghost, and the marks on its source and on all that accepts it.
class Drag {
public:
    Drag(Node source, int player, std::optional<PointerId> pointer);
    ~Drag();
    Drag(const Drag&) = delete;
    Drag& operator=(const Drag&) = delete;

    /// False once the source is gone, hidden or disabled, or holds another kind of thing.
    bool stands() const;
    /// The marked node that a drop on `node` would go to.
    Node target_at(Node node);
    /// Moves the ghost by so many pixels from where the source was, and lights the target.
    void show(Vec2 offset, Node target);
    /// The same, for a ghost that hovers over a corner of the focused node.
    void show_over(Node focused, Node target);

    const Node source;
    const int player;
    /// None for a keyboard or a gamepad.
    const std::optional<PointerId> pointer;
    /// Of the pointer, in pixels.
    Vec2 start;
    Vec2 position;
    Overlay overlay;

private:
    struct Mark {
        Node target;
        Node part;
    };

    bool is_accepted_by(Node node) const;
    void mark_targets();
    void mark_within(Node node);

    String kind_;
    Rect origin_;
    Node ghost_;
    Node veil_;
    Node lit_;
    std::vector<Mark> marks_;
    /// `Stats::nodes_styled` when the marks were last made.
    std::uint64_t marked_at_ = 0;
};

} // namespace stage::widgets
