#pragma once

#include <stage/json.hpp>

#include <algorithm>

namespace stage::editor {

/// The index of a layer, then that of a child at each level below it. The empty path is the scene itself.
using NodePath = std::vector<std::size_t>;

NodePath parent_of(NodePath path);
NodePath child_of(NodePath path, std::size_t index);
/// Whether `path` is `top` or lies inside it.
bool is_within(const NodePath& path, const NodePath& top);

/// The key under which the node at `path` lists the nodes inside it.
std::string_view children_key(const NodePath& path);
/// Null if there is no such node.
const Json* find_node(const Json& scene, const NodePath& path);

/// Some places among the children of one node. An edit takes them all at once, so that their siblings shift once.
struct Places {
    Places(NodePath holder, std::vector<std::size_t> ascending)
        : parent(std::move(holder)), indices(std::move(ascending)) {}
    /// So many in a row. An empty path gives none.
    Places(const NodePath& first, std::size_t count = 1);

    std::size_t size() const { return indices.size(); }
    NodePath operator[](std::size_t i) const { return child_of(parent, indices[i]); }
    std::vector<NodePath> paths() const;
    bool operator==(const Places&) const = default;

    NodePath parent;
    std::vector<std::size_t> indices;
};

/// Of paths in the document's order. The parents are from the last to the first, so that an edit to the children of one
/// leaves the paths of those to come as they are.
std::vector<Places> by_parent(std::span<const NodePath> paths);

template <class T>
std::vector<T> take_items(std::vector<T>& items, const Places& from) {
    std::vector<T> taken;
    taken.reserve(from.size());
    auto kept = items.begin() + from.indices.front();
    for (std::size_t i = 0; i < from.size(); ++i) {
        const auto item = items.begin() + from.indices[i];
        taken.push_back(std::move(*item));
        kept = std::move(item + 1, i + 1 < from.size() ? items.begin() + from.indices[i + 1] : items.end(), kept);
    }
    items.erase(kept, items.end());
    return taken;
}

/// `at` is where they are afterwards.
template <class T>
void put_items(std::vector<T>& items, const Places& at, std::vector<T> added) {
    std::size_t end = items.size();
    items.resize(end + added.size());
    for (std::size_t i = added.size(); i-- > 0;) {
        const std::size_t start = at.indices[i] - i;
        std::move_backward(items.begin() + start, items.begin() + end, items.begin() + end + i + 1);
        items[at.indices[i]] = std::move(added[i]);
        end = start;
    }
}

} // namespace stage::editor
