// Pointers: which nodes are down and which are hovered, and the events of entering and leaving.

#include "input/pointers.hpp"
#include "input/states.hpp"

namespace stage {
namespace {

bool has(const std::vector<Node>& nodes, Node node) {
    return std::ranges::find(nodes, node) != nodes.end();
}

} // namespace

void Pointers::hold_by_key(int player, Node node) {
    held_by_key_[player] = node;
    show_down();
}

void Pointers::show_down() {
    scratch_.clear();
    for (const Node held : held_by_key_) {
        if (held) scratch_.push_back(held);
    }
    for (const Track& track : tracks_) {
        if (is_over_pressed(track)) scratch_.push_back(track.pressed);
    }
    for (const Node node : down_) {
        if (!has(scratch_, node)) set_states(tree_, tree_.index_of(node), bit(State::down), 0);
    }
    for (const Node node : scratch_) set_states(tree_, tree_.index_of(node), bit(State::down), 0xff);
    std::swap(down_, scratch_);
}

void Pointers::show_over() {
    // While the mouse drags, only what it holds can be hovered.
    const Track* found = find(mouse);
    const Track track = found ? *found : Track{mouse};
    const bool drags = track.game_buttons != 0 || track.ui_buttons & mask_of(Button::primary);
    const NodeIndex hit = !drags || is_over_pressed(track) ? tree_.index_of(track.hit) : no_node;

    // Taken out of the member, as a handler below may come back here.
    std::vector<Node> crossed = std::exchange(scratch_, {});
    crossed.assign(over_.begin(), over_.end());
    over_.clear();
    for (NodeIndex node = hit; node != no_node && node != Tree::root; node = tree_[node].parent)
        over_.push_back(tree_.handle(node));

    std::erase_if(crossed, [&](Node node) { return has(over_, node); });
    const std::size_t left = crossed.size();
    for (const Node node : crossed) set_states(tree_, tree_.index_of(node), bit(State::over), 0);
    for (auto node = over_.rbegin(); node != over_.rend(); ++node) {
        if (!tree_[tree_.index_of(*node)].in(State::over)) crossed.push_back(*node);
        set_states(tree_, tree_.index_of(*node), bit(State::over), 0xff);
    }
    for (std::size_t i = 0; i < crossed.size(); ++i) {
        send(tree_.index_of(crossed[i]), i < left ? EventType::pointer_leave : EventType::pointer_enter, track);
    }
    scratch_ = std::move(crossed);
}

} // namespace stage
