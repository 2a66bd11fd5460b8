#include "canvas/markers.hpp"

#include <algorithm>
#include <utility>

namespace stage::editor {
namespace {

/// More would hide the scene. The rest are reached by a box, or from the hierarchy.
constexpr std::size_t most_markers = 1000;

bool needs_marker(Node node) {
    return node.parent() && node.rect().empty() && !node.first_child() && !node.is_generated();
}

bool is_shown(Node node) {
    for (; node; node = node.parent()) {
        if (!node.get(prop::visible) || node.get(prop::display) == Display::none) return false;
    }
    return true;
}

} // namespace

Markers::Markers(Document& document)
    : document_(document), listening_(document.listen([this](const Patch& patch) { hear(patch); })) {}

void Markers::hear(const Patch& patch) {
    const LiveScene& live = document_.live();
    const auto note = [&](const std::pair<Node, bool>& edit) {
        if (edit.first && (edited_.empty() || edited_.back() != edit)) edited_.push_back(edit);
    };
    const auto* inserted = std::get_if<InsertNodes>(&patch);
    const auto* moved = std::get_if<MoveNodes>(&patch);
    if (const auto* set = std::get_if<SetValue>(&patch)) {
        const std::string& key = set->path.front().key;
        if (key == "x" || key == "y") return;
        const Node node = live.node(set->node);
        // Any other key may have made the node anew.
        note({node, !node.get_value({key})});
    } else if (inserted || moved) {
        for (const NodePath& path : (inserted ? inserted->at : moved->to).paths()) note({live.node(path), true});
    }
}

void Markers::look_at(Node node, bool deep) {
    if (marked_.size() >= most_markers) return;
    if (needs_marker(node) && std::ranges::count(marked_, node) == 0) marked_.push_back(node);
    for (Node child = deep ? node.first_child() : Node{}; child; child = child.next_sibling()) look_at(child, true);
}

std::vector<Markers::Marker> Markers::shown() {
    const Scene scene = document_.live().scene();
    std::erase_if(marked_, [](Node node) { return !needs_marker(node); });
    // New tables can empty a node only by way of layout.
    const std::uint64_t laid_out = document_.stage().stats().nodes_laid_out;
    const bool has_new_boxes = std::exchange(laid_out_, laid_out) != laid_out;
    if (std::exchange(loads_, document_.live().table_loads()) != document_.live().table_loads() && has_new_boxes) {
        for (const Node layer : scene.layers()) look_at(layer, true);
    }
    for (const auto& [node, deep] : std::exchange(edited_, {})) look_at(node, deep);

    std::vector<Marker> markers;
    const std::vector<View> views = marked_.empty() ? std::vector<View>{} : World{scene}.views();
    for (const Node node : marked_) {
        if (!is_shown(node)) continue;
        if (!is_in_world(node)) {
            markers.push_back({node, node.bounds().center()});
            continue;
        }
        for (const View view : views) {
            const Vec2 pixel = bounds_in(view, node).center();
            if (shows(view, layer_of(node)) && view.rect().contains(pixel)) markers.push_back({node, pixel});
        }
    }
    return markers;
}

} // namespace stage::editor
