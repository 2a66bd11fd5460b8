#pragma once

#include "document/document.hpp"

/// What nodes are called, and what calls them so. An id is unique in its scene or else in its list's template.
namespace stage::editor {

/// As the document has it, whether or not the stage knows that type; for an instance, its prefab.
inline std::string_view type_of(const Json& node, bool is_layer) {
    if (node["prefab"].is_string()) return node["prefab"].string();
    return is_layer ? "layer" : node["type"].is_string() ? node["type"].string() : "panel";
}

/// Its id, or else its type.
inline std::string_view short_name(const Json& node, bool is_layer) {
    return node["id"].string().empty() ? type_of(node, is_layer) : node["id"].string();
}

inline bool is_list(const Json& node) {
    return node["type"].string() == "list";
}

/// The nearest list whose template holds the place; empty if there is none.
NodePath list_around(const Json& scene, const NodePath& place);

/// Gives a node another id, or with an empty one none. What named it follows, an import's entry as a copy in
/// this scene. It is part of the present gesture.
Result<> rename_node(Document& document, const NodePath& path, const std::string& id);

/// Numbers the ids that are taken where `nodes` are to go: `play` and `play_2` become the first of `play_2`, `play_3`
/// and so on that is free. Where one of the nodes names another, it goes on doing so.
void make_ids_unique(const Json& scene, const NodePath& place, std::span<Json> nodes);

} // namespace stage::editor
