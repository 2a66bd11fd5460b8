#pragma once

#include "document/document.hpp"

/// What the editor's commands do to nodes. Each is one undo step, and selects what it made or moved.
namespace stage::editor {

/// The place after the last child.
NodePath end_of(const Json& scene, const NodePath& parent);
/// Whether a designer expects what is added or dropped there to go inside.
bool holds_nodes(const Json& scene, const NodePath& path);

/// Puts nodes before the one at `place`, with their ids made unique. A `font` may name a file, which is added to the
/// scene's fonts; a new list gets sample data. It is part of the present gesture.
Result<> insert_nodes(Document& document, const NodePath& place, Json::Array nodes);
/// Inside the selection if that holds nodes, otherwise after it. Layers go in front.
Result<> add_nodes(Document& document, Json::Array nodes, bool are_layers = false);
Result<> add_node(Document& document, std::string_view type);
/// Where `font` is the path of a font file, gives the entry of the scene's fonts for it, which it adds if need be.
/// It is part of the present gesture.
Result<Json> adopt_font(Document& document, const Json& font);
/// Adds a scene to `import`, unless it is there or is this one. It is part of the present gesture.
Result<> import_scene(Document& document, std::string_view path);

Result<> duplicate_selection(Document& document);
Result<> delete_selection(Document& document);
/// Swaps each selected node with its sibling before (-1) or after (1), if it has one.
Result<> reorder_selection(Document& document, int direction);

/// Moves nodes, which are in the document's order, to before the one at `place`. One that layout does not place there
/// stays where it is on screen, with its size, turn and scale. One that it does place loses its `x` and `y`.
Result<> move_nodes(Document& document, std::vector<NodePath> nodes, const NodePath& place);
/// Puts the selection in a new panel, where it looks as it did.
Result<> wrap_selection(Document& document);
/// Replaces the primary selection with its children.
Result<> unwrap_selection(Document& document);

/// The selection as JSON: one node, or an array of them. Nodes that name files or the entries of tables come in an
/// object that says where those are.
std::string copy_selection(const Document& document, const Stage& stage);
/// Takes any of those. Paths are made right for this scene, and the entries that it lacks are added.
Result<> paste_nodes(Document& document, const Stage& stage, std::string_view text);

/// Makes the edits one undo step of their own, or takes them back if they fail.
Result<> as_one_step(Document& document, const std::function<Result<>()>& edits);

inline Error nothing_selected() {
    return Error{"nothing is selected"};
}

inline Error list_is_full() {
    return Error{"a list has one child, the template of its rows"};
}

} // namespace stage::editor
