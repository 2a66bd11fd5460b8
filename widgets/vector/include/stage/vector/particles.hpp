#pragma once

// Nodes that move by themselves. Each handle reads as empty and ignores writes for a node of another type.
// Their other properties are listed in the manual, and set by name or as `Property<float>{"rate"}`.

#include <stage/vector/style.hpp>

namespace stage {

enum class ParticleKind : std::uint8_t { line, triangle, square, diamond, circle, cross, star };

/// A `_spread` is how far each particle may be from the value, either way.
struct Burst {
    /// In the emitter's units.
    Vec2 at = {};
    int count = 12;
    /// Each particle is one of these.
    std::vector<ParticleKind> kinds = {ParticleKind::square};
    int circle_sides = 10;
    /// The radius.
    float size = 6;
    float size_spread = 2;
    float speed = 90;
    float speed_spread = 40;
    /// Degrees clockwise from +x, and the arc about that.
    float angle = 0;
    float arc = 360;
    /// Spaces the directions evenly.
    bool even = false;
    float spawn_radius = 0;
    /// Up to this many degrees a second, either way.
    float spin = 170;
    float life = 1.2F;
    float life_spread = 0.4F;
    /// Speed falls by a factor of e in 1 / `drag` seconds.
    float drag = 0.4F;
    float gravity = 0;
    /// The last size, as a share of the first.
    float shrink = 1;
    Stroke stroke = {};
    /// The index goes on from burst to burst.
    ColorSource colors = {};
};

class Emitter {
public:
    explicit Emitter(Node node) : node_(node) {}

    /// What its properties say.
    Burst settings() const;
    void burst() const { burst(settings()); }
    /// Numbers that are not finite or are out of range are an error.
    Result<> burst(const Burst& burst) const;
    std::size_t size() const;
    void clear() const;

private:
    Node node_;
};

class Trail {
public:
    explicit Trail(Node node) : node_(node) {}

    /// A place in its layer, for a trail whose `samples_itself` is off.
    void push(Vec2 point) const;
    /// For a teleport, so that no ribbon is drawn across it.
    void clear() const;
    /// Oldest first.
    std::vector<Vec2> points() const;
    /// In place of the property `colors`.
    void set_colors(ColorSource colors) const;

private:
    Node node_;
};

enum class StarMode : std::uint8_t { drift, warp };

struct Star {
    /// Drifting: in the node's units. Warping: from the axis, before projection.
    float x = 0;
    float y = 0;
    /// Drifting: from 0, the nearest layer, to 1. Warping: its depth.
    float z = 0;
};

class Starfield {
public:
    explicit Starfield(Node node) : node_(node) {}

    /// To read or move; the view lasts until the next update or change of `star_count`.
    std::span<Star> stars() const;
    /// Where they are, in its units: its box or, if that is empty, what the views show.
    Rect area() const;
    void scatter() const;
    /// Runs over each star in each update, after it has moved.
    void on_each(std::function<void(Star&, float seconds)> step) const;
    /// Bends a warp's tunnel by an offset for each depth, from 0 at `star_near` to 1 at `star_far`, and time.
    void set_bend(std::function<Vec2(float depth, double time)> bend) const;
    /// In place of the property `colors`.
    void set_colors(ColorSource colors) const;

private:
    Node node_;
};

} // namespace stage
