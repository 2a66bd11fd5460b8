#pragma once

// The properties that node types of line art share, and the means to make their own.

#include <stage/vector/style.hpp>

namespace stage::vector {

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

/// Null if the property is empty.
template <class T>
std::shared_ptr<const T> parsed(Node node, PropertyKey property) {
    const auto asset = std::static_pointer_cast<const Parsed<T>>(node.asset(property));
    return asset ? std::shared_ptr<const T>{asset, &asset->value} : nullptr;
}

PropertyInfo json_row(std::string_view name, AssetLoader load, std::string help);
PropertyInfo number_row(std::string_view name, float initial, std::string help, float min = 0, float max = limits::number);
PropertyInfo keyword_row(std::string_view name, std::initializer_list<const char*> keywords, std::string help);

/// `stroke`, `stroke_width` and the rest.
std::vector<PropertyInfo> stroke_rows();
/// Reads each of those from the node that `source_of` gives for it.
Stroke read_stroke(const std::function<Node(PropertyKey)>& source_of);
Stroke read_stroke(Node node);

PropertyInfo colors_row();
ColorSource read_colors(Node node);

/// A number of a node type's that goes into a member of its settings.
template <class Settings>
struct NumberField {
    const char* name;
    float Settings::* member;
    const char* help;
    float min = 0;
    float max = limits::number;
};

template <class Settings, std::size_t count>
void add_rows(const NumberField<Settings> (&fields)[count], std::vector<PropertyInfo>& rows) {
    const Settings initial;
    for (const auto& field : fields) rows.push_back(number_row(field.name, initial.*field.member, field.help, field.min, field.max));
}

template <class Settings, std::size_t count>
void read_fields(const NumberField<Settings> (&fields)[count], Node node, Settings& settings) {
    for (const auto& field : fields) settings.*field.member = node.get(Property<float>{field.name});
}

} // namespace stage::vector
