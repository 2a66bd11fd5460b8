#include "document/node_names.hpp"

#include "document/catalog.hpp"
#include "document/references.hpp"
#include "document/scene_rewrite.hpp"

#include <fmt/core.h>

#include <unordered_map>
#include <unordered_set>

namespace stage::editor {
namespace {

std::span<const Json> children_of(const Json& scene, const NodePath& path) {
    return (*find_node(scene, path))[children_key(path)].items();
}

/// `found` starts at the node `from`, and may lead through others.
Result<> rewrite(Document& document, NodePath from, std::span<const Reference> found) {
    const std::size_t depth = from.size();
    for (const auto& [path, renamed] : found) {
        from.resize(depth);
        auto step = path.begin();
        for (; step->key == children_key(from) && step[1].index; step += 2) from.push_back(*step[1].index);
        if (Result<> set = document.set_value(from, {step, path.end()}, renamed); !set) return set;
    }
    return {};
}

/// An import's timeline may serve other scenes too. The scene's own may name only nodes that it has.
void drop_foreign_tracks(Json& timeline, const Json& scene, const Catalog& catalog) {
    std::set<std::string_view> ids{""};
    const std::function<void(const Json&)> note = [&](const Json& node) {
        ids.insert(node["id"].string());
        std::ranges::for_each(node["children"].items(), std::cref(note));
    };
    std::ranges::for_each(scene["layers"].items(), std::cref(note));
    for (const Catalog::Entry& prefab : catalog.entries("prefabs")) note((*prefab.value)["node"]);
    std::erase_if(member_of(timeline, "tracks").array(), [&](const Json& track) {
        const std::string_view target = track["target"].string();
        return !ids.contains(target.substr(0, target.find('/')));
    });
}

/// No other scene's file is changed, so the scene gets its own copy of each imported entry that names one of the nodes.
Result<> adopt_imported_references(Document& document, const Renames& renames) {
    if (!document.json().find("import")) return {};
    const Catalog catalog{document};
    Json imported;
    for (const char* table : {"tokens", "styles", "prefabs", "timelines"}) imported.set(table, catalog.merged(table));
    // The strongest that has views gives all of them.
    const auto source = std::ranges::find_if(catalog.sources(), [](auto& each) { return each.scene.find("views"); });
    if (source != catalog.sources().end()) imported.set("views", source->scene["views"]);

    for (const Reference& reference : references_in_scene(imported, renames)) {
        const std::string& table = reference.path.front().key;
        const ValuePath entry{reference.path.begin(), reference.path.begin() + (table == "views" ? 1 : 2)};
        if (document.value({}, entry)) continue;
        Json copy = *find_value(imported, entry);
        if (table == "timelines") drop_foreign_tracks(copy, document.json(), catalog);
        if (Result<> set = document.set_value({}, entry, std::move(copy)); !set) return set;
    }
    return {};
}

std::string_view stem_of(std::string_view id) {
    const std::size_t end = id.find_last_not_of("0123456789");
    const bool is_numbered = end != std::string_view::npos && end + 1 < id.size() && id[end] == '_';
    return is_numbered ? id.substr(0, end) : id;
}

} // namespace

NodePath list_around(const Json& scene, const NodePath& place) {
    NodePath path = parent_of(place);
    while (!path.empty() && !(find_node(scene, path) && is_list(*find_node(scene, path)))) path.pop_back();
    return path;
}

Result<> rename_node(Document& document, const NodePath& path, const std::string& id) {
    const Json& scene = document.json();
    if (path.empty() || !find_node(scene, path)) return Error{"there is no such node"};
    const std::string old{(*find_node(scene, path))["id"].string()};
    if (id == old) return {};
    const NodePath list = list_around(scene, path);
    // The stage judges any other id.
    if (!list.empty() && id.find('/') != std::string::npos) return Error{R"(an id has no "/")"};
    if (!list.empty() && !id.empty() && has_id(children_of(scene, list), id))
        return Error{fmt::format(R"("{}" is taken in this template)", id)};

    return document.transact([&]() -> Result<> {
        const Renames renames{{old, id}};
        const bool is_followed = !old.empty() && !id.empty();
        Result<> done = is_followed && list.empty() ? adopt_imported_references(document, renames) : Result<>{};
        if (done) done = document.set(path, "id", id);
        if (!done || !is_followed) return done;
        if (list.empty()) return rewrite(document, {}, references_in_scene(scene, renames));
        const NodePath top = child_of(list, path[list.size()]);
        done = rewrite(document, top, references_in_node(*find_node(scene, top), renames));
        // A timeline that is played on a row names its nodes as the template does.
        if (!done || has_id(scene["layers"].items(), old)) return done;
        return rewrite(document, {}, references_in_timelines(scene, renames));
    });
}

void make_ids_unique(const Json& scene, const NodePath& place, std::span<Json> nodes) {
    std::vector<Json*> named;
    walk_scope(nodes, [&](const Json& node) {
        if (!node["id"].string().empty()) named.push_back(const_cast<Json*>(&node));
    });
    if (named.empty()) return;
    // Only an id with the same stem can be in the way.
    std::unordered_set<std::string_view> stems;
    for (const Json* node : named) stems.insert(stem_of((*node)["id"].string()));
    std::unordered_set<std::string_view> in_scene;
    if (const NodePath list = list_around(scene, place); find_node(scene, list)) {
        walk_scope(children_of(scene, list), [&](const Json& node) {
            if (const std::string_view id = node["id"].string(); stems.contains(stem_of(id))) in_scene.insert(id);
        });
    }
    std::unordered_set<std::string> in_nodes;
    std::erase_if(named, [&](const Json* node) {
        const std::string_view id = (*node)["id"].string();
        return !in_scene.contains(id) && in_nodes.emplace(id).second;
    });

    Renames renames;
    std::unordered_map<std::string, std::size_t> last_numbers;
    for (Json* node : named) {
        const std::string id{(*node)["id"].string()};
        const std::string stem{stem_of(id)};
        std::size_t& number = last_numbers.try_emplace(stem, 1).first->second;
        std::string fresh;
        do {
            fresh = fmt::format("{}_{}", stem, ++number);
        } while (in_scene.contains(fresh) || in_nodes.contains(fresh));
        node->set("id", fresh);
        if (!in_nodes.contains(id)) renames.emplace(id, fresh);
    }
    for (Json& node : nodes) redirect(node, references_in_node(node, renames));
}

} // namespace stage::editor
