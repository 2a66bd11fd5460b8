#pragma once

#include <stage/json.hpp>

#include <optional>

namespace stage::editor {

/// A key of an object, or an index of an array.
struct Subscript {
    Subscript(std::string name) : key(std::move(name)) {}
    Subscript(std::string_view name) : key(name) {}
    Subscript(const char* name) : key(name) {}
    template <std::integral T>
    Subscript(T place) : index(static_cast<std::size_t>(place)) {}

    bool operator==(const Subscript&) const = default;

    std::string key;
    std::optional<std::size_t> index;
};

/// The way from a node, or from the scene, to a value inside it: `{"views", 0, "zoom"}`.
using ValuePath = std::vector<Subscript>;

/// Null if there is no such value.
inline const Json* find_value(const Json& top, std::span<const Subscript> path) {
    const Json* value = &top;
    for (const Subscript& step : path) {
        if (step.index && *step.index >= value->items().size()) return nullptr;
        value = step.index ? &value->items()[*step.index] : value->find(step.key);
        if (!value) return nullptr;
    }
    return value;
}

} // namespace stage::editor
