#pragma once

#include "document/patch.hpp"

namespace stage::editor {

/// A document's nodes as the rows of a tree view. It keeps only the shape of the tree and how many rows each part
/// takes, so following an edit or finding a row costs the depth and the siblings on the way, and not the whole scene.
class Outline {
public:
    explicit Outline(const Json& scene);

    /// To be called with every patch, once the scene has had it.
    void follow(const Patch& patch);
    bool is_open(const NodePath& path) const;
    void set_open(const NodePath& path, bool open);
    /// The same for the node and all inside it.
    void set_all_open(const NodePath& path, bool open);
    /// Opens all that holds the node.
    void reveal(const NodePath& path);

    std::size_t size() const { return top_.inside; }
    NodePath path_of(std::size_t row) const;
    /// The row after that node's; empty after the last.
    NodePath next(NodePath path) const;
    /// Nothing for a node that is not shown.
    std::optional<std::size_t> row_of(const NodePath& path) const;

private:
    struct Item {
        std::vector<Item> children;
        /// The rows that its children take, whether or not it is open.
        std::size_t inside = 0;
        bool open = true;

        std::size_t rows() const { return 1 + (open ? inside : 0); }
        void recount();
        void set_all_open(bool is_open);
    };

    static Item shape_of(std::span<const Json> children);
    /// Null if there is no such node.
    const Item* find(const NodePath& path) const;
    /// Changes the item at `path`, and the counts of those around it.
    template <class Edit>
    static void change(Item& item, std::span<const std::size_t> path, const Edit& edit);
    void put(const Places& at, std::vector<Item> items);
    std::vector<Item> take(const Places& from);

    const Json& scene_;
    Item top_;
};

} // namespace stage::editor
