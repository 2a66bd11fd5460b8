#pragma once

#include "tree/tree.hpp"

namespace stage {

/// A property on its way to the value that the node's styles now give it.
struct Transition {
    PropertyId property{};
    Easing easing{};
    Value from;
    Value to;
    double seconds = 0;
    double elapsed = 0;
    /// As CSS defines them: going back to `origin` takes only as long as the way that was covered.
    Value origin;
    double shortening = 1;

    double share() const;
};

/// Starts, redirects and ends the transitions of nodes as they are restyled.
class Transitions {
public:
    Transitions(Tree& tree, const PropertyTable& table) : tree_(tree), table_(table) {}

    /// What a restyle has found, while the node still has its old look.
    struct Change {
        NodeIndex node;
        const Look& resting;
        bool hidden;
        /// Whether what it inherits is being animated, and so is followed with no second delay.
        bool inherits_motion;
    };
    /// Gives the node's transitions from now on. The `taken` properties have other animations, and get none.
    std::span<const Transition> follow(const Change& change, std::span<const PropertyId> taken);
    Value value_of(const Transition& transition) const;
    void advance(double seconds);

    /// The node has not been seen as it is, so its changes are immediate until `note_shown`.
    void skip(NodeIndex node);
    void note_shown();
    void forget(NodeIndex node) { running_.erase(node); }

    bool any() const;
    std::size_t count() const;

private:
    void list_differences(NodeIndex node, const Look& resting);
    void redirect(const Change& change, PropertyId property, std::vector<Transition>& list) const;

    Tree& tree_;
    const PropertyTable& table_;
    std::unordered_map<NodeIndex, std::vector<Transition>> running_;
    std::vector<bool> is_skipped_;
    std::vector<PropertyId> differing_;
};

} // namespace stage
