// What follows when a node of a prefab gets another id.

#include "document/prefab_actions.hpp"
#include "document/references.hpp"
#include "document/scene_rewrite.hpp"
#include "document/scenes_beside.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace stage::editor {
namespace {

std::set<std::string> ids_in(Json top) {
    std::set<std::string> ids;
    visit_tree(top, [&](Json& node) { ids.emplace(node["id"].string()); });
    return ids;
}

/// Pairs the ids of nodes that stand in the same place, as far down as the two trees have the same shape.
void pair_ids(const Json& before, const Json& after, std::vector<IdChange>& pairs) {
    if (before["type"] != after["type"] || before["prefab"] != after["prefab"]) return;
    pairs.push_back({std::string{before["id"].string()}, std::string{after["id"].string()}});
    const std::span children = before["children"].items();
    if (children.size() != after["children"].items().size()) return;
    for (std::size_t i = 0; i < children.size(); ++i) pair_ids(children[i], after["children"][i], pairs);
}

std::vector<IdChange> renames_between(const Json& before, const Json& after) {
    std::vector<IdChange> pairs;
    pair_ids(before, after, pairs);
    const std::set<std::string> old_ids = ids_in(before);
    const std::set<std::string> new_ids = ids_in(after);
    std::erase_if(pairs, [&](const IdChange& pair) {
        return pair.from.empty() || pair.to.empty() || new_ids.contains(pair.from) || old_ids.contains(pair.to);
    });
    return pairs;
}

/// By prefab, as a change also shows in the ids of those that use this one: `icon` there is `slot/icon`.
std::map<std::string, std::vector<IdChange>> spread_changes(const Json& before, const std::string& prefab,
                                                            const std::vector<IdChange>& changes) {
    Json after = before;
    visit_tree(member_of(member_of(after, prefab), "node"), [&](Json& node) {
        const auto change = std::ranges::find(changes, node["id"].string(), &IdChange::from);
        if (change != changes.end()) node.set("id", change->to);
    });
    std::map<std::string, std::vector<IdChange>> spread;
    for (const Json::Member& each : before.members()) {
        const std::vector<InnerNode> old_nodes = inner_nodes(before, each.key);
        const std::vector<InnerNode> new_nodes = inner_nodes(after, each.key);
        for (std::size_t i = 0; i < old_nodes.size(); ++i) {
            if (old_nodes[i].id != new_nodes[i].id) spread[each.key].push_back({old_nodes[i].id, new_nodes[i].id});
        }
    }
    return spread;
}

} // namespace

std::vector<IdChange> set_prefab_node(Json& scene, const Catalog& catalog, const std::string& prefab, Json node) {
    const Json before = catalog.merged("prefabs");
    std::vector<IdChange> changes = renames_between(before[prefab]["node"], node);
    member_of(member_of(scene, "prefabs"), prefab).set("node", std::move(node));
    if (changes.empty()) return changes;

    const auto spread = spread_changes(before, prefab, changes);
    Renames renames;
    std::set<std::string> ids;
    visit_nodes(scene, [&](Json& instance) {
        const std::string id{instance["id"].string()};
        ids.insert(id);
        const auto found = spread.find(std::string{instance["prefab"].string()});
        if (found == spread.end()) return;
        for (const auto& [from, to] : found->second) {
            if (instance.find("overrides") && !instance["overrides"].find(to))
                rename_member(*instance.find("overrides"), from, to);
            if (!id.empty()) renames[fmt::format("{}/{}", id, from)] = fmt::format("{}/{}", id, to);
        }
    });
    // A timeline that is played on an instance names its nodes as the prefab does.
    for (const auto& [from, to] : changes) {
        if (!ids.contains(from)) renames[from] = to;
    }
    redirect(scene, references_in_scene(scene, renames));
    return changes;
}

std::vector<std::string> other_scenes_overriding(const Document& document, std::string_view prefab,
                                                 std::string_view id) {
    std::vector<std::string> names;
    for (auto& [name, scene] : scenes_beside(document, "overrides")) {
        if (!scene.find("import") || scene["prefabs"].find(prefab)) continue;
        bool overrides = false;
        visit_nodes(scene, [&](Json& node) {
            overrides |= node["prefab"].string() == prefab && node["overrides"].find(id) != nullptr;
        });
        if (overrides) names.push_back(name);
    }
    return names;
}

} // namespace stage::editor
