#include "scene/blueprint.hpp"

namespace stage {
namespace {

void set_locals(Tree& tree, NodeIndex node, const Blueprint::Entry& entry) {
    if (entry.authored & local_text) tree.set_text(node, entry.text);
    for (std::size_t i = 0; i < pose_size; ++i) {
        if (entry.authored >> i & 1) tree.set_pose(node, pose_property(i), entry.pose[i]);
    }
}

NodeIndex make(Tree& tree, const Blueprint::Entry& entry, SceneIndex scene, NodeIndex parent, NodeIndex before) {
    const NodeIndex node = tree.add(parent, before, scene, entry.recipe);
    if (!entry.id.empty()) tree.ids().set(node, scene, std::string{entry.id});
    set_locals(tree, node, entry);
    return node;
}

} // namespace

NodeIndex build(Tree& tree, const Blueprint& blueprint, SceneIndex scene, NodeIndex parent, NodeIndex before) {
    tree.reserve(blueprint.entries.size());
    std::vector<NodeIndex> made;
    made.reserve(blueprint.entries.size());
    for (const Blueprint::Entry& entry : blueprint.entries) {
        const bool is_top = entry.parent == Blueprint::top;
        made.push_back(make(tree, entry, scene, is_top ? parent : made[entry.parent], is_top ? before : no_node));
    }
    return made.empty() ? no_node : made.front();
}

void rebuild(Tree& tree, const Blueprint& blueprint, SceneIndex scene, NodeIndex start) {
    // What the last document made is a leftover until this one claims it.
    std::vector<NodeIndex> leftovers;
    for (NodeIndex node = start; node != no_node && tree[node].scene == scene; node = tree.next_in_order(node)) {
        if (tree.locals(node).from_document) leftovers.push_back(node);
    }
    std::vector<bool> unclaimed(leftovers.empty() ? 0 : tree.size());
    for (const NodeIndex node : leftovers) unclaimed[node] = true;
    const auto is_unclaimed = [&](NodeIndex node) { return node < unclaimed.size() && unclaimed[node]; };

    struct Made {
        NodeIndex node;
        /// Its latest child from this blueprint; the next goes straight after.
        NodeIndex last_child = no_node;
    };
    if (leftovers.empty()) tree.reserve(blueprint.entries.size());
    std::vector<Made> made;
    made.reserve(blueprint.entries.size());
    Made root{Tree::root};

    for (const Blueprint::Entry& entry : blueprint.entries) {
        Made& parent = entry.parent == Blueprint::top ? root : made[entry.parent];
        const NodeIndex first = &parent == &root ? start : tree[parent.node].first_child;
        const NodeIndex before = parent.last_child == no_node ? first : tree[parent.last_child].next;

        // A node is known again by its id or, lacking one, by standing in the same place.
        NodeIndex node = !entry.id.empty()                                       ? tree.ids().find(scene, entry.id)
                         : is_unclaimed(before) && tree.ids().of(before).empty() ? before
                                                                                 : no_node;
        if (node != no_node && tree[node].recipe->type == entry.recipe->type) {
            if (is_unclaimed(node)) unclaimed[node] = false;
            tree.move(node, parent.node, before, scene);
            tree.set_recipe(node, entry.recipe);
            tree.reset_locals(node, static_cast<LocalBits>(~entry.authored));
            set_locals(tree, node, entry);
        } else {
            if (node != no_node) tree.ids().erase(node);
            node = make(tree, entry, scene, parent.node, before);
        }
        tree.flags(node).from_document = true;
        parent.last_child = node;
        made.push_back({node});
    }
    for (const NodeIndex node : leftovers) {
        if (unclaimed[node] && tree[node].alive()) tree.remove(node);
    }
}

} // namespace stage
