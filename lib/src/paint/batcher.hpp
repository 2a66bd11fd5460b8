#pragma once

#include <stage/frame.hpp>

namespace stage {

/// What a quad needs of a shader.
[[gnu::always_inline]] inline std::uint32_t features_of(const Quad& quad, std::span<const Space> spaces) {
    std::uint32_t needs = spaces[quad.space()].clip < 0 ? 0 : feature::shaped_clip;
    if (quad.tag & Quad::additive) needs |= feature::additive;
    if (quad.tag & Quad::multiplied) needs |= feature::multiply;
    switch (quad.kind()) {
    case QuadKind::empty: break;
    case QuadKind::box: return needs | feature::box;
    case QuadKind::gradient: return needs | feature::box | feature::gradient;
    case QuadKind::shadow: return needs | feature::shadow;
    case QuadKind::arc: return needs | feature::arc;
    case QuadKind::glyph: return needs | feature::glyph;
    case QuadKind::command: return feature::command;
    case QuadKind::sprites: return needs | feature::sprites;
    case QuadKind::image:
        const bool plain = quad.radii == std::array<Half, 4>{} && quad.as<ImageDetail>().texel_size == 0;
        return needs | (plain ? feature::image : feature::image | feature::shaped_image);
    }
    return 0;
}

/// A batch in the making.
struct OpenBatch {
    Batch batch;
    /// Of its commands.
    std::uint16_t pipeline = 0;

    /// Widens it to draw the quad too, if it can. One that has no features yet takes any.
    [[gnu::always_inline]] bool take(const Quad& quad, std::span<const Space> spaces) {
        const std::uint32_t needs = features_of(quad, spaces);
        if (needs == 0) return true;
        constexpr std::uint32_t apart = feature::command | feature::sprites | feature::multiply;
        if (const std::uint32_t has = batch.features & ~feature::pixel_light; has != 0 && (has | needs) & apart) {
            if ((has ^ needs) & apart || needs & feature::sprites) return false;
            if (needs & feature::command && (pipeline == 0 || pipeline != quad.resource)) return false;
        }
        if (needs & (feature::image | feature::glyph)) {
            int& texture = needs & feature::image ? batch.image_texture : batch.glyph_texture;
            if (texture >= 0 && texture != quad.resource) return false;
            texture = quad.resource;
        }
        if (needs & feature::command) pipeline = quad.resource;
        batch.features |= needs;
        return true;
    }

    bool operator==(const OpenBatch&) const = default;
};

/// Splits all quads into draw calls, in the order that they lie in. A patch that fits the batch it lies in costs only
/// a look at its own quads.
class Batcher {
public:
    /// Takes note of quads as they are painted. With one batch it does not matter where they go, and they are then read
    /// while they are at hand.
    void foresee(std::span<const Quad> quads, std::span<const Space> spaces) {
        if (batches_.size() == 1 && !stale_) widen(batches_.front(), quads, spaces);
    }
    /// Takes note of where such quads were written.
    void admit(std::span<const Quad> quads, Range written, std::span<const Space> spaces);
    /// Makes the next `finish` start afresh.
    void invalidate() { stale_ = true; }
    void finish(std::span<const Quad> quads, std::span<const Space> spaces);

    std::span<const Batch> batches() const { return batches_; }

private:
    void widen(Batch& batch, std::span<const Quad> quads, std::span<const Space> spaces);

    /// They cover the quads with no gaps.
    std::vector<Batch> batches_;
    bool stale_ = false;
};

} // namespace stage
