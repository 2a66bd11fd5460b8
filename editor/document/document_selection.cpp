// Document: the selection.

#include "document/document.hpp"

#include <algorithm>
#include <set>

namespace stage::editor {

const NodePath& Document::selection() const {
    static const NodePath none;
    return selected_.empty() ? none : selected_.back();
}

bool Document::is_selected(const NodePath& path) const {
    return std::ranges::find(selected_, path) != selected_.end();
}

std::vector<NodePath> Document::selected_tops() const {
    std::vector<NodePath> sorted = selected_;
    if (!std::ranges::is_sorted(sorted)) std::ranges::sort(sorted);
    std::vector<NodePath> tops;
    for (NodePath& path : sorted) {
        if (tops.empty() || !is_within(path, tops.back())) tops.push_back(std::move(path));
    }
    return tops;
}

void Document::select(NodePath path) {
    select_all({std::move(path)});
}

void Document::select_all(std::vector<NodePath> paths) {
    end_gesture();
    const bool may_repeat = std::ranges::adjacent_find(paths, std::greater_equal{}) != paths.end();
    std::set<NodePath> seen;
    std::erase_if(paths, [&](const NodePath& path) {
        return path.empty() || !find_node(json_, path) || (may_repeat && !seen.insert(path).second);
    });
    selected_ = std::move(paths);
}

void Document::toggle_selected(const NodePath& path) {
    std::vector<NodePath> paths = selected_;
    if (std::erase(paths, path) == 0) paths.push_back(path);
    select_all(std::move(paths));
}

} // namespace stage::editor
