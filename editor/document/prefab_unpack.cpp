// Turning an instance into plain nodes.

#include "document/binding_text.hpp"
#include "document/prefab_actions.hpp"
#include "document/references.hpp"
#include "document/scene_rewrite.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace stage::editor {
namespace {

bool is_path(std::string_view source) {
    return std::ranges::all_of(source, [](char byte) { return is_in_name(byte) || byte == '.'; });
}

std::string literal_of(const Json& value) {
    if (!value.is_string()) return value.number() < 0 ? fmt::format("({})", value.compact()) : value.compact();
    std::string quoted = "'";
    for (const char byte : value.string()) quoted.append(byte == '\'' || byte == '\\' ? "\\" : "").push_back(byte);
    return quoted + '\'';
}

/// Writes an instance's parameters into the bindings that read them.
class ParamInliner {
public:
    ParamInliner(const Stage& stage, const Json& instance, const Json& defaults)
        : stage_(stage), instance_(instance), defaults_(defaults) {}

    /// A parameter that no expression can spell.
    std::string unwritable;

    void inline_into(Json& top) {
        std::vector<std::pair<Json*, Json::Member>> constants;
        visit_bindings(top, [&](Json& node, Json::Member& binding) {
            const bool is_template = is_template_key(stage_, binding.key);
            if (std::optional<Json> value = constant_of(binding, is_template)) {
                constants.push_back({&node, {binding.key, *std::move(value)}});
            } else {
                binding.value = replace_params(binding.value.string(), is_template,
                                               [&](std::string_view path) { return expression_for(path); });
            }
        });
        // From the innermost, as a new key moves the overrides of its node.
        for (auto each = constants.rbegin(); each != constants.rend(); ++each) {
            Json& node = *each->first;
            const auto& [key, value, offset] = each->second;
            erase_entry(node, "bind", key);
            if (key.starts_with("params.")) {
                member_of(node, "params").set(key.substr(key.find('.') + 1), value);
            } else if (!value.is_null()) {
                node.set(key, value);
            }
        }
    }

private:
    /// What the instance binds the path's parameter to, if it does.
    std::string_view source_of(std::string_view path) const {
        return instance_["bind"][fmt::format("params.{}", path.substr(0, path.find('.')))].string();
    }

    const Json& value_at(std::string_view path) const {
        const Json* value =
            instance_["params"].find(path.substr(0, path.find('.'))) ? &instance_["params"] : &defaults_;
        while (!path.empty()) {
            const std::string_view key = path.substr(0, path.find('.'));
            std::size_t index = SIZE_MAX;
            std::from_chars(key.data(), key.data() + key.size(), index);
            value = value->is_array() ? &(*value)[index] : &(*value)[key];
            path.remove_prefix(std::min(key.size() + 1, path.size()));
        }
        return *value;
    }

    /// The plain value of a binding that only passes on a parameter that is not bound.
    std::optional<Json> constant_of(const Json::Member& binding, bool is_template) const {
        std::string_view source = binding.value.string();
        if (is_template && !(source.starts_with('{') && source.ends_with('}'))) return std::nullopt;
        if (is_template) source = source.substr(1, source.size() - 2);
        if (!source.starts_with("params.") || !is_path(source) || binding.key == "items") return std::nullopt;
        const std::string_view path = source.substr(source.find('.') + 1);
        const Json& value = value_at(path);
        if (!source_of(path).empty() || (is_template && !value.is_string())) return std::nullopt;
        // Data is never read as markup, and an empty image is none.
        if (value == Json{""} || (is_template && value.string().find('[') != std::string_view::npos))
            return std::nullopt;
        return value;
    }

    std::string expression_for(std::string_view path) {
        const std::string_view rest = path.substr(std::min(path.find('.'), path.size()));
        if (const std::string_view source = source_of(path); !source.empty()) {
            if (is_path(source) || (source.ends_with(']') && source.find(' ') == std::string_view::npos))
                return fmt::format("{}{}", source, rest);
            if (!rest.empty()) unwritable = path;
            return fmt::format("({})", source);
        }
        const Json& value = value_at(path);
        if (value.is_array()) unwritable = path;
        // An expression can only test an object.
        return value.is_object() ? Json{!value.members().empty()}.compact() : literal_of(value);
    }

    const Stage& stage_;
    const Json& instance_;
    const Json& defaults_;
};

/// Gives the inner nodes ids that are free in the scene, and has what named them follow.
Renames free_inner_ids(Json& top, Json& scene) {
    std::set<std::string> taken;
    for (std::size_t i = 0; i < scene["layers"].items().size(); ++i)
        visit_tree(node_in(scene, {i}), [&](Json& node) { taken.emplace(node["id"].string()); });
    std::set<std::string> inner;
    visit_tree(top, [&](Json& node) { inner.emplace(node["id"].string()); });

    Renames changes;
    visit_tree(top, [&](Json& node) {
        const std::string id{node["id"].string()};
        if (id.empty() || &node == &top) return;
        const std::string fresh = free_name(
            id, [&](const std::string& name) { return taken.contains(name) || (name != id && inner.contains(name)); });
        taken.insert(fresh);
        node.set("id", fresh);
        changes.emplace(id, fresh);
    });
    redirect(top, references_in_node(top, changes));
    return changes;
}

void fill_slot(Json& top, std::span<const Json> children, bool stays_slot) {
    Json* slot = &top;
    visit_tree(top, [&](Json& node) {
        if (node["slot"].boolean()) slot = &node;
        if (node.is_object()) node.erase("slot");
    });
    for (const Json& child : children) member_of(*slot, "children").array().push_back(child);
    if (stays_slot) slot->set("slot", true);
}

/// As people write a node: what it is first, and its children last.
void order_keys(Json& node) {
    std::ranges::stable_sort(node.object(), {}, [](const Json::Member& member) {
        return member.key == "type" || member.key == "prefab" ? 0
               : member.key == "id"                           ? 1
               : member.key == "children"                     ? 3
                                                              : 2;
    });
}

} // namespace

Result<> unpack_instance(Document& document, const NodePath& path) {
    const Json* found = path.empty() ? nullptr : document.value(path, {});
    const Catalog catalog{document};
    const auto prefab = found ? catalog.find("prefabs", (*found)["prefab"].string()) : std::nullopt;
    if (!prefab || !(*prefab->value)["node"].is_object()) return Error{"the selection is not an instance of a prefab"};
    const Json& instance = *found;

    return rewrite_scene(document, [&](Json& scene) -> Result<> {
        Json top = (*prefab->value)["node"];
        for (const auto& [id, values, offset] : instance["overrides"].members()) {
            Json* home = home_of(top, id);
            if (!home) return Error{fmt::format(R"("{}" has no node "{}"; revert that override)", prefab->name, id)};
            lay_over(*home, values, catalog);
        }
        top.erase("id");
        lay_over(top, own_values_of(instance), catalog);

        ParamInliner inliner{document.stage(), instance, (*prefab->value)["params"]};
        inliner.inline_into(top);
        if (!inliner.unwritable.empty())
            return Error{fmt::format("a binding cannot hold params.{}; bind it to a path first", inliner.unwritable)};

        const Renames changes = free_inner_ids(top, scene);
        fill_slot(top, instance["children"].items(), instance["slot"].boolean());
        order_keys(top);
        node_in(scene, path) = std::move(top);
        Renames renames;
        for (const auto& [from, to] : changes) renames[fmt::format("{}/{}", instance["id"].string(), from)] = to;
        redirect(scene, references_in_scene(scene, renames));
        return {};
    });
}

} // namespace stage::editor
