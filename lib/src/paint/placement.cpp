#include "paint/placement.hpp"

#include "base/column.hpp"

namespace stage {

using Change = Spaces::Change;

void Placement::update(NodeIndex node) {
    grow_to(nodes_, tree_.size());
    place(node, Change::none);
}

void Placement::release(NodeIndex node) {
    const Entry entry = std::exchange(nodes_[node], {});
    if (entry.owns_row) spaces_.remove(entry.place.row);
    if (entry.clip_row != Spaces::screen) spaces_.remove(entry.clip_row);
}

bool Placement::needs_row(NodeIndex node, const Affine& transform) const {
    const NodeRecord& record = tree_[node];
    const ComputedStyle& style = record.style();
    const bool is_container = record.first_child != no_node;
    const Pose pose = pose_of(tree_, node);
    const auto [x, y, rotation, scale_x, scale_y, opacity] = pose;
    if (fades_as_one(style, pose)) return true;
    if (record.parent == Tree::root || (is_container && is_tinted(style.paint, pose))) return true;
    // A pose that was once set keeps its row, so that passing through zero repaints nothing.
    if (tree_.locals(node).authored & local_pose && is_container) return true;
    const bool only_shifts = transform.a == 1 && transform.d == 1 && transform.upright();
    if (is_container) return !only_shifts || style.transform.x != 0 || style.transform.y != 0;
    if (only_shifts) return false;
    return scale_x != 1 || scale_y != 1 || record.look->clips();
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
    const bool has_row = needs_row(node, transform);
    Change change = above;
    if (has_row) {
        if (!had_row) entry.place = {add_row(node), {}};
        change =
            spaces_.set_transform(entry.place.row, parent.row, Affine::translation(parent.offset) * transform,
                                  tint_of(record.style().paint, pose_of(tree_, node)), tree_.scale_of(record.scene));
    } else {
        if (had_row) spaces_.remove(entry.place.row);
        entry.place = {parent.row, parent.offset + Vec2{transform.tx, transform.ty}};
    }
    entry.owns_row = has_row;

    if (record.look->clips()) {
        if (entry.clip_row == Spaces::screen) entry.clip_row = add_row(node);
        change = std::max(change, spaces_.set_clip(entry.clip_row, entry.place.row, entry.place.offset,
                                                   padding_shape(record), tree_.scroll_shift(node)));
    } else if (entry.clip_row != Spaces::screen) {
        spaces_.remove(entry.clip_row);
        entry.clip_row = Spaces::screen;
    }

    // A leaf with no row may have turned or faded where it stands.
    const bool is_baked_leaf = !has_row && record.first_child == no_node && record.is(Dirty::moved);
    const bool shifts_content = inner(node) != old_inner || change == Change::rescaled;
    const bool draws = record.look->draws() || record.look->clips() || record.states & focus_ring_bit;
    if (draws && (entry.place != old_outer || has_row != had_row || shifts_content || is_baked_leaf)) {
        tree_.mark(node, Dirty::paint);
    }
    tree_.clean(node, Dirty::moved);

    if (shifts_content) {
        for (const NodeIndex child : tree_.children(node)) place(child, change);
    } else if (change == Change::moved && entry.has_rows_inside) {
        for (const NodeIndex child : tree_.children(node)) {
            const Entry& inside = nodes_[child];
            if (inside.owns_row || inside.clip_row != Spaces::screen || inside.has_rows_inside) place(child, change);
        }
    }
}

} // namespace stage
