// Node: what is said of it.

#include "stage/located.hpp"
#include "text/markup.hpp"

#include <fmt/core.h>

namespace stage {
namespace {

/// What stands for an icon in rich text.
constexpr std::string_view icon_character = "\ufffc";

/// Of a property that only some types have.
template <class T>
T value_of(Node node, std::string_view name) {
    const std::optional<Value> value = node.get_value({name});
    const T* held = value ? std::get_if<T>(&*value) : nullptr;
    return held ? *held : T{};
}

std::string own_text(Node node) {
    if (value_of<bool>(node, "password")) return {};
    if (!node.get(prop::rich)) return node.text();
    const Located found{node};
    std::string text = read_markup(node.text(), {}, found.core->markup_names(found.index)).text;
    for (std::size_t at = 0; (at = text.find(icon_character, at)) != std::string::npos;)
        text.erase(at, icon_character.size());
    return text;
}

/// The shown texts inside the node, in order.
std::string inner_text(const Tree& tree, NodeIndex top) {
    std::string all;
    for (NodeIndex node = tree.next_in_order(top, top); node != no_node; node = tree.next_in_order(node, top)) {
        if (tree[node].hidden()) continue;
        const Node inner = tree.handle(node);
        std::string text = inner.get(prop::spoken).str();
        if (text.empty()) text = own_text(inner);
        if (!text.empty()) all += (all.empty() ? "" : " ") + text;
    }
    return all;
}

std::string spoken_value(Node node, const NodeType& type) {
    if (Behavior* behavior = node.behavior()) {
        if (std::optional<std::string> value = behavior->spoken_value(node)) return *std::move(value);
    }
    if (type.checkable) return node.get(prop::checked) ? "checked" : "unchecked";
    const std::optional<Value> value = node.get_value({"value"});
    if (const float* number = value ? std::get_if<float>(&*value) : nullptr) return fmt::format("{:g}", *number);
    return value_of<String>(node, "value").str();
}

} // namespace

Narration Node::narration() const {
    if (!*this) return {};
    core_->settle_style();
    const Located node{*this};
    if (!node) return {};
    std::string name = get(prop::spoken).str();
    const bool is_field = type() == "field";
    if (name.empty() && !is_field) name = own_text(*this);
    if (name.empty()) name = inner_text(node.tree(), node.index);
    if (name.empty()) name = value_of<String>(*this, "placeholder").str();
    const NodeType& spec = node->recipe->type->spec;
    const bool disabled = node->in(State::disabled);
    return {spec.name, std::move(name), is_field ? own_text(*this) : spoken_value(*this, spec), disabled};
}

} // namespace stage
