#include "text/glyph_writer.hpp"

#include <utility>

namespace stage {

/// The shadows, the outlines or the letters themselves.
struct GlyphWriter::Layer {
    /// In pixels.
    GlyphEffect effect = {};
    Vec2 offset = {};
    /// Nothing for the letters.
    std::optional<Color> color = {};

    /// Calls `visit(Layer)` for those that lie under the letters, from the back.
    static void for_each_effect(const InheritedStyle& style, Color letters, float raster_scale, const auto& visit) {
        const float outline = style.text_outline_color.a != 0 ? style.text_outline_width : 0;
        if (const Shadow& shadow = style.text_shadow; shadow.color.a != 0) {
            const float spread = std::max(outline + shadow.spread, 0.0F);
            visit(Layer{{spread * raster_scale, std::max(shadow.blur, 0.0F) * raster_scale, false, true},
                        {shadow.x, shadow.y},
                        shadow.color});
        }
        if (outline > 0) visit(Layer{{outline * raster_scale, 0, letters.a < 255, true}, {}, style.text_outline_color});
    }
};

/// Writes lines of one text in one layer.
class GlyphWriter::LineWriter {
public:
    LineWriter(GlyphWriter& writer, const ShapedText& text, const TextInk& ink, const Layer& layer,
               const GlyphTarget& target)
        : writer_(writer), text_(text), ink_(ink), layer_(layer), target_(target) {}

    void write(const PlacedLine& placed) {
        x_ = placed.corner.x + layer_.offset.x;
        baseline_ = target_.snapped(placed.corner.y + placed.line.reach.above) + layer_.offset.y;
        for (const LinePiece& piece : writer_.order_.pieces(text_, placed.line)) {
            if (piece.run->size * target_.raster_scale > 0) write_piece(piece, placed.line);
        }
        end_rules();
    }

private:
    Color color_of(const TextSpan* span) const {
        return layer_.color.value_or(span && span->color ? *span->color : ink_.color);
    }

    void write_piece(const LinePiece& piece, const TextLine& line) {
        const GlyphRun& run = *piece.run;
        const double scale = run.scale;
        GlyphPen pen{writer_.cache, *run.face, run.size, layer_.effect, target_};
        for (std::uint32_t step = 0; step < piece.size(); ++step) {
            const std::uint32_t index = piece.glyph(step);
            const ShapedGlyph& glyph = text_.glyphs[index];
            const double width = text_.width_on(line, index, run);
            const bool shown = glyph.cluster < ink_.shown_bytes;
            const TextSpan* span = shown && ink_.markup ? &ink_.markup->span_at(glyph.cluster) : nullptr;
            if (span != ruled_.span) {
                end_rules();
                ruled_ = {span, run.size, x_};
            }
            if (span && glyph.icon) {
                write_icon(*span, run.size);
            } else if (shown && !glyph.space && (!glyph.soft_hyphen || width > 0)) {
                pen.set_color(color_of(span));
                pen.move_to(static_cast<float>(x_), static_cast<float>(baseline_ - glyph.offset_y * scale));
                pen.draw(glyph.id, glyph.offset_x);
            }
            x_ += width;
        }
    }

    Quad& add(QuadKind kind, const Rect& rect, Color color) {
        return target_.quads.emplace_back(
            Quad{.rect = rect.moved(target_.origin), .color = premultiplied(color), .tag = target_.tag(kind)});
    }

    void write_icon(const TextSpan& span, float font_size) {
        if (layer_.color) return;
        const Vec2 size = span.icon_size(font_size);
        Image& icon = writer_.images_.untrimmed(*span.icon);
        const float texels_per_pixel = static_cast<float>(icon.region.height) / (size.y * target_.raster_scale);
        const AtlasRegion region = writer_.images_.region_for(icon, texels_per_pixel);
        const Rect rect{static_cast<float>(x_), baseline_ - TextSpan::icon_ascent * font_size, target_.snapped(size.x),
                        target_.snapped(size.y)};
        Quad& quad = add(QuadKind::image, rect, {255, 255, 255, color_of(&span).a});
        quad.resource = region.texture;
        quad.detail =
            std::bit_cast<decltype(quad.detail)>(ImageDetail{region.x, region.y, region.width, region.height});
    }

    /// Draws the underline and the strike of the span that ends at the pen.
    void end_rules() {
        const Ruled ruled = std::exchange(ruled_, {});
        const TextSpan* span = ruled.span;
        const float size = ruled.size;
        if (!span || span->icon || layer_.effect.blur > 0) return;
        const float thickness = std::max(target_.snapped(size / 16), 1 / target_.raster_scale);
        const auto rule = [&](float below_baseline) {
            const Rect rect{static_cast<float>(ruled.left), baseline_ + target_.snapped(below_baseline),
                            static_cast<float>(x_ - ruled.left), thickness};
            add(QuadKind::box, rect.grown(layer_.effect.spread / target_.raster_scale), color_of(span));
        };
        if (span->underlined) rule(size / 8);
        if (span->struck) rule(size * -0.28F - thickness / 2);
    }

    /// The part of a span that has been written since it began on this line.
    struct Ruled {
        const TextSpan* span = nullptr;
        float size = 0;
        double left = 0;
    };

    GlyphWriter& writer_;
    const ShapedText& text_;
    const TextInk& ink_;
    const Layer& layer_;
    const GlyphTarget& target_;
    double x_ = 0;
    float baseline_ = 0;
    Ruled ruled_;
};

void GlyphWriter::write(const ShapedText& text, std::span<const PlacedLine> lines, const TextInk& ink,
                        const GlyphTarget& target) {
    const auto write_layer = [&](const Layer& layer) {
        LineWriter writer{*this, text, ink, layer, target};
        for (const PlacedLine& line : lines) writer.write(line);
    };
    Layer::for_each_effect(ink.style, ink.color, target.raster_scale, write_layer);
    if (ink.color.a != 0 || ink.markup) write_layer({});
}

void GlyphWriter::write_simple(std::string_view text, float left, const SizedFace& font, const InheritedStyle& style,
                               const GlyphTarget& target) {
    if (!(font.size * target.raster_scale > 0)) return;
    const auto write_layer = [&](const GlyphEffect& effect, float x, float baseline, Color color) {
        GlyphPen pen{cache, *font.face, font.size, effect, target};
        pen.set_color(color);
        pen.move_to(x, baseline);
        font.face->pairs().place(text, [&](unsigned glyph, int at) { pen.draw(glyph, at); });
    };
    Layer::for_each_effect(style, style.color, target.raster_scale, [&](const Layer& layer) {
        write_layer(layer.effect, left + layer.offset.x, target.snapped(font.reach.above) + layer.offset.y,
                    *layer.color);
    });
    if (style.color.a != 0) write_layer({}, left, font.reach.above, style.color);
}

} // namespace stage
