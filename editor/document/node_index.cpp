#include "document/node_index.hpp"

#include <algorithm>

namespace stage::editor {
namespace {

/// The nodes of the entries of its `children`. An instance of a prefab has them in its slot, after its own.
void list_written(Node node, std::vector<Node>& into) {
    if (node.type() == "list") return;
    for (Node child = node.first_child(); child; child = child.next_sibling())
        child.is_generated() ? list_written(child, into) : into.push_back(child);
}

} // namespace

NodeIndex::Siblings* NodeIndex::siblings_of(std::span<const std::size_t> path) const {
    Siblings* siblings = &layers_;
    for (const std::size_t index : path.first(path.size() - 1)) {
        if (index >= siblings->nodes.size()) return nullptr;
        siblings->children.resize(siblings->nodes.size());
        std::unique_ptr<Siblings>& children = siblings->children[index];
        if (!children) {
            children = std::make_unique<Siblings>();
            list_written(siblings->nodes[index], children->nodes);
        }
        siblings = children.get();
    }
    return siblings;
}

Node NodeIndex::node(const NodePath& path) const {
    const Siblings* siblings = path.empty() ? nullptr : siblings_of(path);
    return siblings && path.back() < siblings->nodes.size() ? siblings->nodes[path.back()] : Node{};
}

NodePath NodeIndex::path_of(Node node) const {
    if (!node || node.scene() != scene_) return {};
    NodePath path = path_of(node.parent());
    if (node.is_generated()) return path;
    path.push_back(0);
    Siblings& siblings = *siblings_of(path);
    const std::vector<Node>& nodes = siblings.nodes;
    const auto start = nodes.begin() + std::min(siblings.last_found, nodes.size());
    auto found = std::find(start, nodes.end(), node);
    if (found == nodes.end()) found = std::find(nodes.begin(), nodes.end(), node);
    // The game's code, in play, may have added it.
    if (found == nodes.end()) return parent_of(path);
    path.back() = siblings.last_found = found - nodes.begin();
    return path;
}

void NodeIndex::insert(const Places& at, std::vector<Node> nodes) {
    Siblings& siblings = *siblings_of(at[0]);
    put_items(siblings.nodes, at, std::move(nodes));
    if (!siblings.children.empty()) put_items(siblings.children, at, decltype(siblings.children)(at.size()));
}

std::vector<Node> NodeIndex::take(const Places& from) {
    Siblings& siblings = *siblings_of(from[0]);
    if (!siblings.children.empty()) take_items(siblings.children, from);
    return take_items(siblings.nodes, from);
}

void NodeIndex::replace(const NodePath& at, Node node) {
    Siblings& siblings = *siblings_of(at);
    siblings.nodes[at.back()] = node;
    if (!siblings.children.empty()) siblings.children[at.back()].reset();
}

} // namespace stage::editor
