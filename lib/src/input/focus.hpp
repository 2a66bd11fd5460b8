#pragma once

#include "input/barriers.hpp"
#include "input/dispatcher.hpp"

#include <unordered_set>

namespace stage {

constexpr bool is_player(int player) {
    return player >= 0 && player < limits::players;
}

/// Which node each player has focused, and where that focus goes as nodes, modals and screens come and go.
class Focus {
public:
    Focus(Tree& tree, Dispatcher& dispatcher) : barriers(tree), tree_(tree), dispatcher_(dispatcher) {}

    /// `no_node` for a player that there cannot be.
    NodeIndex of(int player) const { return is_player(player) ? tree_.index_of(players_[player].node) : no_node; }
    /// Who hears the player's keys and buttons: the focused node, or else the modal one.
    NodeIndex receiver(int player) const { return of(player) != no_node ? of(player) : barriers.modal(player); }
    bool is_focusable(NodeIndex node) const;
    bool can_take(NodeIndex node, int player) const { return is_focusable(node) && barriers.admits(node, player); }
    /// The subtree that Tab and directions stay in.
    NodeIndex scope(int player) const;
    /// Whether the player could focus a node that has `autofocus`.
    bool is_invited(int player) const;

    /// Where focus starts in a subtree: on a node with `autofocus`, or else on the first that can take it.
    NodeIndex first_in(NodeIndex top, int player) const;
    /// Where a player who has no focus starts.
    NodeIndex first(int player) const;
    /// Where focus lands on its way to `node`, which differs if it enters a scope that remembers.
    NodeIndex landing(NodeIndex node, int player) const;

    /// A node that cannot take focus clears it; one behind a barrier changes nothing.
    void set(int player, NodeIndex node);
    /// The same, and scrolls the node into view.
    void move(int player, NodeIndex node);
    /// To the next node in tree order that can take it, wrapping. Says whether there is one.
    bool step(int player, bool backwards);
    /// The ring shows unless the player last used a pointer.
    void note_device(int player, bool is_pointer);

    /// Works out where focus is due, from the modal and `autofocus` nodes that have come into view. It sends no event,
    /// and a `set` before the next `settle` outranks it.
    void review(std::span<const Node> appeared, std::span<const SceneIndex> scene_order);
    /// At the next review, `autofocus` in this subtree takes no focus.
    void hush(Node top) { hushed_.push_back(top); }
    /// Where each player's focus is, and where it is to return to as modals and screens close.
    void list_places(std::vector<NodeIndex>& nodes) const;
    /// Makes `heir` the place of whoever had a node that is now removed. Focus goes there at the next `settle`.
    void hand_on(Node lost, Node heir);
    bool is_due() const {
        return std::ranges::any_of(players_, [](const Player& player) { return player.due.has_value(); });
    }
    /// Takes focus there, and off nodes that were hidden, disabled or removed.
    void settle();

    Barriers barriers;

private:
    /// Where focus was when the player's input left a level.
    struct Bookmark {
        Barriers::Level level;
        Node node;
    };

    struct Player {
        Node node;
        std::optional<Node> due;
        /// Stands in for a node that was removed.
        Node heir;
        bool uses_pointer = false;
        /// The first player always is; the others from their first input or focus.
        bool is_active = false;
        Barriers::Level level;
        std::vector<Bookmark> bookmarks;
        /// Where the node last was, for finding its neighbor once it is gone.
        Node scope;
        Rect box;
        /// The last node focused in each scope that remembers.
        std::unordered_map<NodeIndex, Node> last_in;
    };

    template <class Test>
    NodeIndex find_in(NodeIndex top, int player, Test test) const;
    bool has_autofocus(NodeIndex node) const { return tree_[node].style().input.autofocus; }
    bool is_hushed(NodeIndex node) const;
    void offer(int player, std::span<const Node> appeared);
    void change_level(int player);
    NodeIndex successor(int player) const;
    void note_place(int player);
    void refresh_states(NodeIndex node);

    Tree& tree_;
    Dispatcher& dispatcher_;
    std::array<Player, limits::players> players_;
    /// Every shown node with `autofocus`, among others that once were.
    std::unordered_set<NodeIndex> invitations_;
    std::vector<Node> hushed_;
};

} // namespace stage
