// Document: edits to any value.

#include "document/document.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace stage::editor {
namespace {

/// Whether the object at `path` means something even when it is empty.
bool is_kept_empty(const NodePath& node, std::span<const Subscript> path) {
    if (path.empty() || path.back().index || path.front().key == "user") return true;
    if (!node.empty()) return path.size() > 1 && path.front().key == "params";
    return path.size() == 2 || (path.size() > 1 && path.front().key == "data") || path.back().key == "node";
}

Result<> check_address(const Json* top, const NodePath& node, const ValuePath& path) {
    if (!top) return Error{"there is no such node"};
    if (path.empty() || path.front().key == children_key(node))
        return Error{"nodes are inserted, moved and removed, not set"};
    return {};
}

/// Moves a patch up to the first value on its way that is missing, which it then makes.
Result<> make_parents(const Json& top, SetValue& set) {
    for (;; set.path.pop_back()) {
        const Subscript& last = set.path.back();
        const Json* parent = find_value(top, std::span{set.path}.first(set.path.size() - 1));
        if (last.index && *last.index > (parent ? parent->items().size() : 0)) return Error{"there is no such item"};
        if (parent && (last.index ? parent->is_array() : parent->is_object())) return {};
        if (parent) return Error{fmt::format("the file has no {} here", last.index ? "array" : "object")};
        set.value = last.index ? Json{Json::Array{*set.value}} : Json{Json::Object{{last.key, *set.value}}};
    }
}

/// Moves a patch that erases up to the last object that it would empty.
void drop_parents(const Json& top, SetValue& set) {
    for (;; set.path.pop_back()) {
        const std::span parent = std::span{set.path}.first(set.path.size() - 1);
        if (is_kept_empty(set.node, parent) || find_value(top, parent)->members().size() != 1) return;
    }
}

} // namespace

const Json* Document::value(const NodePath& node, const ValuePath& path) const {
    const Json* top = find_node(json_, node);
    return top ? find_value(*top, path) : nullptr;
}

Result<> Document::set_value(const NodePath& node, ValuePath path, std::optional<Json> value) {
    const Json* top = find_node(json_, node);
    if (Result<> checked = check_address(top, node, path); !checked) return checked;
    const Json* present = find_value(*top, path);
    if (present ? value && value->compact() == present->compact() : !value) return {};

    SetValue set{node, std::move(path), std::move(value)};
    if (!set.value) {
        drop_parents(*top, set);
    } else if (Result<> made = make_parents(*top, set); !made) {
        return made;
    }
    // A new table goes before the layers, where people look for it.
    if (node.empty() && set.path.size() == 1)
        set.position = std::ranges::find(top->members(), "layers", &Json::Member::key) - top->members().begin();
    record_value(std::move(set));
    settle();
    return {};
}

Result<> Document::insert_value(const NodePath& node, ValuePath path, Json value) {
    if (Result<> checked = check_address(find_node(json_, node), node, path); !checked) return checked;
    if (!path.back().index) return Error{"only an array takes an item"};
    if (!this->value(node, path)) return set_value(node, std::move(path), std::move(value));
    record(SetValue{.node = node, .path = std::move(path), .value = std::move(value), .inserts = true});
    settle();
    return {};
}

Result<> Document::rename_key(const NodePath& node, const ValuePath& path, const std::string& key) {
    if (Result<> checked = check_address(find_node(json_, node), node, path); !checked) return checked;
    if (path.back().index || !value(node, path)) return Error{"there is no such key"};
    ValuePath renamed = path;
    renamed.back() = key;
    if (renamed == path) return {};
    if (Result<> checked = check_address(&json_, node, renamed); !checked) return checked;
    if (value(node, renamed)) return Error{fmt::format(R"("{}" is taken)", key)};
    record(SetValue{node, path, std::nullopt});
    SetValue put_back = *inverses_.last_value();
    put_back.path = std::move(renamed);
    record(put_back);
    settle();
    return {};
}

} // namespace stage::editor
