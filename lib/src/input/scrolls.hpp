#pragma once

#include "input/dispatcher.hpp"
#include "input/scroll_range.hpp"

namespace stage {

/// Keeps each scroller's range true and its offset within it, and moves it. Distances are in the scroller's units,
/// and positive ones show what is to the right or below. Only `announce` runs handlers.
class Scrolls {
public:
    Scrolls(Tree& tree, ScrollStates& states, const LayoutPass& layout, Typesetter& typesetter)
        : tree_(tree), states_(states), layout_(layout), typesetter_(typesetter) {}

    // Ranges

    /// Before layout: notes whose content is about to change. It empties `restyled`, the scrollers that are new or
    /// have new layout properties.
    void note_changes(std::vector<Node>& restyled);
    /// After layout, or after transforms changed.
    void settle();
    void forget(std::span<const NodeIndex> removed);
    /// Null for a node that does not clip. Layout must be settled.
    ScrollState* state_of(NodeIndex node);
    /// Of a list, which sets its own range.
    ScrollState& virtual_state(NodeIndex node);
    /// The lists that have been scrolled; whoever reads it clears it.
    std::vector<Node> moved_lists;
    /// Holds the offsets to their ranges, and shows the state. `from` is the offset before it was changed.
    void commit(NodeIndex node, ScrollState& state, Scroll from);

    // Moving. Each stops any coasting, and says whether anything moved.

    bool scroll_to(NodeIndex node, Scroll offset);
    bool scroll_by(NodeIndex node, Scroll distance);
    /// Scrolls the innermost scroller at or around `node` that can move that way.
    bool scroll_around(NodeIndex node, Vec2 distance);
    bool wheel(NodeIndex node, Vec2 notches);
    /// Page Up, Page Down, Home and End. Says whether there is a scroller that the key is for.
    bool press(NodeIndex node, Key key);
    /// `direction` is 1 or -1.
    bool turn_page(NodeIndex node, Axis axis, int direction);
    /// Scrolls all around the node by the least that shows it, and `margin` around it.
    bool reveal(NodeIndex node, float margin = 0);

    /// The innermost node at or around `node` that the player may scroll. The search ends at a modal node.
    NodeIndex scroller_at(NodeIndex node) const;
    NodeIndex scroller_around(NodeIndex node) const {
        return tree_[node].style().input.modal ? no_node : scroller_at(tree_[node].parent);
    }

    // Coasting

    void fling(NodeIndex node, Vec2 speed);
    /// Stops the scrollers at and around the node. Says whether any was coasting.
    bool halt(NodeIndex node);
    void advance(double seconds);
    bool is_coasting() const { return !coasting_.empty(); }

    /// Sends `scroll` from each node that has moved since the last call.
    void announce(Dispatcher& dispatcher);

private:
    void invalidate(NodeIndex node);
    NodeIndex clipper_around(NodeIndex node) const;
    void follow_move(NodeIndex node, int& looks);
    void refresh(NodeIndex node);
    void move(NodeIndex node, ScrollState& state, Scroll from);
    bool coast(NodeIndex node, double seconds);

    Tree& tree_;
    ScrollStates& states_;
    const LayoutPass& layout_;
    Typesetter& typesetter_;
    std::vector<Node> stale_;
    std::vector<Node> coasting_;
    std::vector<Node> scrolled_;
};

inline Scroll offset_of(const ScrollState& state) {
    return {state.x.offset, state.y.offset};
}

} // namespace stage
