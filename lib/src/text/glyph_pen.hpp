#pragma once

#include "text/glyph_cache.hpp"

#include <algorithm>

namespace stage {

/// To the nearest whole number, with halves going up. Unlike `std::lround`, this needs no call.
inline std::int64_t round_half_up(double value) {
    const double raised = value + 0.5;
    const auto whole = static_cast<std::int64_t>(raised);
    return whole - (static_cast<double>(whole) > raised);
}

/// Makes the quads for glyphs of one face and size.
class GlyphPen {
public:
    /// `size` and `raster_scale` are more than 0.
    GlyphPen(GlyphCache& cache, Face& face, float size, float raster_scale)
        : cache_(cache),
          strike_(cache.strike(face, std::clamp(size * raster_scale, GlyphCache::min_size, GlyphCache::max_size))),
          texel_(strike_.pixels_per_em == size * raster_scale ? 1 / raster_scale : size / strike_.pixels_per_em),
          design_step_(round_half_up(strike_.pixels_per_em * face.design_unit() * one_texel)),
          grid_(strike_.pixels_per_em > max_phased_size ? one_texel : one_phase) {}

    /// Puts the pen `x` units to the right of `origin`, which is on the baseline and on a whole pixel.
    void move_to(Vec2 origin, float x) {
        origin_ = origin;
        // What is so far off that a float cannot tell texels apart moves the origin, so that no integer overflows.
        const float texels = x / texel_;
        const bool near = texels > -1e9F && texels < 1e9F;
        if (!near) origin_.x += x;
        start_ = (near ? static_cast<std::int64_t>(texels * one_texel) : 0) + grid_ / 2;
    }

    /// Appends a glyph `x` design units to the right of the pen, unless it is blank.
    void draw(unsigned glyph, int x, const Quad& pattern, std::vector<Quad>& quads) const {
        const std::int64_t place = (start_ + x * design_step_) & -grid_;
        const Sprite& sprite = cache_.sprite(strike_, glyph, place >> (fraction_bits - 2) & (Strike::phases - 1));
        if (sprite.state == Sprite::State::blank) return;
        const Rect box = sprite.box.moved({static_cast<float>(place >> fraction_bits), 0});
        const Rect rect{origin_.x + box.x * texel_, origin_.y + sprite.box.y * texel_, box.width * texel_,
                        box.height * texel_};
        Quad& quad = quads.emplace_back(pattern);
        quad.rect = rect;
        quad.resource = sprite.texture;
        quad.detail = std::bit_cast<decltype(quad.detail)>(sprite.source);
    }

private:
    // Places along the line are in fixed point.
    static constexpr int fraction_bits = 30;
    static constexpr std::int64_t one_texel = std::int64_t{1} << fraction_bits;
    static constexpr std::int64_t one_phase = one_texel / Strike::phases;
    /// In larger text a quarter of a pixel does not show, and would take four times the room.
    static constexpr float max_phased_size = 96;

    GlyphCache& cache_;
    Strike& strike_;
    /// The size of a texel in units.
    float texel_;
    std::int64_t design_step_;
    /// Glyphs stand on multiples of this.
    std::int64_t grid_;
    Vec2 origin_;
    std::int64_t start_ = 0;
};

} // namespace stage
