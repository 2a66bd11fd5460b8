#pragma once

#include "tree/tree.hpp"

namespace stage {

class Images;
class LayoutPass;

/// Says where masks let the pointer through. Points are in a node's own units.
class MaskPicker {
public:
    MaskPicker(const Tree& tree, const LayoutPass& layout, Images& images)
        : tree_(tree), layout_(layout), images_(images) {}

    /// Whether the node's `mask` hides that point of it, and of all inside it.
    bool hides(NodeIndex node, Vec2 point) const;
    /// Whether its `hit_mask` has a hole there.
    bool has_hole(NodeIndex node, Vec2 point) const;

private:
    const Tree& tree_;
    const LayoutPass& layout_;
    Images& images_;
};

} // namespace stage
