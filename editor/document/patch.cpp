#include "document/patch.hpp"

#include <algorithm>
#include <utility>

namespace stage::editor {
namespace {

Json& node_at(Json& scene, const NodePath& path) {
    return const_cast<Json&>(*find_node(scene, path));
}

Json::Array& siblings_of(Json& scene, const NodePath& path) {
    const NodePath parent = parent_of(path);
    return node_at(scene, parent).find(children_key(parent))->array();
}

Json take(Json& scene, const NodePath& path) {
    Json::Array& siblings = siblings_of(scene, path);
    Json node = std::move(siblings[path.back()]);
    siblings.erase(siblings.begin() + path.back());
    return node;
}

void put(Json& scene, const NodePath& path, Json node) {
    Json::Array& siblings = siblings_of(scene, path);
    siblings.insert(siblings.begin() + path.back(), std::move(node));
}

SetValue set_item(Json::Array& items, const SetValue& set) {
    const auto at = items.begin() + *set.path.back().index;
    SetValue inverse{set.node, set.path, std::nullopt};
    if (!set.value) {
        inverse.value = std::move(*at);
        inverse.inserts = true;
        items.erase(at);
    } else if (set.inserts || at == items.end()) {
        items.insert(at, *set.value);
    } else {
        inverse.value = std::exchange(*at, *set.value);
    }
    return inverse;
}

SetValue set_member(Json::Object& members, const SetValue& set) {
    const std::string& key = set.path.back().key;
    const auto found = std::ranges::find(members, key, &Json::Member::key);
    SetValue inverse{set.node, set.path, std::nullopt, static_cast<std::size_t>(found - members.begin())};
    if (found == members.end()) {
        if (set.value) members.insert(members.begin() + std::min(set.position, members.size()), {key, *set.value});
    } else if (set.value) {
        inverse.value = std::exchange(found->value, *set.value);
    } else {
        inverse.value = std::move(found->value);
        members.erase(found);
    }
    return inverse;
}

Patch applied(Json& scene, const SetValue& set) {
    Json& parent = const_cast<Json&>(*find_value(node_at(scene, set.node), {set.path.begin(), set.path.end() - 1}));
    return set.path.back().index ? set_item(parent.array(), set) : set_member(parent.object(), set);
}

Patch applied(Json& /*scene*/, const SetFile& set) {
    return set;
}

Patch applied(Json& scene, const InsertNode& insert) {
    put(scene, insert.at, insert.node);
    return RemoveNode{insert.at};
}

Patch applied(Json& scene, const RemoveNode& remove) {
    return InsertNode{remove.at, take(scene, remove.at)};
}

Patch applied(Json& scene, const MoveNode& move) {
    put(scene, move.to, take(scene, move.from));
    return MoveNode{move.to, move.from};
}

/// Adds `by` to the index of `path` among the siblings of `place`, if it stands at or after that.
void shift(NodePath& path, const NodePath& place, int by) {
    const std::size_t level = place.size() - 1;
    if (path.size() > level && is_within(path, parent_of(place)) && path[level] >= place[level]) path[level] += by;
}

} // namespace

NodePath parent_of(NodePath path) {
    if (!path.empty()) path.pop_back();
    return path;
}

NodePath child_of(NodePath path, std::size_t index) {
    path.push_back(index);
    return path;
}

bool is_within(const NodePath& path, const NodePath& top) {
    return std::ranges::mismatch(top, path).in1 == top.end();
}

std::string_view children_key(const NodePath& path) {
    return path.empty() ? "layers" : "children";
}

const Json* find_node(const Json& scene, const NodePath& path) {
    const Json* node = &scene;
    for (const std::size_t index : path) {
        const std::span children = (*node)[node == &scene ? "layers" : "children"].items();
        if (index >= children.size()) return nullptr;
        node = &children[index];
    }
    return node;
}

Patch apply_patch(Json& scene, const Patch& patch) {
    return std::visit([&](const auto& kind) { return applied(scene, kind); }, patch);
}

std::optional<NodePath> path_after(NodePath path, const Patch& patch) {
    if (const auto* insert = std::get_if<InsertNode>(&patch)) {
        shift(path, insert->at, 1);
    } else if (const auto* remove = std::get_if<RemoveNode>(&patch)) {
        if (is_within(path, remove->at)) return std::nullopt;
        shift(path, remove->at, -1);
    } else if (const auto* move = std::get_if<MoveNode>(&patch)) {
        if (is_within(path, move->from)) {
            NodePath moved = move->to;
            moved.insert(moved.end(), path.begin() + move->from.size(), path.end());
            return moved;
        }
        shift(path, move->from, -1);
        shift(path, move->to, 1);
    }
    return path;
}

bool moves_nodes(const Patch& patch) {
    return !std::holds_alternative<SetValue>(patch) && !std::holds_alternative<SetFile>(patch);
}

void follow(std::set<NodePath>& paths, const Patch& patch) {
    if (!moves_nodes(patch)) return;
    for (const NodePath& path : std::exchange(paths, {})) {
        if (std::optional<NodePath> moved = path_after(path, patch)) paths.insert(*std::move(moved));
    }
}

} // namespace stage::editor
