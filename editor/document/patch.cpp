#include "document/patch.hpp"

#include <algorithm>
#include <utility>

namespace stage::editor {
namespace {

Json& node_at(Json& scene, const NodePath& path) {
    return const_cast<Json&>(*find_node(scene, path));
}

Json::Array& siblings_at(Json& scene, const Places& places) {
    return node_at(scene, places.parent).find(children_key(places.parent))->array();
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

Patch applied(Json& scene, const InsertNodes& insert) {
    put_items(siblings_at(scene, insert.at), insert.at, insert.nodes);
    return RemoveNodes{insert.at};
}

Patch applied(Json& scene, const RemoveNodes& remove) {
    return InsertNodes{remove.at, take_items(siblings_at(scene, remove.at), remove.at)};
}

Patch applied(Json& scene, const MoveNodes& move) {
    Json::Array moved = take_items(siblings_at(scene, move.from), move.from);
    put_items(siblings_at(scene, move.to), move.to, std::move(moved));
    return MoveNodes{move.to, move.from};
}

/// The index in `path` that counts among the siblings of `places`, or null.
std::size_t* index_among(NodePath& path, const Places& places) {
    return path.size() > places.parent.size() && is_within(path, places.parent) ? &path[places.parent.size()] : nullptr;
}

/// Closes up after `gone`; but if the path leads through one of them, says which.
std::optional<std::size_t> close_up(NodePath& path, const Places& gone) {
    std::size_t* index = index_among(path, gone);
    if (!index) return std::nullopt;
    const auto next = std::ranges::lower_bound(gone.indices, *index);
    const auto before = static_cast<std::size_t>(next - gone.indices.begin());
    if (next != gone.indices.end() && *next == *index) return before;
    *index -= before;
    return std::nullopt;
}

void make_way(NodePath& path, const Places& added) {
    std::size_t* index = index_among(path, added);
    if (!index) return;
    // The index of the sibling that each goes before.
    const auto follower = [&](const std::size_t& place) { return place - (&place - added.indices.data()); };
    *index += std::ranges::upper_bound(added.indices, *index, {}, follower) - added.indices.begin();
}

} // namespace

Patch apply_patch(Json& scene, const Patch& patch) {
    return std::visit([&](const auto& kind) { return applied(scene, kind); }, patch);
}

std::optional<NodePath> path_after(NodePath path, const Patch& patch) {
    if (const auto* insert = std::get_if<InsertNodes>(&patch)) {
        make_way(path, insert->at);
    } else if (const auto* remove = std::get_if<RemoveNodes>(&patch)) {
        if (close_up(path, remove->at)) return std::nullopt;
    } else if (const auto* move = std::get_if<MoveNodes>(&patch)) {
        if (const std::optional<std::size_t> which = close_up(path, move->from)) {
            NodePath moved = move->to[*which];
            moved.insert(moved.end(), path.begin() + move->from.parent.size() + 1, path.end());
            return moved;
        }
        make_way(path, move->to);
    }
    return path;
}

bool moves_nodes(const Patch& patch) {
    return !std::holds_alternative<SetValue>(patch) && !std::holds_alternative<SetFile>(patch);
}

bool edits_tables(const Patch& patch) {
    const auto* set = std::get_if<SetValue>(&patch);
    return set && set->node.empty() && set->path.front().key != "layers";
}

void follow(std::set<NodePath>& paths, const Patch& patch) {
    std::vector<NodePath> touched;
    const auto take_from = [&](const Places& places) {
        for (auto path = paths.lower_bound(places[0]); path != paths.end() && is_within(*path, places.parent);)
            touched.push_back(std::move(paths.extract(path++).value()));
    };
    if (const auto* insert = std::get_if<InsertNodes>(&patch)) take_from(insert->at);
    if (const auto* remove = std::get_if<RemoveNodes>(&patch)) take_from(remove->at);
    if (const auto* move = std::get_if<MoveNodes>(&patch)) {
        take_from(move->from);
        // As it was before they left.
        Places to = move->to;
        make_way(to.parent, move->from);
        take_from(to);
    }
    for (NodePath& path : touched) {
        if (std::optional<NodePath> moved = path_after(std::move(path), patch)) paths.insert(*std::move(moved));
    }
}

} // namespace stage::editor
