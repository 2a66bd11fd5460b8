#pragma once

#include "paint/changed_ranges.hpp"
#include "tree/tree.hpp"

namespace stage {

/// The quads of all nodes in one buffer, in paint order. Each node owns a range with slack, and most changes are
/// written in place. A node that outgrows its range pushes its successors along, as far as the next hole.
///
/// A node can own a second range, its overlay, after those of all inside it. `overlay_of` gives a name for that
/// which `of` and `write` take in place of a node.
class QuadStore {
public:
    explicit QuadStore(const Tree& tree) : tree_(tree), slots_(1, Slot{.first = 0}) {}

    std::span<const Quad> all() const { return quads_; }
    /// Whether the node has a place in paint order.
    bool holds(NodeIndex node) const { return node < slots_.size() && slots_[node].first != nowhere; }
    std::span<const Quad> of(NodeIndex node) const { return all().subspan(slot(node).first, slot(node).count); }
    /// With its slack.
    Range range_of(NodeIndex node) const { return {slot(node).first, slot(node).capacity}; }
    /// For patching a quad in place, which `written` does not record.
    std::uint32_t first_of(NodeIndex node) const { return slots_[node].first; }
    Quad& at(std::uint32_t index) { return quads_[index]; }
    static NodeIndex overlay_of(NodeIndex node) { return node | overlay_bit; }
    static NodeIndex node_of(NodeIndex owner) { return owner & ~overlay_bit; }
    bool has_overlay(NodeIndex node) const { return slots_[node].has_overlay; }

    /// Gives an empty range to a node, straight after `previous` and the overlays that end there.
    void insert(NodeIndex node, NodeIndex previous);
    /// All inside the node must have their place.
    void insert_overlay(NodeIndex node);
    /// Leaves a hole, and one for its overlay.
    void erase(NodeIndex node);
    /// At most once a node between calls to `finish`. Quads that do not fit wait for that call, and then get room
    /// for `capacity`.
    void write(NodeIndex node, std::span<const Quad> quads, std::size_t capacity);
    /// Whether `finish` is going to move any ranges to make room.
    bool has_waiting() const { return !waiting_.empty(); }
    /// Makes room for what waits. Says whether all quads were moved, to close the holes.
    bool finish();

    /// What was written; whoever reads it clears it.
    ChangedRanges written;

    Result<> validate() const;

private:
    static constexpr std::uint32_t nowhere = UINT32_MAX;

    struct Slot {
        std::uint32_t first = nowhere;
        /// While the node waits: its index in `waiting_`, with `waits` set.
        std::uint32_t count = 0;
        std::uint32_t capacity : 31 = 0;
        std::uint32_t has_overlay : 1 = false;
    };
    static constexpr NodeIndex overlay_bit = 1U << 31;
    static constexpr std::uint32_t waits = 1U << 31;

    struct Waiting {
        NodeIndex node;
        /// Where its range was when it began to wait.
        std::uint32_t position;
        /// In `staged_`.
        Range quads;
        std::uint32_t capacity;
    };

    const Slot& slot(NodeIndex node) const { return node & overlay_bit ? overlays_.at(node) : slots_[node]; }
    Slot& slot(NodeIndex node) { return node & overlay_bit ? overlays_.at(node) : slots_[node]; }
    NodeIndex next(NodeIndex node) const;
    std::uint32_t end_after(NodeIndex last, int depth) const;
    void carry(NodeIndex node, std::uint32_t base);
    std::size_t push_from(NodeIndex start, std::uint32_t hole);
    void repack();

    const Tree& tree_;
    std::vector<Quad> quads_;
    std::vector<Slot> slots_;
    std::unordered_map<NodeIndex, Slot> overlays_;
    /// The sum of all capacities; the rest of the buffer is holes.
    std::size_t owned_ = 0;

    std::vector<Waiting> waiting_;
    std::vector<Quad> staged_;
    std::vector<Quad> carried_;
};

} // namespace stage
