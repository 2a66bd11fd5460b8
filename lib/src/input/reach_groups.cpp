#include "input/reach_groups.hpp"

#include "base/rects.hpp"

namespace stage {
namespace {

constexpr std::uint32_t no_position = UINT32_MAX;
/// A new member is taken in cheaply only if it is among this many last children, and after all other members.
constexpr int most_followers = 256;

} // namespace

bool ReachGroups::is_member(NodeIndex child) const {
    const std::uint32_t at = children_.position[child];
    return at < members_.size() && members_[at] == child;
}

void ReachGroups::drop(NodeIndex child) {
    children_.position[child] = no_position;
}

void ReachGroups::append(NodeIndex child) {
    if (members_.size() % group_size == 0) bounds_.emplace_back();
    bounds_.back() = united(bounds_.back(), children_.reach[child]);
    children_.position[child] = static_cast<std::uint32_t>(members_.size());
    members_.push_back(child);
}

bool ReachGroups::follow(NodeIndex child) {
    const Tree& tree = children_.tree;
    if (tree[child].parent != parent_) return true;
    if (is_member(child)) {
        const std::size_t group = children_.position[child] / group_size;
        bounds_[group] = {};
        for (std::size_t at = group * group_size; at < end_of(group); ++at) {
            if (holds(at)) bounds_[group] = united(bounds_[group], children_.reach[members_[at]]);
        }
        return true;
    }
    if (children_.reach[child].empty()) return true;
    int followers = 0;
    for (NodeIndex after = tree[child].next; after != no_node; after = tree[after].next) {
        if (is_member(after) || ++followers == most_followers) return false;
    }
    append(child);
    return members_.size() < most_members_;
}

void ReachGroups::list_all() {
    members_.clear();
    bounds_.clear();
    for (const NodeIndex child : children_.tree.children(parent_)) {
        if (!children_.reach[child].empty()) append(child);
    }
    most_members_ = 2 * members_.size() + most_followers;
}

Rect ReachGroups::update() {
    // Each that is followed costs a group.
    const bool are_few = knows_changes && changed.size() <= bounds_.size() + most_followers;
    if (!are_few || !std::ranges::all_of(changed, [&](NodeIndex child) { return follow(child); })) list_all();
    changed.clear();
    knows_changes = true;
    Rect all;
    for (const Rect& bounds : bounds_) all = united(all, bounds);
    return all;
}

} // namespace stage
