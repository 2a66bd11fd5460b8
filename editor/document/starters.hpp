#pragma once

#include "document/catalog.hpp"

/// New nodes have values that only make them visible, and give those up once they are in the way. Each edit here is
/// part of the present gesture.
namespace stage::editor {

/// Also takes `row`, `column` and `grid`, which are panels.
Json starter_node(std::string_view type);
/// Takes from a node those that one of its classes has too. A class's image counts as a background.
Result<> let_classes_show(Document& document, const NodePath& path, const Catalog& catalog);
/// Takes from the panels around the selection a width or height that their children do not fit in.
Result<> let_selection_fit(Document& document);

} // namespace stage::editor
