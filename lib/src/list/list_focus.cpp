// List: keeping focus as rows go, and finding it a row to move to.

#include "list/list.hpp"

#include <fmt/core.h>

namespace stage {
namespace {

/// Only a row can tell whether its item takes focus, so one step looks at no more items than this.
constexpr std::size_t max_items_ahead = 4096;
constexpr std::size_t items_at_a_time = 32;

} // namespace

std::string List::id_prefix(std::size_t index) const {
    return fmt::format("{}/{}", tree_.ids().of(node_), index);
}

/// The row is removed and never recycled: a press or an edit that began in it was not meant for another item.
void List::give_up(const Row& row) {
    const NodeIndex top = node_of(row);
    if (top == no_node || tree_[top].parent != node_) return;
    for (const NodeIndex place : lists_.held().focused) {
        if (row_around(place) != top) continue;
        if (bequests_.empty()) lists_.bereft.push_back(handle_);
        Bequest& bequest = bequests_.emplace_back(Bequest{tree_.handle(place), row.index});
        const std::string prefix = id_prefix(tree_.row_index(top).value_or(0));
        if (const std::string_view id = tree_.ids().of(place); id.starts_with(prefix))
            bequest.name = id.substr(prefix.size());
        for (NodeIndex node = place; node != top; node = tree_[node].parent) {
            std::size_t& earlier = bequest.route.emplace_back();
            for (NodeIndex other = tree_[node].previous; other != no_node; other = tree_[other].previous) ++earlier;
        }
    }
    tree_.remove(top);
}

/// The node with the same name, or else in the same place, or else the first in the row that takes focus.
NodeIndex List::heir_of(const Bequest& bequest) const {
    const auto row = std::ranges::find(rows_, bequest.index, &Row::index);
    const NodeIndex top = row == rows_.end() ? no_node : node_of(*row);
    if (top == no_node) return no_node;
    const Focus& focus = lists_.focus;
    NodeIndex node = tree_.ids().find(tree_[node_].scene, id_prefix(bequest.index) + bequest.name);
    if (!bequest.name.empty() && focus.is_focusable(node)) return node;

    node = top;
    for (auto earlier = bequest.route.rbegin(); earlier != bequest.route.rend() && node != no_node; ++earlier) {
        node = tree_[node].first_child;
        for (std::size_t i = 0; i < *earlier && node != no_node; ++i) node = tree_[node].next;
    }
    if (focus.is_focusable(node)) return node;

    node = top;
    while (node != no_node && !focus.is_focusable(node)) node = tree_.next_in_order(node, top);
    return node;
}

void List::hand_on_focus() {
    for (const Bequest& bequest : bequests_) {
        if (const NodeIndex heir = heir_of(bequest); heir != no_node)
            lists_.focus.hand_on(bequest.lost, tree_.handle(heir));
    }
    bequests_.clear();
}

void List::follow_focus() {
    ahead_ = {};
    unsettle();
}

bool List::look_ahead(NodeIndex from, int player, Heading heading, const std::function<void()>& settle) {
    if (heading.axis && heading.axis != lanes_.axis) return false;
    const bool backwards = heading.backwards != (heading.axis && lanes_.reversed);
    const std::size_t lines_at_a_time = items_at_a_time / lanes_.count() + 1;
    const auto rows_on = [&](std::size_t line) {
        return std::ranges::equal_range(rows_, line, {}, [&](const Row& row) { return line_of(row.index); });
    };
    const auto takes_focus = [&](const Row& row) { return lists_.focus.first_in(node_of(row), player) != no_node; };

    std::size_t line = line_of(tree_.row_index(from).value_or(0));
    for (std::size_t seen = 0; seen < max_items_ahead && handle_; seen += lanes_.count()) {
        if (backwards ? line == 0 : line + 1 >= line_count()) break;
        backwards ? --line : ++line;
        if (rows_on(line).empty()) {
            ahead_ = backwards ? Span{line - std::min(line, lines_at_a_time - 1), line + 1}
                               : Span{line, line + lines_at_a_time};
            unsettle();
            settle();
        }
        if (std::ranges::any_of(rows_on(line), takes_focus)) return true;
    }
    if (std::exchange(ahead_, {}) != Span{}) unsettle();
    return false;
}

} // namespace stage
