#pragma once

#include "text/typesetter.hpp"
#include "tree/tree.hpp"

namespace stage {

/// Gives each node its box, visiting only what is dirty. It runs after the style pass, empties `Queues::layout`,
/// clears `Dirty::sizing` and `Dirty::content`, and writes through `Tree::set_box`.
///
/// A layer's box is the layout area of its scene, whatever its own size properties say; the stage writes that box and
/// marks the layer's content when it changes. All inside a `display: none` node have an empty box at (0, 0).
class LayoutPass {
public:
    LayoutPass(Tree& tree, Typesetter& typesetter);

    void run();

    /// How many times a node's children or content have been laid out or measured, cache hits aside.
    std::uint64_t visits() const;
    /// What percentages in this node's padding were taken of, for those who need its content box.
    float padding_basis(NodeIndex node) const;
};

} // namespace stage
