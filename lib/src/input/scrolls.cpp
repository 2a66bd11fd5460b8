// The half of Scrolls that keeps ranges and offsets true.

#include "input/scrolls.hpp"

namespace stage {

void Scrolls::invalidate(NodeIndex node) {
    const auto found = states_.by_node.find(node);
    if (found == states_.by_node.end() || found->second.is_virtual) return;
    if (!std::exchange(found->second.stale, true)) stale_.push_back(tree_.handle(node));
}

NodeIndex Scrolls::clipper_around(NodeIndex node) const {
    do node = tree_[node].parent;
    while (node != no_node && !tree_[node].look->clips());
    return node;
}

void Scrolls::follow_move(NodeIndex node, int& looks) {
    const NodeIndex scroller = clipper_around(node);
    const auto found = states_.by_node.find(scroller);
    if (found == states_.by_node.end() || found->second.stale || found->second.is_virtual) return;
    const Vec2 range{static_cast<float>(found->second.x.range), static_cast<float>(found->second.y.range)};
    if (looks-- <= 0 || !keeps_overflow(tree_, layout_, scroller, node, range)) invalidate(scroller);
}

void Scrolls::note_changes(std::vector<Node>& restyled) {
    for (const Node handle : restyled) {
        const NodeIndex node = tree_.index_of(handle);
        if (node == no_node) continue;
        states_.by_node.try_emplace(node);
        invalidate(node);
    }
    restyled.clear();
    if (states_.by_node.empty()) return;
    for (const NodeIndex node : tree_.queues.layout) {
        const NodeRecord& record = tree_[node];
        if (!record.alive()) continue;
        const bool restyles = record.is(Dirty::sizing);
        if (restyles || record.look->clips()) invalidate(node);
        // Other text counts only if it moves a box, which `settle` sees.
        if (restyles || record.first_child != no_node) invalidate(clipper_around(node));
    }
}

void Scrolls::settle() {
    if (states_.by_node.empty()) return;
    // Past this many nodes that moved, it is quicker to measure their scrollers again.
    int looks = 32;
    for (const NodeIndex node : tree_.queues.moved) {
        if (!tree_[node].alive() || !tree_[node].look) continue;
        follow_move(node, looks);
        if (!tree_[node].look->clips()) continue;
        const auto own = states_.by_node.find(node);
        if (own != states_.by_node.end() && own->second.size != tree_[node].box.size()) invalidate(node);
    }
    // Until they are first painted, new nodes count as moved already, so no move of theirs is queued.
    for (const NodeIndex top : tree_.queues.attached) {
        if (!tree_[top].alive() || !tree_[top].look) continue;
        invalidate(clipper_around(top));
        for (NodeIndex node = top; node != no_node; node = tree_.next_in_order(node, top)) {
            if (tree_[node].look && tree_[node].look->clips()) invalidate(node);
        }
    }
    for (const Node node : stale_) {
        if (node) refresh(tree_.index_of(node));
    }
    stale_.clear();
}

void Scrolls::refresh(NodeIndex node) {
    const NodeRecord& record = tree_[node];
    ScrollState& state = states_.by_node[node];
    state.stale = false;
    state.size = record.box.size();
    // One that is not displayed keeps its place until it is again.
    if (state.is_virtual || (record.hidden() && record.box == Rect{} && record.look->clips())) return;
    const Vec2 range = record.look->clips() ? overflow_of(tree_, layout_, typesetter_, node) : Vec2{};
    bool differs = false;
    for (const Axis axis : both_axes) {
        const bool reversed = starts_at_far_edge(record.style(), axis);
        differs |= std::exchange(state[axis].range, along(axis, range)) != along(axis, range);
        differs |= std::exchange(state[axis].reversed, reversed) != reversed;
    }
    if (differs) commit(node, state, offset_of(state));
}

void Scrolls::forget(std::span<const NodeIndex> removed) {
    if (states_.by_node.empty()) return;
    for (const NodeIndex node : removed) states_.by_node.erase(node);
}

ScrollState* Scrolls::state_of(NodeIndex node) {
    if (!tree_[node].look || !tree_[node].look->clips()) return nullptr;
    const auto [entry, is_new] = states_.by_node.try_emplace(node);
    if (is_new) refresh(node);
    return &entry->second;
}

ScrollState& Scrolls::virtual_state(NodeIndex node) {
    ScrollState& state = states_.by_node[node];
    state.is_virtual = true;
    return state;
}

void Scrolls::move(NodeIndex node, ScrollState& state, Scroll from) {
    commit(node, state, from);
    if (state.is_virtual) moved_lists.push_back(tree_.handle(node));
}

void Scrolls::commit(NodeIndex node, ScrollState& state, Scroll from) {
    const auto hold = [](ScrollAxis& axis) {
        axis.offset = axis.offset > 0 ? std::min(axis.offset, axis.range) : 0;
        return static_cast<float>(axis.directed(axis.offset - axis.origin));
    };
    tree_.set_scroll_shift(node, {hold(state.x), hold(state.y)});
    // Its bars.
    tree_.mark(node, Dirty::paint | Dirty::reach);
    if (offset_of(state) != from && !std::exchange(state.has_news, true)) scrolled_.push_back(tree_.handle(node));
}

void Scrolls::announce(Dispatcher& dispatcher) {
    // What these handlers scroll in turn is announced by the next call.
    const std::size_t count = scrolled_.size();
    for (std::size_t i = 0; i < count; ++i) {
        const NodeIndex node = tree_.index_of(std::exchange(scrolled_[i], {}));
        if (node == no_node) continue;
        states_.by_node[node].has_news = false;
        dispatcher.send(node, {.type = EventType::scroll});
    }
    std::erase(scrolled_, Node{});
}

} // namespace stage
