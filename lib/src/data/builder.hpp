#pragma once

#include "data/blueprint.hpp"

namespace stage {

/// Makes nodes from blueprints, and remembers what their instances and lists need later. It cannot fail.
class Builder {
public:
    struct Instance {
        Slot::Ptr params;
        std::shared_ptr<const Json> defaults;
        /// What the scene or the game gave, which is what is saved.
        Json given;
    };

    struct List {
        std::shared_ptr<const RowTemplate> row;
        /// What the rows' bindings see besides `item` and `index`.
        Scope scope;
    };

    Builder(Tree& tree, Bindings& bindings) : tree_(tree), bindings_(bindings) {}

    /// Makes the nodes under `parent`, before `before`, and gives one for each entry. It gives them no ids.
    std::vector<NodeIndex> build(const Blueprint& blueprint, NodeIndex parent, NodeIndex before, const Scope& scope);
    /// The same with ids, in the scope that `parent` is in. Gives the first node.
    NodeIndex add(const Blueprint& blueprint, NodeIndex parent, NodeIndex before);
    /// Makes a scene's layers match the blueprint, keeping the nodes that it can. `start` is the scene's first layer,
    /// or the layer that it would go before.
    void rebuild(const Blueprint& blueprint, SceneIndex scene, NodeIndex start);

    /// Null unless the node is the top of an instance, or a list with a template.
    Instance* instance(NodeIndex node);
    const List* list(NodeIndex node) const;
    /// What a binding on the node sees.
    Scope scope_at(NodeIndex node);
    /// Says that the node is the top of a row.
    void add_row(NodeIndex node, Scope scope, std::size_t copied_bytes) {
        rows_[node] = {std::move(scope), copied_bytes};
        row_bytes_ += copied_bytes;
    }
    const Scope& row_scope(NodeIndex node) const { return rows_.at(node).scope; }
    std::size_t row_bytes() const { return row_bytes_; }
    std::size_t row_count() const { return rows_.size(); }

    void forget(std::span<const NodeIndex> removed);

private:
    struct Row {
        Scope scope;
        std::size_t copied_bytes = 0;
    };

    NodeIndex make(const Blueprint::Entry& entry, SceneIndex scene, NodeIndex parent, NodeIndex before);
    void reuse(NodeIndex node, const Blueprint::Entry& entry);
    void set_locals(NodeIndex node, const Blueprint::Entry& entry);
    void connect(const Blueprint& blueprint, std::span<const NodeIndex> nodes, const Scope& outer);

    Tree& tree_;
    Bindings& bindings_;
    std::unordered_map<NodeIndex, Instance> instances_;
    std::unordered_map<NodeIndex, List> lists_;
    std::unordered_map<NodeIndex, Row> rows_;
    std::size_t row_bytes_ = 0;
};

} // namespace stage
