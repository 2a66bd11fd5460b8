#pragma once

// The geometry of a laid-out node. Painting and hit testing both take it from here, so they cannot disagree.

#include "base/turns.hpp"
#include "tree/tree.hpp"

#include <bit>

namespace stage {

/// Clockwise from the top left.
using Radii = std::array<float, 4>;

struct RoundedRect {
    Rect rect;
    Radii radii = {};

    bool is_rounded() const { return radii != Radii{}; }
    bool contains(Vec2 point) const;
    /// Inside the given widths, whose percentages are of `basis`.
    RoundedRect inset(const Edges& widths, float basis = 0) const;
    /// A square corner stays square.
    RoundedRect grown(float by) const;
};

/// With the radii scaled down together, as in CSS, until they fit.
RoundedRect rounded(const Rect& rect, const Corners& corners);

/// In the node's own units.
inline RoundedRect border_shape(const NodeRecord& node) {
    return rounded({0, 0, node.box.width, node.box.height}, node.style().paint.radius);
}

/// What the node clips to, if it clips.
inline RoundedRect padding_shape(const NodeRecord& node) {
    return border_shape(node).inset(node.style().layout.border_width);
}

/// The locals of those names, as they now are. The rotation includes what `facing` adds.
struct Pose {
    float x;
    float y;
    float rotation;
    float scale_x;
    float scale_y;
    float opacity;
    float depth;

    float operator[](std::size_t index) const { return std::bit_cast<std::array<float, pose_size>>(*this)[index]; }
};

inline Pose pose_of(const Tree& tree, NodeIndex node) {
    const TransformStyle& style = tree[node].style().transform;
    const LocalBits own = tree.own_locals(node);
    const auto pick = [&](std::size_t i, float styled) { return own >> i & 1 ? tree.authored_pose(node, i) : styled; };
    const float rotation = pick(2, style.rotation) + tree[node].look->turn;
    return {pick(0, style.x),       pick(1, style.y),    rotation, pick(3, style.scale_x), pick(4, style.scale_y),
            pick(5, style.opacity), pick(6, style.depth)};
}

inline bool is_in_free_parent(const Tree& tree, const NodeRecord& record) {
    return tree[record.parent].style().layout.display == Display::free;
}

/// The pivot, in the node's own units.
[[gnu::always_inline]] inline Vec2 origin_of(const NodeRecord& record, bool in_free_parent) {
    const TransformStyle& style = record.style().transform;
    const auto along = [&](Length origin, float side) {
        return !origin.is_auto() ? origin.of(side) : in_free_parent ? 0 : side / 2;
    };
    return {along(style.origin_x, record.box.width), along(style.origin_y, record.box.height)};
}

/// From the units of a node in this pose to its parent's.
[[gnu::always_inline]] inline Affine posed(const Tree& tree, const NodeRecord& record, const Pose& pose) {
    const bool free = is_in_free_parent(tree, record);
    const Vec2 origin = origin_of(record, free);
    Affine transform = Affine::scaling({pose.scale_x, pose.scale_y});
    if (pose.rotation != 0) transform = rotation_by(pose.rotation) * transform;
    // Summed so that a node which is neither turned nor scaled lands exactly where layout put it.
    const Vec2 shift = (free ? Vec2{} : origin) - transform(origin);
    transform.tx = record.box.x + pose.x + shift.x;
    transform.ty = record.box.y + pose.y + shift.y;
    return transform;
}

inline bool is_world(const NodeRecord& layer) {
    return layer.look->world().space == LayerSpace::world;
}

/// The layer that the node's own `layer` names, or `no_node`.
inline NodeIndex lift_of(const Tree& tree, NodeIndex node) {
    const auto found = tree[node].look->own_world ? tree.world.lifts.find(node) : tree.world.lifts.end();
    return found == tree.world.lifts.end() ? no_node : found->second;
}

/// The layer that the node is drawn in.
NodeIndex drawn_layer(const Tree& tree, NodeIndex node);

/// The sum of its `depth` and that of all around it, less its layer.
float total_depth(const Tree& tree, NodeIndex node);

/// From the node's own units to its parent's. For a screen layer that is to pixels, and for a world one to the world.
Affine to_parent(const Tree& tree, NodeIndex node);

/// To the units of the node's layer, as they are before the layer's own transform.
Affine to_layer(const Tree& tree, NodeIndex node);
/// The same from where its children's transforms lead, which scrolling moves.
Affine content_to_layer(const Tree& tree, NodeIndex node);
/// Where its pivot is in those units.
Vec2 origin_in_layer(const Tree& tree, NodeIndex node);
/// From those units to the ones that a layer is drawn in: pixels, or the world's.
Affine layer_to_rows(const Tree& tree, NodeIndex layer);

/// In a world layer, through the first view that shows it.
Affine to_screen(const Tree& tree, NodeIndex node);

} // namespace stage
