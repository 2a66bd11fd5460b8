#pragma once

// Short ways for a node type to make the rows of its properties.

#include <stage/node.hpp>

namespace stage {

inline PropertyInfo number_row(std::string_view name, float initial, std::string help, float min = 0,
                               float max = limits::number) {
    return {std::string{name}, initial, std::move(help), {.min = min, .max = max}};
}

/// What was read from a property that holds JSON. It is checked as the scene loads, and shared by all who say the same.
template <class T>
struct Parsed : Asset {
    T value;
};

template <class T, Result<T> (*parse)(const Json&)>
Result<std::shared_ptr<const Asset>> load_json(const std::string& text, AssetSource& /*source*/) {
    const Result<Json> json = Json::parse(text);
    Result<T> value = json ? parse(*json) : json.error();
    if (!value) return value.error();
    auto parsed = std::make_shared<Parsed<T>>();
    parsed->value = *std::move(value);
    return {std::move(parsed)};
}

/// A property that takes whatever JSON a `load_json` does, and is empty at first.
inline PropertyInfo json_row(std::string_view name, AssetLoader load, std::string help) {
    return {std::string{name}, String{}, std::move(help), {.use = StringUse::json, .load = load}};
}

/// What `load_json<T>` made of such a property; null if it is empty.
template <class T>
std::shared_ptr<const T> parsed(Node node, PropertyKey property) {
    const auto asset = std::static_pointer_cast<const Parsed<T>>(node.asset(property));
    return asset ? std::shared_ptr<const T>{asset, &asset->value} : nullptr;
}

} // namespace stage
