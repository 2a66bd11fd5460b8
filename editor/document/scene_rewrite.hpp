#pragma once

#include "document/document.hpp"

/// Edits that reach all over a scene, such as a rename that its uses follow.
namespace stage::editor {

/// Makes the edits, unless they bring a new problem: that is then the error, and the whole gesture is taken back.
Result<> edit_strictly(Document& document, const std::function<Result<>()>& edits);
/// `Document::set_value` of a value of the scene, in that way.
Result<> set_strictly(Document& document, const ValuePath& path, std::optional<Json> value);

/// Makes the document equal to `scene`, which has as many layers, touching only the keys that differ.
Result<> assign_scene(Document& document, const Json& scene);
/// Lets `change` work on a copy of the scene, and takes the result strictly, as an undo step of its own.
Result<> rewrite_scene(Document& document, const std::function<Result<>(Json& scene)>& change);

/// A node that the scene has.
inline Json& node_in(Json& scene, const NodePath& path) {
    return const_cast<Json&>(*find_node(scene, path));
}
/// The object or array under `key`, made if there is none.
Json& member_of(Json& object, std::string_view key);
/// Erases a member of the object under `table`, and that object if this empties it.
void erase_entry(Json& owner, std::string_view table, std::string_view name);
/// The member keeps its place.
void rename_member(Json& object, std::string_view from, std::string to);

using JsonVisitor = std::function<void(Json&)>;

/// The values of the object under `key`, if there is one.
void visit_entries(Json& owner, std::string_view key, const JsonVisitor& visit);
/// The node, and all inside it.
void visit_tree(Json& node, const JsonVisitor& visit);
/// Every node of the layers and the prefabs.
void visit_nodes(Json& scene, const JsonVisitor& visit);
/// Every node, and every entry of an instance's `overrides`, which is written like one.
void visit_nodes_and_overrides(Json& scene, const JsonVisitor& visit);

/// `stem`, or else the first of `stem_2`, `stem_3` and so on that is not taken.
std::string free_name(std::string_view stem, const std::function<bool(const std::string&)>& is_taken);
/// `text` with each `from` replaced, but for those that run on into a longer name.
std::string replace_name(std::string_view text, std::string_view from, std::string_view to);
/// Whether a name in an expression can have this byte.
bool is_in_name(char byte);

} // namespace stage::editor
