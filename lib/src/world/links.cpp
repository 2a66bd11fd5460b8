#include "world/links.hpp"

#include "base/source.hpp"
#include "tree/shape.hpp"

#include <fmt/core.h>

namespace stage {

void Links::take(std::vector<Node>& linked) {
    for (const Node handle : linked) {
        const NodeIndex node = tree_.index_of(handle);
        if (node == no_node) continue;
        namers_.insert(node);
        if (tree_[node].look->type->spec.follows_views) view_followers.try_emplace(node);
        is_stale_ = true;
    }
    linked.clear();
}

NodeIndex Links::layer_named_by(NodeIndex node) const {
    const NodeIndex named = tree_.ids().find(tree_[node].scene, tree_[node].look->world().layer.view());
    const bool fits = named != no_node && tree_[named].parent == Tree::root && tree_[node].parent != Tree::root;
    return fits ? named : no_node;
}

/// In a prefab or a row, a name is first that of a node in the same one. The world may be in another scene.
NodeIndex Links::target_named_by(NodeIndex node) const {
    const std::string_view name = tree_[node].look->world().follow.view();
    const std::string_view id = tree_.ids().of(node);
    const SceneIndex scene = tree_[node].scene;
    NodeIndex found = no_node;
    if (const std::size_t slash = id.rfind('/'); slash != id.npos)
        found = tree_.ids().find(scene, std::string{id.substr(0, slash + 1)}.append(name));
    if (found == no_node) found = tree_.ids().find(scene, name);
    for (NodeIndex layer = tree_[Tree::root].last_child; layer != no_node && found == no_node;
         layer = tree_[layer].previous)
        found = tree_.ids().find(tree_[layer].scene, name);
    return found;
}

void Links::resolve() {
    // A node that was removed has no id to say so by.
    const auto is_gone = [&](const auto& entry) { return !tree_[entry.first].alive(); };
    std::erase_if(targets_, is_gone);
    if (!tree_.queues.detached.empty()) std::erase_if(tree_.world.lifts, is_gone);
    if (!is_stale()) return;
    is_stale_ = false;
    ids_seen_ = tree_.ids().revision();
    targets_.clear();
    std::erase_if(namers_, [&](NodeIndex node) {
        if (!tree_[node].alive()) return false;
        const WorldStyle& style = tree_[node].look->world();
        const auto old = tree_.world.lifts.find(node);
        const NodeIndex layer = style.layer.empty() ? no_node : layer_named_by(node);
        if (layer != (old == tree_.world.lifts.end() ? no_node : old->second)) {
            tree_.world.lifts.erase(node);
            if (layer != no_node) tree_.world.lifts.emplace(node, layer);
            tree_.mark_all(node, Dirty::moved | Dirty::reach | Dirty::paint);
        }
        if (!style.follow.empty() && tree_[node].parent != Tree::root) {
            targets_.emplace_back(node, target_named_by(node));
        } else {
            tree_.world.pins.erase(node);
        }
        return style.layer.empty() && style.follow.empty();
    });
}

void Links::forget(std::span<const NodeIndex> removed) {
    if (namers_.empty() && view_followers.empty()) return;
    for (const NodeIndex node : removed) {
        view_followers.erase(node);
        if (namers_.erase(node) == 0) continue;
        tree_.world.lifts.erase(node);
        tree_.world.pins.erase(node);
    }
}

std::vector<Doubt> Links::faults(SceneIndex scene) const {
    std::vector<Doubt> found;
    for (const NodeIndex node : namers_) {
        if (!tree_[node].alive() || tree_[node].scene != scene) continue;
        const WorldStyle& style = tree_[node].look->world();
        if (!style.layer.empty() && layer_named_by(node) == no_node)
            found.push_back(
                {tree_.handle(node), "layer", style.layer.str(),
                 fmt::format("layer: there is no layer {} to draw a node in", in_quotes(style.layer.view()))});
        const NodeIndex target = style.follow.empty() ? no_node : target_named_by(node);
        if (!style.follow.empty() && (target == no_node || !is_world(tree_[drawn_layer(tree_, target)])))
            found.push_back(
                {tree_.handle(node), "follow", style.follow.str(),
                 fmt::format("follow: no node of a world layer has the id {}", in_quotes(style.follow.view()))});
    }
    return found;
}

} // namespace stage
