#pragma once

#include "document/prefab_parts.hpp"

/// Edits to prefabs and their instances. Each is one undo step.
namespace stage::editor {

/// Turns a node into a prefab, and leaves an instance in its place. Gives the prefab's name.
Result<std::string> make_prefab(Document& document, const NodePath& node);
/// Replaces an instance with plain nodes that look and bind the same. Instances inside it stay instances.
Result<> unpack_instance(Document& document, const NodePath& instance);

/// What an instance says of one inner node or, for an empty id, of the top node, less its place, actions and
/// parameters.
Json overrides_of(const Json& instance, std::string_view id);
/// Each of these works on one inner id, or with none on all.
Result<> apply_overrides(Document& document, const NodePath& instance, const std::optional<std::string>& id = {});
Result<> revert_overrides(Document& document, const NodePath& instance, const std::optional<std::string>& id = {});

/// The instances' values and the prefab's bindings follow.
Result<> rename_param(Document& document, const std::string& prefab, const std::string& from, const std::string& to);
/// The instances lose their values for it. One that the prefab still reads is refused.
Result<> delete_param(Document& document, const std::string& prefab, const std::string& name);

// The steps of a rename.

Result<> check_param_name(const Json& params, const std::string& from, const std::string& to);
/// In the bindings inside `top`. Says whether any reads it.
bool rename_param_reads(const Stage& stage, Json& top, std::string_view from, std::string_view to);
/// Where the prefab's instances give or bind it.
void rename_given_param(Json& scene, std::string_view prefab, const std::string& from, const std::string& to);

struct IdChange {
    std::string from;
    std::string to;
};

/// Gives a prefab in `scene` other nodes. Where a node has another id than the one that stood in its place, overrides,
/// tracks and references follow. Overrides of a node that is gone are kept, and so become problems.
std::vector<IdChange> set_prefab_node(Json& scene, const Catalog& catalog, const std::string& prefab, Json node);

/// The names of the scene files beside the document that override this inner id of an imported prefab.
std::vector<std::string> other_scenes_overriding(const Document& document, std::string_view prefab,
                                                 std::string_view id);

} // namespace stage::editor
