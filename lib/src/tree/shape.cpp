#include "tree/shape.hpp"

#include <cmath>

namespace stage {
namespace {

Radii fitted(Radii radii, Vec2 size) {
    const float across = std::max(radii[0] + radii[1], radii[2] + radii[3]);
    const float down = std::max(radii[0] + radii[3], radii[1] + radii[2]);
    if (across <= size.x && down <= size.y) return radii;
    const float scale = size.x > 0 && size.y > 0 ? std::min(size.x / across, size.y / down) : 0;
    for (float& radius : radii) radius *= scale;
    return radii;
}

/// The size that the depth cue gives a node, over what it gave the node's parent.
float cue_scale(const Tree& tree, NodeIndex node) {
    const auto scale_of = [&](NodeIndex of) {
        if (tree[of].parent == Tree::root) return 1.0F;
        const WorldStyle& layer = tree[drawn_layer(tree, of)].look->world();
        return std::lerp(1.0F, layer.cue_scale, layer.cue_at(total_depth(tree, of)));
    };
    return scale_of(node) / scale_of(tree[node].parent);
}

/// The node's pose with what the world does to it.
Affine pose_to_parent(const Tree& tree, NodeIndex node) {
    const NodeRecord& record = tree[node];
    Pose pose = pose_of(tree, node);
    if (tree.world.has_cue && record.parent != Tree::root) {
        const float scale = cue_scale(tree, node);
        pose.scale_x *= scale;
        pose.scale_y *= scale;
    }
    const auto pin = record.look->own_world ? tree.world.pins.find(node) : tree.world.pins.end();
    if (pin == tree.world.pins.end()) return posed(tree, record, pose);
    if (!pin->second) return Affine::scaling({});
    const Affine transform = posed(tree, record, pose);
    const Vec2 origin = transform(origin_of(record, is_in_free_parent(tree, record)));
    return Affine::translation(*pin->second + Vec2{pose.x, pose.y} - origin) * transform;
}

} // namespace

RoundedRect rounded(const Rect& rect, const Corners& corners) {
    const float side = std::min(rect.width, rect.height);
    const Radii radii{corners.top_left.of(side), corners.top_right.of(side), corners.bottom_right.of(side),
                      corners.bottom_left.of(side)};
    return {rect, fitted(radii, rect.size())};
}

bool RoundedRect::contains(Vec2 point) const {
    if (!rect.contains(point)) return false;
    const Vec2 near = point - rect.position();
    const Vec2 far = rect.size() - near;
    const auto cut_off = [](float radius, float x, float y) {
        return x < radius && y < radius && (radius - x) * (radius - x) + (radius - y) * (radius - y) > radius * radius;
    };
    return !cut_off(radii[0], near.x, near.y) && !cut_off(radii[1], far.x, near.y) &&
           !cut_off(radii[2], far.x, far.y) && !cut_off(radii[3], near.x, far.y);
}

RoundedRect RoundedRect::inset(const Edges& widths, float basis) const {
    const float top = widths.top.of(basis);
    const float right = widths.right.of(basis);
    const float bottom = widths.bottom.of(basis);
    const float left = widths.left.of(basis);
    const Rect inner{rect.x + left, rect.y + top, std::max(rect.width - left - right, 0.0F),
                     std::max(rect.height - top - bottom, 0.0F)};
    if (!is_rounded()) return {inner};
    const auto less = [](float radius, float a, float b) { return std::max(radius - std::max(a, b), 0.0F); };
    return {inner, fitted({less(radii[0], top, left), less(radii[1], top, right), less(radii[2], bottom, right),
                           less(radii[3], bottom, left)},
                          inner.size())};
}

RoundedRect RoundedRect::grown(float by) const {
    RoundedRect outer{rect.grown(by), radii};
    for (float& radius : outer.radii) radius = radius > 0 ? std::max(radius + by, 0.0F) : 0;
    outer.radii = fitted(outer.radii, outer.rect.size());
    return outer;
}

NodeIndex drawn_layer(const Tree& tree, NodeIndex node) {
    for (; tree[node].parent != Tree::root; node = tree[node].parent) {
        if (const NodeIndex lift = lift_of(tree, node); lift != no_node) return lift;
    }
    return node;
}

float total_depth(const Tree& tree, NodeIndex node) {
    const NodeIndex parent = tree[node].parent;
    return parent == Tree::root ? 0 : total_depth(tree, parent) + pose_of(tree, node).depth;
}

Affine to_parent(const Tree& tree, NodeIndex node) {
    if (tree[node].parent == Tree::root) return layer_to_rows(tree, node) * pose_to_parent(tree, node);
    return pose_to_parent(tree, node);
}

Affine to_layer(const Tree& tree, NodeIndex node) {
    return content_to_layer(tree, tree[node].parent) * pose_to_parent(tree, node);
}

Affine content_to_layer(const Tree& tree, NodeIndex node) {
    if (node == Tree::root) return {};
    return to_layer(tree, node) * Affine::translation(Vec2{} - tree.scroll_shift(node));
}

Vec2 origin_in_layer(const Tree& tree, NodeIndex node) {
    const NodeRecord& record = tree[node];
    const bool free = is_in_free_parent(tree, record);
    // The usual case needs no sine.
    if (free && !record.look->own_world) {
        const Pose pose = pose_of(tree, node);
        return content_to_layer(tree, record.parent)(record.box.position() + Vec2{pose.x, pose.y});
    }
    return to_layer(tree, node)(origin_of(record, free));
}

Affine layer_to_rows(const Tree& tree, NodeIndex layer) {
    const float scale = is_world(tree[layer]) ? 1 : tree.scale_of(tree[layer].scene);
    return Affine::scaling({scale, scale});
}

Affine to_screen(const Tree& tree, NodeIndex node) {
    if (node == Tree::root) return {};
    const NodeIndex parent = tree[node].parent;
    const NodeIndex layer = parent == Tree::root ? node : lift_of(tree, node);
    if (layer == no_node)
        return to_screen(tree, parent) *
               (Affine::translation(Vec2{} - tree.scroll_shift(parent)) * to_parent(tree, node));
    const auto lens = tree.world.lenses.find(layer);
    return (lens != tree.world.lenses.end() ? lens->second : layer_to_rows(tree, layer)) * to_layer(tree, node);
}

} // namespace stage
