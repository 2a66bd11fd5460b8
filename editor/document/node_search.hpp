#pragma once

#include "document/catalog.hpp"

/// Finding nodes among a scene's layers. Each gives them in the document's order.
namespace stage::editor {

std::vector<NodePath> find_nodes(const Json& scene, const std::function<bool(const Json&)>& test);
/// Those whose id, type, class, text or binding has these words in it, and the instances that have such a node inside.
std::vector<NodePath> search_nodes(const Json& scene, const Catalog& catalog, std::string_view words);

} // namespace stage::editor
