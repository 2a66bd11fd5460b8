#pragma once

#include <stage/json.hpp>
#include <stage/properties.hpp>

/// Property values as scene files write them, for tools.
namespace stage {

/// In its shortest form.
Json to_json(const PropertyInfo& property, const Value& value);

/// Nothing if the property does not take it. A value that reads tokens comes back as `Themed`, unchecked.
std::optional<Value> from_json(const PropertyInfo& property, const Json& json);

/// As a `states` block spells it.
std::string_view name_of(State state);

} // namespace stage
