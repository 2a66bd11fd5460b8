// Editing a scene's sample data.

#include "document/binding_text.hpp"
#include "document/scene_rewrite.hpp"
#include "document/table_actions.hpp"

#include <algorithm>

namespace stage::editor {
namespace {

/// The place of the one member whose key differs, if nothing else does.
std::optional<std::size_t> renamed_member(const Json* before, const Json& after) {
    const std::span old = before ? before->members() : std::span<const Json::Member>{};
    if (!std::ranges::equal(old, after.members(), {}, &Json::Member::value, &Json::Member::value)) return std::nullopt;
    const auto differs = std::ranges::mismatch(old, after.members(), {}, &Json::Member::key, &Json::Member::key).in1;
    return differs == old.end() ? std::nullopt : std::optional{differs - old.begin()};
}

/// As a binding reads that key of the object at `path`; empty if it cannot, or would mean something else.
std::string read_as(const ValuePath& path, const std::string& key) {
    std::string text;
    for (std::size_t i = 1; i <= path.size(); ++i) {
        const std::string& name = i < path.size() ? path[i].key : key;
        if (name.empty() || !std::ranges::all_of(name, is_in_name)) return {};
        if (i == 1 && (name == "params" || name == "item" || name == "index" || name[0] <= '9')) return {};
        text += (i == 1 ? "" : ".") + name;
    }
    return text;
}

void rename_reads(const Stage& stage, Json& scene, const std::string& from, const std::string& to) {
    const auto renamed = [&](std::string_view path) {
        const bool is_it = path.starts_with(from) && (path.size() == from.size() || path[from.size()] == '.');
        return is_it ? to + std::string{path.substr(from.size())} : std::string{path};
    };
    std::map<std::string, bool> are_templates;
    const auto rename = [&](Json& /*node*/, Json::Member& binding) {
        const auto [known, is_new] = are_templates.try_emplace(binding.key);
        if (is_new) known->second = is_template_key(stage, binding.key);
        binding.value = replace_paths(binding.value.string(), known->second, renamed);
    };
    for (std::size_t i = 0; i < scene["layers"].items().size(); ++i) visit_bindings(node_in(scene, {i}), rename);
    visit_entries(scene, "prefabs", [&](Json& prefab) {
        if (Json* top = prefab.find("node")) visit_bindings(*top, rename);
    });
}

} // namespace

Result<> set_data(Document& document, const ValuePath& path, std::optional<Json> value) {
    // Each keystroke renames from the first name, so that none that is passed on the way takes over bindings.
    if (value && renamed_member(document.value({}, path), *value)) document.cancel_gesture();
    const std::optional<std::size_t> member = value ? renamed_member(document.value({}, path), *value) : std::nullopt;
    const std::string from = member ? read_as(path, document.value({}, path)->members()[*member].key) : "";
    const std::string to = member ? read_as(path, value->members()[*member].key) : "";
    if (from.empty() || to.empty()) return set_strictly(document, path, std::move(value));

    Json scene = document.json();
    const_cast<Json&>(*find_value(scene, path)) = *std::move(value);
    rename_reads(document.stage(), scene, from, to);
    return edit_strictly(document, [&] { return assign_scene(document, scene); });
}

} // namespace stage::editor
