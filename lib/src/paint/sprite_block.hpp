#pragma once

#include "paint/spaces.hpp"

namespace stage {

/// All but the pose that says where a sprite's quad goes.
struct SpriteRig {
    /// These two are as `posed` has them.
    Vec2 box;
    Vec2 origin;
    /// 1 where the origin stays as layout put it, and 0 in a free parent.
    float anchor = 0;
    /// The parent's offset in the row.
    Vec2 parent;
    /// Of the quad, in the node's own units.
    Rect quad;
};

/// Moving sprites go through in blocks, by short loops, which a processor overlaps far better than one long one. The
/// compiler vectorizes those here, which always take the whole room.
class SpriteBlock {
public:
    static constexpr std::size_t room = 64;
    template <class T>
    using Column = std::array<T, room>;
    struct Points {
        Column<float> x = {};
        Column<float> y = {};

        Vec2 operator[](std::size_t i) const { return {x[i], y[i]}; }
        void set(std::size_t i, Vec2 point) {
            x[i] = point.x;
            y[i] = point.y;
        }
    };

    /// The sprites of one block. A game moves the same ones in the same order in most frames, so these are kept.
    struct Crew {
        Column<NodeIndex> nodes = {};
        Column<Spaces::Row> rows = {};
        Column<std::uint32_t> quads = {};
        Points box, origin, parent, start, size;
        Column<float> anchor = {};

        void set(std::size_t i, NodeIndex node, Spaces::Row row, std::uint32_t quad, const SpriteRig& rig);
    };

    Points position;
    Column<float> rotation = {};

    /// Works out what the rest give.
    void place(const Crew& crew);
    /// Of the node and of its quad, in their row.
    Vec2 offset(std::size_t i) const { return offset_[i]; }
    Vec2 corner(std::size_t i) const { return corner_[i]; }
    std::uint16_t turn(std::size_t i) const { return static_cast<std::uint16_t>(turn_[i]); }
    /// Loose, as the exact bounds of a turned quad cost more than all the rest.
    Rect ink(std::size_t i) const { return {ink_start_.x[i], ink_start_.y[i], ink_size_.x[i], ink_size_.y[i]}; }
    /// For each, whether its quad starts in that row and area.
    Column<std::uint32_t> inside(const Crew& crew, Spaces::Row row, const Rect& area) const;

private:
    static void place_all(SpriteBlock& __restrict block, const Crew& __restrict crew);
    friend void place_wide(SpriteBlock& __restrict block, const Crew& __restrict crew);
    friend void place_narrow(SpriteBlock& __restrict block, const Crew& __restrict crew);

    /// The cosine and the sine.
    Points heading_;
    Points offset_, corner_, ink_start_, ink_size_;
    Column<std::uint32_t> turn_ = {};
};

} // namespace stage
