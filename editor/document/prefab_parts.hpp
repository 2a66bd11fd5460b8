#pragma once

#include "document/catalog.hpp"

/// How an instance relates to the nodes of its prefab.
namespace stage::editor {

/// One of the nodes that an instance is made of.
struct InnerNode {
    /// As `overrides` names it; empty for one that cannot be named.
    std::string id;
    /// Inside the table of prefabs.
    const Json* json = nullptr;
    int depth = 0;
};

/// From the top node on, with those of the prefabs that it uses. `prefabs` is an object of all that are known.
std::vector<InnerNode> inner_nodes(const Json& prefabs, std::string_view name);

/// The object inside a prefab's `top` node that holds the values of an inner id: its node, or a nested instance's
/// override, which is made. Null if there is no such id.
Json* home_of(Json& top, std::string_view id);

/// Writes what an instance or an override says over what its prefab says, so that one node looks as both did.
void lay_over(Json& under, const Json& over, const Catalog& catalog);

/// What an instance says of its top node, without its prefab, parameters, overrides and children.
Json own_values_of(const Json& instance);
/// Whether a key of an instance says which one it is, where it stands or what it does, and so stays with it.
bool stays_with_instance(std::string_view key);

/// Makes what names a node by its id inside `top`, such as `nav_up`, name another.
void redirect_references(Json& top, std::string_view from, std::string_view to);
/// The same for a scene's layers and timelines, and for the ids inside that node: `from/icon`.
void redirect_in_scene(Json& scene, std::string_view from, std::string_view to);

/// Each binding of the nodes inside `top` and of their overrides, with the object that has it.
void visit_bindings(Json& top, const std::function<void(Json& node, Json::Member& binding)>& visit);
/// Gives a binding's source with each read of a parameter replaced. `replacement` gets the path after `params.`,
/// such as `stack.count`, and gives an expression.
std::string replace_params(std::string_view source, bool is_template,
                           const std::function<std::string(std::string_view)>& replacement);
/// Whether a binding of this key is a template, with its expressions in braces.
bool is_template_key(const Stage& stage, std::string_view key);

} // namespace stage::editor
