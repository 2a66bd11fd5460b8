#include "data/builder.hpp"

namespace stage {
namespace {

NodeIndex skip_parts(const Tree& tree, NodeIndex node) {
    while (node != no_node && tree.locals(node).part) node = tree[node].next;
    return node;
}

/// Each of `given` is among the defaults, and most often after the one before it, so that is where its search starts.
Json overlaid(Json defaults, const Json& given) {
    Json::Object& members = defaults.object();
    auto found = members.begin();
    for (const Json::Member& param : given.members()) {
        found = std::ranges::find(found, members.end(), param.key, &Json::Member::key);
        if (found == members.end()) found = std::ranges::find(members, param.key, &Json::Member::key);
        found->value = param.value;
    }
    return defaults;
}

} // namespace

void Builder::set_locals(NodeIndex node, const Blueprint::Entry& entry) {
    tree_.flags(node).generated = entry.generated;
    if (entry.authored & local_text) tree_.set_text(node, entry.text);
    for (std::size_t i = 0; i < pose_size; ++i) {
        if (entry.authored >> i & 1) tree_.set_pose(node, pose_property(i), entry.pose[i]);
    }
}

NodeIndex Builder::make(const Blueprint::Entry& entry, SceneIndex scene, NodeIndex parent, NodeIndex before) {
    const NodeIndex node = tree_.add(parent, before, scene, entry.recipe);
    set_locals(node, entry);
    return node;
}

void Builder::reuse(NodeIndex node, const Blueprint::Entry& entry) {
    instances_.erase(node);
    if (lists_.erase(node) > 0) tree_.mark(node, Dirty::style);
    bindings_.reset(node);
    tree_.flags(node).text_is_driven = false;
    tree_.set_recipe(node, entry.recipe);
    tree_.reset_locals(node, static_cast<LocalBits>(~entry.authored));
    set_locals(node, entry);
}

void Builder::connect(const Blueprint& blueprint, std::span<const NodeIndex> nodes, const Scope& outer) {
    std::vector<Slot::Ptr> params;
    params.reserve(blueprint.instances.size());
    for (const auto& [entry, defaults, given] : blueprint.instances) {
        params.push_back(Slot::make_root(overlaid(*defaults, given)));
        instances_.try_emplace(nodes[entry], Instance{params.back(), defaults, given});
    }
    const auto params_of = [&](std::uint32_t instance) {
        return instance == Blueprint::outer ? outer.params : params[instance];
    };
    const auto scope_of = [&](std::uint32_t instance) { return Scope{params_of(instance), outer.item, outer.index}; };
    for (const Blueprint::Bound& bound : blueprint.bindings) {
        bindings_.add(nodes[bound.entry], bound.spec, scope_of(bound.scope), bound.author, params_of(bound.target));
    }
    for (const auto& [entry, scope, row] : blueprint.lists) lists_[nodes[entry]] = {row, scope_of(scope)};
}

std::vector<NodeIndex> Builder::build(const Blueprint& blueprint, NodeIndex parent, NodeIndex before,
                                      const Scope& scope) {
    tree_.reserve(blueprint.entries.size());
    const SceneIndex scene = tree_[parent].scene;
    std::vector<NodeIndex> nodes;
    nodes.reserve(blueprint.entries.size());
    for (const Blueprint::Entry& entry : blueprint.entries) {
        const bool is_top = entry.parent == Blueprint::outer;
        nodes.push_back(make(entry, scene, is_top ? parent : nodes[entry.parent], is_top ? before : no_node));
    }
    connect(blueprint, nodes, scope);
    return nodes;
}

NodeIndex Builder::add(const Blueprint& blueprint, NodeIndex parent, NodeIndex before) {
    const std::vector<NodeIndex> nodes = build(blueprint, parent, before, scope_at(parent));
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        if (const String& id = blueprint.entries[i].id; !id.empty())
            tree_.ids().set(nodes[i], tree_[parent].scene, id.str());
    }
    return nodes.front();
}

void Builder::rebuild(const Blueprint& blueprint, SceneIndex scene, NodeIndex start) {
    // What the last document made is a leftover until this one claims it.
    std::vector<NodeIndex> leftovers;
    for (NodeIndex node = start; node != no_node && tree_[node].scene == scene; node = tree_.next_in_order(node)) {
        if (tree_.locals(node).from_document) leftovers.push_back(node);
    }
    std::vector<bool> unclaimed(leftovers.empty() ? 0 : tree_.size());
    for (const NodeIndex node : leftovers) unclaimed[node] = true;
    const auto is_unclaimed = [&](NodeIndex node) { return node < unclaimed.size() && unclaimed[node]; };

    if (leftovers.empty()) tree_.reserve(blueprint.entries.size());
    std::vector<NodeIndex> nodes;
    nodes.reserve(blueprint.entries.size());
    // The latest child that each entry was given, and then the latest layer. The next goes straight after.
    std::vector<NodeIndex> latest(blueprint.entries.size() + 1, no_node);

    for (const Blueprint::Entry& entry : blueprint.entries) {
        const bool is_layer = entry.parent == Blueprint::outer;
        const NodeIndex parent = is_layer ? Tree::root : nodes[entry.parent];
        NodeIndex& previous = is_layer ? latest.back() : latest[entry.parent];
        const NodeIndex before = previous != no_node ? tree_[previous].next
                                 : is_layer          ? start
                                                     : skip_parts(tree_, tree_[parent].first_child);

        // A node is known again by its id or, lacking one, by standing in the same place.
        const bool has_twin = is_unclaimed(before) && tree_.ids().of(before).empty();
        NodeIndex node = !entry.id.empty() ? tree_.ids().find(scene, entry.id.view()) : has_twin ? before : no_node;
        if (node != no_node && tree_[node].recipe->type == entry.recipe->type && !tree_.locals(node).part) {
            if (is_unclaimed(node)) unclaimed[node] = false;
            tree_.move(node, parent, before, scene);
            reuse(node, entry);
        } else {
            if (node != no_node) tree_.ids().erase(node);
            node = make(entry, scene, parent, before);
            if (!entry.id.empty()) tree_.ids().set(node, scene, entry.id.str());
        }
        tree_.flags(node).from_document = true;
        nodes.push_back(previous = node);
    }
    for (const NodeIndex node : leftovers) {
        if (unclaimed[node] && tree_[node].alive()) tree_.remove(node);
    }
    connect(blueprint, nodes, {});
    // A node that was kept may have gone deeper, with what the game had put in it.
    for (NodeIndex node = leftovers.empty() || nodes.empty() ? no_node : nodes[0];
         node != no_node && tree_[node].scene == scene;) {
        if (tree_.locals(node).depth <= limits::depth) {
            node = tree_.next_in_order(node);
        } else {
            tree_.remove(std::exchange(node, tree_.next_outside(node)));
        }
    }
}

Builder::Instance* Builder::instance(NodeIndex node) {
    const auto found = instances_.find(node);
    return found == instances_.end() ? nullptr : &found->second;
}

const Builder::List* Builder::list(NodeIndex node) const {
    const auto found = lists_.find(node);
    return found == lists_.end() ? nullptr : &found->second;
}

Scope Builder::scope_at(NodeIndex node) {
    Scope scope;
    for (; node != no_node; node = tree_[node].parent) {
        if (const Instance* around = instance(node); around && !scope.params) scope.params = around->params;
        if (!tree_.locals(node).is_row || scope.item) continue;
        scope.item = row_scope(node).item;
        scope.index = row_scope(node).index;
    }
    return scope;
}

void Builder::forget(std::span<const NodeIndex> removed) {
    for (const NodeIndex node : removed) {
        instances_.erase(node);
        lists_.erase(node);
        if (const auto row = rows_.extract(node)) row_bytes_ -= row.mapped().copied_bytes;
    }
}

} // namespace stage
