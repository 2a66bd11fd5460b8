#pragma once

#include "art/drawing.hpp"

#include <stage/gl_renderer.hpp>

namespace stage::vector {

/// The pieces of one draw call, and the table that places them. It knows no GL.
class Run {
public:
    /// Some primitives in the arena; the slot that draws them is at the same index.
    struct Stretch {
        std::uint32_t texel = 0;
        std::uint32_t count = 0;

        bool operator==(const Stretch&) const = default;
    };
    using Floats = std::array<float, 4>;

    /// Whether a piece that is drawn once, or once for each of some motes, can be part of the same call.
    bool takes(const Piece& piece, std::span<const Mote> motes) const;
    /// All three must outlive the run.
    void add(const Piece& piece, const GlCommand& command, std::span<const Mote> motes);
    void clear();

    std::span<const Piece* const> pieces() const { return pieces_; }
    /// One for each piece, or none at all.
    std::span<const std::span<const Mote>> swarms() const { return swarms_; }
    std::size_t mote_count() const { return mote_count_; }
    /// The most primitives that a swarm's outline has. Each mote is given as many.
    std::uint32_t widest() const { return widest_; }
    /// The features that its shader must have. `window` is the scissor of the whole draw.
    std::uint32_t needs(const PixelRect& window) const;

    /// Makes the rest for a shader with these features, given where each piece's geometry is in the arena.
    void lay_out(std::span<const std::uint32_t> texels, std::uint32_t features);
    /// Whether all its primitives are thin segments. A triangle around one of those touches no more pixels' blocks than
    /// two inside that would, and is half the work to set up.
    bool is_thin() const { return is_thin_; }
    const std::vector<Stretch>& stretches() const { return stretches_; }
    /// Slots, then the clips and lights that they name.
    std::span<const Floats> table() const { return table_; }
    std::uint32_t slot_texels() const;

private:
    void write_shading(const GlCommand& command, std::size_t slot);

    std::vector<const Piece*> pieces_;
    std::vector<const GlCommand*> commands_;
    std::vector<std::span<const Mote>> swarms_;
    std::size_t mote_count_ = 0;
    std::size_t mote_primitives_ = 0;
    std::uint32_t widest_ = 0;
    std::uint32_t features_ = 0;
    bool is_thin_ = false;
    std::vector<Stretch> stretches_;
    std::vector<Floats> table_;
    /// The last light field that was written, and its texel.
    const LightField* field_ = nullptr;
    std::size_t lights_ = 0;
};

} // namespace stage::vector
