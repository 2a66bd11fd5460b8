#pragma once

#include "art/drawing.hpp"

#include <stage/vector.hpp>

#include <algorithm>
#include <cmath>
#include <list>
#include <utility>

namespace stage::vector {

class Art;

/// SplitMix64: the same numbers on every platform, which the standard's distributions do not give.
class Chance {
public:
    explicit Chance(std::uint64_t seed = 0) : state_(seed) {}

    std::function<float()> generator;

    /// From 0 up to 1.
    float share();
    /// From -1 up to 1.
    float either_way() { return 2 * share() - 1; }

private:
    std::uint64_t state_;
};

/// What all the line art of a stage shares.
struct Studio {
    Stage* stage = nullptr;
    Chance chance;
    Halo halo;
    /// The index that color sources are at.
    std::uint64_t particles_born = 0;
    std::uint64_t outlines_packed = 0;
    /// Particles and stars.
    std::size_t specks = 0;
    /// Oldest first.
    std::list<Art*> works;
};

/// The behaviour of every node of line art.
class Art : public Behavior {
public:
    explicit Art(std::shared_ptr<Studio> studio);
    ~Art() override;
    Art(const Art&) = delete;
    Art& operator=(const Art&) = delete;

    /// The node's behaviour, if it is of this type, with the node's present properties.
    template <class T>
    static T* of(Node node) {
        // Reading any property settles them all.
        node.get(prop::visible);
        Behavior* behavior = node.type() == T::type_name ? node.behavior() : nullptr;
        return static_cast<T*>(behavior);
    }

    void changed(Node node) final;
    void paint(Node node, Canvas& canvas) final;
    /// What drifts over a screen is scenery.
    std::optional<Rect> reach(Node /*node*/) override { return Rect{}; }

    Node node() const { return node_; }
    virtual void count(VectorArt::Counts& counts) const;

protected:
    /// Reads the node's properties.
    virtual void read(Node node) = 0;
    /// Adds what it shows to `drawing_`, which is empty.
    virtual void draw(Node node) = 0;
    void add(const Geometry& geometry, const Affine& to_node = {}, float alpha = 1);
    /// Sets how many particles or stars it has to `wanted`, or to what the stage has room for, and gives that.
    std::size_t claim_specks(std::size_t wanted);

    std::shared_ptr<Studio> studio_;
    Drawing drawing_;

private:
    Node node_;
    std::list<Art*>::iterator place_;
    std::uint32_t serial_ = 0;
    std::size_t specks_ = 0;
};

/// Holds, and then fades over the last two fifths of a life: what fades from its birth looks weak.
inline float alpha_at(float share_of_life) {
    // The lesser of this and 1, with no branch: a swarm's ages are in no order.
    const float ramp = (1 - share_of_life) * 2.5F;
    return (ramp + 1 - std::abs(ramp - 1)) / 2;
}

/// For `NodeType::make_behavior`.
template <class T>
auto maker(const std::shared_ptr<Studio>& studio) {
    return [studio] { return std::unique_ptr<Behavior>{std::make_unique<T>(studio)}; };
}

NodeType shape_type(const std::shared_ptr<Studio>& studio);
NodeType sketch_type(const std::shared_ptr<Studio>& studio);
NodeType emitter_type(const std::shared_ptr<Studio>& studio);
NodeType trail_type(const std::shared_ptr<Studio>& studio);
NodeType starfield_type(const std::shared_ptr<Studio>& studio);

} // namespace stage::vector
