#include "world/standing.hpp"

#include "base/turns.hpp"

namespace stage {

Standing standing_under(const Tree& tree, NodeIndex node, const Standing& parent) {
    const NodeRecord& record = tree[node];
    const WorldStyle& style = record.look->world();
    const bool is_layer = record.parent == Tree::root;
    Standing standing = is_layer ? Standing{.layer = node} : parent;
    const NodeIndex lift = lift_of(tree, node);
    if (lift != no_node) {
        standing.layer = lift;
        standing.group = standing.swayer = no_node;
        standing.lifted = true;
    }
    if (style.sway != 0 && standing.swayer == no_node) standing.swayer = node;
    standing.emission += style.emission;
    // A group is one picture: it has one place in the order, and is in one lane.
    const bool is_free = standing.group == no_node;
    if (is_free && style.hdr != Hdr::automatic) standing.hdr = style.hdr;
    if (is_layer) return standing;

    const Pose pose = pose_of(tree, node);
    standing.depth += pose.depth;
    const Sort sort = tree[standing.layer].look->world().sort;
    if (sort == Sort::tree) {
        standing.rank = 0;
    } else if (lift != no_node || record.parent == standing.layer) {
        standing.rank = (sort == Sort::y ? origin_in_layer(tree, node).y : 0) - standing.depth;
    } else if (is_free) {
        standing.rank -= pose.depth;
    }
    if (is_group(record, pose)) standing.group = node;
    return standing;
}

Standing standing_of(const Tree& tree, NodeIndex node) {
    return node == Tree::root ? Standing{} : standing_under(tree, node, standing_of(tree, tree[node].parent));
}

float haze_of(const Tree& tree, NodeIndex node, const Standing& standing) {
    const WorldStyle& layer = tree[standing.layer].look->world();
    return layer.cue_haze == 0 || node == standing.layer ? 0 : layer.cue_haze * layer.cue_at(standing.depth);
}

Affine parent_to_rows(const Tree& tree, NodeIndex node, NodeIndex layer) {
    const NodeIndex parent = tree[node].parent;
    return parent == Tree::root ? Affine{} : layer_to_rows(tree, layer) * content_to_layer(tree, parent);
}

Sway sway_in_rows(const Tree& tree, NodeIndex swayer, NodeIndex layer) {
    const NodeRecord& record = tree[swayer];
    const WorldStyle& style = record.look->world();
    const Affine to_rows = parent_to_rows(tree, swayer, layer);
    const Rect box = (to_rows * to_parent(tree, swayer))(Rect{0, 0, record.box.width, record.box.height});
    const float amplitude = style.sway * std::hypot(to_rows.a, to_rows.b);
    // A degree a unit makes the swing run through a row of trees as a wave.
    Sway sway{.shift = amplitude,
              .phase = turn_of(style.sway_phase - origin_in_layer(tree, swayer).x),
              .speed = static_cast<std::uint16_t>(std::lround(style.sway_speed * Sway::period))};
    if (style.sway_from == SwayFrom::none || !(box.height > 0)) return sway;
    const bool is_rooted_below = style.sway_from == SwayFrom::bottom;
    sway.slope = (is_rooted_below ? -amplitude : amplitude) / box.height;
    sway.shift = -sway.slope * (is_rooted_below ? box.bottom() : box.y);
    return sway;
}

Rect swept(const Rect& rect, const Sway& sway) {
    const float reach =
        std::max(std::abs(sway.shift + sway.slope * rect.y), std::abs(sway.shift + sway.slope * rect.bottom()));
    return {rect.x - reach, rect.y, rect.width + 2 * reach, rect.height};
}

} // namespace stage
