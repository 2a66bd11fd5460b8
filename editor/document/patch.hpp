#pragma once

#include "document/draft_files.hpp"
#include "document/value_path.hpp"

#include <set>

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

/// Replaces, adds or, with no value, erases a value inside a node or the scene. What holds it must exist.
struct SetValue {
    NodePath node;
    ValuePath path;
    std::optional<Json> value;
    /// Where a key that is new goes among the others.
    std::size_t position = SIZE_MAX;
    /// Whether an item goes before the one at its index, and not in its place.
    bool inserts = false;
};

/// Gives a file beside the scene new contents; with null, those of the disk. The JSON stays as it is.
struct SetFile {
    std::string path;
    Bytes bytes;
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

using Patch = std::variant<SetValue, InsertNode, RemoveNode, MoveNode, SetFile>;

/// Applies a patch whose nodes and lists of children exist, and gives the patch that restores the same bytes.
Patch apply_patch(Json& scene, const Patch& patch);

/// Where the node at `path` is after the patch; nothing if that removes it.
std::optional<NodePath> path_after(NodePath path, const Patch& patch);
/// Whether any path can differ after it.
bool moves_nodes(const Patch& patch);
/// Replaces each path with `path_after`.
void follow(std::set<NodePath>& paths, const Patch& patch);

} // namespace stage::editor
