#include "document/outline.hpp"

#include <utility>

namespace stage::editor {

void Outline::follow(const Patch& patch) {
    if (!moves_nodes(patch)) return;
    editor::follow(closed_, patch);
    stale_ = true;
}

void Outline::set_open(const NodePath& path, bool open) {
    stale_ |= open ? closed_.erase(path) > 0 : closed_.insert(path).second;
}

void Outline::reveal(const NodePath& path) {
    for (NodePath above = parent_of(path); !above.empty(); above.pop_back()) set_open(above, true);
}

std::span<const Outline::Row> Outline::rows() {
    if (std::exchange(stale_, false)) {
        rows_.clear();
        NodePath path;
        list(scene_["layers"].items(), Row::no_parent, path);
    }
    return rows_;
}

void Outline::list(std::span<const Json> nodes, std::uint32_t parent, NodePath& path) {
    const auto depth = static_cast<std::uint32_t>(path.size());
    for (std::uint32_t index = 0; index < nodes.size(); ++index) {
        path.push_back(index);
        const std::span children = nodes[index]["children"].items();
        const bool open = !children.empty() && !closed_.contains(path);
        rows_.push_back({parent, index, depth, !children.empty(), open});
        if (open) list(children, static_cast<std::uint32_t>(rows_.size() - 1), path);
        path.pop_back();
    }
}

NodePath Outline::path_of(std::size_t row) const {
    NodePath path(rows_[row].depth + 1);
    for (; row != Row::no_parent; row = rows_[row].parent) path[rows_[row].depth] = rows_[row].index;
    return path;
}

std::optional<std::size_t> Outline::row_of(const NodePath& path) {
    const std::span all = rows();
    std::uint32_t found = Row::no_parent;
    std::size_t depth = 0;
    for (std::uint32_t row = 0; row < all.size() && depth < path.size(); ++row) {
        if (all[row].parent != found || all[row].index != path[depth]) continue;
        found = row;
        ++depth;
    }
    return depth == path.size() && depth > 0 ? std::optional<std::size_t>{found} : std::nullopt;
}

} // namespace stage::editor
