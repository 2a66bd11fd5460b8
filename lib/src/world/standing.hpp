#pragma once

// Where a node stands among the others when it is drawn. Painting and hit testing both take it from here.

#include "tree/shape.hpp"

#include <stage/frame.hpp>

namespace stage {

/// Whether the node and all inside it are drawn on a picture of their own first.
inline bool is_group(const NodeRecord& record, const Pose& pose) {
    if (record.hidden() || (pose.opacity == 1 && !record.look->own_world) || pose.opacity == 0) return false;
    const Look& look = *record.look;
    const bool is_container = record.first_child != no_node;
    return (pose.opacity < 1 && (is_container || look.overlaps)) || look.mask || !look.world().shader.empty() ||
           (is_container && look.world().blend != Blend::normal);
}

/// What a node has from itself and from those around it.
struct Standing {
    /// The one that it is drawn in.
    NodeIndex layer = no_node;
    /// The innermost group that it is or is in, short of a layer.
    NodeIndex group = no_node;
    /// The outermost node with `sway` that it is or is in.
    NodeIndex swayer = no_node;
    float depth = 0;
    /// Greater is in front. Among equals, lifted nodes are in front, and tree order decides the rest.
    float rank = 0;
    float emission = 0;
    Hdr hdr = Hdr::automatic;
    bool lifted = false;

    bool operator==(const Standing&) const = default;
};

Standing standing_under(const Tree& tree, NodeIndex node, const Standing& parent);
Standing standing_of(const Tree& tree, NodeIndex node);

/// How far the depth cue fades a node.
float haze_of(const Tree& tree, NodeIndex node, const Standing& standing);

/// From the units of a node's parent to those that `layer` is drawn in.
Affine parent_to_rows(const Tree& tree, NodeIndex node, NodeIndex layer);
/// The sway of a node that has one, in the latter.
Sway sway_in_rows(const Tree& tree, NodeIndex swayer, NodeIndex layer);
/// Bounds of all the places that a sway takes a rectangle to.
Rect swept(const Rect& rect, const Sway& sway);

} // namespace stage
