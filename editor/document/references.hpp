#pragma once

#include "document/value_path.hpp"

#include <functional>
#include <map>

/// The values that name a node by its id, or by a path of ids such as `slot/icon`.
namespace stage::editor {

/// From an id or such a path to another. What lies inside the node follows it.
using Renames = std::map<std::string, std::string, std::less<>>;

struct Reference {
    ValuePath path;
    std::string renamed;
};

std::vector<Reference> references_in_scene(const Json& scene, const Renames& renames);
std::vector<Reference> references_in_timelines(const Json& scene, const Renames& renames);
std::vector<Reference> references_in_node(const Json& node, const Renames& renames);
/// `top` is where they were found.
void redirect(Json& top, std::span<const Reference> references);

/// Calls `visit` with each of the nodes and all inside them, but for templates, whose ids are their own.
void walk_scope(std::span<const Json> nodes, const std::function<void(const Json&)>& visit);
bool has_id(std::span<const Json> nodes, std::string_view id);

} // namespace stage::editor
