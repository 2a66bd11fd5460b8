#pragma once

#include "tree/tree.hpp"

namespace stage {

/// For a node with many children: those that take the pointer, in order, in groups with bounds of their own. So
/// neither a pick nor a change to a few children looks at them all.
class ReachGroups {
public:
    static constexpr std::size_t group_size = 24;

    /// What the groups of all nodes share.
    struct Children {
        const Tree& tree;
        /// In the parent's units.
        std::vector<Rect> reach = {};
        /// Where each is among its parent's members, if the member there is itself.
        std::vector<std::uint32_t> position = {};
    };

    ReachGroups(Children& children, NodeIndex parent) : children_(children), parent_(parent) {}

    /// The children whose reach is to be worked out again, if `knows_changes`; any may be there twice, or have left.
    std::vector<NodeIndex> changed;
    bool knows_changes = false;

    /// Says that a child has a new place among its siblings.
    void drop(NodeIndex child);
    /// Takes in the new reach of those in `changed`, or of all. Gives the bounds of all.
    Rect update();

    /// The first that `pick` gives a node for, from the front, of the children whose reach holds the point.
    template <class Pick>
    NodeIndex pick(Vec2 point, const Pick& pick) const {
        for (std::size_t group = bounds_.size(); group-- > 0;) {
            if (!bounds_[group].contains(point)) continue;
            for (std::size_t at = end_of(group); at-- > group * group_size;) {
                const NodeIndex hit =
                    children_.reach[members_[at]].contains(point) && holds(at) ? pick(members_[at]) : no_node;
                if (hit != no_node) return hit;
            }
        }
        return no_node;
    }

private:
    /// Whether the member there is still a child, and in that place.
    bool holds(std::size_t at) const {
        return children_.position[members_[at]] == at && children_.tree[members_[at]].parent == parent_;
    }
    bool is_member(NodeIndex child) const;
    std::size_t end_of(std::size_t group) const { return std::min((group + 1) * group_size, members_.size()); }
    /// False where all must be listed again.
    bool follow(NodeIndex child);
    void append(NodeIndex child);
    void list_all();

    Children& children_;
    NodeIndex parent_;
    std::vector<NodeIndex> members_;
    std::vector<Rect> bounds_;
    /// Children that have gone stay among the members until there are this many.
    std::size_t most_members_ = 0;
};

} // namespace stage
