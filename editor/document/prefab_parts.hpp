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

/// The names of the prefabs that have a node which passes a test, or use a prefab that has.
std::set<std::string, std::less<>> prefabs_with(const Catalog& catalog, const std::function<bool(const Json&)>& test);

/// The object inside a prefab's `top` node that holds the values of an inner id: its node, or a nested instance's
/// override, which is made. Null if there is no such id.
Json* home_of(Json& top, std::string_view id);

/// Writes what an instance or an override says over what its prefab says, so that one node looks as both did.
void lay_over(Json& under, const Json& over, const Catalog& catalog);

/// What an instance says of its top node, without its prefab, parameters, overrides and children.
Json own_values_of(const Json& instance);
/// Whether a key of an instance says which one it is, where it stands or what it does, and so stays with it.
bool stays_with_instance(std::string_view key);

} // namespace stage::editor
