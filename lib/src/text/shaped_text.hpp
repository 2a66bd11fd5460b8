#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace stage {

class Face;

/// In the design units of its run's face, with y up.
struct ShapedGlyph {
    /// Where its characters start in the text, in bytes.
    std::uint32_t cluster = 0;
    std::int32_t advance = 0;
    std::int16_t offset_x = 0;
    std::int16_t offset_y = 0;
    std::uint16_t id = 0;
    /// Whether it stands for white space that may hang past the end of a line. It is not drawn.
    bool space = false;
};

/// Glyphs of one face and direction.
struct GlyphRun {
    Face* face = nullptr;
    /// Units to a design unit.
    float scale = 0;
    /// One past its last glyph; it starts where the run before ends.
    std::uint32_t end = 0;
    /// The bidi embedding level: odd runs go from right to left.
    std::uint8_t level = 0;
};

/// The glyphs from one place where a line may break to the next.
struct Word {
    /// One past its last glyph; it starts where the word before ends.
    std::uint32_t end = 0;
    /// Without the spaces at its end.
    float width = 0;
    float space_width = 0;
    /// Whether a line break or the end of the text follows.
    bool ends_line = false;
};

struct TextLine {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    /// With those spaces at its end that do not hang.
    float width = 0;
    /// Without any of them.
    float words_width = 0;
};

/// The size of a text's lines.
struct LineCount {
    float width = 0;
    std::uint32_t lines = 0;
};

/// Whether text fits a width. Layout's sums round, so text that is given its own width may get a hair less.
constexpr bool fits(double width, float max_width) {
    return width * (1 - 1e-6) <= max_width + 1.0 / 256;
}

/// A text as glyphs in reading order, ready to be broken at any width.
struct ShapedText {
    std::vector<ShapedGlyph> glyphs;
    std::vector<GlyphRun> runs;
    /// There is at least one, and the last ends a line.
    std::vector<Word> words;

    /// Calls `visit(TextLine)` for each line, as CSS's `pre-wrap` breaks them.
    void break_lines(float max_width, const auto& visit) const {
        std::uint32_t begin = 0;
        double pen = 0;
        for (auto word = words.begin(); word != words.end(); ++word) {
            const double words_width = pen + word->width;
            pen = words_width + word->space_width;
            if (!word->ends_line && fits(pen + word[1].width, max_width)) continue;
            // Spaces before a forced break hang only as far as they overflow.
            const double kept = word->ends_line ? std::min<double>(pen, max_width) : 0;
            visit(TextLine{begin, word->end, static_cast<float>(std::max(words_width, kept)),
                           static_cast<float>(words_width)});
            begin = word->end;
            pen = 0;
        }
    }

    LineCount count_lines(float max_width) const {
        LineCount count;
        break_lines(max_width,
                    [&](const TextLine& line) { count = {std::max(count.width, line.width), count.lines + 1}; });
        return count;
    }
};

} // namespace stage
