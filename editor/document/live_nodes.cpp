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

bool has_ids(const Json& node) {
    return node.find("id") || std::ranges::any_of(node["children"].items(), has_ids);
}

} // namespace

bool LiveScene::follow(const Json& document, const Patch& patch, const Patch& inverse) {
    if (const auto* set = std::get_if<SetValue>(&patch)) {
        const auto& back = std::get<SetValue>(inverse);
        if (set->path[0].key == children_key(set->node) && (set->node.empty() || node(set->node)))
            return is_empty_list(back.value) && is_empty_list(set->value);
        return set->node.empty() ? follow_table(document, *set, back) : follow_node(document, *set, back);
    }
    // A problem may be mended, or its place may move. Where two nodes share an id, their order decides which has it.
    if (!problems_.empty()) return false;
    if (const auto* inserted = std::get_if<InsertNode>(&patch)) {
        const NodePath parent = parent_of(inserted->at);
        return is_plain(document, parent) ? insert(inserted->at, inserted->node) : rebuild(document, parent);
    }
    if (const auto* removed = std::get_if<RemoveNode>(&patch)) {
        if (names_nodes(document) && has_ids(std::get<InsertNode>(inverse).node)) return false;
        return node(removed->at) ? remove(removed->at) : rebuild(document, parent_of(removed->at));
    }
    const auto* moved = std::get_if<MoveNode>(&patch);
    return moved && move(document, *moved);
}

bool LiveScene::names_nodes(const Json& document) const {
    return document.find("views") || !scene_.timeline_names().empty();
}

bool LiveScene::is_plain(const Json& document, const NodePath& parent) const {
    return parent.empty() ||
           (node(parent) && node(parent).type() != "list" && !find_node(document, parent)->find("prefab"));
}

bool LiveScene::follow_node(const Json& document, const SetValue& set, const SetValue& inverse) {
    const std::string& key = set.path.front().key;
    const Json& json = *find_node(document, set.node);
    const Node target = node(set.node);
    const bool is_name = key == "id" || key == "class";
    // A load skips the states of a type that it does not know.
    const bool has_states = !json.find("type") || json["type"].string() == target.type();
    const bool is_property = is_name || (key == "states" && has_states) || target.get_value({key});
    const bool may_break_names = key == "id" ? inverse.value.has_value() : key == "type" || key == "prefab";
    if (may_break_names && names_nodes(document)) return false;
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
    return !path.empty() && problems_.empty() && remove(path) && insert(path, *find_node(document, path));
}

bool LiveScene::insert(const NodePath& at, const Json& json) {
    const Node next = node(at);
    const Result<Node> added = at.size() > 1 ? node(parent_of(at)).add_json(json, next) : scene_.add_layer(next);
    if (!added || !*added) return false;
    index_.insert(at, *added);
    return at.size() > 1 || fill_layer(*added, json);
}

bool LiveScene::remove(const NodePath& at) {
    node(at).remove();
    index_.erase(at);
    return true;
}

bool LiveScene::move(const Json& document, const MoveNode& move) {
    const Node moved = node(move.from);
    if (!moved) return false;
    index_.erase(move.from);
    const NodePath parent = parent_of(move.to);
    if (!is_plain(document, parent) || !moved.move_to(node(parent), node(move.to))) return false;
    index_.insert(move.to, moved);
    return true;
}

} // namespace stage::editor
