// PaintPass: a sprite is a leaf whose one quad is its border box. When it has only moved, turned or faded, that quad
// is patched to what painting it again would give.

#include "base/premultiplied.hpp"
#include "paint/paint_pass.hpp"

namespace stage {

bool PaintPass::is_sprite(NodeIndex node, std::span<const Quad> quads) const {
    const NodeRecord& record = tree_[node];
    const Look& look = *record.look;
    if (quads.size() != 1 || look.font || look.type->spec.make_behavior || look.clips() || look.overlaps) return false;
    if (placement_.owns_row(node) || record.states & focus_ring_bit || look.style.paint.outline_color.a != 0 ||
        look.type->is_light)
        return false;
    const Rect box = Rect{0, 0, record.box.width, record.box.height}.moved(placement_.outer(node).offset);
    return quads[0].kind() != QuadKind::shadow && quads[0].rect == box;
}

/// It does not matter if a node around it is yet to be placed: that paints the sprite again if it must.
[[gnu::always_inline]] inline bool PaintPass::move_sprite(NodeIndex node) {
    const NodeRecord& record = tree_[node];
    if (!placement_.is_sprite(node) || !record.alive() || record.is(Dirty::paint) || record.first_child != no_node)
        return false;
    const ComputedStyle& style = record.style();
    const Pose pose = pose_of(tree_, node);
    if (pose.scale_x != 1 || pose.scale_y != 1 || fades_as_one(style, pose)) return false;
    const Place parent = placement_.inner(record.parent);
    if (parent.row != placement_.outer(node).row) return false;
    const bool is_plain = !composer_ || composer_->planes.is_plain(node);
    if (tree_.world.has_cue && (!composer_ || !is_plain)) return false;

    const Affine transform = posed(tree_, record, pose);
    const Vec2 offset = parent.offset + Vec2{transform.tx, transform.ty};
    placement_.move_sprite(node, offset);
    tree_.clean(node, Dirty::moved);

    Quad& quad = store_.at(store_.first_of(node));
    if (!damage_.is_total()) damage({&quad, 1}, false);
    const Rect rect = Rect{0, 0, quad.rect.width, quad.rect.height}.moved(offset);
    const Color color = quad.kind() == QuadKind::box ? premultiplied(style.paint.background.color()) : rgb(0xffffff);
    quad.rect = rect;
    quad.turn = turn_of(pose.rotation);
    quad.color = is_tinted(style.paint, pose) ? tinted(color, tint_of(style.paint, pose.opacity)) : color;
    if (!damage_.is_total()) damage({&quad, 1}, false);
    // Loose, as the exact bounds of a turned quad cost more than all the rest.
    const Rect ink = quad.turn == 0 ? rect : Rect{rect.x, rect.y}.grown(rect.width + rect.height);
    spaces_.add_ink(parent.row, ink);
    if (!is_plain) {
        placement_.placed.push_back({node, false});
    } else if (composer_) {
        composer_->planes.move_sprite(node, ink, spaces_.rows()[parent.row]);
    }
    return true;
}

/// Leaves the other nodes in the queue.
void PaintPass::move_sprites() {
    // Past this many, working out the damage costs more than it is likely to save.
    constexpr std::size_t max_damaging = 512;
    std::vector<NodeIndex>& queue = tree_.queues.moved;
    std::size_t kept = 0;
    std::size_t moved = 0;
    Range run;
    for (const NodeIndex node : queue) {
        if (!move_sprite(node)) {
            queue[kept++] = node;
            continue;
        }
        if (++moved == max_damaging) damage_.add_all();
        // The batches stay, as the quad's kind, row and texture do.
        const std::uint32_t index = store_.first_of(node);
        if (index != run.first + run.count) changed_.add(std::exchange(run, {index, 0}));
        ++run.count;
    }
    changed_.add(run);
    visits += moved;
    queue.resize(kept);
}

} // namespace stage
