#include "paint/placement.hpp"

#include "base/scale_steps.hpp"

namespace stage {

using Change = Spaces::Change;

void Placement::update(NodeIndex node) {
    grow();
    place(node, {});
}

void Placement::release(NodeIndex node) {
    const Entry entry = std::exchange(nodes_[node], {});
    effects_ -= entry.has_effect;
    if (entry.owns_row) spaces_.remove(entry.place.row);
    if (entry.clip_row != Spaces::screen) spaces_.remove(entry.clip_row);
}

void Placement::set_shrinking(NodeIndex node, std::optional<float> texels_per_unit) {
    const Spaces::Row row = outer(node).row;
    if (spaces_.rows()[row].world != 0 && texels_per_unit) grow_to(shrinking_, node + 1);
    if (node >= shrinking_.size()) return;
    const float texels = texels_per_unit.value_or(0);
    shrinking_[node] = {texels, texels_per_unit ? halvings_for(texels / spaces_.raster_scale(row)) : -1};
}

bool Placement::suits_scale(NodeIndex node) const {
    if (node >= shrinking_.size()) return false;
    const auto [texels_per_unit, halvings] = shrinking_[node];
    return halvings_for(texels_per_unit / spaces_.raster_scale(outer(node).row)) == halvings;
}

bool Placement::needs_row(NodeIndex node, const Pose& pose, const Affine& transform) const {
    const NodeRecord& record = tree_[node];
    const ComputedStyle& style = record.style();
    const bool is_container = record.first_child != no_node;
    const WorldStyle& world = record.look->world();
    if (nodes_[node].is_group || fades_as_one(style, pose)) return true;
    if (record.look->own_world && (world.backdrop_blur > 0 || !world.layer.empty() || !world.follow.empty()))
        return true;
    if (record.parent == Tree::root || (is_container && is_tinted(style.paint, pose))) return true;
    // A pose that was once set keeps its row, so that passing through zero repaints nothing.
    if (tree_.locals(node).authored & local_pose && is_container) return true;
    const bool only_shifts = transform.a == 1 && transform.d == 1 && transform.upright();
    if (is_container) return !only_shifts || style.transform.x != 0 || style.transform.y != 0;
    if (only_shifts) return false;
    // The depth cue may have scaled it.
    const bool is_scaled =
        pose.scale_x != 1 || pose.scale_y != 1 || (tree_.world.has_cue && transform != posed(tree_, record, pose));
    return is_scaled || record.look->clips();
}

void Placement::note_effects(NodeIndex node, const Pose& pose) {
    const NodeRecord& record = tree_[node];
    const WorldStyle& world = record.look->world();
    Entry& entry = nodes_[node];
    entry.is_group = is_group(record, pose);
    const bool has_effect = entry.is_group || (record.look->own_world && !record.hidden() &&
                                               (world.backdrop_blur > 0 || world.sway != 0 || world.hdr == Hdr::on ||
                                                world.blur > 0 || world.fog_density > 0 || world.has_cue()));
    effects_ = effects_ - entry.has_effect + has_effect;
    entry.has_effect = has_effect;
}

Change Placement::write_row(NodeIndex node, const Pose& pose, const Affine& transform) {
    const NodeRecord& record = tree_[node];
    const Place parent = inner(record.parent);
    const NodeIndex lift = lift_of(tree_, node);
    const NodeIndex layer = record.parent == Tree::root ? node : lift;
    Space space = layer == no_node ? spaces_.rows()[parent.row] : spaces_.ground(tree_[layer].look->world().space);
    Affine to_space = Affine::translation(parent.offset) * transform;
    // A group is faded as its picture is laid down.
    float opacity = nodes_[node].is_group ? 1 : pose.opacity;
    if (lift != no_node) {
        to_space = layer_to_rows(tree_, lift) * to_layer(tree_, node);
        space.tint = spaces_.rows()[parent.row].tint;
        // It has left the pictures of the groups around it, but for that of the layer which it is drawn in.
        for (NodeIndex up = record.parent; up != Tree::root && up != lift; up = tree_[up].parent) {
            if (nodes_[up].is_group) opacity *= pose_of(tree_, up).opacity;
            if (lift_of(tree_, up) != no_node) break;
        }
    }
    const float scale = space.world != 0 ? world_.raster_scale(record.scene) : tree_.scale_of(record.scene);
    return spaces_.set_transform(outer(node).row, space, to_space, tint_of(record.style().paint, opacity), scale);
}

Spaces::Row Placement::add_row(NodeIndex owner) {
    for (NodeIndex up = tree_[owner].parent; up != no_node; up = tree_[up].parent) nodes_[up].has_rows_inside = true;
    return spaces_.add();
}

void Placement::place(NodeIndex node, Change above) {
    const NodeRecord& record = tree_[node];
    Entry& entry = nodes_[node];
    const Place old_outer = entry.place;
    const Place old_inner = inner(node);
    const bool had_row = entry.owns_row;

    const Place parent = inner(record.parent);
    const Affine transform = to_parent(tree_, node);
    const Pose pose = pose_of(tree_, node);
    const bool was_group = entry.is_group;
    note_effects(node, pose);
    const bool has_row = needs_row(node, pose, transform);
    Change change = above;
    if (has_row) {
        if (!had_row) entry.place = {add_row(node), {}};
        change = write_row(node, pose, transform);
    } else {
        if (had_row) spaces_.remove(entry.place.row);
        entry.place = {parent.row, parent.offset + Vec2{transform.tx, transform.ty}};
    }
    entry.owns_row = has_row;
    entry.is_rigged = false;

    if (record.look->clips()) {
        if (entry.clip_row == Spaces::screen) entry.clip_row = add_row(node);
        const Change inside = spaces_.set_clip(entry.clip_row, entry.place.row, entry.place.offset,
                                               padding_shape(record), tree_.scroll_shift(node));
        change = {change.moved || inside.moved, change.rescaled || inside.rescaled};
    } else if (entry.clip_row != Spaces::screen) {
        spaces_.remove(entry.clip_row);
        entry.clip_row = Spaces::screen;
    }

    if (keeps_placed) placed.push_back({node, change.moved});
    // What is lifted out of a group fades with it, although no row around it changes.
    if ((was_group || entry.is_group) && !tree_.world.lifts.empty()) change.moved = true;

    // A leaf with no row may have turned or faded where it stands.
    const bool is_baked_leaf = !has_row && record.first_child == no_node && record.is(Dirty::moved);
    const bool shifts_content = inner(node) != old_inner;
    const bool is_outgrown = change.rescaled && !suits_scale(node);
    const bool draws = record.look->draws() || record.look->clips() || record.states & focus_ring_bit;
    if (draws && (entry.place != old_outer || has_row != had_row || shifts_content || is_outgrown || is_baked_leaf ||
                  was_group != entry.is_group)) {
        tree_.mark(node, Dirty::paint);
    }
    tree_.clean(node, Dirty::moved);

    if (shifts_content) {
        for (const NodeIndex child : tree_.children(node)) place(child, change);
    } else if (change.rescaled || (change.moved && entry.has_rows_inside)) {
        for (const NodeIndex child : tree_.children(node)) {
            const Entry& inside = nodes_[child];
            const bool has_rows = inside.owns_row || inside.clip_row != Spaces::screen || inside.has_rows_inside;
            if (has_rows || (change.rescaled && (tree_[child].first_child != no_node || !suits_scale(child))))
                place(child, change);
        }
    }
}

} // namespace stage
