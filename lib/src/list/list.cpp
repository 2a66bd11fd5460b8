// List: its node type, and the steps of a run.

#include "list/list.hpp"

#include <stage/list.hpp>

namespace stage {

NodeType List::type() {
    // In the order of `Setting`.
    const auto row = [](PropertyKey key, Value initial, const char* help, const Domain& domain = {}) {
        PropertyInfo info{std::string{key.name}, std::move(initial), help, domain, Effect::none};
        info.transitions = false;
        return info;
    };
    return {
        .name = "list",
        .help = "Rows made from its one child, for those items of the array bound to items that are in sight.",
        .properties = {row(list_prop::key, String{}, "What tells an item from the rest, such as item.id."),
                       row(list_prop::selectable, false, "A click selects a row. Giving selected turns this on too."),
                       row(list_prop::selected, -1.0F, "The index of the item whose row is checked, or -1.",
                           {.min = -1}),
                       row(list_prop::stick_to_end, false, "Starts at the end, and stays there until scrolled away.")},
        .defaults = Style{}.set(prop::overflow, Overflow::scroll).set(prop::flex_direction, FlexDirection::column)};
}

void List::changed(Node node) {
    if (!source_) {
        handle_ = node;
        node_ = tree_.index_of(node);
        source_.emplace(tree_, lists_.bindings, lists_.builder, node_, static_cast<Watcher&>(*this));
        for (NodeIndex up = tree_[node_].parent; up != Tree::root; up = tree_[up].parent) {
            if (List* outer = list_at(up)) outer->has_inner_lists_ = true;
        }
    }
    if (source_->refresh()) {
        renew_rows();
        notify({});
    }
    if (const auto key = setting<String>(Setting::key); std::exchange(key_text_, key) != key) {
        key_ = key.empty() ? std::nullopt : std::optional{Rows::parse_key(key.view())};
        for (Row& row : rows_) row.key = key_at(row.index);
        parked_.clear();
        selected_key_.reset();
    }
    follow_items();
    follow_selection();
    unsettle();
}

Vec2 List::measure(Node /*node*/, float max_width) {
    if (!is_definite(max_width) && !std::exchange(wants_cell_, true)) {
        for (Row& row : rows_) row.is_sized = false;
        unsettle();
    }
    return natural_;
}

void List::handle(Node node, const Event& event) {
    if (event.type != EventType::click || !selects_) return;
    const NodeIndex row = row_around(tree_.index_of(event.target));
    Event change{.type = EventType::change, .player = event.player};
    change.index = row == no_node ? std::nullopt : tree_.row_index(row);
    if (!change.index) return;
    const auto value = static_cast<float>(*change.index);
    if (node.get(list_prop::selected) == value || !node) return;
    // As `Node::change` does, whose event has no index.
    if (!lists_.bindings.write_back(node_, property_of(Setting::selected), value)) node.set(list_prop::selected, value);
    node.send(change);
}

NodeIndex List::row_around(NodeIndex inner) const {
    while (inner != no_node && tree_[inner].parent != node_) inner = tree_[inner].parent;
    return inner;
}

void List::request_run() {
    if (handle_ && !std::exchange(is_queued_, true)) lists_.due.push_back(handle_);
}

void List::loosen(NodeIndex row) {
    const auto found = std::ranges::lower_bound(rows_, tree_.row_index(row).value_or(0), {}, &Row::index);
    if (found != rows_.end()) found->is_sized = false;
    unsettle();
}

void List::unsettle() {
    is_unsettled_ = true;
    request_run();
}

/// A row's size means nothing until the lists in it have their own.
bool List::waits_for_inner_lists() const {
    if (!has_inner_lists_) return false;
    for (NodeIndex node = tree_.next_in_order(node_, node_); node != no_node; node = tree_.next_in_order(node, node_)) {
        const List* inner = list_at(node);
        if (inner && (inner->is_queued_ || tree_[node].is(Dirty::content))) return true;
    }
    return std::ranges::any_of(lists_.layout.loose_rows(), [&](NodeIndex row) { return tree_.contains(node_, row); });
}

void List::run() {
    is_queued_ = false;
    if (!source_) return;
    follow_items();
    // One that is not displayed has no rows, and keeps its place for when it is.
    if (tree_[node_].hidden()) {
        for (NodeIndex up = node_; up != Tree::root; up = tree_[up].parent) {
            if (tree_[up].style().layout.display == Display::none) return park_rows();
        }
    }
    parked_.clear();
    if (!std::exchange(is_unsettled_, false) && lines_in_sight() == lines_) return;

    drop_lost_rows();
    hold_anchor();
    reshape();
    if (size_rows()) {
        // The cells say how many lanes there are, and the lanes how large the cells are.
        reshape();
        size_rows();
    }
    if (waits_for_inner_lists()) return unsettle();
    move_scroll(record_pitches());
    choose_items(lines_ = lines_in_sight());
    const bool waits = provide_rows();
    place_rows();
    offer_size();
    is_filled_ |= !waits && !rows_.empty();
    if (waits) unsettle();
}

} // namespace stage
