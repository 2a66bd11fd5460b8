#pragma once

#include <stage/stage.hpp>

#include <string_view>

namespace stage::editor {

/// The row of the property table, whichever type has it; null for none.
inline const PropertyInfo* property_named(const Stage& stage, std::string_view name) {
    for (const std::string& type : stage.type_names()) {
        for (const PropertyInfo* property : stage.properties_of(type)) {
            if (property->name == name) return property;
        }
    }
    return nullptr;
}

} // namespace stage::editor
