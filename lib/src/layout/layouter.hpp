#pragma once

#include "layout/grid_texts.hpp"
#include "layout/measure_cache.hpp"

namespace stage {
class Typesetter;
}

namespace stage::layout {

struct FlexScratch;
struct GridScratch;

/// Working memory for one container at a time, lent in stack order.
template <class Scratch>
class ScratchStack {
public:
    Scratch& borrow() {
        if (borrowed_ == all_.size()) all_.push_back(std::make_unique<Scratch>());
        return *all_[borrowed_++];
    }
    void give_back() { --borrowed_; }

private:
    std::vector<std::unique_ptr<Scratch>> all_;
    std::size_t borrowed_ = 0;
};

/// What layout remembers of a node.
struct NodeLayout {
    Answers answers;
    /// The `Height::basis` that its children were arranged with.
    float height_basis = indefinite;
    /// Kept only while its padding has percentages.
    float padding_basis = 0;
    /// Whether its children have yet to be arranged. This and `collapsed` mean nothing in a node without children.
    bool stale = true;
    /// Whether it has `display: none`, or is inside a node that has.
    bool collapsed = false;
    // As they were when it last changed.
    bool had_children = false;
    bool was_in_flow = true;
};
static_assert(sizeof(NodeLayout) <= 64);

/// What every kind of container stands on. It measures the inside of a node and arranges its children, each by the
/// node's `display`, and does neither again while the result stands.
///
/// Measuring writes no box and depends only on the question and the subtree; `place` is what writes.
class Layouter {
public:
    Layouter(Tree& nodes, Typesetter& typesetter);
    ~Layouter();

    Tree& tree;
    std::vector<NodeLayout> layouts;
    std::uint64_t visits = 0;
    ScratchStack<FlexScratch> flex_scratch;
    ScratchStack<GridScratch> grid_scratch;
    GridTexts grid_texts;
    std::vector<NodeIndex> loose_rows;

    // Measuring the inside of a box. Sizes are of its border box, and ignore its own size properties.

    Widths intrinsic_widths(Box box, Height height) {
        if (is_empty(box)) return Widths{} + box.metrics.x.edges;
        const Answer answer = ask(box.node, Quantity::widths, box.room(indefinite, height));
        return Widths{answer.value, answer.max_content} + box.metrics.x.edges;
    }
    float intrinsic_height(Box box, float width, Height height) {
        return (is_empty(box) ? 0 : ask(box.node, Quantity::height, box.room(width, height)).value) +
               box.metrics.y.edges;
    }
    /// The first baseline, from the top.
    std::optional<float> own_baseline(Box box, float width, Height height);
    /// The same, where a box with none gives its bottom edge.
    float baseline(Box box, float width, Height height) {
        return own_baseline(box, width, height).value_or(height.size);
    }
    /// Of an image's content; zero for other nodes.
    Vec2 natural_size(NodeIndex node);

    /// Works an answer out, whatever is cached for this node.
    Answer measure(NodeIndex node, const Question& question);
    /// Says that the height being measured could differ at another width.
    void depend_on_width() { width_matters_ = true; }
    /// Says that the widths being measured could differ at another height.
    void depend_on_height() { ++height_uses_; }
    /// Goes up whenever that is said.
    std::uint32_t height_uses() const { return height_uses_; }
    /// Goes up whenever a result depends on more than a node's look and whether it has children.
    std::uint32_t questions() const { return questions_; }

    // Arranging

    /// Gives a node its box, and arranges its children unless they are as they would be.
    void place(Box box, const Rect& rect, float height_basis, float padding_basis) {
        const NodeRecord& record = tree[box.node];
        bool changed = record.box.size() != rect.size();
        tree.set_box(box.node, rect);
        if (box.metrics.has_percent_padding) changed |= set_padding_basis(box.node, padding_basis);
        if (record.first_child == no_node) return;
        const NodeLayout& layout = layouts[box.node];
        if (changed || layout.stale || layout.collapsed || layout.height_basis != height_basis) {
            arrange(box, height_basis);
        }
    }
    /// Places a node whose box does not depend on its siblings: a layer, a child of a free parent, or a node that is
    /// absolute or not displayed, unless it names lines of a grid.
    void place_alone(NodeIndex node);
    /// Arranges the children of a node that has kept its box.
    void rearrange(NodeIndex node);
    /// The metrics of a node that has been placed. Only its border and padding are sure to be resolved.
    BoxMetrics placed_metrics(NodeIndex node) const;

    void end_run() {
        cache_.end_run();
        grid_texts.sweep();
    }

private:
    /// A grid has its tracks even when it has no children.
    static bool is_leaf(const NodeRecord& record) {
        return record.first_child == no_node && record.style().layout.display != Display::grid;
    }
    bool is_empty(Box box) const { return !box.metrics.has_content && is_leaf(tree[box.node]); }
    Answer ask(NodeIndex node, Quantity quantity, const Room& room);
    Answer measure_content(NodeIndex node, const Question& question);
    Answer measure_children(NodeIndex node, const Question& question);

    bool set_padding_basis(NodeIndex node, float basis);
    void arrange(Box box, float height_basis);
    void collapse_children(NodeIndex node);
    void collapse(NodeIndex node);

    Typesetter& typesetter_;
    MeasureCache cache_;
    std::uint32_t height_uses_ = 0;
    std::uint32_t questions_ = 0;
    bool width_matters_ = false;
};

} // namespace stage::layout
