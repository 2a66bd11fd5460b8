#pragma once

#include "input/scrolls.hpp"

namespace stage {

/// Scrolling by a pointer that is down: on a bar or, for a finger, on the content. It runs no handlers.
class ScrollDrags {
public:
    ScrollDrags(const Tree& tree, const ScrollStates& states, Scrolls& scrolls)
        : tree_(tree), states_(states), scrolls_(scrolls) {}

    /// Says whether the press is scrolling's alone: it is on a bar, or stops content that was coasting.
    bool press(PointerId id, NodeIndex hit, Vec2 position);
    /// Says whether the pointer now scrolls, and so holds nothing else.
    bool move(PointerId id, Vec2 position);
    /// Lets the content coast.
    void release(PointerId id);
    /// Leaves this press to others.
    void drop(PointerId id);
    void advance(double seconds) { now_ += seconds; }

private:
    enum class Grip : std::uint8_t { undecided, content, thumb };

    struct Sample {
        double time = 0;
        Vec2 position;
    };

    struct Drag {
        PointerId id;
        Grip grip = Grip::undecided;
        /// What was hit, until that is decided; then the scroller.
        Node node;
        /// Where the pointer was when the content last followed it.
        Vec2 position;
        /// Of a thumb: its bar, and how far along the thumb it is held.
        Axis axis = Axis::y;
        float held_at = 0;
        /// The latest last, and no two at one time.
        std::array<Sample, 12> trail = {};
    };

    bool press_bar(PointerId id, NodeIndex node, Vec2 position);
    void decide(Drag& drag, Vec2 position);
    void move_thumb(const Drag& drag, NodeIndex node, Vec2 position);
    Vec2 to_local(NodeIndex node, Vec2 position) const;
    Vec2 pull(NodeIndex node, Vec2 from, Vec2 to) const { return to_local(node, from) - to_local(node, to); }

    const Tree& tree_;
    const ScrollStates& states_;
    Scrolls& scrolls_;
    std::vector<Drag> drags_;
    double now_ = 0;
};

} // namespace stage
