#include "canvas/survey.hpp"

#include <stage/node_type.hpp>

#include <algorithm>

namespace stage::editor {
namespace {

constexpr Rect everywhere{-1e7F, -1e7F, 2e7F, 2e7F};
/// A node that is thinner than this, in pixels, is picked from as far.
constexpr float least_side = 3;

std::optional<Rect> own_reach(Node node) {
    Behavior* behavior = node.behavior();
    return behavior ? behavior->reach(node) : std::nullopt;
}

Rect clipped(const Rect& box, const Rect& clip) {
    if (encloses(clip, box)) return box;
    return spanning({std::max(box.x, clip.x), std::max(box.y, clip.y)},
                    {std::min(box.right(), clip.right()), std::min(box.bottom(), clip.bottom())});
}

bool is_thin(const Rect& bounds) {
    return std::min(bounds.width, bounds.height) < least_side;
}

bool covers(Node node, View view, Vec2 pixel) {
    const Vec2 point = inverted(to_pixels(view, node))(pixel);
    if (const std::optional<Rect> reach = own_reach(node))
        return reach->contains(point) && node.behavior()->hits(node, point);
    return box_of(node.rect().size()).contains(point);
}

/// Greater is in front, in a layer that sorts.
float rank_of(Node node) {
    float depth = 0;
    Node top = node;
    for (; node.parent(); node = node.parent()) {
        depth += node.get(prop::depth);
        top = node;
    }
    const Sort sort = node.get(prop::sort);
    if (sort == Sort::tree) return 0;
    return (sort == Sort::y ? top.to_layer()(origin_of(top, top.rect().size())).y : 0) - depth;
}

} // namespace

Survey::Survey(Scene scene, View view) : view_(view) {
    for (const Node layer : scene.layers()) {
        const bool in_world = is_in_world(layer);
        if (!layer.get(prop::visible) || (in_world && !shows(view, layer))) continue;
        add_children(layer, to_pixels(view, layer) * inverted(layer.to_layer()), in_world ? view.rect() : everywhere);
        layer_ends_.push_back(entries_.size());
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
        const Rect seen = is_seen ? clipped(bounds, clip) : Rect{everywhere.x, everywhere.y};
        entries_.push_back({node, seen});
        if (!is_leaf) add_children(node, layer_to_pixels, clips ? seen : clip);
        entries_[index].end = static_cast<std::uint32_t>(entries_.size());
    }
}

std::vector<Node> Survey::at(Vec2 pixel) const {
    std::vector<Node> nodes;
    std::size_t index = 0;
    for (const std::size_t end : layer_ends_) {
        std::vector<std::pair<float, Node>> ranked;
        for (; index < end; ++index) {
            const Entry& entry = entries_[index];
            if (!entry.bounds.grown(least_side).contains(pixel)) continue;
            if (is_thin(entry.bounds) ? !entry.bounds.empty()
                                      : entry.bounds.contains(pixel) && covers(entry.node, view_, pixel))
                ranked.emplace_back(rank_of(entry.node), entry.node);
        }
        std::ranges::stable_sort(ranked, {}, &std::pair<float, Node>::first);
        for (const auto& [rank, node] : ranked) nodes.push_back(node);
    }
    std::ranges::reverse(nodes);
    return nodes;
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
