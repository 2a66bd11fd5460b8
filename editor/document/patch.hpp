#pragma once

#include <stage/json.hpp>

#include <optional>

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

/// Gives a key of a node a value or, with none, erases it.
struct SetKey {
    NodePath node;
    std::string key;
    std::optional<Json> value;
    /// Where a key that is new goes among the others.
    std::size_t position = SIZE_MAX;
};

struct InsertNode {
    NodePath at;
    Json node;
};

struct RemoveNode {
    NodePath at;
};

/// `to` is the path that the node has afterwards.
struct MoveNode {
    NodePath from;
    NodePath to;
};

using Patch = std::variant<SetKey, InsertNode, RemoveNode, MoveNode>;

/// Applies a patch whose nodes and lists of children exist, and gives the patch that restores the same bytes.
Patch apply_patch(Json& scene, const Patch& patch);

/// Where the node at `path` is after the patch; nothing if that removes it.
std::optional<NodePath> path_after(NodePath path, const Patch& patch);

} // namespace stage::editor
