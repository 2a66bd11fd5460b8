#pragma once

#include "data/builder.hpp"

namespace stage {

/// Ties one list to its bound `items` and its template. It makes rows and points them at items; which rows there are,
/// and where they stand, is for the list to say.
class Rows {
public:
    /// `watcher` hears each edit to the items, in the middle of the write, until this is destroyed.
    Rows(Tree& tree, Bindings& bindings, Builder& builder, NodeIndex list, Watcher& watcher)
        : tree_(tree), bindings_(bindings), builder_(builder), list_(list), watcher_(watcher) {}
    ~Rows();
    Rows(const Rows&) = delete;
    Rows& operator=(const Rows&) = delete;

    /// Call it before the rest in each update. True if the list has another binding or template than at the last
    /// call, as after a reload: all its rows must then be removed.
    bool refresh();

    /// Empty while there is no array, or no template.
    std::span<const Json> items() const;
    /// The identity of an item, by an expression such as `item.id`; `id` means the same.
    const Json& key_of(std::size_t index, const Path& key) const;
    static Path parse_key(std::string_view key);

    /// `no_node` past the limits on rows, nodes and nesting, which is reported.
    NodeIndex add(std::size_t index, NodeIndex before);
    /// Its bindings and behaviors follow at the next run, and its ids at once. Another row's ids give way, so rows can
    /// be renumbered in any order.
    void point(NodeIndex row, std::size_t index);

private:
    void name(NodeIndex row, std::size_t index);

    Tree& tree_;
    Bindings& bindings_;
    Builder& builder_;
    NodeIndex list_;
    Watcher& watcher_;
    std::shared_ptr<Bindings::Binding> binding_;
    std::shared_ptr<const RowTemplate> template_;
};

} // namespace stage
