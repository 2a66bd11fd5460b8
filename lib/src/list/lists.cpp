#include "list/lists.hpp"

#include "list/list.hpp"

namespace stage {

Lists::Lists(NodeTypes& types, Tree& nodes, Bindings& bound, Builder& maker, LayoutPass& boxes, Scrolls& offsets,
             Focus& focused, const Pointers& pointers, std::function<void(NodeIndex)> on_recycle)
    : tree(nodes), bindings(bound), builder(maker), layout(boxes), scrolls(offsets), focus(focused),
      pointers_(pointers), on_recycle_(std::move(on_recycle)) {
    NodeType type = List::type();
    type.make_behavior = [this] { return std::make_unique<List>(*this); };
    types.add(std::move(type), true);
}

List* Lists::list_at(NodeIndex node) const {
    const bool is_list = node != no_node && tree[node].alive() && tree[node].recipe->type->is_list;
    return is_list ? static_cast<List*>(tree.behavior(node)) : nullptr;
}

void Lists::follow_items() {
    // Pointing a row elsewhere edits the lists inside it, which are added as this goes.
    // NOLINTNEXTLINE(modernize-loop-convert)
    for (std::size_t i = 0; i < edited.size(); ++i) {
        if (List* list = list_at(tree.index_of(edited[i]))) list->follow_items();
    }
    edited.clear();
}

void Lists::follow_focus() {
    for (int player = 0; player < limits::players; ++player) {
        const Node now = tree.handle(focus.of(player));
        if (now == last_focused_[player]) continue;
        for (const Node node : {std::exchange(last_focused_[player], now), now}) {
            for (NodeIndex up = tree.index_of(node); up != no_node; up = tree[up].parent) {
                if (List* list = list_at(up)) list->follow_focus();
            }
        }
    }
}

void Lists::hand_on_focus() {
    for (const Node node : bereft) {
        if (List* list = list_at(tree.index_of(node))) list->hand_on_focus();
    }
    bereft.clear();
}

void Lists::look_ahead(int player, Heading heading, const std::function<void()>& settle) {
    for (NodeIndex up = focus.of(player); up != no_node; up = tree[up].parent) {
        List* list = list_at(tree[up].parent);
        if (list && (list->look_ahead(up, player, heading, settle) || !tree[up].alive())) return;
    }
}

void Lists::run() {
    for (const NodeIndex row : layout.loose_rows()) {
        if (List* list = tree[row].alive() ? list_at(tree[row].parent) : nullptr) list->loosen(row);
    }
    layout.loose_rows().clear();
    for (const Node node : scrolls.moved_lists) {
        if (List* list = list_at(tree.index_of(node))) list->request_run();
    }
    scrolls.moved_lists.clear();

    std::swap(due, running_);
    for (const Node node : running_) {
        if (List* list = list_at(tree.index_of(node))) list->run();
    }
    running_.clear();
}

Lists::Held Lists::held() {
    focus.list_places(focused_);
    pointers_.list_pressed(pressed_);
    return {focused_, pressed_};
}

void Lists::reset_row(NodeIndex row) {
    for (NodeIndex node = row; node != no_node; node = tree.next_in_order(node, row)) {
        if (tree[node].look && tree.scroll_shift(node) != Vec2{}) scrolls.scroll_to(node, {});
    }
    on_recycle_(row);
}

} // namespace stage
