// List: which items have rows, and the recycling that gives them one.

#include "list/list.hpp"

namespace stage {
namespace {

/// However large the list and however small its rows.
constexpr std::size_t max_rows = 20'000;
/// Focus may have to step over a heading, and a row that holds it may be out of sight.
constexpr std::size_t lines_around_focus = 2;

} // namespace

/// The game may have removed a row, or moved it away.
void List::drop_lost_rows() {
    std::erase_if(rows_,
                  [&](const Row& row) { return node_of(row) == no_node || tree_[node_of(row)].parent != node_; });
}

void List::choose_items(Span lines) {
    wanted_.clear();
    const auto want = [&](Span span) {
        const std::size_t first = span.first * lanes_.count();
        const std::size_t end = std::min({span.end * lanes_.count(), count_, first + max_rows});
        for (std::size_t index = first; index < end; ++index) wanted_.push_back(index);
    };
    want(lines);
    const std::size_t in_sight = wanted_.size();
    const auto keep = [&](std::span<const NodeIndex> nodes, std::size_t around) {
        for (const NodeIndex node : nodes) {
            const NodeIndex row = row_around(node);
            const auto index = row == no_node ? std::nullopt : tree_.row_index(row);
            if (index) want({line_of(*index) - std::min(line_of(*index), around), line_of(*index) + around + 1});
        }
    };
    const Lists::Held held = lists_.held();
    keep(held.focused, lines_around_focus);
    keep(held.pressed, 0);
    want(ahead_);
    for (Bequest& bequest : bequests_) {
        bequest.index = std::min(bequest.index, count_ - 1);
        if (count_ > 0) want({line_of(bequest.index), line_of(bequest.index) + 1});
    }
    if (wanted_.size() == in_sight) return;
    std::ranges::sort(wanted_);
    wanted_.erase(std::ranges::unique(wanted_).begin(), wanted_.end());
}

/// Gives each wanted item a row. Says whether any row has yet to be sized.
bool List::provide_rows() {
    // The count of lines in sight goes up and down by one as they pass, so a row just outside waits to be recycled.
    const auto is_near = [&](const Row& row) {
        return line_of(row.index) + 1 >= lines_.first && line_of(row.index) <= lines_.end;
    };
    next_rows_.clear();
    auto wanted = wanted_.begin();
    for (const Row& row : rows_) {
        for (; wanted != wanted_.end() && *wanted < row.index; ++wanted) next_rows_.push_back({{}, *wanted});
        const bool stays = wanted != wanted_.end() && *wanted == row.index;
        (stays ? next_rows_ : spare_).push_back(row);
        if (stays) ++wanted;
    }
    for (; wanted != wanted_.end(); ++wanted) next_rows_.push_back({{}, *wanted});
    std::swap(rows_, next_rows_);
    // Those that are near go to the front, and so are taken last.
    auto near_end = spare_.begin();
    for (auto row = spare_.begin(); row != spare_.end(); ++row) {
        if (is_near(*row)) std::rotate(near_end++, row, row + 1);
    }

    NodeIndex following = no_node;
    for (auto row = rows_.rbegin(); row != rows_.rend(); ++row) {
        if (row->node == Node{}) *row = take_row(row->index, following);
        if (row->node != Node{}) following = node_of(*row);
    }
    std::erase_if(rows_, [](const Row& row) { return row.node == Node{}; });
    for (const Row& row : spare_) {
        if (is_near(row)) {
            rows_.insert(std::ranges::lower_bound(rows_, row.index, {}, &Row::index), row);
        } else {
            tree_.remove(node_of(row));
        }
    }
    spare_.clear();

    following = no_node;
    for (auto row = rows_.rbegin(); row != rows_.rend(); ++row) {
        const NodeIndex node = node_of(*row);
        if (tree_[node].next != following) tree_.move(node, node_, following, tree_[node_].scene);
        following = node;
    }
    return !std::ranges::all_of(rows_, &Row::is_sized);
}

/// It has no node if the stage is at its limit.
List::Row List::take_row(std::size_t index, NodeIndex before) {
    Row row{.index = index, .key = key_at(index)};
    if (!spare_.empty()) {
        row.node = spare_.back().node;
        row.is_selected = spare_.back().is_selected;
        spare_.pop_back();
        lists_.reset_row(node_of(row));
        source_->point(node_of(row), index);
        tree_.move(node_of(row), node_, before, tree_[node_].scene);
    } else if (const NodeIndex node = source_->add(index, before); node != no_node) {
        row.node = tree_.handle(node);
        const RecipeRef& recipe = tree_[node].recipe;
        if (selects_ && std::ranges::count(recipe->own, PropertyId::focusable, &Declaration::property) == 0)
            tree_.set_recipe(node, tree_.recipes().with(recipe, {PropertyId::focusable, State::driven, true}));
    }
    if (is_filled_) lists_.focus.hush(row.node);
    show_selection(row);
    return row;
}

/// Removes them all, to be made again. Focus comes back to where it was.
void List::renew_rows() {
    rows_.insert(rows_.end(), spare_.begin(), spare_.end());
    for (const Row& row : rows_) give_up(row);
    rows_.clear();
    spare_.clear();
    is_unsettled_ = true;
}

void List::park_rows() {
    drop_lost_rows();
    for (const Row& row : rows_) {
        tree_.remove(node_of(row));
        parked_.push_back({.index = row.index, .key = row.key});
    }
    rows_.clear();
    is_filled_ = false;
    is_unsettled_ = true;
}

} // namespace stage
