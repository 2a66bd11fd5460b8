#include "tree/shape.hpp"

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

Affine to_parent(const Tree& tree, NodeIndex node) {
    const NodeRecord& record = tree[node];
    const Affine transform = posed(tree, record, pose_of(tree, node));
    if (record.parent != Tree::root) return transform;
    const float scale = tree.scale_of(record.scene);
    return Affine::scaling({scale, scale}) * transform;
}

Affine to_screen(const Tree& tree, NodeIndex node) {
    if (node == Tree::root) return {};
    const NodeIndex parent = tree[node].parent;
    return to_screen(tree, parent) * (Affine::translation(Vec2{} - tree.scroll_shift(parent)) * to_parent(tree, node));
}

} // namespace stage
