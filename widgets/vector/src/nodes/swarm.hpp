#pragma once

#include "nodes/art.hpp"

namespace stage::vector {

/// Particles that have one outline and obey the same forces.
class Swarm {
public:
    struct Kind {
        ParticleKind outline = ParticleKind::square;
        int circle_sides = 0;
        Stroke stroke;
        Halo halo;
        float drag = 0;
        float gravity = 0;
        float shrink = 1;

        bool operator==(const Kind&) const = default;
    };
    struct Birth {
        Mote mote;
        Vec2 velocity;
        float spin = 0;
        float life = 0;
    };

    explicit Swarm(Kind kind);

    const Kind& kind() const { return kind_; }
    std::size_t size() const { return motes_.size(); }
    void add(const Birth& birth);
    void advance(float seconds);
    void clear();
    void draw(Drawing& drawing, const Affine& to_node) const;

private:
    struct Course {
        Vec2 velocity;
        float spin;
        /// The share of its life that has gone, and that goes in a second.
        float spent;
        float pace;
        float first_size;
        float first_alpha;
    };

    Kind kind_;
    Geometry outline_;
    std::vector<Mote> motes_;
    std::vector<Course> courses_;
    /// Of their centers; and the largest size.
    Rect bounds_;
    float largest_ = 0;
};

} // namespace stage::vector
