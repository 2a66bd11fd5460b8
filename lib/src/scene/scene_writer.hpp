#pragma once

#include "data/builder.hpp"
#include "scene/scene_reader.hpp"

namespace stage {

/// Writes what was authored, as JSON for a file at `path`. Computed values and states are never written.
class SceneWriter {
public:
    SceneWriter(const Tree& tree, SheetContext& context, const Bindings& bindings, Builder& builder,
                std::string_view path)
        : tree_(tree), context_(context), bindings_(bindings), builder_(builder), path_(path) {}

    Json value(PropertyId property, const Value& value) const;
    Json node(NodeIndex node) const;
    /// The same, less what is inside it.
    Json own(NodeIndex node) const;
    Json scene(const SceneHeader& header, const SheetTables& tables, std::span<const NodeIndex> layers) const;

private:
    void append(const Declarations& declarations, Json& object) const;
    void append_values(NodeIndex node, Json& object) const;
    void append_inside(NodeIndex node, bool is_instance, Json& object) const;
    Json style(const NamedStyle& style) const;
    Json rebased(Json source, std::string_view file) const;
    Json paths(const std::vector<std::string>& files) const;

    const Tree& tree_;
    SheetContext& context_;
    const Bindings& bindings_;
    Builder& builder_;
    std::string_view path_;
};

} // namespace stage
