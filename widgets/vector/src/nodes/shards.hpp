#pragma once

#include "nodes/art.hpp"

namespace stage::vector {

/// The segments of a shattered outline, each drifting and turning about its own middle.
class Shards {
public:
    struct Throw {
        /// What they fly away from, and how far from that the farthest segment is.
        Vec2 center;
        float radius = 0;
        float speed = 0;
        float spin = 0;
        float life = 0;
        float drag = 0;
    };

    Shards(const Geometry& whole, const Throw& how, Chance& chance);

    /// Says whether any is left.
    bool advance(double seconds);
    void draw(Drawing& drawing, Vec2 shift) const;
    std::size_t size() const;

private:
    struct Shard {
        Vec2 middle;
        float half_length = 0;
        Vec2 velocity;
        float spin = 0;
        float life = 0;
    };

    Geometry geometry_;
    std::vector<Shard> shards_;
    float drag_;
    double age_ = 0;
};

} // namespace stage::vector
