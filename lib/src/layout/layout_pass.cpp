// A run has two phases. Going up from the deepest change, each changed node is asked again what its parent had asked
// it, and the parent counts as changed only if an answer did. Then boxes are placed, going down from where that
// stopped.

#include "layout/layout_pass.hpp"

#include "base/column.hpp"
#include "layout/grid.hpp"

namespace stage {
namespace {

constexpr Dirty changed = Dirty::sizing | Dirty::content;

/// Whether its children are laid out each alone.
bool is_free(const NodeRecord& record) {
    return record.style().layout.display == Display::free || record.look->type->is_list;
}

} // namespace

LayoutPass::LayoutPass(Tree& tree, Typesetter& typesetter)
    : tree_(tree), layouter_(std::make_unique<layout::Layouter>(tree, typesetter)) {}

LayoutPass::~LayoutPass() = default;

std::uint64_t LayoutPass::visits() const {
    return layouter_->visits;
}

float LayoutPass::padding_basis(NodeIndex node) const {
    return layouter_->layouts[node].padding_basis;
}

void LayoutPass::run() {
    if (tree_.queues.layout.empty()) return;
    grow_to(layouter_->layouts, tree_.size());
    for (const NodeIndex node : tree_.queues.layout) {
        const NodeRecord& record = tree_[node];
        if (node == Tree::root || !record.alive() || !record.is(changed)) continue;
        record.first_child == no_node ? review(node) : defer(node);
    }
    tree_.queues.layout.clear();
    for (std::size_t depth = levels_.size(); depth-- > 0;) {
        for (const NodeIndex node : levels_[depth]) {
            if (tree_[node].is(changed)) review(node);
        }
        levels_[depth].clear();
    }
    if (tree_[Tree::root].is(changed)) admit_children(Tree::root, true);
    tree_.clean(Tree::root, changed);

    for (; !jobs_.empty(); jobs_.pop_back()) {
        const Job job = jobs_.back();
        job.alone ? layouter_->place_alone(job.node) : layouter_->rearrange(job.node);
    }
    layouter_->end_run();
}

void LayoutPass::defer(NodeIndex node) {
    const auto depth = static_cast<std::size_t>(tree_.locals(node).depth);
    grow_to(levels_, depth + 1);
    levels_[depth].push_back(node);
}

/// Decides how far a change to this node reaches. All changes inside it have been reviewed.
void LayoutPass::review(NodeIndex node) {
    const NodeRecord& record = tree_[node];
    layout::NodeLayout& state = layouter_->layouts[node];
    const bool has_children = record.first_child != no_node;
    const bool is_layer = record.parent == Tree::root;
    // A node without children is neither arranged nor, if it is empty, asked anything.
    const bool restyled = record.is(Dirty::sizing) || (has_children && !state.had_children);
    tree_.clean(node, changed);
    state.had_children = has_children;

    // The children of a free parent do not move each other.
    const bool keeps_children = !has_children || (!restyled && is_free(record));
    if (has_children) admit_children(node, keeps_children);
    state.stale |= !keeps_children;
    if (is_layer && keeps_children && !restyled && !record.look->metrics.has_percent_padding) return;

    const auto ask_again = [&](const layout::Question& question) { return layouter_->measure(node, question); };
    if (!restyled && !is_layer && state.answers.complete() && state.answers.hold(ask_again)) {
        if (!keeps_children) jobs_.push_back({node, false});
        return;
    }

    const bool was_in_flow = state.was_in_flow;
    forget(node);
    if (is_layer || is_free(tree_[record.parent]) ||
        (!was_in_flow && !state.was_in_flow &&
         !layout::names_grid_lines(tree_[record.parent].style(), record.style()))) {
        jobs_.push_back({node, true});
    } else if (!tree_[record.parent].is(changed)) {
        tree_.flag(record.parent, Dirty::content);
        defer(record.parent);
    }
}

/// Takes in the new subtrees under a node: they are in no queue, and are all that is still dirty there.
void LayoutPass::admit_children(NodeIndex parent, bool place_each) {
    // A layer is resized from outside, with no sign but that its content changed.
    const Vec2 size = tree_[parent].box.size();
    const bool resized = tree_[parent].parent == Tree::root && std::exchange(layer_sizes_[parent], size) != size;
    const auto admit = [&](NodeIndex child) {
        const NodeRecord& record = tree_[child];
        const bool is_new = record.is(changed);
        if (is_new) {
            tree_.clean(child, changed);
            forget(child);
            admit_children(child, false);
        }
        if (place_each && (is_new || (resized && record.look->metrics.has_percentages))) jobs_.push_back({child, true});
    };
    // A world may have very many children, and gain one in each frame.
    constexpr std::size_t few = 256;
    const std::vector<NodeIndex>& attached = tree_.queues.attached;
    const bool only_attached = place_each && !resized && attached.size() <= few;
    for (std::size_t i = 0; only_attached && i < attached.size(); ++i) {
        if (tree_[attached[i]].parent == parent) admit(attached[i]);
    }
    if (only_attached) return;
    for (const NodeIndex child : tree_.children(parent)) admit(child);
}

/// Drops a node's answers. Whoever relied on them must ask again.
void LayoutPass::forget(NodeIndex node) {
    const NodeRecord& record = tree_[node];
    layout::NodeLayout& state = layouter_->layouts[node];
    state.answers.clear();
    state.stale = true;
    state.had_children = record.first_child != no_node;
    state.was_in_flow = layout::in_flow(record.style().layout);
}

} // namespace stage
