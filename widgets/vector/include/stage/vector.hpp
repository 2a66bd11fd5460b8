#pragma once

// Line art as nodes: `shape`, `sketch`, `emitter`, `trail` and `starfield`. A `VectorRenderer` draws them.

#include <stage/stage.hpp>
#include <stage/vector/particles.hpp>
#include <stage/vector/shape.hpp>
#include <stage/vector/sketch.hpp>

namespace stage {

namespace vector {
struct Studio;
}

/// What all the line art of a stage shares. Copy it freely, and use it no longer than the stage lives.
class VectorArt {
public:
    struct Counts {
        /// Strokes that the nodes have asked for, whether or not they are in view.
        std::size_t segments = 0;
        /// Those that are not shattered, less parts.
        std::size_t shapes = 0;
        std::size_t shards = 0;
        std::size_t particles = 0;
        /// Outlines packed since the start; moving a node packs none.
        std::uint64_t outlines_packed = 0;
    };

    /// Bursts and shatters take their chances from one generator, so the same seed and calls give the same picture.
    void seed(std::uint64_t seed) const;
    /// The game's own, giving numbers from 0 up to 1, until the next `seed`.
    void set_generator(std::function<float()> generator) const;
    /// Multiplies every glow, and sets how much further than its line it reaches; 1 and 8 at first.
    void set_glow(float strength, float reach) const;
    /// Removes every node of line art.
    void clear() const;
    /// As of the last update or frame.
    Counts counts() const;

private:
    friend Result<VectorArt> add_vector(Stage& ui);
    explicit VectorArt(std::shared_ptr<vector::Studio> studio) : studio_(std::move(studio)) {}

    std::shared_ptr<vector::Studio> studio_;
};

/// Adds the node types, once, before scenes that use them are loaded.
Result<VectorArt> add_vector(Stage& ui);

} // namespace stage
