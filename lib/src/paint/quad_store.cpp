#include "paint/quad_store.hpp"

#include "base/column.hpp"

namespace stage {

/// The next owner of a range, in paint order.
NodeIndex QuadStore::next(NodeIndex node) const {
    bool past_overlay = (node & overlay_bit) != 0;
    node &= ~overlay_bit;
    if (!past_overlay && tree_[node].first_child != no_node) return tree_[node].first_child;
    for (; node != Tree::root; node = tree_[node].parent, past_overlay = false) {
        if (!past_overlay && has_overlay(node)) return overlay_of(node);
        if (tree_[node].next != no_node) return tree_[node].next;
    }
    return no_node;
}

/// Where the range of `last` ends, with the overlays of it and of the nodes around it, as far out as `depth`.
std::uint32_t QuadStore::end_after(NodeIndex last, int depth) const {
    NodeIndex owner = last;
    for (NodeIndex up = last; !overlays_.empty() && tree_.locals(up).depth >= depth; up = tree_[up].parent) {
        if (has_overlay(up)) owner = overlay_of(up);
    }
    return slot(owner).first + slot(owner).capacity;
}

void QuadStore::insert(NodeIndex node, NodeIndex previous) {
    grow_to(slots_, tree_.size());
    slots_[node] = {.first = end_after(previous, tree_.locals(node).depth)};
}

void QuadStore::insert_overlay(NodeIndex node) {
    const std::uint32_t first = end_after(tree_.last_inside(node), tree_.locals(node).depth);
    overlays_[overlay_of(node)] = {.first = first};
    slots_[node].has_overlay = true;
}

void QuadStore::erase(NodeIndex node) {
    const Slot old = std::exchange(slot(node), {});
    std::fill_n(quads_.begin() + old.first, old.count, Quad{});
    written.add({old.first, old.count});
    owned_ -= old.capacity;
    if (!old.has_overlay) return;
    erase(overlay_of(node));
    overlays_.erase(overlay_of(node));
}

void QuadStore::write(NodeIndex node, std::span<const Quad> quads, std::size_t capacity) {
    Slot& own = slot(node);
    const auto count = static_cast<std::uint32_t>(quads.size());
    if (count <= own.capacity) {
        Quad* place = quads_.data() + own.first;
        for (std::uint32_t i = 0; i < count; ++i) place[i] = quads[i];
        for (std::uint32_t i = count; i < own.count; ++i) place[i] = {};
        written.add({own.first, std::max(count, own.count)});
        own.count = count;
        return;
    }
    own.count = waits | static_cast<std::uint32_t>(waiting_.size());
    waiting_.push_back(
        {node, own.first, {static_cast<std::uint32_t>(staged_.size()), count}, static_cast<std::uint32_t>(capacity)});
    staged_.insert(staged_.end(), quads.begin(), quads.end());
}

/// Appends the node's range to `carried_`, which is going to be put at `base`.
void QuadStore::carry(NodeIndex node, std::uint32_t base) {
    Slot& own = slot(node);
    const Quad* source = quads_.data() + own.first;
    if (own.count & waits) {
        const Waiting& waiting = waiting_[own.count & ~waits];
        source = staged_.data() + waiting.quads.first;
        owned_ += waiting.capacity - own.capacity;
        own.count = waiting.quads.count;
        own.capacity = waiting.capacity;
    }
    own.first = base + static_cast<std::uint32_t>(carried_.size());
    carried_.insert(carried_.end(), source, source + own.count);
    carried_.resize(carried_.size() + own.capacity - own.count);
}

/// Gives `start` its room and a hole after it. Returns how many nodes moved.
std::size_t QuadStore::push_from(NodeIndex start, std::uint32_t hole) {
    const std::uint32_t base = slot(start).first;
    carried_.clear();
    carry(start, base);
    carried_.resize(carried_.size() + hole);
    std::size_t moved = 1;
    NodeIndex last_grown = start;
    std::size_t bystanders = 0;
    for (NodeIndex node = next(start); node != no_node && slot(node).first < base + carried_.size();
         node = next(node), ++moved, ++bystanders) {
        if (slot(node).count & waits) {
            last_grown = node;
            bystanders = 0;
        }
        carry(node, base);
    }
    grow_to(quads_, base + carried_.size());
    std::ranges::copy(carried_, quads_.begin() + base);
    written.add({base, static_cast<std::uint32_t>(carried_.size())});

    // What grew once tends to grow again, so after a long push the next few are made short.
    const bool was_long = hole == 0 && bystanders > 64;
    return was_long ? moved + push_from(last_grown, static_cast<std::uint32_t>(bystanders / 16 + 8)) : moved;
}

void QuadStore::repack() {
    std::size_t size = owned_;
    for (const Waiting& waiting : waiting_) size += waiting.capacity - slot(waiting.node).capacity;
    std::vector<Quad>{}.swap(carried_);
    carried_.reserve(size);
    for (NodeIndex node = Tree::root; node != no_node; node = next(node)) carry(node, 0);
    quads_ = std::exchange(carried_, {});
    written.clear();
    written.add({0, static_cast<std::uint32_t>(quads_.size())});
}

bool QuadStore::finish() {
    bool repacks = quads_.size() > 2 * owned_ + 256 || staged_.size() > quads_.size();
    if (!repacks && !waiting_.empty()) {
        // Front to back, one push serves all the nodes that it passes.
        std::ranges::sort(waiting_, {},
                          [](const Waiting& waiting) { return std::pair{waiting.position, waiting.quads.first}; });
        for (std::uint32_t i = 0; i < waiting_.size(); ++i) slot(waiting_[i].node).count = waits | i;
        std::size_t moved = 0;
        for (auto waiting = waiting_.begin(); waiting != waiting_.end() && !repacks; ++waiting) {
            if (slot(waiting->node).count & waits) moved += push_from(waiting->node, 0);
            repacks = moved > 3 * tree_.count();
        }
    }
    if (repacks) repack();
    recycle(waiting_);
    recycle(staged_);
    recycle(carried_);
    return repacks;
}

Result<> QuadStore::validate() const {
    std::size_t end = 0;
    std::size_t drawn = 0;
    for (NodeIndex node = Tree::root; node != no_node; node = next(node)) {
        if (!holds(node & ~overlay_bit) || slot(node).first < end) return Error{"the quads are not in paint order"};
        end = slot(node).first + slot(node).capacity;
        if (slot(node).count > slot(node).capacity || end > quads_.size()) return Error{"a node overruns its quads"};
        drawn += slot(node).count;
    }
    const auto empty = static_cast<std::size_t>(std::ranges::count(quads_, QuadKind::empty, &Quad::kind));
    if (drawn + empty != quads_.size()) return Error{"a quad belongs to no node"};
    return {};
}

} // namespace stage
