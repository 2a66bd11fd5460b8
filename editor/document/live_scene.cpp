#include "document/live_scene.hpp"

#include <algorithm>
#include <utility>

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

/// The node of the first entry of its `children`. An instance of a prefab has them in its slot, after its own.
Node first_written(Node node) {
    for (Node child = node.first_child(); child; child = child.next_sibling()) {
        if (const Node found = child.is_generated() ? first_written(child) : child) return found;
    }
    return {};
}

/// Whether the node at `path`, or one around it, is an instance or a list, which make their insides themselves.
bool is_generating(const Json& document, NodePath path) {
    for (; !path.empty(); path.pop_back()) {
        const Json* node = find_node(document, path);
        if (node && (node->find("prefab") || (*node)["type"].string() == "list")) return true;
    }
    return false;
}

} // namespace

void LiveScene::load(std::string_view text, const std::string& path) {
    // The old scene goes last, so that the images that both use stay loaded.
    const Result<Scene> loaded = stage_.load_text(text, path, {.lenient = true});
    std::exchange(scene_, loaded ? *loaded : Scene{}).unload();
    problems_ = loaded ? scene_.problems() : loaded.error().problems;
    ++loads_;
    finish_motion();
}

void LiveScene::finish_motion() {
    constexpr double an_hour = 3600;
    stage_.update(0);
    stage_.update(an_hour);
}

bool LiveScene::follow(const Json& document, const Patch& patch, const Patch& inverse) {
    const auto is_plain = [&](const NodePath& at) { return !is_generating(document, parent_of(at)); };
    bool followed = false;
    if (const auto* set = std::get_if<SetValue>(&patch)) {
        // The ids inside an instance are made from its own.
        followed = is_plain(set->node) && !(set->path[0].key == "id" && is_generating(document, set->node)) &&
                   follow_key(document, *set, std::get<SetValue>(inverse));
    } else if (const auto* inserted = std::get_if<InsertNode>(&patch)) {
        followed = is_plain(inserted->at) && insert(inserted->at, inserted->node);
    } else if (const auto* removed = std::get_if<RemoveNode>(&patch)) {
        followed = is_plain(removed->at) && remove(removed->at);
    } else if (const auto* moved = std::get_if<MoveNode>(&patch)) {
        followed = is_plain(moved->to) && node(moved->from) && move(*moved);
    } else {
        // The stage reads a file again only once nothing holds it.
        std::exchange(scene_, {}).unload();
        static_cast<void>(stage_.reload_changed());
    }
    if (followed) finish_motion();
    return followed;
}

bool LiveScene::follow_key(const Json& document, const SetValue& set, const SetValue& inverse) {
    const std::string& key = set.path.front().key;
    if (key == children_key(set.node) && is_empty_list(inverse.value) && is_empty_list(set.value)) return true;
    const Node target = node(set.node);
    if (!target) return false;
    const bool is_name = key == "id" || key == "class";
    const Json& json = *find_node(document, set.node);
    // A load skips the states of a type that it does not know.
    const bool has_states = !json.find("type") || json["type"].string() == target.type();
    if (!is_name && !(key == "states" && has_states) && !target.get_value({key}))
        return remove(set.node) && insert(set.node, json);

    const bool may_mend = !problems_.empty() && (set.path.size() > 1 ||
                                                 (inverse.value && (is_name || !target.set_json(key, *inverse.value))));
    if (may_mend) return false;
    if (const Json* value = json.find(key)) return set_key(target, key, *value);
    if (is_name) return static_cast<bool>(target.set_json(key, ""));
    if (key == "states") return static_cast<bool>(target.set_json(key, Json::Object{}));
    target.reset({key});
    return true;
}

bool LiveScene::insert(const NodePath& at, const Json& json) {
    if (at.size() > 1) return static_cast<bool>(node(parent_of(at)).add_json(json, node(at)));
    const Node layer = scene_.add_layer(node(at));
    return layer && fill_layer(layer, json);
}

bool LiveScene::remove(const NodePath& at) {
    node(at).remove();
    return problems_.empty();
}

bool LiveScene::move(const MoveNode& move) {
    // Where two nodes share an id, their order decides which has it.
    if (!problems_.empty()) return false;
    // The live tree is as it was, so the new parent and the next sibling are named by the paths that they had.
    const MoveNode back{move.to, move.from};
    NodePath next = move.to;
    ++next.back();
    return static_cast<bool>(
        node(move.from).move_to(node(*path_after(parent_of(move.to), back)), node(*path_after(next, back))));
}

Node LiveScene::node(const NodePath& path) const {
    const std::vector<Node> layers = scene_.layers();
    if (path.empty() || path.front() >= layers.size()) return {};
    Node found = layers[path.front()];
    for (const std::size_t index : std::span{path}.subspan(1)) {
        found = first_written(found);
        for (std::size_t i = 0; i < index; ++i) found = found.next_sibling();
    }
    return found;
}

NodePath LiveScene::path_of(Node node) const {
    if (!node || node.scene() != scene_) return {};
    Node parent = node.parent();
    while (parent.is_generated()) parent = parent.parent();
    if (node.is_generated()) return path_of(parent);
    std::size_t index = 0;
    for (Node sibling = parent ? first_written(parent) : scene_.layers().front(); sibling && sibling != node; ++index)
        sibling = sibling.next_sibling();
    return child_of(path_of(parent), index);
}

} // namespace stage::editor
