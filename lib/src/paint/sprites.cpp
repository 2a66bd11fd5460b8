// PaintPass: a sprite is a leaf whose one quad is its border box, or a command. When it has only moved, turned, faded
// or changed its background color, that quad is patched to what painting it again would give.

#include "base/column.hpp"
#include "paint/paint_pass.hpp"

#include <stage/premultiplied.hpp>

#include <numeric>

namespace stage {
namespace {

/// Past this many sprites, working out the damage costs more than it is likely to save.
constexpr std::size_t max_damaging = 512;

/// Gathers the indices of patched quads into runs.
class Runs {
public:
    explicit Runs(ChangedRanges& changed) : changed_(changed) {}
    ~Runs() { changed_.add({first_, end_ - first_}); }
    Runs(const Runs&) = delete;
    Runs& operator=(const Runs&) = delete;

    void add(std::uint32_t index) {
        if (index != end_) [[unlikely]] {
            changed_.add({first_, end_ - first_});
            first_ = index;
        }
        end_ = index + 1;
    }

private:
    ChangedRanges& changed_;
    std::uint32_t first_ = 0;
    std::uint32_t end_ = 0;
};

} // namespace

bool PaintPass::is_sprite(NodeIndex node, std::span<const Quad> quads) const {
    const NodeRecord& record = tree_[node];
    const Look& look = *record.look;
    if (quads.size() != 1 || look.font || look.clips() || look.overlaps) return false;
    if (placement_.owns_row(node) || record.states & focus_ring_bit || look.style.paint.outline_color.a != 0 ||
        look.type->is_light)
        return false;
    // One with a mask or the like is no group only for as long as it is faded right out.
    if (look.own_world && is_group(record, {0, 0, 0, 1, 1, 1, 0})) return false;
    if (look.type->spec.make_behavior) return quads[0].kind() == QuadKind::command;
    const Rect box = Rect{0, 0, record.box.width, record.box.height}.moved(placement_.outer(node).offset);
    return quads[0].kind() != QuadKind::shadow && quads[0].rect == box;
}

[[gnu::always_inline]] inline bool PaintPass::recolor(NodeIndex node) {
    const NodeRecord& record = tree_[node];
    if (!placement_.is_sprite(node) || record.is(Dirty::paint) || record.first_child != no_node) return false;
    const PaintStyle& style = record.style().paint;
    const Pose pose = pose_of(tree_, node);
    if (fades_as_one(record.style(), pose)) return false;
    Quad& quad = store_.at(store_.first_of(node));
    const Color color = quad.kind() == QuadKind::box ? premultiplied(style.background.color()) : rgb(0xffffff);
    quad.color = is_tinted(style, pose) ? tinted(color, tint_of(style, pose.opacity)) : color;
    if (!damage_.is_total()) damage({&quad, 1}, false);
    return true;
}

void PaintPass::recolor_sprites() {
    Runs runs{changed_};
    std::size_t patched = 0;
    for (const auto [node, otherwise] : tree_.queues.recolored) {
        if (!tree_[node].alive()) continue;
        if (recolor(node)) {
            runs.add(store_.first_of(node));
            if (++patched == max_damaging) damage_.add_all();
        } else {
            tree_.mark(node, otherwise);
        }
    }
    visits += patched;
    tree_.queues.recolored.clear();
}

/// It does not matter if a node around it is yet to be placed: that places the sprite again if it must.
std::optional<Pose> PaintPass::rig(NodeIndex node) {
    const NodeRecord& record = tree_[node];
    if (!placement_.is_sprite(node) || !record.alive() || record.is(Dirty::paint) || record.first_child != no_node)
        return std::nullopt;
    const Pose pose = pose_of(tree_, node);
    const Place parent = placement_.inner(record.parent);
    if (pose.scale_x != 1 || pose.scale_y != 1 || parent.row != placement_.outer(node).row) return std::nullopt;
    if (tree_.world.has_cue && !(composer_ && composer_->planes.is_plain(node))) return std::nullopt;
    // What was opaque and still is has the color that it had.
    if ((pose.opacity != 1 || store_.at(store_.first_of(node)).color.a != 255) && !recolor(node)) return std::nullopt;

    const bool free = is_in_free_parent(tree_, record);
    grow_to(rigs_, node + 1);
    const Quad& quad = store_.at(store_.first_of(node));
    const Vec2 corner = quad.kind() == QuadKind::command ? rigs_[node].quad.position() : Vec2{};
    rigs_[node] = {record.box.position(),
                   origin_of(record, free),
                   free ? 0.0F : 1.0F,
                   parent.offset,
                   {corner.x, corner.y, quad.rect.width, quad.rect.height}};
    const auto is_authored = [&](std::size_t i) { return pose[i] == tree_.authored_pose(node, i); };
    placement_.set_rigged(node, tree_.has_pose(node) && !(record.look->overridden & local_pose) &&
                                    record.look->turn == 0 && is_authored(0) && is_authored(1) && is_authored(2));
    return pose;
}

void PaintPass::move_block(const SpriteBlock::Crew& crew, std::size_t size) {
    SpriteBlock& block = *sprite_block_;
    const auto damage_each = [&] {
        for (std::size_t i = 0; i < size && !damage_.is_total(); ++i) damage(store_.of(crew.nodes[i]), false);
    };
    block.place(crew);
    damage_each();
    // The batches stay, as the quad's kind, row and texture do.
    Runs runs{changed_};
    for (std::size_t i = 0; i < size; ++i) {
        const NodeIndex node = crew.nodes[i];
        const Vec2 corner = block.corner(i);
        const std::uint32_t index = crew.quads[i];
        Quad& quad = store_.at(index);
        quad.rect.x = corner.x;
        quad.rect.y = corner.y;
        quad.turn = block.turn(i);
        placement_.move_sprite(node, block.offset(i));
        runs.add(index);
    }
    damage_each();
    bound_block(crew, size);
    visits += size;
}

void PaintPass::bound_block(const SpriteBlock::Crew& crew, std::size_t size) {
    const SpriteBlock& block = *sprite_block_;
    std::array<std::uint8_t, SpriteBlock::room> others;
    std::size_t other_count = 0;
    Planes* planes = composer_ ? &composer_->planes : nullptr;
    const Space& first = spaces_.rows()[crew.rows[0]];
    if (planes && first.world != 0 && first.to_screen == Affine{}) {
        const Planes::Calm calm = planes->calm_around(crew.nodes[0]);
        const auto is_inside = block.inside(crew, crew.rows[0], calm.area);
        for (std::size_t i = 0; i < size; ++i) {
            if (!is_inside[i] || !planes->move_calmly(crew.nodes[i], block.ink(i), calm)) others[other_count++] = i;
        }
    } else {
        std::iota(others.begin(), others.end(), 0);
        other_count = size;
    }
    for (const std::size_t i : std::span{others}.first(other_count)) {
        const Space& space = spaces_.rows()[crew.rows[i]];
        if (space.world == 0) spaces_.add_ink(crew.rows[i], block.ink(i));
        if (planes && !planes->move_sprite(crew.nodes[i], block.ink(i), space))
            placement_.placed.push_back({crew.nodes[i], false});
    }
}

/// Takes the next sprites from `queue`, and leaves other nodes at `kept`. The first `known` of the crew are from the
/// last run. Gives how many it took.
std::size_t PaintPass::fill_block(SpriteBlock::Crew& crew, std::size_t known, std::span<const NodeIndex>& queue,
                                  NodeIndex*& kept) {
    SpriteBlock& block = *sprite_block_;
    std::size_t size = 0;
    const NodeIndex* next = queue.data();
    const NodeIndex* const end = next + queue.size();
    while (next != end && size < SpriteBlock::room) {
        const NodeIndex node = *next++;
        bool is_known = false;
        if (placement_.is_rigged(node) && !tree_[node].is(Dirty::refitted | Dirty::paint)) [[likely]] {
            block.position.set(size, {tree_.authored_pose(node, 0), tree_.authored_pose(node, 1)});
            block.rotation[size] = tree_.authored_pose(node, 2);
            is_known = size < known && crew.nodes[size] == node;
        } else if (const std::optional<Pose> pose = rig(node)) {
            block.position.set(size, {pose->x, pose->y});
            block.rotation[size] = pose->rotation;
        } else {
            *kept++ = node;
            continue;
        }
        tree_.clean(node, Dirty::moved);
        if (!is_known) crew.set(size, node, placement_.outer(node).row, store_.first_of(node), rigs_[node]);
        ++size;
    }
    queue = {next, end};
    return size;
}

/// Leaves the other nodes in the queue.
void PaintPass::move_sprites() {
    std::vector<NodeIndex>& queue = tree_.queues.moved;
    if (std::ranges::none_of(queue, [&](NodeIndex node) { return placement_.is_sprite(node); })) return;
    placement_.grow();
    if (!sprite_block_) sprite_block_ = std::make_unique<SpriteBlock>();
    std::span<const NodeIndex> rest{queue};
    NodeIndex* kept = queue.data();
    const std::size_t known = std::exchange(crew_size_, 0);
    while (!rest.empty()) {
        const std::size_t index = crew_size_ / SpriteBlock::room;
        if (index == crews_.size()) crews_.emplace_back();
        const std::size_t size = fill_block(crews_[index], known - std::min(known, crew_size_), rest, kept);
        crew_size_ += size;
        if (crew_size_ == max_damaging) damage_.add_all();
        if (size > 0) move_block(crews_[index], size);
    }
    queue.resize(static_cast<std::size_t>(kept - queue.data()));
}

} // namespace stage
