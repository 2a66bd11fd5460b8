#pragma once

#include "text/glyph_pen.hpp"
#include "text/line_order.hpp"
#include "text/markup.hpp"
#include "text/paragraph.hpp"
#include "tree/computed_style.hpp"

namespace stage {

/// A line, and the top left of its words from the target's origin.
struct PlacedLine {
    TextLine line;
    Vec2 corner;
};

/// From the left of a box to the words of a line that is aligned in it: 0 is left, 0.5 centred and 1 right.
/// A line that is too long overflows at its end, however it is aligned.
inline float line_left(const TextLine& line, float box_width, float align, Direction direction) {
    const float slack = box_width - line.width;
    const float left = align > 0 && slack > 0 ? slack * align : 0;
    return direction == Direction::ltr ? left : (slack < 0 ? slack : left) + (line.width - line.words_width);
}

/// How a text is drawn.
struct TextInk {
    /// Gives the outline and the shadow.
    const InheritedStyle& style;
    Color color = style.color;
    /// What the text was shaped from, if it is rich.
    const Markup* markup = nullptr;
    /// Only the glyphs for bytes before this show.
    std::uint32_t shown_bytes = UINT32_MAX;
};

/// Turns lines into quads: all their shadows, then all their outlines, then the letters.
class GlyphWriter {
public:
    GlyphWriter(Atlas& atlas, Images& images) : cache(atlas), images_(images) {}

    void write(const ShapedText& text, std::span<const PlacedLine> lines, const TextInk& ink,
               const GlyphTarget& target);
    /// One line of text that the face's `PairTable` has accepted.
    void write_simple(std::string_view text, float left, const SizedFace& font, const InheritedStyle& style,
                      const GlyphTarget& target);

    GlyphCache cache;

private:
    struct Layer;
    class LineWriter;

    Images& images_;
    LineOrder order_;
};

} // namespace stage
