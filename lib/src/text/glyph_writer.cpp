#include "text/glyph_writer.hpp"

#include <unicode/ubidi.h>

namespace stage {
namespace {

/// To the nearest whole number, for all but huge values, which are whole already or as good as that.
/// Unlike `std::round`, this needs no call.
float round_quickly(float value) {
    if (!(value > -1e9F && value < 1e9F)) return value;
    return static_cast<float>(static_cast<int>(value + (value < 0 ? -0.5F : 0.5F)));
}

/// From the frame's left. A line that is too long overflows at its end, however it is aligned.
float line_left(const GlyphTarget& target, float width) {
    const float slack = target.frame.width - width;
    if (slack < 0) return target.direction == Direction::rtl ? slack : 0;
    return target.frame.align > 0 ? slack * target.frame.align : 0;
}

/// Makes the quads for glyphs of one face and size.
class Pen {
public:
    [[gnu::always_inline]] Pen(GlyphCache& cache, Face& face, float size, const GlyphTarget& target)
        : cache_(cache), target_(target), pixel_(1 / target.frame.raster_scale),
          strike_(cache.strike(face, size * target.frame.raster_scale)) {
        const bool scaled = strike_.pixels_per_em != size * target.frame.raster_scale;
        texel_ = scaled ? size / strike_.pixels_per_em : pixel_;
        texels_per_unit_ = scaled ? 1 / texel_ : target.frame.raster_scale;
        design_step_ = static_cast<std::int64_t>(strike_.pixels_per_em * face.design_unit() * one_texel);
        grid_ = strike_.pixels_per_em > max_phased_size ? one_texel : one_texel / Strike::phases;
    }

    /// In units from the frame's origin. The baseline goes to the nearest whole pixel.
    [[gnu::always_inline]] void move_to(float x, float baseline) {
        const TextFrame& frame = target_.frame;
        // What is too far off for fixed point moves the origin instead.
        const float texels = x * texels_per_unit_;
        const bool in_range = texels > -1e9F && texels < 1e9F;
        origin_ = frame.origin + Vec2{in_range ? 0 : x, round_quickly(baseline * frame.raster_scale) * pixel_};
        start_ = (in_range ? static_cast<std::int64_t>(texels * one_texel) : 0) + grid_ / 2;
    }

    /// Appends a glyph `x` design units to the right of the pen, unless it is blank.
    [[gnu::always_inline]] void draw(unsigned glyph, int x) const {
        const std::int64_t place = (start_ + x * design_step_) & -grid_;
        const auto phase = static_cast<unsigned>((place & (one_texel - 1)) * Strike::phases >> fraction_bits);
        const Sprite& sprite = cache_.sprite(strike_, glyph, phase);
        if (sprite.state == Sprite::State::blank) return;
        Quad& quad = target_.quads.emplace_back(target_.pattern);
        const Rect box = sprite.box;
        quad.rect = {origin_.x + (box.x + static_cast<float>(place >> fraction_bits)) * texel_,
                     origin_.y + box.y * texel_, box.width * texel_, box.height * texel_};
        quad.resource = sprite.texture;
        quad.detail = std::bit_cast<decltype(quad.detail)>(sprite.source);
    }

private:
    // Places along the line are texels in fixed point.
    static constexpr int fraction_bits = 30;
    static constexpr std::int64_t one_texel = std::int64_t{1} << fraction_bits;
    /// In larger text a quarter of a pixel does not show, and would take four times the room.
    static constexpr float max_phased_size = 96;

    GlyphCache& cache_;
    const GlyphTarget& target_;
    /// The size of a pixel in units, and of a texel: the same unless the glyphs are scaled.
    float pixel_;
    float texel_;
    float texels_per_unit_;
    Strike& strike_;
    std::int64_t design_step_;
    /// Glyphs stand on multiples of this.
    std::int64_t grid_;
    Vec2 origin_;
    std::int64_t start_ = 0;
};

} // namespace

void GlyphWriter::write_simple(std::string_view text, float width, const SizedFace& font, const GlyphTarget& target) {
    Pen pen{cache_, *font.face, font.size, target};
    pen.move_to(line_left(target, width), font.baseline);
    font.face->pairs().place(text, [&](unsigned glyph, int x) { pen.draw(glyph, x); });
}

/// Leaves out the spaces at the line's end.
void GlyphWriter::order_line(const ShapedText& text, TextLine line) {
    while (line.end > line.begin && text.glyphs[line.end - 1].space) --line.end;
    pieces_.clear();
    levels_.clear();
    auto run = std::ranges::upper_bound(text.runs, line.begin, {}, &GlyphRun::end);
    for (std::uint32_t begin = line.begin; begin < line.end; begin = run++->end) {
        pieces_.push_back({&*run, begin, std::min(run->end, line.end)});
        levels_.push_back(run->level);
    }
    order_.resize(pieces_.size());
    ubidi_reorderVisual(levels_.data(), static_cast<int>(levels_.size()), order_.data());
}

void GlyphWriter::write_shaped(const ShapedText& text, float max_width, const SizedFace& font,
                               const GlyphTarget& target) {
    double baseline = font.baseline;
    text.break_lines(max_width, [&](const TextLine& line) {
        double x = line_left(target, line.width);
        if (target.direction == Direction::rtl) x += line.width - line.words_width;
        order_line(text, line);
        for (const std::int32_t index : order_) {
            const auto [run, begin, end] = pieces_[index];
            const double scale = run->scale;
            Pen pen{cache_, *run->face, font.size, target};
            for (std::uint32_t step = 0; step < end - begin; ++step) {
                const ShapedGlyph& glyph = text.glyphs[run->level % 2 == 0 ? begin + step : end - 1 - step];
                pen.move_to(static_cast<float>(x), static_cast<float>(baseline - glyph.offset_y * scale));
                if (!glyph.space) pen.draw(glyph.id, glyph.offset_x);
                x += glyph.advance * scale;
            }
        }
        baseline += font.line_height;
    });
}

} // namespace stage
