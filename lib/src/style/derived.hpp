#pragma once

// What resolving a look and overlaying one have in common.

#include "tree/tree.hpp"

namespace stage {

inline bool is_mirrored(const ComputedStyle& style) {
    return style.inherited.mirror && style.inherited.direction == Direction::rtl;
}

/// Swaps left and right; a second call undoes it.
inline void mirror(ComputedStyle& style) {
    LayoutStyle& layout = style.layout;
    for (Edges* edges : {&layout.margin, &layout.padding, &layout.border_width}) std::swap(edges->left, edges->right);
    std::swap(layout.left, layout.right);
    Corners& radius = style.paint.radius;
    std::swap(radius.top_left, radius.top_right);
    std::swap(radius.bottom_left, radius.bottom_right);
}

inline bool has_box(const ComputedStyle& style) {
    const PaintStyle& paint = style.paint;
    return paint.background.paints() || paint.shadow.color.a != 0 ||
           (paint.outline_color.a != 0 && paint.outline_width > 0) ||
           (paint.border_color.a != 0 && style.layout.border_width != Edges{});
}

inline void derive_playing(Look& look) {
    const ComputedStyle& style = look.style;
    look.plays = false;
    look.turn = 0;
    if (style.custom.empty() || look.content() != Content::image) return;
    const std::optional<Value> facing = style.get(PropertyId::facing);
    look.plays = facing || style.get(PropertyId::frame) || !style.rare(PropertyId::sequence).empty();
    if (facing && style.get(PropertyId::projection) == to_value(Projection::top_down))
        look.turn = from_value<float>(*facing);
}

/// Works out what a look holds beside its style, but for what it names and its metrics.
inline void derive_drawing(Look& look) {
    ComputedStyle& style = look.style;
    look.own_world = style.gather_world(look.own_world);
    if (look.world().space == LayerSpace::world && style.layout.display != Display::none)
        style.layout.display = Display::free;
    derive_playing(look);
    look.has_box = has_box(style);
    const InheritedStyle& ink = style.inherited;
    const bool dresses_text = look.font && (ink.text_outline_width > 0 || ink.text_shadow.color.a != 0);
    const bool has_inner_outline = style.paint.outline_color.a != 0 && style.paint.outline_offset < 0;
    const std::array<bool, 6> pieces{look.has_box, look.picture != nullptr, look.font != nullptr,
                                     dresses_text, has_inner_outline,       look.type->spec.make_behavior != nullptr};
    look.overlaps = std::ranges::count(pieces, true) > 1;
}

/// How fast time runs for an animation of a living node. What animates a layer itself keeps real time, so that a paused
/// layer can fade, blur and ease back to speed.
inline double pace_of(const Tree& tree, NodeIndex node) {
    return tree.world.scales_time && tree[node].parent != Tree::root ? tree.time_scale(node) : 1;
}

/// The value of a property other than text, were the node to have this look.
inline Value value_in(const Look& look, const Tree& tree, NodeIndex node, PropertyId property,
                      const PropertyTable& table) {
    if (local_bit(property) & tree.locals(node).authored & ~look.overridden & local_pose)
        return tree.authored_pose(node, pose_index(property));
    return look.style.get(property).value_or(table[property].initial);
}

/// The same as it would be authored, which is before mirroring.
inline Value unmirrored_value_in(const Look& look, const Tree& tree, NodeIndex node, PropertyId property,
                                 const PropertyTable& table) {
    if (!is_mirrored(look.style)) return value_in(look, tree, node, property, table);
    Look unmirrored = look;
    mirror(unmirrored.style);
    return value_in(unmirrored, tree, node, property, table);
}

} // namespace stage
