// Node: its place in the tree, its id and its classes.

#include "base/source.hpp"
#include "scene/node_reader.hpp"
#include "stage/located.hpp"

#include <fmt/core.h>

namespace stage {
namespace {

/// Nothing if `before` is given and is not a child of `parent`.
std::optional<NodeIndex> sibling_in(const Tree& tree, NodeIndex parent, Node before) {
    const NodeIndex index = tree.index_of(before);
    if (index != no_node && tree[index].parent != parent) return std::nullopt;
    return index;
}

Node first_listed(const Tree& tree, NodeIndex sibling) {
    while (sibling != no_node && tree.locals(sibling).part) sibling = tree[sibling].next;
    return tree.handle(sibling);
}

Error not_a_sibling() {
    return Error{"the node to go before is not a child of that parent"};
}

Error duplicate_id(std::string_view id) {
    return Error{fmt::format("duplicate id {}", in_quotes(id))};
}

/// Whether a subtree may go under `parent`, which can be in another scene.
Result<> check_move(Core& core, NodeIndex top, NodeIndex parent) {
    const Tree& tree = core.tree;
    if (tree.contains(top, parent)) return Error{"a node cannot be moved inside itself"};
    const int deeper = tree.locals(parent).depth + 1 - tree.locals(top).depth;
    const bool changes_scene = tree[parent].scene != tree[top].scene;
    if (deeper <= 0 && !changes_scene) return {};
    for (NodeIndex node = top; node != no_node; node = tree.next_in_order(node, top)) {
        if (tree.locals(node).depth + deeper > limits::depth) return Error{too_deep()};
        if (!changes_scene) continue;
        const std::string_view id = tree.ids().of(node);
        if (tree.ids().find(tree[parent].scene, id) != no_node) return duplicate_id(id);
        if (Result<> known = core.sheet_of(parent).check(*tree[node].recipe); !known) return known;
    }
    return {};
}

} // namespace

Node::operator bool() const {
    return static_cast<bool>(Located{*this});
}

Node Node::add(std::string_view type, Node before) const {
    const Located node{*this};
    if (!node.writable()) return {};
    Tree& tree = node.tree();
    const TypeInfo* info = core_->types.find(type);
    const auto sibling = sibling_in(tree, node.index, before);
    const bool has_room = tree.count() < limits::nodes && tree.locals(node.index).depth < limits::depth;
    if (!info || info == &core_->types.layer() || !sibling || !has_room) return {};
    return tree.handle(tree.add(node.index, *sibling, node->scene, tree.recipes().make({info})));
}

Node Node::add_part(std::string_view type, std::string_view classes, Node before) const {
    const Node part = add(type, before);
    if (!part) return {};
    NodeLocals& flags = core_->tree.flags(part.index_);
    flags.generated = flags.part = true;
    part.set_classes(classes);
    return part;
}

Result<Node> Node::add_json(const Json& json, Node before) const {
    const Located node{*this};
    if (!node.writable()) return node ? refused_in_pass() : Error{"the parent is absent"};
    Tree& tree = node.tree();
    const auto sibling = sibling_in(tree, node.index, before);
    if (!sibling) return not_a_sibling();

    const SceneIndex scene = node->scene;
    const Document document{core_->scenes[scene].path, {}, &json};
    Report report;
    NodeReader reader{core_->types, tree.recipes(), core_->sheet_of(node.index), document, report};
    reader.room = limits::nodes - tree.count();
    reader.is_taken = [&](std::string_view id) { return tree.ids().find(scene, id) != no_node; };
    reader.prefabs = &core_->scenes[scene].header.prefabs;
    reader.read_top(json, tree.locals(node.index).depth + 1);
    if (!report.empty()) return report.finish();
    return tree.handle(core_->builder.add(reader.blueprint, node.index, *sibling));
}

Result<Node> Node::spawn(std::string_view prefab, const Json& params, Node before) const {
    Json instance = Json::Object{{"prefab", prefab}};
    if (!params.is_null()) instance.set("params", params);
    return add_json(instance, before);
}

Result<> Node::move_to(Node parent, Node before) const {
    const Located node{*this};
    if (!node.writable()) return node.refusal();
    Tree& tree = node.tree();
    const bool is_layer = node->parent == Tree::root;
    if (is_layer && parent != Node{}) return Error{"a layer cannot be moved into a node"};
    const NodeIndex target = is_layer ? Tree::root : tree.index_of(parent);
    if (tree.locals(node.index).generated && target != node->parent) {
        return Error{"a node that a prefab, a list or a control made stays in its parent"};
    }
    if (target == no_node) return Error{"the parent is absent, or in another stage"};
    const auto sibling = sibling_in(tree, target, before);
    if (!sibling) return not_a_sibling();

    if (is_layer) {
        if (*sibling != no_node && tree[*sibling].scene != node->scene) return Error{"a layer stays in its own scene"};
        tree.move(node.index, target, *sibling != no_node ? *sibling : core_->scenes.layer_after(node->scene),
                  node->scene);
        return {};
    }
    if (Result<> allowed = check_move(*core_, node.index, target); !allowed) return allowed;
    tree.move(node.index, target, *sibling, tree[target].scene);
    return {};
}

void Node::remove() const {
    if (const Located node{*this}; node.writable()) node.tree().remove(node.index);
}

Node Node::parent() const {
    const Located node{*this};
    return node ? node.tree().handle(node->parent) : Node{};
}

Node Node::first_child() const {
    if (const Located list{*this}; list && list->recipe->type->is_list) core_->settle();
    const Located node{*this};
    return node ? first_listed(node.tree(), node->first_child) : Node{};
}

Node Node::next_sibling() const {
    const Located node{*this};
    const Node next = node ? first_listed(node.tree(), node->next) : Node{};
    return next.scene() == scene() ? next : Node{};
}

std::vector<Node> Node::children() const {
    std::vector<Node> nodes;
    for (Node child = first_child(); child; child = child.next_sibling()) nodes.push_back(child);
    return nodes;
}

Scene Node::scene() const {
    const Located node{*this};
    return node ? core_->scenes.handle(node->scene) : Scene{};
}

Stage* Node::stage() const {
    return *this ? &core_->stage : nullptr;
}

Node Node::find(std::string_view id) const {
    if (*this) core_->settle_for(id);
    const Located node{*this};
    if (!node || id.empty()) return {};
    const Tree& tree = node.tree();
    const NodeIndex named = tree.ids().find(node->scene, id);
    if (tree.contains(node.index, named)) return tree.handle(named);
    for (NodeIndex inner = node.index; inner != no_node; inner = tree.next_in_order(inner, node.index)) {
        if (tree[inner].recipe->name.view() == id) return tree.handle(inner);
    }
    return {};
}

bool Node::is_generated() const {
    const Located node{*this};
    return node && node.tree().locals(node.index).generated;
}

std::optional<std::size_t> Node::row_index() const {
    const Located node{*this};
    for (NodeIndex around = node.index; around != no_node; around = node.tree()[around].parent) {
        if (const std::optional<std::size_t> index = node.tree().row_index(around)) return index;
    }
    return std::nullopt;
}

std::string_view Node::type() const {
    const Located node{*this};
    return node ? node->recipe->type->spec.name : std::string_view{};
}

std::string_view Node::id() const {
    const Located node{*this};
    return node ? node.tree().ids().of(node.index) : std::string_view{};
}

Result<> Node::set_id(std::string_view id) const {
    const Located node{*this};
    if (!node.writable()) return node.refusal();
    // A part's id is made from its control's, which may be inside an instance or a row.
    if (!id.empty() && !is_valid_id(id) && !node.tree().locals(node.index).part) return Error{R"(an id has no "/")"};
    const NodeIndex holder = node.tree().ids().find(node->scene, id);
    if (holder != no_node && holder != node.index) return duplicate_id(id);
    node.tree().ids().set(node.index, node->scene, std::string{id});
    return {};
}

std::string Node::classes() const {
    const Located node{*this};
    return node ? node->recipe->classes.str() : std::string{};
}

Result<> Node::set_classes(std::string_view names) const {
    const Located node{*this};
    if (!node.writable()) return node.refusal();
    const Recipe& recipe = *node->recipe;
    if (recipe.classes.view() == names) return {};
    if (Result<> known = core_->sheet_of(node.index).check_classes(names); !known) return known;
    node.tree().set_recipe(node.index, node.tree().recipes().make(recipe, names, recipe.own));
    return {};
}

Json Node::to_json() const {
    if (*this) core_->settle_style();
    const Located node{*this};
    return node ? core_->writer_for(core_->scenes[node->scene].path).node(node.index) : Json{};
}

} // namespace stage
