// PaintPass: a sprite is a leaf whose one quad is its border box, or a command. When it has only moved, turned or
// faded, that quad is patched to what painting it again would give.
//
// Sprites go through in blocks, by three short loops, which a processor overlaps far better than one long one, and of
// which the compiler vectorizes the second.

#include "paint/paint_pass.hpp"

#include <stage/premultiplied.hpp>

namespace stage {

struct PaintPass::SpriteBlock {
    static constexpr std::size_t room = 64;
    using Column = std::array<float, room>;

    std::size_t size = 0;
    std::array<NodeIndex, room> nodes;
    std::array<Spaces::Row, room> rows;
    /// These are as `posed` has them, and the parent's offset in the row.
    Column x = {}, y = {}, rotation = {}, origin_x = {}, origin_y = {}, anchor = {}, parent_x = {}, parent_y = {};
    Column cosine, sine;

    /// Leaves each one's offset in its row in `x` and `y`.
    void pose() {
        for (std::size_t i = 0; i < room; ++i) {
            const Affine turn = rotation_by(rotation[i]);
            const Vec2 origin{origin_x[i], origin_y[i]};
            const Vec2 shift = origin * anchor[i] - turn(origin);
            x[i] = parent_x[i] + (x[i] + shift.x);
            y[i] = parent_y[i] + (y[i] + shift.y);
            cosine[i] = turn.a;
            sine[i] = turn.b;
        }
    }
};

bool PaintPass::is_sprite(NodeIndex node, std::span<const Quad> quads) const {
    const NodeRecord& record = tree_[node];
    const Look& look = *record.look;
    if (quads.size() != 1 || look.font || look.clips() || look.overlaps) return false;
    if (placement_.owns_row(node) || record.states & focus_ring_bit || look.style.paint.outline_color.a != 0 ||
        look.type->is_light)
        return false;
    if (look.type->spec.make_behavior) return quads[0].kind() == QuadKind::command;
    const Rect box = Rect{0, 0, record.box.width, record.box.height}.moved(placement_.outer(node).offset);
    return quads[0].kind() != QuadKind::shadow && quads[0].rect == box;
}

/// It does not matter if a node around it is yet to be placed: that paints the sprite again if it must.
[[gnu::always_inline]] inline bool PaintPass::take_sprite(NodeIndex node, SpriteBlock& block) {
    const NodeRecord& record = tree_[node];
    if (!placement_.is_sprite(node) || !record.alive() || record.is(Dirty::paint) || record.first_child != no_node)
        return false;
    const Pose pose = pose_of(tree_, node);
    const Place parent = placement_.inner(record.parent);
    if (pose.scale_x != 1 || pose.scale_y != 1 || parent.row != placement_.outer(node).row) return false;
    if (tree_.world.has_cue && !(composer_ && composer_->planes.is_plain(node))) return false;

    // What was opaque and still is has the color that it had.
    Quad& quad = store_.at(store_.first_of(node));
    if (pose.opacity != 1 || quad.color.a != 255) {
        const PaintStyle& style = record.style().paint;
        if (fades_as_one(record.style(), pose)) return false;
        const Color color = quad.kind() == QuadKind::box ? premultiplied(style.background.color()) : rgb(0xffffff);
        quad.color = is_tinted(style, pose) ? tinted(color, tint_of(style, pose.opacity)) : color;
    }
    tree_.clean(node, Dirty::moved);

    const bool free = is_in_free_parent(tree_, record);
    const Vec2 origin = origin_of(record, free);
    const std::size_t i = block.size++;
    block.nodes[i] = node;
    block.rows[i] = parent.row;
    block.x[i] = record.box.x + pose.x;
    block.y[i] = record.box.y + pose.y;
    block.rotation[i] = pose.rotation;
    block.origin_x[i] = origin.x;
    block.origin_y[i] = origin.y;
    block.anchor[i] = free ? 0 : 1;
    block.parent_x[i] = parent.offset.x;
    block.parent_y[i] = parent.offset.y;
    return true;
}

void PaintPass::move_block(SpriteBlock& block) {
    block.pose();
    Planes* planes = composer_ ? &composer_->planes : nullptr;
    const std::span<const Space> rows = spaces_.rows();
    Range run;
    for (std::size_t i = 0; i < block.size; ++i) {
        const NodeIndex node = block.nodes[i];
        const Vec2 offset{block.x[i], block.y[i]};
        placement_.move_sprite(node, offset);
        const std::uint32_t index = store_.first_of(node);
        Quad& quad = store_.at(index);
        Vec2 corner = offset;
        if (quad.kind() == QuadKind::command) {
            const Affine turn{block.cosine[i], block.sine[i], -block.sine[i], block.cosine[i]};
            corner = command_corners_[node] + offset;
            if (block.rotation[i] != 0) corner = offset + turn(corner - offset);
        }
        if (!damage_.is_total()) damage({&quad, 1}, false);
        const Vec2 size = quad.rect.size();
        const std::uint16_t turn = turn_of(block.rotation[i]);
        quad.rect.x = corner.x;
        quad.rect.y = corner.y;
        quad.turn = turn;
        if (!damage_.is_total()) damage({&quad, 1}, false);

        // Loose, as the exact bounds of a turned quad cost more than all the rest.
        const Rect ink =
            turn == 0 ? Rect{corner.x, corner.y, size.x, size.y} : Rect{corner.x, corner.y}.grown(size.x + size.y);
        const Space& space = rows[block.rows[i]];
        if (space.world == 0) spaces_.add_ink(block.rows[i], ink);
        if (planes && planes->is_plain(node)) {
            planes->move_sprite(node, ink, space);
        } else if (planes) {
            placement_.placed.push_back({node, false});
        }
        // The batches stay, as the quad's kind, row and texture do.
        if (index != run.first + run.count) changed_.add(std::exchange(run, {index, 0}));
        ++run.count;
    }
    changed_.add(run);
    visits += std::exchange(block.size, 0);
}

/// Leaves the other nodes in the queue.
void PaintPass::move_sprites() {
    // Past this many, working out the damage costs more than it is likely to save.
    constexpr std::size_t max_damaging = 512;
    std::vector<NodeIndex>& queue = tree_.queues.moved;
    if (std::ranges::none_of(queue, [&](NodeIndex node) { return placement_.is_sprite(node); })) return;
    SpriteBlock block;
    std::size_t kept = 0;
    std::size_t moved = 0;
    for (const NodeIndex node : queue) {
        if (!take_sprite(node, block)) queue[kept++] = node;
        if (block.size < SpriteBlock::room) continue;
        moved += block.size;
        if (moved == max_damaging) damage_.add_all();
        move_block(block);
    }
    if (block.size > 0) move_block(block);
    queue.resize(kept);
}

} // namespace stage
