#include "document/outline.hpp"

#include <algorithm>

namespace stage::editor {

void Outline::Item::recount() {
    inside = 0;
    for (const Item& child : children) inside += child.rows();
}

void Outline::Item::set_all_open(bool is_open) {
    open = is_open;
    for (Item& child : children) child.set_all_open(is_open);
    recount();
}

Outline::Outline(const Json& scene) : scene_(scene), top_(shape_of(scene["layers"].items())) {}

Outline::Item Outline::shape_of(std::span<const Json> children) {
    Item item;
    item.children.reserve(children.size());
    for (const Json& child : children) item.children.push_back(shape_of(child["children"].items()));
    item.recount();
    return item;
}

const Outline::Item* Outline::find(const NodePath& path) const {
    const Item* item = &top_;
    for (const std::size_t index : path) {
        if (index >= item->children.size()) return nullptr;
        item = &item->children[index];
    }
    return item;
}

template <class Edit>
void Outline::change(Item& item, std::span<const std::size_t> path, const Edit& edit) {
    if (path.empty()) return edit(item);
    if (path.front() >= item.children.size()) return;
    Item& child = item.children[path.front()];
    item.inside -= child.rows();
    change(child, path.subspan(1), edit);
    item.inside += child.rows();
}

void Outline::put(const Places& at, std::vector<Item> items) {
    change(top_, at.parent, [&](Item& parent) {
        for (const Item& item : items) parent.inside += item.rows();
        put_items(parent.children, at, std::move(items));
    });
}

std::vector<Outline::Item> Outline::take(const Places& from) {
    std::vector<Item> items;
    change(top_, from.parent, [&](Item& parent) {
        items = take_items(parent.children, from);
        for (const Item& item : items) parent.inside -= item.rows();
    });
    return items;
}

void Outline::follow(const Patch& patch) {
    if (const auto* insert = std::get_if<InsertNodes>(&patch)) {
        put(insert->at, shape_of(insert->nodes).children);
    } else if (const auto* remove = std::get_if<RemoveNodes>(&patch)) {
        take(remove->at);
    } else if (const auto* move = std::get_if<MoveNodes>(&patch)) {
        put(move->to, take(move->from));
    } else if (const auto* set = std::get_if<SetValue>(&patch)) {
        const std::string_view key = children_key(set->node);
        if (!set->path.empty() && set->path.front().key != key) return;
        change(top_, set->node, [&](Item& item) { item = shape_of((*find_node(scene_, set->node))[key].items()); });
    }
}

bool Outline::is_open(const NodePath& path) const {
    const Item* item = find(path);
    return item && item->open && !item->children.empty();
}

void Outline::set_open(const NodePath& path, bool open) {
    if (!path.empty()) change(top_, path, [open](Item& item) { item.open = open; });
}

void Outline::set_all_open(const NodePath& path, bool open) {
    change(top_, path, [open](Item& item) { item.set_all_open(open); });
    top_.open = true;
}

void Outline::reveal(const NodePath& path) {
    for (NodePath above = parent_of(path); !above.empty(); above.pop_back()) set_open(above, true);
}

NodePath Outline::path_of(std::size_t row) const {
    NodePath path;
    for (const Item* item = &top_; row < item->inside; --row) {
        std::size_t index = 0;
        for (; row >= item->children[index].rows(); ++index) row -= item->children[index].rows();
        path.push_back(index);
        if (row == 0) break;
        item = &item->children[index];
    }
    return path;
}

NodePath Outline::next(NodePath path) const {
    if (is_open(path)) return child_of(std::move(path), 0);
    for (; !path.empty(); path.pop_back()) {
        ++path.back();
        if (find(path)) break;
    }
    return path;
}

std::optional<std::size_t> Outline::row_of(const NodePath& path) const {
    std::size_t rows = 0;
    const Item* item = &top_;
    for (const std::size_t index : path) {
        if (!item->open || index >= item->children.size()) return std::nullopt;
        for (const Item& before : std::span{item->children}.first(index)) rows += before.rows();
        item = &item->children[index];
        ++rows;
    }
    return path.empty() ? std::nullopt : std::optional{rows - 1};
}

} // namespace stage::editor
