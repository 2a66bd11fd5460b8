#pragma once

#include "base/hash.hpp"

#include <stage/json.hpp>
#include <stage/properties.hpp>

namespace stage {

/// The built-in properties, and those that a game's node types add. A row never moves or changes.
class PropertyTable {
public:
    PropertyTable();

    const PropertyInfo& operator[](PropertyId id) const { return *rows_[static_cast<std::size_t>(id)]; }
    std::size_t size() const { return rows_.size(); }
    std::optional<PropertyId> find(PropertyKey key) const {
        return key.id < PropertyId::first_custom ? key.id : find_name(key.name);
    }
    /// The caller has checked that the name is new.
    PropertyId add(PropertyInfo row);

private:
    std::optional<PropertyId> find_name(std::string_view name) const;

    std::vector<std::unique_ptr<const PropertyInfo>> rows_;
    std::unordered_map<std::string_view, PropertyId> ids_;
};

/// Whether it has a fit number of stops, in order, and finite numbers.
bool is_sound(const Gradient& gradient);

/// Whether the value has the row's type and lies in its domain.
bool admits(const PropertyInfo& row, const Value& value);

/// What the row takes, to follow "expected".
std::string describe_values(const PropertyInfo& row);

/// The message for JSON that the row does not take.
std::string describe_mismatch(const PropertyInfo& row, const Json& json);

} // namespace stage
