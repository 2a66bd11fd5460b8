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
    if (live_is_stale_) reload();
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

Result<> Document::make_room(const NodePath& place, const Json& node) {
    const NodePath path = parent_of(place);
    const Json* parent = place.empty() ? nullptr : find_node(json_, path);
    if (!parent) return no_such_node();
    if (!parent->is_object()) return not_an_object();
    const std::string key{children_key(path)};
    const Json* children = parent->find(key);
    if (children && !children->is_array()) return Error{fmt::format(R"("{}" is not an array here)", key)};
    if (place.back() > (*parent)[key].items().size()) return no_such_node();
    if (path.size() + levels_below(node) > limits::depth)
        return Error{fmt::format("nodes would nest over the limit of {} levels", limits::depth)};
    if (!children) record(SetValue{path, {key}, Json::Array{}});
    return {};
}

void Document::drop_empty_children(const NodePath& parent) {
    if (!parent.empty() && !find_node(json_, child_of(parent, 0))) record(SetValue{parent, {"children"}, std::nullopt});
}

Result<> Document::insert(const NodePath& at, Json node) {
    if (Result<> room = make_room(at, node); !room) return room;
    record(InsertNode{at, std::move(node)});
    selected_ = {at};
    settle();
    return {};
}

Result<> Document::remove(const NodePath& at) {
    if (at.empty() || !find_node(json_, at)) return no_such_node();
    record(RemoveNode{at});
    const NodePath parent = parent_of(at);
    drop_empty_children(parent);
    selected_ = {find_node(json_, at) ? at : at.back() > 0 ? child_of(parent, at.back() - 1) : parent};
    std::erase(selected_, NodePath{});
    settle();
    return {};
}

Result<> Document::move(const NodePath& from, const NodePath& place) {
    const Json* node = from.empty() ? nullptr : find_node(json_, from);
    if (!node) return no_such_node();
    if ((from.size() == 1) != (place.size() == 1)) return Error{"a layer stays among layers, and a node inside one"};
    if (place == from) return {};
    const std::optional<NodePath> to = path_after(place, RemoveNode{from});
    if (!to) return Error{"a node cannot be moved inside itself"};
    if (*to == from) return {};
    if (Result<> room = make_room(place, *node); !room) return room;

    const MoveNode patch{from, *to};
    const NodePath old_parent = *path_after(parent_of(from), patch);
    record(patch);
    drop_empty_children(old_parent);
    selected_ = {*to};
    settle();
    return {};
}

} // namespace stage::editor
