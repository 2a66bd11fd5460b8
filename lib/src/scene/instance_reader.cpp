// NodeReader: instances of prefabs.

#include "base/source.hpp"
#include "scene/node_reader.hpp"

#include <fmt/core.h>

namespace stage {

/// Null for one that cannot be used.
const Prefab* NodeReader::find_prefab(const Json& name, int depth) {
    if (depth == 0) {
        report_.add(document_, name, R"(a layer cannot be a prefab; put this node in its "children")");
        return nullptr;
    }
    if (!report_.expect(document_, name, name.is_string(), "prefab", "a name")) return nullptr;
    if (const auto found = prefabs->find(name.string()); found != prefabs->end()) {
        return found->second->blueprint.entries.empty() ? nullptr : found->second.get();
    }
    report_.add_unknown(document_, name.offset(), "prefab", name.string(), [&] {
        std::vector<std::string> names;
        append_names(*prefabs, names);
        return names;
    });
    return nullptr;
}

void NodeReader::read_instance(const Json& json, const Prefab& prefab, const Place& place) {
    if (!has_room(json, place, prefab.blueprint.entries.size(), prefab.blueprint.height)) return;
    if (prefab_ && prefab.nesting == limits::depth)
        return report_.add(document_, json, fmt::format("prefabs nest past the limit of {} levels", limits::depth));
    if (prefab_) prefab_->nesting = std::max(prefab_->nesting, prefab.nesting + 1);
    const std::size_t id_bytes = (json["id"].string().size() + 1) * (prefab.entry_by_id.size() + 1);
    if (!grow(json, prefab.blueprint.copied_bytes + id_bytes + bytes_in(json["params"]))) return;
    const auto first = static_cast<std::uint32_t>(blueprint.entries.size());
    const auto instance = static_cast<std::uint32_t>(blueprint.instances.size());
    blueprint.instances.push_back({first, prefab.params, read_params(json, prefab)});
    expand(prefab, json.find("id") ? read_id(json["id"]) : String{}, place);

    Blueprint::Entry& top = blueprint.entries[first];
    Origin origin = *top.recipe;
    origin.prefab = json["prefab"].string();
    top.recipe = recipes_.make(origin);

    // What is written at an instance reads the params around it or, where there are none, its own.
    const bool has_params_around = in_prefab_ || place.scope != Blueprint::outer;
    const Place inside{place.depth + prefab.slot_depth + 1, first + prefab.slot,
                       has_params_around ? place.scope : instance};
    const Patch patch{first, origin.type, {place.depth, place.parent, inside.scope}, instance};
    if (const Json* overrides = json.find("overrides")) read_overrides(*overrides, prefab, patch);
    read_patch(json, patch);
    // An instance that is a slot passes the children on to its own.
    for (const Json::Member& member : json.members()) {
        if (member.key == "slot") read_slot(member, inside.parent, inside.depth - 1);
    }
    if (const Json* children = json.find("children"))
        read_children(*children, {inside.depth, inside.parent, place.scope});
}

/// Appends the prefab's nodes, each with the prefab's recipe as its base, for the instance that was added last.
void NodeReader::expand(const Prefab& prefab, const String& id, const Place& place) {
    const Blueprint& source = prefab.blueprint;
    const auto first = static_cast<std::uint32_t>(blueprint.entries.size());
    const auto instance = static_cast<std::uint32_t>(blueprint.instances.size() - 1);
    // A prefab or a row that is itself an instance has that one's inner ids as its own.
    const bool adopts_ids = is_kept_ && first == 0 && (id.empty() || prefab_);

    for (const Blueprint::Entry& inner : source.entries) {
        const bool is_top = inner.parent == Blueprint::outer;
        Blueprint::Entry entry{
            .recipe = {}, .parent = is_top ? place.parent : first + inner.parent, .generated = !is_top};
        if (is_top) {
            entry.id = id;
        } else if (adopts_ids && !inner.id.empty()) {
            entry.id = inner.id;
            ids_.insert(inner.id.view());
        } else if (!id.empty() && !inner.id.empty()) {
            entry.id = fmt::format("{}/{}", id.view(), inner.id.view());
        }
        entry.recipe = recipes_.make({inner.recipe->type, inner.recipe,
                                      is_kept_ ? entry.id
                                      : is_top ? String{}
                                               : inner.id});
        blueprint.entries.push_back(std::move(entry));
    }
    const auto shifted = [&](std::uint32_t scope) {
        return scope == Blueprint::outer ? instance : instance + 1 + scope;
    };
    for (const auto& [entry, defaults, given] : source.instances)
        blueprint.instances.push_back({first + entry, defaults, given});
    for (const Blueprint::Bound& bound : source.bindings) {
        blueprint.bindings.push_back(
            {first + bound.entry, shifted(bound.scope), shifted(bound.target), Author::prefab, bound.spec});
    }
    for (const auto& [entry, scope, row] : source.lists)
        blueprint.lists.push_back({first + entry, shifted(scope), row});
}

Json NodeReader::read_params(const Json& json, const Prefab& prefab) {
    Json given;
    const Json* params = json.find("params");
    if (!params || !report_.expect(document_, *params, params->is_object(), "params", "an object")) return given;
    for (const auto& [name, value, offset] : params->members()) {
        if (prefab.param_names.contains(name)) {
            given.object().push_back({name, value});
        } else if (!report_.full()) {
            report_.add(document_, offset, unknown_param(name, *prefab.params));
        }
    }
    return given;
}

/// Adds to what has been said of the entry.
void NodeReader::read_patch(const Json& json, Patch patch) {
    constexpr std::string_view instance_keys[] = {"prefab", "id", "params", "overrides", "children", "slot"};
    const RecipeRef old = blueprint.entries[patch.entry].recipe;
    patch.classes = old->classes;
    own_ = old->own;
    for (const Json::Member& member : json.members()) {
        if (patch.instance != Blueprint::outer && std::ranges::count(instance_keys, member.key) > 0) continue;
        if (member.key == "type") {
            report_.add(document_, member.key_offset, "the prefab decides the type of each of its nodes");
        } else if (is_kept_ || !read_local(member, *patch.type, blueprint.entries[patch.entry])) {
            read_key(member, patch, own_);
        }
    }
    blueprint.entries[patch.entry].recipe = recipes_.make(*old, patch.classes, own_);
    // What the prefab says has been counted, and is counted again only where that may have been replaced.
    if (json.find("text") || json.find("class") || json.find("states"))
        count_values(json, blueprint.entries[patch.entry]);
}

void NodeReader::read_overrides(const Json& json, const Prefab& prefab, const Patch& top) {
    const std::vector<Blueprint::Entry>& entries = prefab.blueprint.entries;
    report_.expect(document_, json, json.is_object(), "overrides", "an object of inner ids");
    for (const auto& [id, values, offset] : json.members()) {
        const auto found = prefab.entry_by_id.find(id);
        if (found == prefab.entry_by_id.end()) {
            report_.add_unknown(document_, offset, "inner id", id, [&] {
                std::vector<std::string> ids;
                for (const Blueprint::Entry& entry : entries) {
                    if (!entry.id.empty()) ids.push_back(entry.id.str());
                }
                return ids;
            });
        } else if (report_.expect(document_, values, values.is_object(), "an override", "an object")) {
            read_patch(values, {top.entry + found->second, entries[found->second].recipe->type, top.place});
        }
    }
}

} // namespace stage
