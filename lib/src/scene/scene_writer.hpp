#pragma once

#include "scene/scene_reader.hpp"

namespace stage {

/// Writes what was authored, as JSON for a file at `path`. Computed values and states are never written.
class SceneWriter {
public:
    SceneWriter(const Tree& tree, SheetContext& context, std::string_view path)
        : tree_(tree), context_(context), path_(path) {}

    Json value(PropertyId property, const Value& value) const;
    Json node(NodeIndex node) const;
    Json scene(const SceneHeader& header, const SheetTables& tables, std::span<const NodeIndex> layers) const;

private:
    void append(const Declarations& declarations, Json& object) const;
    Json paths(const std::vector<std::string>& files) const;

    const Tree& tree_;
    SheetContext& context_;
    std::string_view path_;
};

} // namespace stage
