#pragma once

#include "tree/tree.hpp"

#include <stage/sprite_sheet.hpp>

namespace stage {

struct Sequence;

/// Chooses the frame of each node whose look `plays`. Styles must be settled before each call but `follow`.
class Players {
public:
    explicit Players(Tree& tree) : tree_(tree) {}

    /// Catches up with the new looks of these nodes, and clears the list.
    void follow(std::vector<Node>& restyled);
    void advance(double seconds);
    /// Whether a frame that can be seen is going to change.
    bool any() const;

    void seek(NodeIndex node, double seconds);
    /// Has the next `follow` go to the node's `frame` even if that is unchanged.
    void return_to_frame(NodeIndex node);
    std::optional<SequenceState> state(NodeIndex node) const;

    /// The nodes whose sequences have ended; whoever sends their events clears this.
    std::vector<Node> ended;

private:
    /// All that a step reads, kept small since there may be very many.
    struct Clock {
        /// In microseconds, as are the next two.
        std::int64_t elapsed = 0;
        /// When the frame next changes or the sequence ends.
        std::int64_t due = INT64_MAX;
        /// What rounding left over from the steps so far.
        double carry = 0;
        const Sequence* sequence = nullptr;
        NodeIndex node = no_node;
        std::uint32_t generation = 0;
        float speed = 1;
    };
    /// What the sequence and the frame were last chosen by.
    struct Choice {
        String key;
        String action;
        std::string_view facing;
        std::optional<float> frame;
        std::uint64_t sheet_version = 0;
    };

    std::optional<std::size_t> find(NodeIndex node) const;
    bool is_alive(const Clock& clock) const { return tree_[clock.node].generation == clock.generation; }
    std::size_t add(NodeIndex node);
    void erase(std::size_t slot);
    void follow(NodeIndex node);
    void jump(Clock& clock, float frame);
    void show_time(Clock& clock);
    void show(NodeIndex node, Image* image);

    Tree& tree_;
    std::vector<Clock> clocks_;
    /// One for each clock.
    std::vector<Choice> choices_;
    /// By node. The clock there may be another's.
    std::vector<std::uint32_t> slots_;
};

} // namespace stage
