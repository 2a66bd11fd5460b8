#include "document/prefab_actions.hpp"

#include "document/binding_text.hpp"
#include "document/node_names.hpp"
#include "document/references.hpp"
#include "document/scene_rewrite.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace stage::editor {
namespace {

Result<> check_instance(const Document& document, const NodePath& path) {
    if (path.empty() || !document.value(path, {"prefab"})) return Error{"the selection is not an instance of a prefab"};
    return {};
}

/// The ids that an instance overrides, with an empty one for its top node.
std::vector<std::string> overridden_ids(const Json& instance, const std::optional<std::string>& only) {
    if (only) return {*only};
    std::vector<std::string> ids;
    for (const Json::Member& member : instance["overrides"].members()) ids.push_back(member.key);
    ids.emplace_back();
    return ids;
}

void erase_overrides(Json& instance, const std::string& id) {
    if (!id.empty()) return erase_entry(instance, "overrides", id);
    const Json values = overrides_of(instance, id);
    for (const Json::Member& member : values.members()) {
        if (member.key != "bind") instance.erase(member.key);
    }
    for (const Json::Member& binding : values["bind"].members()) erase_entry(instance, "bind", binding.key);
}

void visit_instances(Json& scene, std::string_view prefab, const JsonVisitor& visit) {
    visit_nodes(scene, [&](Json& node) {
        if (node["prefab"].string() == prefab) visit(node);
    });
}

} // namespace

Result<std::string> make_prefab(Document& document, const NodePath& node) {
    if (node.size() < 2 || !document.value(node, {})) return Error{"select a node inside a layer to make a prefab"};
    const Json& written = *document.value(node, {});
    std::string name = Catalog{document}.new_name("prefabs", short_name(written, false));
    const Result<> made = rewrite_scene(document, [&](Json& scene) -> Result<> {
        Json top = Json::Object{};
        Json instance = Json::Object{{"prefab", name}};
        for (const auto& [key, value, offset] : written.members())
            (stays_with_instance(key) ? instance : top).set(key, value);
        node_in(scene, node) = instance;

        // What names an inner node from outside must now go through the instance's id.
        const Scene live = document.live().scene();
        const std::string id = written.find("id")
                                   ? std::string{written["id"].string()}
                                   : free_name(name, [&](const std::string& taken) { return !!live.find(taken); });
        Renames renames;
        walk_scope({&top, 1}, [&](const Json& inner) {
            if (const std::string from{inner["id"].string()}; !from.empty())
                renames[from] = fmt::format("{}/{}", id, from);
        });
        const std::vector<Reference> references = references_in_scene(scene, renames);
        redirect(scene, references);
        if (!references.empty()) node_in(scene, node).set("id", id);
        member_of(scene, "prefabs").set(name, Json::Object{{"node", std::move(top)}});
        return {};
    });
    if (!made) return made.error();
    return name;
}

Json overrides_of(const Json& instance, std::string_view id) {
    if (!id.empty()) return instance["overrides"][id];
    Json values = own_values_of(instance);
    std::erase_if(values.object(), [](const Json::Member& member) { return stays_with_instance(member.key); });
    return values;
}

Result<> apply_overrides(Document& document, const NodePath& instance, const std::optional<std::string>& id) {
    if (Result<> checked = check_instance(document, instance); !checked) return checked;
    const Json& written = *document.value(instance, {});
    const std::string_view name = written["prefab"].string();
    if (!document.value({}, {"prefabs", name, "node"}))
        return Error{fmt::format(R"("{}" is not this scene's prefab; open the file that has it)", name)};
    const Catalog catalog{document};
    return rewrite_scene(document, [&](Json& scene) -> Result<> {
        Json& top = member_of(member_of(member_of(scene, "prefabs"), name), "node");
        for (const std::string& inner : overridden_ids(written, id)) {
            Json* home = inner.empty() ? &top : home_of(top, inner);
            if (!home) return Error{fmt::format(R"("{}" has no node "{}" any more)", name, inner)};
            lay_over(*home, overrides_of(written, inner), catalog);
            erase_overrides(node_in(scene, instance), inner);
        }
        return {};
    });
}

Result<> revert_overrides(Document& document, const NodePath& instance, const std::optional<std::string>& id) {
    if (Result<> checked = check_instance(document, instance); !checked) return checked;
    return rewrite_scene(document, [&](Json& scene) -> Result<> {
        Json& node = node_in(scene, instance);
        for (const std::string& inner : overridden_ids(node, id)) erase_overrides(node, inner);
        return {};
    });
}

Result<> check_param_name(const Json& params, const std::string& from, const std::string& to) {
    if (!params.find(from)) return Error{"there is no such parameter"};
    if (to != from && params.find(to)) return Error{fmt::format(R"("{}" is taken)", to)};
    if (to.empty() || !std::ranges::all_of(to, is_in_name))
        return Error{"a parameter's name has letters, digits and underscores"};
    return {};
}

bool rename_param_reads(const Stage& stage, Json& top, std::string_view from, std::string_view to) {
    bool is_read = false;
    const auto renamed = [&](std::string_view path) {
        const bool is_it = path.substr(0, path.find('.')) == from;
        is_read |= is_it;
        return is_it ? fmt::format("params.{}{}", to, path.substr(from.size())) : fmt::format("params.{}", path);
    };
    visit_bindings(top, [&](Json& /*node*/, Json::Member& binding) {
        binding.value = replace_params(binding.value.string(), is_template_key(stage, binding.key), renamed);
    });
    return is_read;
}

void rename_given_param(Json& scene, std::string_view prefab, const std::string& from, const std::string& to) {
    visit_instances(scene, prefab, [&](Json& instance) {
        if (Json* params = instance.find("params")) rename_member(*params, from, to);
        if (Json* bind = instance.find("bind")) rename_member(*bind, "params." + from, "params." + to);
    });
}

Result<> rename_param(Document& document, const std::string& prefab, const std::string& from, const std::string& to) {
    if (Result<> checked = check_param_name(document.json()["prefabs"][prefab]["params"], from, to); !checked)
        return checked;
    return rewrite_scene(document, [&](Json& scene) -> Result<> {
        Json& entry = member_of(member_of(scene, "prefabs"), prefab);
        rename_member(member_of(entry, "params"), from, to);
        if (Json* top = entry.find("node")) rename_param_reads(document.stage(), *top, from, to);
        rename_given_param(scene, prefab, from, to);
        return {};
    });
}

Result<> delete_param(Document& document, const std::string& prefab, const std::string& name) {
    if (!document.value({}, {"prefabs", prefab, "params", name})) return Error{"there is no such parameter"};
    return rewrite_scene(document, [&](Json& scene) -> Result<> {
        Json& entry = member_of(member_of(scene, "prefabs"), prefab);
        if (Json* top = entry.find("node"); top && rename_param_reads(document.stage(), *top, name, name))
            return Error{fmt::format(R"(a binding in "{}" still reads params.{})", prefab, name)};
        erase_entry(entry, "params", name);
        visit_instances(scene, prefab, [&](Json& instance) {
            erase_entry(instance, "params", name);
            erase_entry(instance, "bind", "params." + name);
        });
        return {};
    });
}

} // namespace stage::editor
