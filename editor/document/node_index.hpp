#pragma once

#include "document/patch.hpp"

#include <stage/scene.hpp>

namespace stage::editor {

/// Finds a document's live nodes by path, and back, without walking their siblings.
/// A node's children are listed when they are first asked for; each change to the live tree must be told.
class NodeIndex {
public:
    NodeIndex() = default;
    explicit NodeIndex(Scene scene) : scene_(scene), layers_{scene.layers()} {}

    Node node(const NodePath& path) const;
    /// For a node that a prefab or a list made, the path of that instance or list.
    NodePath path_of(Node node) const;

    /// The parent's children must have been asked for before the live node was added.
    void insert(const Places& at, std::vector<Node> nodes);
    std::vector<Node> take(const Places& from);
    void replace(const NodePath& at, Node node);

private:
    struct Siblings {
        std::vector<Node> nodes;
        /// As long as `nodes` once any is listed.
        std::vector<std::unique_ptr<Siblings>> children = {};
        /// Nodes are often asked for in their order, so the search starts here.
        std::size_t last_found = 0;
    };

    /// Null if there is no such parent.
    Siblings* siblings_of(std::span<const std::size_t> path) const;

    Scene scene_;
    mutable Siblings layers_;
};

} // namespace stage::editor
