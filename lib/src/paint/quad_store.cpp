#include "paint/quad_store.hpp"

#include "base/column.hpp"

namespace stage {

void QuadStore::insert(NodeIndex node, NodeIndex previous) {
    grow_to(slots_, tree_.size());
    slots_[node] = {.first = slots_[previous].first + slots_[previous].capacity};
}

void QuadStore::erase(NodeIndex node) {
    const Slot slot = std::exchange(slots_[node], {});
    std::fill_n(quads_.begin() + slot.first, slot.count, Quad{});
    written.add({slot.first, slot.count});
    owned_ -= slot.capacity;
}

void QuadStore::write(NodeIndex node, std::span<const Quad> quads, std::size_t capacity) {
    Slot& slot = slots_[node];
    const auto count = static_cast<std::uint32_t>(quads.size());
    if (count <= slot.capacity) {
        Quad* place = quads_.data() + slot.first;
        for (std::uint32_t i = 0; i < count; ++i) place[i] = quads[i];
        for (std::uint32_t i = count; i < slot.count; ++i) place[i] = {};
        written.add({slot.first, std::max(count, slot.count)});
        slot.count = count;
        return;
    }
    slot.count = waits | static_cast<std::uint32_t>(waiting_.size());
    waiting_.push_back(
        {node, slot.first, {static_cast<std::uint32_t>(staged_.size()), count}, static_cast<std::uint32_t>(capacity)});
    staged_.insert(staged_.end(), quads.begin(), quads.end());
}

/// Appends the node's range to `carried_`, which is going to be put at `base`.
void QuadStore::carry(NodeIndex node, std::uint32_t base) {
    Slot& slot = slots_[node];
    const Quad* source = quads_.data() + slot.first;
    if (slot.count & waits) {
        const Waiting& waiting = waiting_[slot.count & ~waits];
        source = staged_.data() + waiting.quads.first;
        owned_ += waiting.capacity - slot.capacity;
        slot.count = waiting.quads.count;
        slot.capacity = waiting.capacity;
    }
    slot.first = base + static_cast<std::uint32_t>(carried_.size());
    carried_.insert(carried_.end(), source, source + slot.count);
    carried_.resize(carried_.size() + slot.capacity - slot.count);
}

/// Gives `start` its room and a hole after it. Returns how many nodes moved.
std::size_t QuadStore::push_from(NodeIndex start, std::uint32_t hole) {
    const std::uint32_t base = slots_[start].first;
    carried_.clear();
    carry(start, base);
    carried_.resize(carried_.size() + hole);
    std::size_t moved = 1;
    NodeIndex last_grown = start;
    std::size_t bystanders = 0;
    for (NodeIndex node = tree_.next_in_order(start); node != no_node && slots_[node].first < base + carried_.size();
         node = tree_.next_in_order(node), ++moved, ++bystanders) {
        if (slots_[node].count & waits) {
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
    for (const Waiting& waiting : waiting_) size += waiting.capacity - slots_[waiting.node].capacity;
    std::vector<Quad>{}.swap(carried_);
    carried_.reserve(size);
    for (NodeIndex node = Tree::root; node != no_node; node = tree_.next_in_order(node)) carry(node, 0);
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
        for (std::uint32_t i = 0; i < waiting_.size(); ++i) slots_[waiting_[i].node].count = waits | i;
        std::size_t moved = 0;
        for (auto waiting = waiting_.begin(); waiting != waiting_.end() && !repacks; ++waiting) {
            if (slots_[waiting->node].count & waits) moved += push_from(waiting->node, 0);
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
    for (NodeIndex node = Tree::root; node != no_node; node = tree_.next_in_order(node)) {
        if (!holds(node) || slots_[node].first < end) return Error{"the quads are not in paint order"};
        end = slots_[node].first + slots_[node].capacity;
        if (slots_[node].count > slots_[node].capacity || end > quads_.size())
            return Error{"a node overruns its quads"};
        drawn += slots_[node].count;
    }
    const auto empty = static_cast<std::size_t>(std::ranges::count(quads_, QuadKind::empty, &Quad::kind));
    if (drawn + empty != quads_.size()) return Error{"a quad belongs to no node"};
    return {};
}

} // namespace stage
