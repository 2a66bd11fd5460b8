#pragma once

#include "tree/scroll_state.hpp"

namespace stage {

/// Whether the node is pressed and clicked for all inside it.
bool reacts(const Tree& tree, NodeIndex node);

/// Finds what is under a point, in the reverse of paint order and through the same transforms and clips.
/// Each node caches its reach, the bounds of where it and all inside it take the pointer; these are brought up to
/// date when a pick needs them, so a game with no pointer pays nothing.
class HitTester {
public:
    HitTester(Tree& tree, const ScrollStates& scroll_states) : tree_(tree), scroll_states_(scroll_states) {}

    /// Changes whenever a pick may give another answer.
    std::uint64_t revision() const { return refreshes_ + (tree_[Tree::root].is(Dirty::reach) ? 1 : 0); }
    NodeIndex pick(Vec2 pixel);
    /// Carries on from a `pick` at the same pixel, in the layers behind `layer`.
    NodeIndex pick_behind(NodeIndex layer, Vec2 pixel) const {
        return pick_among(tree_[layer].previous, SIZE_MAX, pixel, false);
    }
    /// Any visible node but a layer. It has no cache.
    NodeIndex pick_any(Vec2 pixel) const { return pick_any_in(Tree::root, pixel); }
    void forget(std::span<const NodeIndex> removed);

private:
    /// A run of children, so that a node with many is not searched one by one.
    struct Group {
        Rect reach;
        NodeIndex last = no_node;
    };
    static constexpr std::size_t group_size = 24;

    bool takes_pointer(NodeIndex node, bool scenery_passes) const;
    void refresh(NodeIndex node);
    NodeIndex pick_in(NodeIndex node, Vec2 point, bool scenery_passes) const;
    NodeIndex pick_among(NodeIndex last, std::size_t count, Vec2 point, bool scenery_passes) const;
    NodeIndex pick_any_in(NodeIndex node, Vec2 point) const;

    Tree& tree_;
    const ScrollStates& scroll_states_;
    std::uint64_t refreshes_ = 0;
    /// In the parent's units.
    std::vector<Rect> reach_;
    /// Of the nodes with more than one group of children.
    std::unordered_map<NodeIndex, std::vector<Group>> groups_;
};

} // namespace stage
