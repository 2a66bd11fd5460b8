#pragma once

#include "document/draft_files.hpp"
#include "document/node_path.hpp"
#include "document/value_path.hpp"

#include <set>

namespace stage::editor {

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

/// `at` is where they are afterwards.
struct InsertNodes {
    Places at;
    Json::Array nodes;
};

struct RemoveNodes {
    Places at;
};

/// `to` is where they are afterwards.
struct MoveNodes {
    Places from;
    Places to;
};

using Patch = std::variant<SetValue, InsertNodes, RemoveNodes, MoveNodes, SetFile>;

/// Applies a patch whose nodes and lists of children exist, and gives the patch that restores the same bytes.
Patch apply_patch(Json& scene, const Patch& patch);

/// Where the node at `path` is after the patch; nothing if that removes it.
std::optional<NodePath> path_after(NodePath path, const Patch& patch);
/// Whether any path can differ after it.
bool moves_nodes(const Patch& patch);
/// Whether it sets a value of the scene that is not its layers.
bool edits_tables(const Patch& patch);
/// Replaces each path with `path_after`.
void follow(std::set<NodePath>& paths, const Patch& patch);

} // namespace stage::editor
