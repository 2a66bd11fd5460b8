#pragma once

// The properties that node types of line art share, and the means to make their own.

#include <stage/property_rows.hpp>
#include <stage/vector/style.hpp>

namespace stage::vector {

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
    for (const auto& field : fields)
        rows.push_back(number_row(field.name, initial.*field.member, field.help, field.min, field.max));
}

template <class Settings, std::size_t count>
void read_fields(const NumberField<Settings> (&fields)[count], Node node, Settings& settings) {
    for (const auto& field : fields) settings.*field.member = node.get(Property<float>{field.name});
}

} // namespace stage::vector
