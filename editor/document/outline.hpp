#pragma once

#include "document/patch.hpp"

#include <set>

namespace stage::editor {

/// A document's nodes as the rows of a tree view. The rows are listed again only after the tree changes shape.
class Outline {
public:
    struct Row {
        static constexpr std::uint32_t no_parent = UINT32_MAX;

        std::uint32_t parent = no_parent;
        /// Among its siblings.
        std::uint32_t index = 0;
        std::uint32_t depth = 0;
        bool has_children = false;
        bool open = true;
    };

    explicit Outline(const Json& scene) : scene_(scene) {}

    /// To be called with every patch, so that closed nodes stay closed as they move.
    void follow(const Patch& patch);
    void set_open(const NodePath& path, bool open);
    /// Opens all that holds the node.
    void reveal(const NodePath& path);

    std::span<const Row> rows();
    NodePath path_of(std::size_t row) const;
    /// Nothing for a node that is not shown.
    std::optional<std::size_t> row_of(const NodePath& path);

private:
    void list(std::span<const Json> nodes, std::uint32_t parent, NodePath& path);

    const Json& scene_;
    std::set<NodePath> closed_;
    std::vector<Row> rows_;
    bool stale_ = true;
};

} // namespace stage::editor
