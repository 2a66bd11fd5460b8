#include "tree/tree.hpp"

#include "base/column.hpp"

#include <fmt/core.h>

namespace stage {
namespace {

/// Stage does not draw a hidden node, so its behavior must hear of an opacity that Stage would otherwise apply.
bool is_left_to_behavior(const NodeRecord& node) {
    return node.hidden() && node.recipe->type->spec.make_behavior;
}

} // namespace

Tree::Tree(Core* core, const NodeTypes& types) : core_(core), nodes_(1), locals_(1) {
    nodes_[root].recipe = recipes_.make({&types.panel()});
    locals_[root].depth = -1;
    set_root_style({});
}

void Tree::set_root_style(const InheritedStyle& style) {
    const auto fill = [&](Look& look) {
        look = {};
        look.type = nodes_[root].recipe->type;
        look.style.inherited = style;
        look.inherited_hash = hash_of(style);
    };
    nodes_[root].look = looks_.intern(0, [](const Look&) { return false; }, fill);
    for (const NodeIndex layer : children(root)) mark(layer, Dirty::style);
}

NodeIndex Tree::previous_in_order(NodeIndex node) const {
    return nodes_[node].previous == no_node ? nodes_[node].parent : last_inside(nodes_[node].previous);
}

NodeIndex Tree::last_inside(NodeIndex node) const {
    while (nodes_[node].last_child != no_node) node = nodes_[node].last_child;
    return node;
}

bool Tree::contains(NodeIndex outer, NodeIndex inner) const {
    while (inner != no_node && inner != outer) inner = nodes_[inner].parent;
    return inner != no_node;
}

[[gnu::noinline]] void Tree::mark_all(NodeIndex top, Dirty bits) {
    for (NodeIndex node = top; node != no_node; node = next_in_order(node, top)) mark(node, bits);
}

void Tree::note_reached(NodeIndex node, bool is_relinked) {
    queues.keeps_reached &= queues.reached.size() < nodes_.size();
    if (queues.keeps_reached) queues.reached.push_back({node, is_relinked});
}

[[gnu::noinline]] void Tree::spread_reach(NodeIndex node) {
    do {
        nodes_[node].dirty |= Dirty::reach;
        note_reached(node, false);
        node = nodes_[node].parent;
    } while (node != no_node && !nodes_[node].is(Dirty::reach));
}

[[gnu::noinline]] void Tree::mark_posed(NodeIndex node) {
    mark(node, Dirty::posed | Dirty::reach);
}

void Tree::mark_children_changed(NodeIndex parent) {
    ++moves;
    // A leaf and a container are placed differently, and this may have turned one into the other.
    const bool few = nodes_[parent].first_child == nodes_[parent].last_child && parent != root;
    mark(parent, Dirty::content | Dirty::reach | (few ? Dirty::moved : Dirty::none));
    if (nodes_[parent].recipe->type->spec.make_behavior) mark(parent, Dirty::style);
}

void Tree::link(NodeIndex node, NodeIndex parent, NodeIndex before) {
    NodeRecord& record = nodes_[node];
    record.parent = parent;
    record.next = before;
    record.previous = std::exchange(before == no_node ? nodes_[parent].last_child : nodes_[before].previous, node);
    (record.previous == no_node ? nodes_[parent].first_child : nodes_[record.previous].next) = node;
    if (!nodes_[parent].look) return;
    mark_children_changed(parent);
    queues.style.push_back(node);
    queues.attached.push_back(node);
    note_reached(node, true);
}

void Tree::unlink(NodeIndex node) {
    NodeRecord& record = nodes_[node];
    (record.previous == no_node ? nodes_[record.parent].first_child : nodes_[record.previous].next) = record.next;
    (record.next == no_node ? nodes_[record.parent].last_child : nodes_[record.next].previous) = record.previous;
    mark_children_changed(record.parent);
    record.parent = record.previous = record.next = no_node;
    queues.detached.push_back(node);
}

void Tree::reserve(std::size_t more) {
    const std::size_t wanted = count_ + 1 + more;
    if (wanted <= 2 * nodes_.capacity()) return;
    nodes_.reserve(wanted);
    locals_.reserve(wanted);
}

NodeIndex Tree::add(NodeIndex parent, NodeIndex before, SceneIndex scene, RecipeRef recipe) {
    const NodeIndex node = take_index(free_nodes_, nodes_.size());
    grow_to(nodes_, node + 1);
    grow_to(locals_, node + 1);
    const NodeType& type = recipe->type->spec;
    NodeRecord& record = nodes_[node];
    record.recipe = std::move(recipe);
    record.scene = scene;
    record.dirty = Dirty::all;
    locals_[node] = {.depth = static_cast<std::int16_t>(locals_[parent].depth + 1)};
    if (has_pose(node)) poses_[node] = {};
    if (type.content == Content::text) {
        record.text_slot = take_index(free_texts_, texts_.size());
        grow_to(texts_, record.text_slot + 1);
    }
    link(node, parent, before);
    ++count_;
    if (type.make_behavior) behaviors_[node] = type.make_behavior();
    return node;
}

void Tree::move(NodeIndex node, NodeIndex parent, NodeIndex before, SceneIndex scene) {
    if (before == node) before = nodes_[node].next;
    if (nodes_[node].parent == parent && nodes_[node].next == before && nodes_[node].scene == scene) return;
    unlink(node);
    link(node, parent, before);
    mark(node, Dirty::style | Dirty::sizing | Dirty::reach);
    for (NodeIndex inner = node; inner != no_node; inner = next_in_order(inner, node)) {
        locals_[inner].depth = static_cast<std::int16_t>(locals_[nodes_[inner].parent].depth + 1);
        // It may now be in a layer of another kind.
        if (!world.lenses.empty() || world.has_cue) mark(inner, Dirty::reach);
        if (std::exchange(nodes_[inner].scene, scene) == scene) continue;
        ids_.set(inner, scene, std::string{ids_.of(inner)});
        locals_[inner].from_document = false;
        mark(inner, Dirty::style);
    }
}

void Tree::remove(NodeIndex node) {
    unlink(node);
    for (NodeIndex inner = node; inner != no_node; inner = next_in_order(inner, node)) {
        NodeRecord& record = nodes_[inner];
        if (record.recipe->type->spec.content == Content::text) {
            std::string{}.swap(texts_[record.text_slot]);
            free_texts_.push_back(record.text_slot);
        }
        record.recipe = {};
        record.look = {};
        ++record.generation;
        ids_.erase(inner);
        removed_.push_back(inner);
        --count_;
    }
}

std::vector<std::unique_ptr<Behavior>> Tree::sweep() {
    std::vector<std::unique_ptr<Behavior>> orphans;
    // Freed last to first, so that a subtree made again lies in memory in the order that passes walk it.
    for (auto node = removed_.rbegin(); node != removed_.rend(); ++node) {
        if (auto entry = behaviors_.extract(*node)) orphans.push_back(std::move(entry.mapped()));
        scroll_shifts_.erase(*node);
        row_indices_.erase(*node);
        const std::uint32_t generation = nodes_[*node].generation;
        nodes_[*node] = {};
        nodes_[*node].generation = generation;
        // An index whose generations are spent is never used again.
        if (generation != UINT32_MAX) free_nodes_.push_back(*node);
    }
    removed_.clear();
    return orphans;
}

void Tree::set_recipe(NodeIndex node, RecipeRef recipe) {
    if (nodes_[node].recipe == recipe) return;
    nodes_[node].recipe = std::move(recipe);
    mark(node, Dirty::style);
}

void Tree::mark_locals(NodeIndex node, LocalBits which) {
    if (which & local_pose) mark(node, Dirty::moved | Dirty::reach);
    if (which & local_bit(PropertyId::opacity) && is_left_to_behavior(nodes_[node])) mark(node, Dirty::style);
    if (which & local_text) mark(node, Dirty::text | Dirty::content | Dirty::paint);
    if (which & local_text && nodes_[node].recipe->type->spec.text_in_part) mark(node, Dirty::style);
}

[[gnu::flatten]] void Tree::set_pose(NodeIndex node, PropertyId property, float value) {
    NodeLocals& locals = locals_[node];
    if (node >= poses_.size()) grow_to(poses_, node + 1);
    float& held = poses_[node][pose_index(property)];
    if (held == value && locals.authored & local_bit(property)) return;
    held = value;
    locals.authored |= local_bit(property);
    if (property == PropertyId::opacity) {
        if (is_left_to_behavior(nodes_[node])) mark(node, Dirty::style);
        return recolor(node, Dirty::moved);
    }
    mark(node, (property <= PropertyId::rotation ? Dirty::posed : Dirty::moved) | Dirty::reach);
    // The depth cue scales each node inside by its own depth and this one.
    if (property == PropertyId::depth && world.has_cue) mark_all(node, Dirty::moved | Dirty::reach);
}

void Tree::set_text(NodeIndex node, std::string_view text) {
    std::string& held = texts_[nodes_[node].text_slot];
    if (held == text && locals_[node].authored & local_text) return;
    // Empty text paints nothing, and so lets the pointer through.
    if (held.empty() || text.empty()) mark(node, Dirty::reach);
    held = text;
    locals_[node].authored |= local_text;
    mark_locals(node, local_text);
}

void Tree::splice_text(NodeIndex node, std::size_t start, std::size_t count, std::string_view text) {
    if (!(locals_[node].authored & local_text)) {
        set_text(node, this->text(node));
        set_recipe(node, recipes_.without(nodes_[node].recipe, PropertyId::text, State::always));
    }
    std::string& held = texts_[nodes_[node].text_slot];
    if (held.size() == count) mark(node, Dirty::reach);
    held.replace(start, count, text);
    mark_locals(node, local_text);
}

void Tree::reset_locals(NodeIndex node, LocalBits which) {
    mark_locals(node, locals_[node].authored & which);
    if (which & local_bit(PropertyId::depth) && world.has_cue) mark_all(node, Dirty::moved | Dirty::reach);
    for (std::size_t i = 0; i < pose_size; ++i) {
        if ((locals_[node].authored & which) >> i & 1) poses_[node][i] = 0;
    }
    locals_[node].authored &= static_cast<LocalBits>(~which);
    locals_[node].poses_freely = false;
}

Vec2 Tree::scroll_shift(NodeIndex node) const {
    const auto found = nodes_[node].look->clips() ? scroll_shifts_.find(node) : scroll_shifts_.end();
    return found == scroll_shifts_.end() ? Vec2{} : found->second;
}

void Tree::set_scroll_shift(NodeIndex node, Vec2 shift) {
    if (std::exchange(scroll_shifts_[node], shift) != shift) mark(node, Dirty::moved | Dirty::reach);
}

void Tree::set_scale(SceneIndex scene, float scale) {
    grow_to(scales_, scene + 1U);
    scales_[scene] = scale;
}

Behavior* Tree::behavior(NodeIndex node) const {
    const auto found = behaviors_.find(node);
    return found == behaviors_.end() ? nullptr : found->second.get();
}

Result<> Tree::validate() const {
    std::size_t reached = 0;
    for (NodeIndex node = root; node != no_node; node = next_in_order(node), ++reached) {
        const auto fail = [&](const char* what) { return Error{fmt::format("node {}: {}", node, what)}; };
        const NodeRecord& record = nodes_[node];
        if (!record.alive() || reached > count_) return fail("linked but not alive");
        if (const auto id = ids_.of(node); !id.empty() && ids_.find(record.scene, id) != node)
            return fail("lost its id");
        NodeIndex previous = no_node;
        for (const NodeIndex child : children(node)) {
            if (nodes_[child].parent != node || nodes_[child].previous != previous) return fail("bad link to a child");
            if (locals_[child].depth != locals_[node].depth + 1) return fail("bad depth of a child");
            if (node != root && nodes_[child].scene != record.scene) return fail("a child is in another scene");
            previous = child;
        }
        if (record.last_child != previous) return fail("bad last child");
    }
    if (reached != count_ + 1) return Error{"some nodes are alive but not linked"};
    return {};
}

} // namespace stage
