#pragma once

#include "tree/tree.hpp"

#include <stage/doubts.hpp>

#include <map>
#include <set>

namespace stage {

/// Keeps track of the few nodes that name another by `layer` or `follow`, and of those that follow the views.
class Links {
public:
    explicit Links(Tree& tree) : tree_(tree) {}

    /// Takes the nodes that the style pass found to have begun, changed or ended such a link.
    void take(std::vector<Node>& linked);
    bool is_stale() const { return is_stale_ || (!namers_.empty() && ids_seen_ != tree_.ids().revision()); }
    /// Looks the names up again if they may mean something else, and marks the nodes that are lifted anew.
    void resolve();
    void forget(std::span<const NodeIndex> removed);

    /// Each node with `follow`, and the node that this names, or `no_node`.
    std::span<const std::pair<NodeIndex, NodeIndex>> targets() const { return targets_; }
    /// What is wrong with the links of a scene's nodes.
    std::vector<Doubt> faults(SceneIndex scene) const;

    /// With what each was last told is in view.
    std::map<NodeIndex, std::vector<Rect>> view_followers;

private:
    NodeIndex layer_named_by(NodeIndex node) const;
    NodeIndex target_named_by(NodeIndex node) const;

    Tree& tree_;
    std::set<NodeIndex> namers_;
    std::vector<std::pair<NodeIndex, NodeIndex>> targets_;
    bool is_stale_ = false;
    std::uint64_t ids_seen_ = 0;
};

} // namespace stage
