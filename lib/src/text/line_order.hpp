#pragma once

#include "text/shaped_text.hpp"

#include <span>

namespace stage {

/// The part of a run that is on one line.
struct LinePiece {
    const GlyphRun* run;
    std::uint32_t begin;
    std::uint32_t end;

    std::uint32_t size() const { return end - begin; }
    /// The index in the text of the glyph that stands `step` places from the left.
    std::uint32_t glyph(std::uint32_t step) const { return run->level % 2 == 0 ? begin + step : end - 1 - step; }
};

/// Puts the runs of a line in the order that they are seen in.
class LineOrder {
public:
    /// From left to right, without the spaces at the line's end. The view lasts until the next call.
    std::span<const LinePiece> pieces(const ShapedText& text, TextLine line);
    /// The glyph at a distance from the left of the line's words; null beyond their right.
    const ShapedGlyph* glyph_at(const ShapedText& text, const TextLine& line, float x);

private:
    std::vector<LinePiece> read_;
    std::vector<LinePiece> seen_;
    std::vector<std::uint8_t> levels_;
    std::vector<std::int32_t> order_;
};

} // namespace stage
