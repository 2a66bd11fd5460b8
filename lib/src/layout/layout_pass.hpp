#pragma once

#include "text/typesetter.hpp"
#include "tree/tree.hpp"

namespace stage {

namespace layout {
class Layouter;
}

/// The room that a list gives one row.
struct RowSlot {
    /// Indefinite where the row has its own size.
    Vec2 room;
    /// What the row's percentages are of.
    Vec2 basis;
    /// Whether the row keeps its own width, as on a line that wraps.
    bool is_tight = false;
};

struct RowFit {
    /// Of the slot, or of the row's margin box where that had none.
    Vec2 size;
    /// Where the row's border box is in that.
    Vec2 inset;
};

/// Gives each node its box, visiting only what is dirty. It runs after the style pass, empties `Queues::layout`,
/// clears `Dirty::sizing` and `Dirty::content`, and writes through `Tree::set_box`.
///
/// A layer's box is the layout area of its scene, whatever its own size properties say; the stage writes that box and
/// marks the layer's content when it changes. All inside a `display: none` node have an empty box at (0, 0).
class LayoutPass {
public:
    LayoutPass(Tree& tree, Typesetter& typesetter);
    ~LayoutPass();

    void run();

    /// How many times a node's children or content have been laid out or measured, cache hits aside.
    std::uint64_t visits() const;
    /// What percentages in this node's padding were taken of, for those who need its content box.
    float padding_basis(NodeIndex node) const;

    // A run leaves the rows of lists to their lists, which size them with these and then place them.

    /// The rows that runs have left; whoever reads it clears it.
    std::vector<NodeIndex>& loose_rows() const;
    /// Gives the row its size, and all inside it their boxes.
    RowFit size_row(NodeIndex row, const RowSlot& slot);
    /// Of its margin box, where nothing stretches or squeezes it.
    Vec2 natural_row_size(NodeIndex row, Vec2 basis);

private:
    /// Where a change stopped.
    struct Job {
        NodeIndex node;
        /// Whether the node's own box may change, which then moves no sibling. Otherwise only its children may move.
        bool alone;
    };

    void review(NodeIndex node);
    void admit_children(NodeIndex parent, bool place_each);
    void forget(NodeIndex node);
    void defer(NodeIndex node);

    Tree& tree_;
    std::unique_ptr<layout::Layouter> layouter_;
    /// The changed nodes that wait for those inside them, by depth.
    std::vector<std::vector<NodeIndex>> levels_;
    /// A node comes before its ancestors.
    std::vector<Job> jobs_;
    /// As each layer was when its children were last placed.
    std::unordered_map<NodeIndex, Vec2> layer_sizes_;
};

} // namespace stage
