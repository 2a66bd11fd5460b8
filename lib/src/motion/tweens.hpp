#pragma once

#include "style/overlays.hpp"

namespace stage {

/// The running tweens: at most one for each property of a node.
class Tweens {
public:
    Tweens(Tree& tree, const PropertyTable& table, Overlays& overlays)
        : tree_(tree), table_(table), overlays_(overlays) {}

    struct Course {
        Value from;
        Value to;
        /// What the node is left with: `to`, or the token that gave it.
        Value authored;
    };
    /// The values have been admitted, and the times are finite and not negative.
    void start(NodeIndex node, PropertyId property, Course course, double seconds, Easing easing, double delay);
    bool runs(NodeIndex node, PropertyId property) const { return find(node, property).has_value(); }
    /// Leaves the value that it has reached as the node's own.
    void cancel(NodeIndex node, PropertyId property);
    /// Leaves its last value.
    void finish(NodeIndex node, PropertyId property);
    void advance(double seconds);

    bool any() const;
    std::size_t count() const;

private:
    /// All that a step of the pose or of a color reads, kept small since there may be very many.
    struct Tween {
        /// Negative during the delay.
        double elapsed;
        double seconds;
        NodeIndex node;
        std::uint32_t generation;
        /// The bits of a float, or of a color if `is_color`.
        std::uint32_t from;
        std::uint32_t to;
        PropertyId property;
        Easing easing;
        bool is_color;

        double share() const;
        Color color() const;
    };

    bool is_alive(const Tween& tween) const { return tree_[tween.node].generation == tween.generation; }
    std::optional<std::size_t> find(NodeIndex node, PropertyId property) const;
    Value value_at(std::size_t slot) const;
    void end(std::size_t slot, const Value& left);
    void erase(std::size_t slot);

    Tree& tree_;
    const PropertyTable& table_;
    Overlays& overlays_;
    std::uint64_t releases_seen_ = 0;
    std::vector<Tween> tweens_;
    /// One for each tween.
    std::vector<Course> courses_;
    /// From node and property. The tween there may be that of a removed node which had the index.
    std::unordered_map<std::uint64_t, std::size_t> slots_;
};

} // namespace stage
