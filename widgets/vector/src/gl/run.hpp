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

    /// Both must outlive the run.
    void add(const Piece& piece, const GlCommand& command);
    void clear();

    std::span<const Piece* const> pieces() const { return pieces_; }
    /// Makes the rest, given where each piece's geometry is in the arena. `window` is the scissor of the whole draw.
    void lay_out(std::span<const std::uint32_t> texels, const PixelRect& window);
    std::uint32_t features() const { return features_; }
    const std::vector<Stretch>& stretches() const { return stretches_; }
    /// Slots, then the clips and lights that they name.
    std::span<const Floats> table() const { return table_; }
    std::uint32_t slot_texels() const;

private:
    void find_features(const PixelRect& window);
    void write_shading(const GlCommand& command, std::size_t slot);

    std::vector<const Piece*> pieces_;
    std::vector<const GlCommand*> commands_;
    std::uint32_t features_ = 0;
    std::vector<Stretch> stretches_;
    std::vector<Floats> table_;
    /// The last light field that was written, and its texel.
    const LightField* field_ = nullptr;
    std::size_t lights_ = 0;
};

} // namespace stage::vector
