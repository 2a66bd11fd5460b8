// Document: checking edits, and turning them into patches.

#include "document/document.hpp"

#include <stage/property_json.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace stage::editor {
namespace {

Error no_such_node() {
    return Error{"there is no such node"};
}

Error not_an_object() {
    return Error{"this node is not a JSON object; it can only be moved or deleted"};
}

/// How many levels of nodes lie below this one.
std::size_t levels_below(const Json& node) {
    std::size_t levels = 0;
    for (const Json& child : node["children"].items()) levels = std::max(levels, levels_below(child) + 1);
    return levels;
}

bool exist(const Json& scene, const Places& nodes) {
    return nodes.size() > 0 && find_node(scene, nodes[nodes.size() - 1]);
}

/// An object with one member set or erased; nothing if that leaves it empty.
std::optional<Json> with_member(Json object, std::string_view key, std::optional<Json> value) {
    if (value) {
        object.set(key, *std::move(value));
    } else {
        object.erase(key);
    }
    return object.members().empty() ? std::nullopt : std::optional{std::move(object)};
}

} // namespace

Result<> Document::set(const NodePath& path, const std::string& key, std::optional<Json> value, State state) {
    const Json* node = path.empty() ? nullptr : find_node(json_, path);
    if (!node) return no_such_node();
    if (!node->is_object()) return not_an_object();
    if (key == "type" || key == "children") return Error{fmt::format("{} is not a property", key)};
    if ((key == "id" || key == "class") && value == Json{""}) value.reset();

    const std::string_view block = name_of(state);
    const Json& states = (*node)["states"];
    const Json* present = (block.empty() ? *node : states[block]).find(key);
    if (present ? value == *present : !value) return {};

    const std::string top = block.empty() ? key : "states";
    catch_up();
    if (lag_ == Lag::all) reload();
    if (value && live_.node(path)) {
        // The live node judges the value alone, so that a problem beside it does not stand in its way.
        const Json alone = block.empty() ? *value : *with_member({}, block, with_member({}, key, value));
        if (Result<> taken = live_.node(path).set_json(top, alone); !taken) return taken;
    }
    if (!block.empty()) value = with_member(states, block, with_member(states[block], key, value));
    record_value({path, {top}, std::move(value)});
    settle();
    return {};
}

Result<> Document::make_room(const NodePath& place, std::size_t levels_inside) {
    const NodePath path = parent_of(place);
    const Json* parent = place.empty() ? nullptr : find_node(json_, path);
    if (!parent) return no_such_node();
    if (!parent->is_object()) return not_an_object();
    const std::string key{children_key(path)};
    const Json* children = parent->find(key);
    if (children && !children->is_array()) return Error{fmt::format(R"("{}" is not an array here)", key)};
    if (place.back() > (*parent)[key].items().size()) return no_such_node();
    if (path.size() + levels_inside > limits::depth)
        return Error{fmt::format("nodes would nest over the limit of {} levels", limits::depth)};
    if (!children) record(SetValue{path, {key}, Json::Array{}});
    return {};
}

void Document::drop_empty_children(const NodePath& parent) {
    if (!parent.empty() && !find_node(json_, child_of(parent, 0))) record(SetValue{parent, {"children"}, std::nullopt});
}

Result<> Document::insert(const NodePath& at, Json node) {
    Json::Array nodes;
    nodes.push_back(std::move(node));
    return insert_all(at, std::move(nodes));
}

Result<> Document::insert_all(const Places& at, Json::Array nodes) {
    if (at.size() == 0 || at.size() != nodes.size()) return no_such_node();
    std::size_t levels = 0;
    for (const Json& node : nodes) levels = std::max(levels, levels_below(node));
    if (Result<> room = make_room(child_of(at.parent, at.indices.back() + 1 - at.size()), levels); !room) return room;
    record(InsertNodes{at, std::move(nodes)});
    selected_ = at.paths();
    settle();
    return {};
}

Result<> Document::remove_all(const Places& at) {
    if (!exist(json_, at)) return no_such_node();
    record(RemoveNodes{at});
    drop_empty_children(at.parent);
    const std::size_t first = at.indices.front();
    selected_ = {find_node(json_, at[0]) ? at[0] : first > 0 ? child_of(at.parent, first - 1) : at.parent};
    std::erase(selected_, NodePath{});
    settle();
    return {};
}

Result<> Document::move_all(const Places& from, const NodePath& place) {
    if (!exist(json_, from) || place.empty()) return no_such_node();
    if (from.parent.empty() != (place.size() == 1)) return Error{"a layer stays among layers, and a node inside one"};
    const std::optional<NodePath> parent = path_after(parent_of(place), RemoveNodes{from});
    if (!parent) return Error{"a node cannot be moved inside itself"};
    const bool stays = parent_of(place) == from.parent;
    const auto passed = stays ? std::ranges::lower_bound(from.indices, place.back()) - from.indices.begin() : 0;
    const Patch patch = MoveNodes{from, {child_of(*parent, place.back() - passed), from.size()}};
    const Places& to = std::get<MoveNodes>(patch).to;
    if (to != from) {
        std::size_t levels = 0;
        for (const NodePath& path : from.paths()) levels = std::max(levels, levels_below(*find_node(json_, path)));
        if (Result<> room = make_room(place, levels); !room) return room;
        record(patch);
        drop_empty_children(*path_after(from.parent, patch));
    }
    selected_ = to.paths();
    settle();
    return {};
}

void Document::reorder(const Places& from, std::vector<std::size_t> to) {
    const Places places{from.parent, std::move(to)};
    if (places != from) record(MoveNodes{from, places});
    selected_ = places.paths();
    settle();
}

} // namespace stage::editor
