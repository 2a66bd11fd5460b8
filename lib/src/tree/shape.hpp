#pragma once

// The geometry of a laid-out node. Painting and hit testing both take it from here, so they cannot disagree.

#include "tree/tree.hpp"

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

/// x, y, rotation, scale_x, scale_y and opacity as they now are.
using Pose = std::array<float, pose_size>;
inline Pose pose_of(const Tree& tree, NodeIndex node) {
    const TransformStyle& style = tree[node].style().transform;
    const LocalBits own = tree.own_locals(node);
    const auto pick = [&](std::size_t i, float styled) { return own >> i & 1 ? tree.authored_pose(node, i) : styled; };
    return {pick(0, style.x),       pick(1, style.y),       pick(2, style.rotation),
            pick(3, style.scale_x), pick(4, style.scale_y), pick(5, style.opacity)};
}

/// From the units of a node in this pose to its parent's.
[[gnu::always_inline]] inline Affine posed(const Tree& tree, const NodeRecord& record, const Pose& pose) {
    const TransformStyle& style = record.style().transform;
    const bool free = tree[record.parent].style().layout.display == Display::free;
    const auto along = [&](Length origin, float side) {
        return !origin.is_auto() ? origin.of(side) : free ? 0 : side / 2;
    };
    const Vec2 origin{along(style.origin_x, record.box.width), along(style.origin_y, record.box.height)};
    const auto [x, y, rotation, scale_x, scale_y, opacity] = pose;

    Affine transform = Affine::scaling({scale_x, scale_y});
    if (rotation != 0) transform = Affine::rotation(rotation) * transform;
    // Summed so that a node which is neither turned nor scaled lands exactly where layout put it.
    const Vec2 shift = (free ? Vec2{} : origin) - transform(origin);
    transform.tx = record.box.x + x + shift.x;
    transform.ty = record.box.y + y + shift.y;
    return transform;
}

/// From the node's own units to its parent's; for a layer, to pixels.
Affine to_parent(const Tree& tree, NodeIndex node);

Affine to_screen(const Tree& tree, NodeIndex node);

} // namespace stage
