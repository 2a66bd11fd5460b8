#pragma once

#include "data/builder.hpp"
#include "input/navigator.hpp"

namespace stage {

class List;

/// The list pass: what a stage's lists share, and which of them have work to do.
class Lists {
public:
    /// Adds the node type. `on_recycle` hears of a row that is about to show another item.
    Lists(NodeTypes& types, Tree& nodes, Bindings& bound, Builder& maker, LayoutPass& boxes, Scrolls& offsets,
          Focus& focused, const Pointers& pointers, std::function<void(NodeIndex)> on_recycle);

    bool is_pending() const { return !due.empty() || !scrolls.moved_lists.empty() || !layout.loose_rows().empty(); }
    /// Before bindings.
    void follow_items();
    /// Tells the lists that focus has entered or left.
    void follow_focus();
    /// Once rows are settled: passes the focus that was in removed rows to those that took their places.
    void hand_on_focus();
    /// Gives a row to the next item that the player could focus that way, in the lists around the focus.
    void look_ahead(int player, Heading heading, const std::function<void()>& settle);
    /// After layout, which must be run again if this leaves anything dirty.
    void run();

    // For each `List`

    /// The nodes whose rows are not recycled. They last until the next call.
    struct Held {
        std::span<const NodeIndex> focused;
        std::span<const NodeIndex> pressed;
    };
    Held held();
    /// Ends what a row had of its last item, besides what is bound.
    void reset_row(NodeIndex row);

    Tree& tree;
    Bindings& bindings;
    Builder& builder;
    LayoutPass& layout;
    Scrolls& scrolls;
    Focus& focus;
    std::vector<Node> edited;
    /// Those that have focus to hand on.
    std::vector<Node> bereft;
    std::vector<Node> due;

private:
    /// Null unless the node is a living list.
    List* list_at(NodeIndex node) const;

    const Pointers& pointers_;
    std::function<void(NodeIndex)> on_recycle_;
    std::array<Node, limits::players> last_focused_;
    std::vector<NodeIndex> focused_;
    std::vector<NodeIndex> pressed_;
    std::vector<Node> running_;
};

} // namespace stage
