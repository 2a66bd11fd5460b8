#pragma once

#include "text/glyph_cache.hpp"
#include "text/typesetter.hpp"

namespace stage {

/// Where the glyphs of one paragraph go: each is a copy of `pattern`, appended to `quads`.
struct GlyphTarget {
    const TextFrame& frame;
    Direction direction;
    const Quad& pattern;
    std::vector<Quad>& quads;
};

/// Aligns lines and turns their glyphs into quads. The font's size and the frame's scale must be more than 0.
class GlyphWriter {
public:
    explicit GlyphWriter(Atlas& atlas) : cache_(atlas) {}

    /// One line of text that the face's `PairTable` has accepted.
    void write_simple(std::string_view text, float width, const SizedFace& font, const GlyphTarget& target);
    void write_shaped(const ShapedText& text, float max_width, const SizedFace& font, const GlyphTarget& target);

    bool trim() { return cache_.trim(); }

private:
    /// The part of a run that is on one line.
    struct Piece {
        const GlyphRun* run;
        std::uint32_t begin;
        std::uint32_t end;
    };

    void order_line(const ShapedText& text, TextLine line);

    GlyphCache cache_;
    /// Of the line in hand, in reading order.
    std::vector<Piece> pieces_;
    std::vector<std::uint8_t> levels_;
    /// Indices of the pieces from left to right.
    std::vector<std::int32_t> order_;
};

} // namespace stage
