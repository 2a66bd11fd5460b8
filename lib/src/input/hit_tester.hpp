#pragma once

#include "input/mask_picker.hpp"
#include "input/reach_groups.hpp"
#include "tree/scroll_state.hpp"
#include "world/world_pass.hpp"

namespace stage {

/// Whether the node is pressed and clicked for all inside it.
bool reacts(const Tree& tree, NodeIndex node);

/// Finds what is under a point, in the reverse of paint order and through the same transforms and clips.
/// Each node caches its reach, the bounds of where it and all inside it take the pointer; these are brought up to
/// date when a pick needs them, so a game with no pointer pays nothing.
class HitTester {
public:
    HitTester(Tree& tree, const WorldPass& world, const ScrollStates& scroll_states, MaskPicker masks)
        : tree_(tree), world_(world), scroll_states_(scroll_states), masks_(masks) {}

    /// Changes whenever a pick may give another answer.
    std::uint64_t revision() const {
        return refreshes_ + sways_met_ + world_.revision() + (tree_[Tree::root].is(Dirty::reach) ? 1 : 0);
    }
    NodeIndex pick(Vec2 pixel);
    /// Carries on from a `pick` at the same pixel, in the layers behind that of its `hit`.
    NodeIndex pick_behind(NodeIndex hit, Vec2 pixel) const;
    NodeIndex pick_in_view(SceneIndex scene, std::size_t view, Vec2 pixel);
    /// Any visible node but a layer. It has no cache.
    NodeIndex pick_any(Vec2 pixel) const;
    /// All those of a scene, front first. One that is thinner than `slop` pixels is picked from as far.
    std::vector<NodeIndex> pick_all(SceneIndex scene, std::size_t view, Vec2 pixel, float slop) const;
    void forget(std::span<const NodeIndex> removed);

private:
    struct Search {
        /// Whether every node counts, not only those that take the pointer.
        bool takes_any = false;
        /// The one that is searched.
        NodeIndex layer = no_node;
        bool in_world = false;
        bool scenery_passes = false;
        /// In the layer's units.
        float slop = 0;
        /// If given, it gets every node that is hit, front first in tree order, and none is returned.
        std::vector<NodeIndex>* hits = nullptr;
    };

    bool takes_pointer(NodeIndex node, const Search& search) const;
    bool is_hit(NodeIndex node, Vec2 local, const Search& search) const;
    void refresh_all();
    void refresh(NodeIndex node, bool in_world);
    Rect refresh_children(NodeIndex node, bool in_world);
    NodeIndex pick_in_sights(std::span<const Sight> sights, Vec2 pixel, const Search& search) const;
    /// If `search` takes hits, it is left with them in the order that they are seen.
    NodeIndex pick_in_sight(const Sight& sight, Vec2 pixel, Search search) const;
    /// `point` is in the parent's units.
    NodeIndex pick_in(NodeIndex node, Vec2 point, const Search& search) const;
    NodeIndex pick_inside(NodeIndex node, Vec2 point, Search search) const;

    Tree& tree_;
    const WorldPass& world_;
    const ScrollStates& scroll_states_;
    MaskPicker masks_;
    std::uint64_t refreshes_ = 0;
    /// A pick within reach of a swaying node holds only for the moment.
    mutable std::uint64_t sways_met_ = 0;
    ReachGroups::Children children_{tree_};
    /// Of the nodes with more than one group of children.
    std::unordered_map<NodeIndex, ReachGroups> groups_;
};

} // namespace stage
