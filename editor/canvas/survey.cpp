#include "canvas/survey.hpp"

#include <stage/node_type.hpp>

#include <algorithm>

namespace stage::editor {
namespace {

constexpr Rect everywhere{-1e7F, -1e7F, 2e7F, 2e7F};

std::optional<Rect> own_reach(Node node) {
    Behavior* behavior = node.behavior();
    return behavior ? behavior->reach(node) : std::nullopt;
}

} // namespace

Survey::Survey(Scene scene, View view) {
    for (const Node layer : scene.layers()) {
        const bool in_world = is_in_world(layer);
        if (!layer.get(prop::visible) || (in_world && !shows(view, layer))) continue;
        add_children(layer, to_pixels(view, layer) * inverted(layer.to_layer()), in_world ? view.rect() : everywhere);
    }
}

void Survey::add_children(Node parent, const Affine& layer_to_pixels, const Rect& clip) {
    for (Node node = parent.first_child(); node; node = node.next_sibling()) {
        const Rect box = own_reach(node).value_or(box_of(node.rect().size()));
        const Rect bounds = (layer_to_pixels * node.to_layer())(box);
        const bool is_seen = touches(bounds, clip);
        const bool is_leaf = !node.first_child();
        if ((is_leaf && !is_seen) || !node.get(prop::visible)) continue;
        if (box.empty() && node.get(prop::display) == Display::none) continue;
        const bool clips = !is_leaf && node.get(prop::overflow) != Overflow::visible;
        if (clips && !is_seen) continue;

        const std::size_t index = entries_.size();
        const Rect seen = !is_seen                 ? Rect{everywhere.x, everywhere.y}
                          : encloses(clip, bounds) ? bounds
                                                   : intersection(bounds, clip);
        entries_.push_back({node, seen});
        if (!is_leaf) add_children(node, layer_to_pixels, clips ? seen : clip);
        entries_[index].end = static_cast<std::uint32_t>(entries_.size());
    }
}

std::vector<Node> Survey::boxed(Vec2 from, Vec2 to) const {
    const Rect box = spanning(from, to);
    std::vector<Node> nodes;
    for (std::size_t index = 0; index < entries_.size();) {
        const Entry& entry = entries_[index++];
        if (!touches(box, entry.bounds) || entry.node.is_generated()) continue;
        const bool is_whole = entry.end == index || entries_[index].node.is_generated();
        const bool is_taken = is_whole ? !entry.bounds.contains(from) : encloses(box, entry.bounds);
        if (!is_taken) continue;
        nodes.push_back(entry.node);
        index = entry.end;
    }
    return nodes;
}

} // namespace stage::editor
