#pragma once

// How far nodes are scrolled, and where that puts their bars. Painting and input both take it from here.

#include "tree/shape.hpp"

namespace stage {

enum class Axis : std::uint8_t { x, y };
inline constexpr Axis both_axes[] = {Axis::x, Axis::y};

constexpr float along(Axis axis, Vec2 vector) {
    return axis == Axis::x ? vector.x : vector.y;
}

struct ScrollAxis {
    /// From the edge at which the content starts: `0 <= offset <= range`.
    double offset = 0;
    double range = 0;
    /// The offset at which the children are where their boxes say. Only a list moves it, to keep its floats small.
    double origin = 0;
    /// Units a second to the right or down, while it coasts after a flick.
    double speed = 0;
    /// Whether the content starts at the right or the bottom.
    bool reversed = false;

    /// Turns a distance to the right or down into one of offset, and back.
    double directed(double distance) const { return reversed ? -distance : distance; }
    bool can_move(double distance) const {
        return directed(distance) > 0 ? offset < range : distance != 0 && offset > 0;
    }
    bool operator==(const ScrollAxis&) const = default;
};

struct ScrollState {
    ScrollAxis x;
    ScrollAxis y;
    /// The node's size when its range was worked out.
    Vec2 size;
    /// Whether the range waits to be worked out again.
    bool stale = false;
    /// Whether a list gives the range, as most of its content has no boxes.
    bool is_virtual = false;
    /// Whether a `scroll` event waits to be sent.
    bool has_news = false;

    ScrollAxis& operator[](Axis axis) { return axis == Axis::x ? x : y; }
    const ScrollAxis& operator[](Axis axis) const { return axis == Axis::x ? x : y; }
};

/// In the node's own units.
struct Scrollbar {
    /// Where it takes the pointer.
    Rect track;
    /// The part of that which stands for what is seen. What is drawn is `thumb_margin` inside it.
    Rect thumb;

    static constexpr float thumb_margin = 2;
};

/// Holds every node with `overflow: scroll`, and those with `hidden` that code has asked about.
class ScrollStates {
public:
    explicit ScrollStates(const Tree& tree) : tree_(tree) {}

    std::unordered_map<NodeIndex, ScrollState> by_node;

    /// Null unless the player may scroll the node and it has something to scroll.
    const ScrollState* scrollable(NodeIndex node) const {
        return tree_[node].style().layout.overflow == Overflow::scroll ? with_range(node) : nullptr;
    }
    std::optional<Scrollbar> bar(NodeIndex node, Axis axis) const;
    /// The bar that takes the pointer at a point in the node's own units.
    std::optional<Axis> bar_at(NodeIndex node, Vec2 point) const;

private:
    const ScrollState* with_range(NodeIndex node) const;

    const Tree& tree_;
};

} // namespace stage
