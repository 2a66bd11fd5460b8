#include "document/node_path.hpp"

#include <map>
#include <numeric>

namespace stage::editor {

NodePath parent_of(NodePath path) {
    if (!path.empty()) path.pop_back();
    return path;
}

NodePath child_of(NodePath path, std::size_t index) {
    path.push_back(index);
    return path;
}

bool is_within(const NodePath& path, const NodePath& top) {
    return std::ranges::mismatch(top, path).in1 == top.end();
}

std::string_view children_key(const NodePath& path) {
    return path.empty() ? "layers" : "children";
}

const Json* find_node(const Json& scene, const NodePath& path) {
    const Json* node = &scene;
    for (const std::size_t index : path) {
        const std::span children = (*node)[node == &scene ? "layers" : "children"].items();
        if (index >= children.size()) return nullptr;
        node = &children[index];
    }
    return node;
}

Places::Places(const NodePath& first, std::size_t count)
    : parent(parent_of(first)), indices(first.empty() ? 0 : count) {
    if (!first.empty()) std::iota(indices.begin(), indices.end(), first.back());
}

std::vector<NodePath> Places::paths() const {
    std::vector<NodePath> all;
    all.reserve(size());
    for (std::size_t i = 0; i < size(); ++i) all.push_back((*this)[i]);
    return all;
}

std::vector<Places> by_parent(std::span<const NodePath> paths) {
    std::map<NodePath, std::vector<std::size_t>, std::greater<>> children;
    for (const NodePath& path : paths) children[parent_of(path)].push_back(path.back());
    std::vector<Places> all;
    all.reserve(children.size());
    for (auto& [parent, indices] : children) all.emplace_back(parent, std::move(indices));
    return all;
}

} // namespace stage::editor
