// LiveScene: following edits to nodes.

#include "document/live_scene.hpp"

#include <algorithm>

namespace stage::editor {
namespace {

bool is_empty_list(const std::optional<Json>& value) {
    return !value || (value->is_array() && value->items().empty());
}

bool set_key(Node node, std::string_view key, const Json& value) {
    // The setter reads an empty id as none, but a file may not hold one.
    return !(key == "id" && value.string().empty()) && node.set_json(key, value);
}

bool fill_layer(Node layer, const Json& json) {
    const auto add_child = [&](const Json& child) { return static_cast<bool>(layer.add_json(child)); };
    return json.is_object() && std::ranges::all_of(json.members(), [&](const Json::Member& member) {
               if (member.key != "children") return set_key(layer, member.key, member.value);
               return member.value.is_array() && std::ranges::all_of(member.value.items(), add_child);
           });
}

/// With no parent, a layer. Absent if there is anything wrong in it.
Node add_live(Scene scene, Node parent, const Json& json, Node before) {
    const Result<Node> added = parent ? parent.add_json(json, before) : scene.add_layer(before);
    return added && (parent || fill_layer(*added, json)) ? *added : Node{};
}

using Ids = std::set<std::string_view>;

/// Those that the scene's own timelines and views name, which a load looks for among the nodes.
Ids ids_named_by(const Json& document) {
    Ids ids;
    const auto note = [&](const Json& path) {
        const std::string_view text = path.string();
        if (!text.empty()) ids.insert({text.substr(0, text.find('/')), text.substr(text.rfind('/') + 1)});
    };
    const auto note_view = [&](const Json& view) {
        for (const char* key : {"node", "follow"}) note(view[key]);
        std::ranges::for_each(view["layers"].items(), note);
    };
    std::ranges::for_each(document["views"].items(), note_view);
    std::ranges::for_each(document["views"].members(), note_view, &Json::Member::value);
    for (const Json::Member& timeline : document["timelines"].members()) {
        for (const Json& track : timeline.value["tracks"].items()) note(track["target"]);
    }
    return ids;
}

bool has_any_of(const Ids& ids, std::span<const Json> nodes) {
    return !ids.empty() && std::ranges::any_of(nodes, [&](const Json& node) {
        return ids.contains(node["id"].string()) || has_any_of(ids, node["children"].items());
    });
}

} // namespace

bool LiveScene::follow_nodes(const Json& document, const Patch& patch, const Patch& inverse) {
    if (const auto* set = std::get_if<SetValue>(&patch)) {
        const auto& back = std::get<SetValue>(inverse);
        if (set->path[0].key == children_key(set->node) && (set->node.empty() || node(set->node)))
            return is_empty_list(back.value) && is_empty_list(set->value);
        return follow_value(document, *set, back);
    }
    // A problem may be mended, or its place may move. Where two nodes share an id, their order decides which has it.
    if (!problems_.empty()) return false;
    if (const auto* inserted = std::get_if<InsertNodes>(&patch)) {
        const NodePath& parent = inserted->at.parent;
        return is_plain(document, parent) ? insert(inserted->at, inserted->nodes) : rebuild(document, parent);
    }
    if (const auto* removed = std::get_if<RemoveNodes>(&patch)) {
        if (has_any_of(ids_named_by(document), std::get<InsertNodes>(inverse).nodes)) return false;
        if (!node(removed->at[0])) return rebuild(document, removed->at.parent);
        remove(removed->at);
        return true;
    }
    return move(document, std::get<MoveNodes>(patch));
}

bool LiveScene::is_plain(const Json& document, const NodePath& parent) const {
    return parent.empty() ||
           (node(parent) && node(parent).type() != "list" && !find_node(document, parent)->find("prefab"));
}

bool LiveScene::follow_value(const Json& document, const SetValue& set, const SetValue& inverse) {
    const std::string& key = set.path.front().key;
    const Json& json = *find_node(document, set.node);
    const Node target = node(set.node);
    const bool is_name = key == "id" || key == "class";
    // A load skips the states of a type that it does not know.
    const bool has_states = !json.find("type") || json["type"].string() == target.type();
    const bool is_property = is_name || (key == "states" && has_states) || target.get_value({key});
    if (key == "id" || key == "type" || key == "prefab") {
        const Ids named = ids_named_by(document);
        const Json& old_id = key == "id" && inverse.value ? *inverse.value : json["id"];
        if (named.contains(json["id"].string()) || named.contains(old_id.string())) return false;
    }
    // The ids inside an instance or a list are made from its own.
    if (!target || !is_property || (key == "id" && !is_plain(document, set.node))) return rebuild(document, set.node);

    const auto is_about_it = [&](const Place& place) { return place.node == set.node; };
    if (key == "id" ? !problems_.empty() : std::ranges::any_of(places_, is_about_it)) return false;
    // Past their limit, problems are not listed.
    if (problems_.size() >= limits::problems) return false;
    if (const Json* value = json.find(key)) return set_key(target, key, *value);
    if (is_name) return static_cast<bool>(target.set_json(key, ""));
    if (key == "states") return static_cast<bool>(target.set_json(key, Json::Object{}));
    target.reset({key});
    return true;
}

bool LiveScene::rebuild(const Json& document, NodePath path) {
    // The children of an instance can only be put into its slot along with it.
    while (!path.empty() && !(node(path) && is_plain(document, parent_of(path)))) path.pop_back();
    if (path.empty() || !problems_.empty()) return false;
    const Node old = node(path);
    const Node parent = old.parent();
    const Node next = node(child_of(parent_of(path), path.back() + 1));
    old.remove();
    const Node made = add_live(scene_, parent, *find_node(document, path), next);
    index_.replace(path, made);
    return static_cast<bool>(made);
}

bool LiveScene::insert(const Places& at, std::span<const Json> nodes) {
    const Node parent = node(at.parent);
    std::vector<Node> added;
    for (std::size_t i = 0; i < at.size(); ++i) {
        added.push_back(add_live(scene_, parent, nodes[i], node(child_of(at.parent, at.indices[i] - i))));
        if (!added.back()) return false;
    }
    index_.insert(at, std::move(added));
    return true;
}

void LiveScene::remove(const Places& at) {
    for (const Node gone : index_.take(at)) gone.remove();
}

bool LiveScene::move(const Json& document, const MoveNodes& move) {
    if (!node(move.from[0])) return false;
    const std::vector<Node> moved = index_.take(move.from);
    if (!is_plain(document, move.to.parent)) return false;
    index_.insert(move.to, moved);
    const Node parent = node(move.to.parent);
    // From the last, so that what each goes before is in its place.
    for (std::size_t i = moved.size(); i-- > 0;) {
        if (!moved[i].move_to(parent, node(child_of(move.to.parent, move.to.indices[i] + 1)))) return false;
    }
    return true;
}

} // namespace stage::editor
