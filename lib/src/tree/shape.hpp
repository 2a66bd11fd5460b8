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
Pose pose_of(const Tree& tree, NodeIndex node);

/// From the node's own units to its parent's; for a layer, to pixels.
Affine to_parent(const Tree& tree, NodeIndex node);

Affine to_screen(const Tree& tree, NodeIndex node);

} // namespace stage
