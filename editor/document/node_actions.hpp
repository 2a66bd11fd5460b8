#pragma once

#include "document/document.hpp"

/// What the editor's commands do to the selection. Each is one undo step.
namespace stage::editor {

/// Adds a node that can be seen: inside the selection if that holds nodes, otherwise after it. A layer goes in front.
Result<> add_node(Document& document, std::string_view type);
/// The copy's ids are made unique.
Result<> duplicate_selection(Document& document);
Result<> delete_selection(Document& document);
/// Swaps the selection with its sibling before (-1) or after (1), if it has one.
Result<> reorder_selection(Document& document, int direction);

} // namespace stage::editor
