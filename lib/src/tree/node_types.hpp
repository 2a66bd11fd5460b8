#pragma once

#include "tree/declaration.hpp"
#include "tree/property_table.hpp"

#include <stage/node_type.hpp>

namespace stage {

/// A node type as the stage holds it. It never moves or changes.
struct TypeInfo {
    NodeType spec;
    /// The rows of `spec.properties`.
    std::vector<PropertyId> custom;
    Declarations defaults;
    /// Those that every type has been given.
    const std::vector<PropertyId>* common = nullptr;
    /// Whether its children are rows, which it makes and places itself.
    bool is_list = false;
    bool is_layer = false;
    bool is_light = false;

    bool has(PropertyId property) const;
};

/// The node types of one stage, and the table of their properties.
class NodeTypes {
public:
    /// `more` are types that later folders define, and that the theme must know as it is read.
    explicit NodeTypes(std::vector<NodeType> more = {});
    NodeTypes(const NodeTypes&) = delete;
    NodeTypes& operator=(const NodeTypes&) = delete;

    /// Says that all types so far are Stage's own.
    void end_built_in() { built_in_ = types_.size(); }
    Result<> add(NodeType type, bool is_list = false);
    /// Gives every type a property.
    Result<> add_common(PropertyInfo row);
    std::span<const PropertyId> common() const { return common_; }
    const TypeInfo* find(std::string_view name) const;
    const TypeInfo& panel() const { return *types_[0]; }
    const TypeInfo& layer() const { return *types_[1]; }
    std::span<const std::unique_ptr<const TypeInfo>> all() const { return types_; }
    /// Those that the game added.
    std::span<const std::unique_ptr<const TypeInfo>> custom() const { return all().subspan(built_in_); }
    std::vector<std::string> names() const;
    /// The properties that a type has or, with none, all of them.
    std::vector<PropertyId> properties_of(const TypeInfo* type) const;
    std::vector<std::string> property_names(const TypeInfo* type) const;
    const PropertyTable& properties() const { return properties_; }

private:
    Result<> check(const NodeType& type) const;

    PropertyTable properties_;
    std::vector<std::unique_ptr<const TypeInfo>> types_;
    std::vector<PropertyId> common_;
    std::size_t built_in_ = 0;
};

} // namespace stage
