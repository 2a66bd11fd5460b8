#pragma once

#include "input/dispatcher.hpp"

namespace stage {

/// Which node each player has focused.
class Focus {
public:
    Focus(Tree& tree, Dispatcher& dispatcher) : tree_(tree), dispatcher_(dispatcher) {}

    /// `no_node` for a player that there cannot be.
    NodeIndex of(int player) const { return is_player(player) ? tree_.index_of(players_[player].node) : no_node; }
    bool can_take(NodeIndex node) const;

    /// A node that cannot take focus clears it.
    void set(int player, NodeIndex node);
    /// To the next node in tree order that can take it, wrapping. Says whether there is one.
    bool step(int player, bool backwards);
    /// The ring shows unless the player last used a pointer.
    void note_device(int player, bool is_pointer);
    /// Clears the focus of nodes that were hidden or disabled.
    void drop_unusable();

private:
    struct Player {
        Node node;
        bool uses_pointer = false;
    };

    static bool is_player(int player) { return player >= 0 && player < limits::players; }
    void refresh_states(NodeIndex node);

    Tree& tree_;
    Dispatcher& dispatcher_;
    std::array<Player, limits::players> players_;
};

} // namespace stage
