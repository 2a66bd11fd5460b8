#pragma once

#include "text/glyph_cache.hpp"

#include <stage/premultiplied.hpp>

namespace stage {

/// Where the quads of text go.
struct GlyphTarget {
    /// Places are measured from here, in the units of `space`.
    Vec2 origin;
    /// Glyphs are rasterised with this many pixels to a unit, each a whole number of pixels from `origin`.
    float raster_scale = 1;
    std::uint32_t space = 0;
    std::vector<Quad>& quads;

    std::uint32_t tag(QuadKind kind) const { return space | static_cast<std::uint32_t>(kind) << 24; }
    /// The nearest whole number of pixels. Unlike `std::round`, this needs no call.
    float snapped(float length) const {
        const float pixels = length * raster_scale;
        if (!(pixels > -1e9F && pixels < 1e9F)) return length;
        return static_cast<float>(static_cast<int>(pixels + (pixels < 0 ? -0.5F : 0.5F))) * (1 / raster_scale);
    }
};

/// Makes the quads for glyphs of one face, size and effect. The size in pixels must be more than 0.
class GlyphPen {
public:
    /// The effect is in pixels.
    [[gnu::always_inline]] GlyphPen(GlyphCache& cache, Face& face, float size, const GlyphEffect& effect,
                                    const GlyphTarget& target)
        : cache_(cache), target_(target), tag_(target.tag(QuadKind::glyph)) {
        const auto [strike, pixels_per_texel] = cache.strike(face, size * target.raster_scale, effect);
        strike_ = strike;
        texel_ = pixels_per_texel / target.raster_scale;
        texels_per_unit_ = target.raster_scale / pixels_per_texel;
        design_step_ =
            static_cast<std::int64_t>(std::min(size * texels_per_unit_, 512.0F) * face.design_unit() * one_texel);
        const bool phased = strike->pixels_per_em <= max_phased_size && !face.colored() && effect.blur < 2;
        grid_ = phased ? one_texel / Strike::phases : one_texel;
    }

    void set_color(Color color) { color_ = premultiplied(color); }

    /// In units from the target's origin. The baseline goes to the nearest whole pixel.
    [[gnu::always_inline]] void move_to(float x, float baseline) {
        // What is too far off for fixed point moves the origin instead.
        const float texels = x * texels_per_unit_;
        const bool in_range = texels > -1e9F && texels < 1e9F;
        origin_ = target_.origin + Vec2{in_range ? 0 : x, target_.snapped(baseline)};
        start_ = (in_range ? static_cast<std::int64_t>(texels * one_texel) : 0) + grid_ / 2;
    }

    /// Appends a glyph `x` design units to the right of the pen, unless it is blank.
    [[gnu::always_inline]] void draw(unsigned glyph, int x) const {
        const std::int64_t place = (start_ + x * design_step_) & -grid_;
        const auto phase = static_cast<unsigned>((place & (one_texel - 1)) * Strike::phases >> fraction_bits);
        const GlyphImage& sprite = cache_.sprite(*strike_, glyph, phase);
        if (sprite.state == GlyphImage::State::blank) return;
        const Rect box = sprite.box;
        Quad& quad = target_.quads.emplace_back();
        quad.rect = {origin_.x + (box.x + static_cast<float>(place >> fraction_bits)) * texel_,
                     origin_.y + box.y * texel_, box.width * texel_, box.height * texel_};
        quad.color = color_;
        quad.tag = tag_;
        quad.resource = sprite.texture;
        quad.detail = std::bit_cast<decltype(quad.detail)>(sprite.source);
        if (sprite.state == GlyphImage::State::colored) [[unlikely]] {
            quad.color = {color_.a, color_.a, color_.a, color_.a};
            quad.tag = target_.tag(QuadKind::image);
        }
    }

private:
    // Places along the line are texels in fixed point.
    static constexpr int fraction_bits = 30;
    static constexpr std::int64_t one_texel = std::int64_t{1} << fraction_bits;
    /// In larger text a quarter of a pixel does not show, and would take four times the room.
    static constexpr float max_phased_size = 96;

    GlyphCache& cache_;
    const GlyphTarget& target_;
    Strike* strike_;
    std::uint32_t tag_;
    Color color_;
    /// The size of a texel in units.
    float texel_;
    float texels_per_unit_;
    std::int64_t design_step_;
    /// Glyphs stand on multiples of this.
    std::int64_t grid_;
    Vec2 origin_;
    std::int64_t start_ = 0;
};

} // namespace stage
