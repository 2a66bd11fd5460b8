#include "data/rows.hpp"

#include "base/source.hpp"

#include <fmt/core.h>

namespace stage {

Rows::~Rows() {
    if (binding_ && binding_->list == &watcher_) binding_->list = nullptr;
}

bool Rows::refresh() {
    const Bindings::List& bound = bindings_.of(list_);
    const auto found =
        std::ranges::find(bound, BindingSpec::Target::items, [](const auto& binding) { return binding->spec->target; });
    const Builder::List* list = builder_.list(list_);
    const Bindings::Binding* binding = found == bound.end() ? nullptr : found->get();
    if (binding == binding_.get() && (list ? list->row.get() : nullptr) == template_.get()) return false;
    if (binding_) binding_->list = nullptr;
    binding_ = binding ? *found : nullptr;
    if (binding_) binding_->list = &watcher_;
    template_ = list ? list->row : nullptr;
    return true;
}

std::span<const Json> Rows::items() const {
    const Json* array =
        template_ && binding_ && !binding_->inputs.empty() ? binding_->inputs[0].slot()->value() : nullptr;
    return array ? array->items() : std::span<const Json>{};
}

Path Rows::parse_key(std::string_view key) {
    Path path;
    append_keys(key, path);
    if (!path.empty() && path[0] == "item") path.erase(path.begin());
    return path;
}

const Json& Rows::key_of(std::size_t index, const Path& key) const {
    const Json& item = items()[index];
    const Json* value = &item;
    for (const std::string& part : key) value = step(value, part);
    return value ? *value : item;
}

NodeIndex Rows::add(std::size_t index, NodeIndex before) {
    const auto refuse = [&](std::string why) {
        bindings_.fail(*binding_, std::move(why));
        return no_node;
    };
    // Lists inside the rows of lists multiply.
    constexpr std::size_t most_rows = 200'000;
    if (builder_.row_count() >= most_rows)
        return refuse(fmt::format("the stage's lists are over the limit of {} rows at once", most_rows));
    constexpr std::size_t most_bytes = 64 << 20;
    const Blueprint& row = template_->blueprint;
    const std::size_t bytes = row.copied_bytes + row.entries.size() * tree_.ids().of(list_).size();
    if (builder_.row_bytes() + bytes > most_bytes)
        return refuse(
            fmt::format("the stage's rows are over the limit of {} MiB of texts, ids and bindings", most_bytes >> 20));
    if (tree_.count() + row.entries.size() > limits::nodes)
        return refuse(fmt::format("its rows are over the limit of {} nodes", limits::nodes));
    if (tree_.locals(list_).depth + row.height > limits::depth) return refuse(too_deep());
    const Scope scope{builder_.list(list_)->scope.params, binding_->inputs[0].slot()->make_cursor(index),
                      Slot::make_root(index)};
    const std::vector<NodeIndex> nodes = builder_.build(row, list_, before, scope);
    for (const NodeIndex node : nodes) tree_.flags(node).generated = true;
    builder_.add_row(nodes[0], scope, bytes);
    name(nodes[0], index);
    return nodes[0];
}

void Rows::point(NodeIndex row, std::size_t index) {
    const Scope& scope = builder_.row_scope(row);
    scope.item->point_at(index);
    scope.index->set({}, index);
    // A behavior may read `Node::row_index`.
    for (NodeIndex node = row; node != no_node; node = tree_.next_in_order(node, row)) {
        if (tree_[node].recipe->type->spec.make_behavior) tree_.mark(node, Dirty::style);
    }
    name(row, index);
}

void Rows::name(NodeIndex row, std::size_t index) {
    tree_.set_row_index(row, index);
    Ids& ids = tree_.ids();
    if (ids.of(tree_[row].parent).empty()) return;
    const std::string prefix = fmt::format("{}/{}", ids.of(tree_[row].parent), index);
    for (NodeIndex node = row; node != no_node;) {
        const std::string_view local = tree_[node].recipe->name.view();
        if (node == row || !local.empty()) {
            std::string id = local.empty() ? prefix : fmt::format("{}/{}", prefix, local);
            ids.erase(ids.find(tree_[node].scene, id));
            ids.set(node, tree_[node].scene, std::move(id));
        }
        if (builder_.list(node)) {
            for (const NodeIndex inner : tree_.children(node)) {
                if (const auto at = tree_.row_index(inner)) name(inner, *at);
            }
            node = tree_.next_outside(node, row);
        } else {
            node = tree_.next_in_order(node, row);
        }
    }
}

} // namespace stage
