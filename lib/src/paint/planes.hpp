#pragma once

#include "base/rects.hpp"
#include "paint/quad_store.hpp"
#include "paint/spaces.hpp"
#include "paint/view_list.hpp"
#include "world/lamps.hpp"

namespace stage {

/// Knows for each node the layer that it is drawn in, its bounds there and the views that it is near, and keeps the
/// members of each view's list so. A node that moves costs the same however large the world is.
class Planes {
public:
    /// What is drawn in one layer.
    struct Plane {
        NodeIndex layer = no_node;
        /// By view.
        std::vector<ViewList> lists;
        /// Holds the index of every node that has been in it.
        Range nodes;
        bool is_world = false;
        /// Whether any node in it has swayed.
        bool sways = false;
        /// Whether any node in it moved in this run.
        bool stirred = false;
    };

    Planes(const Tree& tree, const QuadStore& store, const Spaces& spaces)
        : tree_(tree), store_(store), spaces_(spaces) {}

    /// Reads a node again that was placed, after its parent; and all inside it, where that may have changed them.
    void follow_placed(NodeIndex node, bool row_moved);
    /// The same for one that was painted again, where it stood.
    void follow_painted(NodeIndex node);
    /// Whether moving a sprite changes nothing but its bounds.
    bool is_plain(NodeIndex node) const { return node < spots_.size() && spots_[node].is_plain; }
    /// Reads a sprite again that has only moved. `ink` is in the units of `space`. False if it must be `follow_placed`.
    bool move_sprite(NodeIndex node, const Rect& ink, const Space& space);

    /// Where plain sprites of one plane move with no list to change, as all its views are near.
    struct Calm {
        Rect area;
        std::uint32_t plane = no_plane;
        std::uint16_t seen = 0;
    };
    /// Of the node's plane, which counts as stirred.
    Calm calm_around(NodeIndex node);
    /// For bounds that reach into the calm's area. False, and nothing is done, unless the sprite was there already.
    bool move_calmly(NodeIndex node, const Rect& bounds, const Calm& calm) {
        Spot& spot = spots_[node];
        if (spot.plane != calm.plane || spot.seen != calm.seen || !spot.is_plain) return false;
        spot.bounds = bounds;
        return true;
    }
    void forget(NodeIndex node);
    /// Starts a run, in which each node is read once.
    void begin();
    /// Ends it, and empties the lists that no view showed.
    void end();

    Plane& of_layer(NodeIndex layer) { return planes_[plane_of(layer)]; }
    std::span<Plane> all() { return planes_; }
    /// Makes a list hold the nodes near this part of its layer, unless it does.
    ViewList& look(NodeIndex layer, std::uint32_t view, const Rect& shown);
    /// Whether the node belongs in that view's list of the layer.
    bool is_member(NodeIndex node, NodeIndex layer, std::uint32_t view) const {
        return (spots_[node].seen >> view & 1) != 0 && details_[node].standing.layer == layer;
    }
    const Standing& standing(NodeIndex node) const { return details_[node].standing; }

    Lamps lamps;

private:
    /// What moving and culling read, kept small.
    struct Spot {
        /// Empty for a node that draws nothing.
        Rect bounds;
        std::uint32_t plane = no_plane;
        /// A bit for each view.
        std::uint16_t seen = 0;
        bool is_plain = false;
    };
    struct Detail {
        Standing standing;
        /// Of all about its quads that batches depend on.
        std::uint32_t signature = 0;
        std::uint32_t run = 0;
    };
    static constexpr std::uint32_t no_plane = UINT32_MAX;
    static_assert(limits::views <= 16);

    std::uint32_t plane_of(NodeIndex layer);
    /// Says whether those inside it may have changed with it.
    bool read_standing(NodeIndex node);
    void read_quads(NodeIndex node);
    void set_bounds(NodeIndex node, const Rect& bounds);
    void set_seen(NodeIndex node, std::uint16_t seen);
    void outdate_lists(const Spot& spot);

    const Tree& tree_;
    const QuadStore& store_;
    const Spaces& spaces_;
    std::vector<Spot> spots_;
    std::vector<Detail> details_;
    std::vector<Plane> planes_;
    std::vector<std::uint32_t> free_planes_;
    std::unordered_map<NodeIndex, std::uint32_t> by_layer_;
    std::uint32_t run_ = 0;
};

[[gnu::always_inline]] inline void Planes::set_bounds(NodeIndex node, const Rect& bounds) {
    Spot& spot = spots_[node];
    Plane& plane = planes_[spot.plane];
    spot.bounds = bounds;
    plane.stirred = true;
    std::uint16_t seen = 0;
    std::uint16_t bit = 1;
    for (const ViewList& list : plane.lists) {
        if (overlap(bounds, list.kept)) seen |= bit;
        bit <<= 1;
    }
    if (seen != spot.seen) set_seen(node, seen);
}

} // namespace stage
