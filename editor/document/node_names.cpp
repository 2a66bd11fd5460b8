#include "document/node_names.hpp"

#include "inspector/property_kinds.hpp"
#include "inspector/value_text.hpp"

#include <fmt/core.h>

#include <unordered_map>
#include <unordered_set>

namespace stage::editor {
namespace {

/// Calls `visit` with each of the nodes and all inside them, but for templates, whose ids are their own.
void walk_scope(std::span<const Json> nodes, const std::function<void(const Json&)>& visit) {
    for (const Json& node : nodes) {
        visit(node);
        if (!is_list(node)) walk_scope(node["children"].items(), visit);
    }
}

bool has_id(std::span<const Json> nodes, std::string_view id) {
    bool found = false;
    walk_scope(nodes, [&](const Json& node) { found |= node["id"].string() == id; });
    return found;
}

std::span<const Json> children_of(const Json& scene, const NodePath& path) {
    return (*find_node(scene, path))[children_key(path)].items();
}

/// Finds the values that name a node by one of some ids, as `id` or `id/inner`.
class References {
public:
    using Renames = std::unordered_map<std::string, std::string>;
    struct Found {
        ValuePath path;
        std::string renamed;
    };

    explicit References(const Renames& renames) : renames_(renames) {}

    void in_scene(const Json& scene) {
        each(scene, "layers", [&](const Json& layer) { in_node(layer); });
        each(scene, "styles", [&](const Json& style) { in_node(style); });
        each(scene, "prefabs",
             [&](const Json& prefab) { at(prefab, "node", [&](const Json& top) { in_scope(top); }); });
        each(scene, "views", [&](const Json& view) {
            for (const char* key : {"node", "follow"}) at(view, key, [&](const Json& name) { note(name); });
            each(view, "layers", [&](const Json& name) { note(name); });
        });
        in_timelines(scene);
    }

    void in_timelines(const Json& scene) {
        each(scene, "timelines", [&](const Json& timeline) {
            each(timeline, "tracks",
                 [&](const Json& track) { at(track, "target", [&](const Json& name) { note(name); }); });
        });
    }

    /// Or a style, or a block of either.
    void in_node(const Json& node) {
        for (const Json::Member& member : node.members()) {
            const std::string_view key = member.key;
            if (member.value.is_string()) {
                if (names_node(key)) at(node, key, [&](const Json& name) { note(name); });
            } else if (key == "children" && is_list(node)) {
                each(node, key, [&](const Json& top) { in_scope(top); });
            } else if (key == "children" || key == "states" || key == "overrides" || key == "when") {
                each(node, key, [&](const Json& inner) { in_node(inner); });
            }
        }
    }

    std::vector<Found> found;

private:
    using Visit = std::function<void(const Json&)>;

    /// In a template or a prefab, a name means the node that has it there.
    void in_scope(const Json& top) {
        scopes_.push_back(&top);
        in_node(top);
        scopes_.pop_back();
    }

    void note(const Json& value) {
        const std::string_view name = value.string();
        const std::string id{name.substr(0, name.find('/'))};
        const auto rename = renames_.find(id);
        if (rename == renames_.end()) return;
        if (std::ranges::none_of(scopes_, [&](const Json* top) { return has_id({top, 1}, id); }))
            found.push_back({path_, rename->second + std::string{name.substr(id.size())}});
    }

    void enter(Subscript step, const Json& value, const Visit& visit) {
        path_.push_back(std::move(step));
        visit(value);
        path_.pop_back();
    }

    void at(const Json& object, std::string_view key, const Visit& visit) { enter(key, object[key], visit); }

    void each(const Json& object, std::string_view key, const Visit& visit) {
        at(object, key, [&](const Json& holder) {
            for (std::size_t i = 0; i < holder.items().size(); ++i) enter(i, holder[i], visit);
            for (const Json::Member& member : holder.members()) enter(member.key, member.value, visit);
        });
    }

    const Renames& renames_;
    ValuePath path_;
    std::vector<const Json*> scopes_;
};

/// `found` starts at the node `from`, and may lead through others.
Result<> rewrite(Document& document, NodePath from, std::span<const References::Found> found) {
    const std::size_t depth = from.size();
    for (const auto& [path, renamed] : found) {
        from.resize(depth);
        auto step = path.begin();
        for (; step->key == children_key(from) && step[1].index; step += 2) from.push_back(*step[1].index);
        if (Result<> set = document.set_value(from, {step, path.end()}, renamed); !set) return set;
    }
    return {};
}

std::string stem_of(std::string_view id) {
    const std::size_t end = id.find_last_not_of("0123456789");
    const bool is_numbered = end != std::string_view::npos && end + 1 < id.size() && id[end] == '_';
    return std::string{is_numbered ? id.substr(0, end) : id};
}

bool matches(const Json& node, bool is_layer, std::string_view words) {
    const auto has_words = [&](const Json& value) { return mentions(value.string(), words); };
    return mentions(type_of(node, is_layer), words) || has_words(node["id"]) || has_words(node["class"]) ||
           has_words(node["text"]) || has_words(node["text"]["string"]) ||
           std::ranges::any_of(node["bind"].members(), has_words, &Json::Member::value);
}

void search_in(std::span<const Json> nodes, std::string_view words, NodePath& path, std::vector<NodePath>& found) {
    for (path.push_back(0); path.back() < nodes.size(); ++path.back()) {
        const Json& node = nodes[path.back()];
        if (matches(node, path.size() == 1, words)) found.push_back(path);
        search_in(node["children"].items(), words, path, found);
    }
    path.pop_back();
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
        if (Result<> set = document.set(path, "id", id); !set || old.empty() || id.empty()) return set;
        const References::Renames renames{{old, id}};
        References outside{renames};
        if (list.empty()) {
            outside.in_scene(scene);
            return rewrite(document, {}, outside.found);
        }
        // A timeline that is played on a row names its nodes as the template does.
        if (!has_id(scene["layers"].items(), old)) outside.in_timelines(scene);
        const NodePath top = child_of(list, path[list.size()]);
        References inside{renames};
        inside.in_node(*find_node(scene, top));
        const Result<> done = rewrite(document, top, inside.found);
        return done ? rewrite(document, {}, outside.found) : done;
    });
}

void make_ids_unique(const Json& scene, const NodePath& place, std::span<Json> nodes) {
    std::vector<Json*> named;
    walk_scope(nodes, [&](const Json& node) {
        if (!node["id"].string().empty()) named.push_back(const_cast<Json*>(&node));
    });
    if (named.empty()) return;
    std::unordered_set<std::string_view> in_scene;
    if (const NodePath list = list_around(scene, place); find_node(scene, list))
        walk_scope(children_of(scene, list), [&](const Json& node) { in_scene.insert(node["id"].string()); });
    std::unordered_set<std::string> in_nodes;
    std::erase_if(named, [&](const Json* node) {
        const std::string_view id = (*node)["id"].string();
        return !in_scene.contains(id) && in_nodes.emplace(id).second;
    });

    References::Renames renames;
    std::unordered_map<std::string, std::size_t> last_numbers;
    for (Json* node : named) {
        const std::string id{(*node)["id"].string()};
        const std::string stem = stem_of(id);
        std::size_t& number = last_numbers.try_emplace(stem, 1).first->second;
        std::string fresh;
        do {
            fresh = fmt::format("{}_{}", stem, ++number);
        } while (in_scene.contains(fresh) || in_nodes.contains(fresh));
        node->set("id", fresh);
        if (!in_nodes.contains(id)) renames.emplace(id, fresh);
    }
    for (Json& node : nodes) {
        References references{renames};
        references.in_node(node);
        for (const auto& [path, renamed] : references.found) const_cast<Json&>(*find_value(node, path)) = renamed;
    }
}

std::vector<NodePath> search_nodes(const Json& scene, std::string_view words) {
    std::vector<NodePath> found;
    NodePath path;
    search_in(scene["layers"].items(), words, path, found);
    return found;
}

} // namespace stage::editor
