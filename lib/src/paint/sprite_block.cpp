#include "paint/sprite_block.hpp"

#include "base/turns.hpp"

namespace stage {
namespace {

Vec2 turned(Vec2 point, Vec2 heading) {
    return {heading.x * point.x - heading.y * point.y, heading.y * point.x + heading.x * point.y};
}

/// A choice that is no branch. `mask` is all ones or all zeros.
Vec2 choose(std::uint32_t mask, Vec2 ones, Vec2 zeros) {
    const auto of = [mask](float one, float zero) {
        return std::bit_cast<float>((std::bit_cast<std::uint32_t>(one) & mask) |
                                    (std::bit_cast<std::uint32_t>(zero) & ~mask));
    };
    return {of(ones.x, zeros.x), of(ones.y, zeros.y)};
}

} // namespace

void SpriteBlock::Crew::set(std::size_t i, NodeIndex node, Spaces::Row row, std::uint32_t quad, const SpriteRig& rig) {
    nodes[i] = node;
    rows[i] = row;
    quads[i] = quad;
    box.set(i, rig.box);
    origin.set(i, rig.origin);
    anchor[i] = rig.anchor;
    parent.set(i, rig.parent);
    start.set(i, rig.quad.position());
    size.set(i, rig.quad.size());
}

/// The sums are in the order in which placing and painting a node make them, so that they round alike.
[[gnu::always_inline]] inline void SpriteBlock::place_all(SpriteBlock& __restrict block, const Crew& __restrict crew) {
    for (std::size_t i = 0; i < room; ++i) {
        const Affine turn = rotation_by(block.rotation[i]);
        block.heading_.set(i, {turn.a, turn.b});
        block.turn_[i] = whole_turn_of(block.rotation[i]);
    }
    for (std::size_t i = 0; i < room; ++i) {
        const Vec2 heading = block.heading_[i];
        const Vec2 shift = crew.origin[i] * crew.anchor[i] - turned(crew.origin[i], heading);
        const Vec2 offset = crew.parent[i] + (crew.box[i] + block.position[i] + shift);
        const Vec2 upright = crew.start[i] + offset;
        const std::uint32_t is_upright = std::bit_cast<std::uint32_t>(block.rotation[i]) << 1 == 0 ? ~0U : 0;
        const Vec2 corner = choose(is_upright, upright, offset + turned(upright - offset, heading));
        const Vec2 reach = Vec2{1, 1} * (crew.size.x[i] + crew.size.y[i]);
        block.offset_.set(i, offset);
        block.corner_.set(i, corner);
        block.ink_start_.set(i, choose(is_upright, corner, corner - reach));
        block.ink_size_.set(i, choose(is_upright, crew.size[i], reach * 2));
    }
}

[[gnu::noinline]] void place_narrow(SpriteBlock& __restrict block, const SpriteBlock::Crew& __restrict crew) {
    SpriteBlock::place_all(block, crew);
}

#if defined(__x86_64__) && defined(__GNUC__) && !defined(_MSC_VER)
/// The same sums in registers twice as wide, where the processor has them.
[[gnu::target("avx2"), gnu::flatten]] void place_wide(SpriteBlock& __restrict block,
                                                      const SpriteBlock::Crew& __restrict crew) {
    SpriteBlock::place_all(block, crew);
}

void SpriteBlock::place(const Crew& crew) {
    __builtin_cpu_supports("avx2") ? place_wide(*this, crew) : place_narrow(*this, crew);
}
#else
void SpriteBlock::place(const Crew& crew) {
    place_narrow(*this, crew);
}
#endif

SpriteBlock::Column<std::uint32_t> SpriteBlock::inside(const Crew& crew, Spaces::Row row, const Rect& area) const {
    const Vec2 start = area.position();
    const Vec2 end{area.right(), area.bottom()};
    Column<std::uint32_t> flags;
    for (std::size_t i = 0; i < room; ++i) {
        const Vec2 at = corner_[i];
        flags[i] = (crew.rows[i] == row) & (at.x > start.x) & (at.x < end.x) & (at.y > start.y) & (at.y < end.y);
    }
    return flags;
}

} // namespace stage
