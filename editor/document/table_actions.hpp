#pragma once

#include "document/catalog.hpp"

/// Edits to the entries of a scene's `styles`, `tokens`, `prefabs`, `timelines` and `fonts`. Each is one undo step,
/// and is refused if it would spoil the scene.
namespace stage::editor {

/// Gives the name, which is `stem` if that is free.
Result<std::string> add_entry(Document& document, std::string_view table, std::string_view stem, Json value);
/// All that names it in the scene follows.
Result<> rename_entry(Document& document, std::string_view table, const std::string& from, const std::string& to);
/// Where no import or theme has one to take its place, a style is taken from the nodes that have it, and a token leaves
/// its value where it was read.
Result<> delete_entry(Document& document, std::string_view table, const std::string& name);

/// Gives a place in the scene's `data` a new value. If that only renames a key there, the bindings that read it follow.
/// It is part of the present gesture, whose earlier edits such a rename takes back.
Result<> set_data(Document& document, const ValuePath& path, std::optional<Json> value);

/// Moves the node's look and layout into a new style, which it then has. Gives the name.
Result<std::string> make_style(Document& document, const NodePath& node);
bool has_class(const Json& node, std::string_view name);
/// Gives a style to the selected nodes, or takes it from them.
Result<> set_class_of_selection(Document& document, const std::string& name, bool on);

/// The style names in a node's `class`.
std::vector<std::string> classes_of(const Json& node);
/// Leaves no empty `class`.
void set_classes(Json& node, const std::vector<std::string>& names);

} // namespace stage::editor
