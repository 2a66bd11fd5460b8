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
    /// How many graphemes start here: none in a mark, and several in a ligature.
    std::uint8_t letters = 0;
    /// Whether it stands for white space that may hang past the end of a line. It is not drawn.
    bool space : 1 = false;
    /// It has no advance, and shows only where a line breaks after it.
    bool soft_hyphen : 1 = false;
    /// Whether it keeps room for the icon of its span.
    bool icon : 1 = false;
};

/// How far a line must reach from its baseline, in units.
struct LineReach {
    float above = 0;
    float below = 0;

    float height() const { return above + below; }
    LineReach with(LineReach other) const { return {std::max(above, other.above), std::max(below, other.below)}; }
    bool operator==(const LineReach&) const = default;
};

/// Glyphs of one face, size and direction.
struct GlyphRun {
    Face* face = nullptr;
    /// Units to a design unit.
    float scale = 0;
    /// One past its last glyph; it starts where the run before ends.
    std::uint32_t end = 0;
    /// The bidi embedding level: odd runs go from right to left.
    std::uint8_t level = 0;
    /// Of the em square.
    float size = 0;
    LineReach reach;
};

/// The glyphs from one place where a line may break to the next.
struct ShapedWord {
    /// One past its last glyph; it starts where the word before ends.
    std::uint32_t end = 0;
    /// Without the spaces at its end.
    float width = 0;
    float space_width = 0;
    /// Of the hyphen that it gains if the line breaks after it.
    float hyphen_width = 0;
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
    /// The part of those widths that is a soft hyphen at its end.
    float hyphen_width = 0;
    /// `above` is its baseline, from its top.
    LineReach reach;
};

/// Text broken into lines, in units.
struct TextExtent {
    /// Of the widest line.
    float width = 0;
    float height = 0;
    /// From the top to the first line's baseline.
    float baseline = 0;

    /// Puts a line under the others.
    void add(const TextLine& line) {
        if (height == 0) baseline = line.reach.above;
        width = std::max(width, line.width);
        height += line.reach.height();
    }
};

/// Whether text fits a length. Layout's sums round, so text that is given its own size may get a hair less.
constexpr bool fits(double length, float room) {
    return length * (1 - 1e-6) <= room + 1.0 / 256;
}

/// A text as glyphs in reading order, ready to be broken at any width.
struct ShapedText {
    std::vector<ShapedGlyph> glyphs;
    std::vector<GlyphRun> runs;
    /// There is at least one, and the last ends a line.
    std::vector<ShapedWord> words;
    /// Of an empty line; no line is lower.
    LineReach least_reach;
    /// Whether a word that is too long for a line is cut between graphemes.
    bool breaks_words = false;

    /// Calls `visit(TextLine)` for each line, as CSS's `pre-wrap` breaks them.
    void break_lines(float max_width, const auto& visit) const {
        for (LineStart start; start.word < words.size();) visit(take_line(start, max_width));
    }
    TextExtent measure(float max_width) const;

    /// The run that holds a glyph.
    std::vector<GlyphRun>::const_iterator run_at(std::uint32_t glyph) const {
        return std::ranges::upper_bound(runs, glyph, {}, &GlyphRun::end);
    }
    /// In units, for a glyph of this line and run.
    double width_on(const TextLine& line, std::uint32_t glyph, const GlyphRun& run) const {
        const bool hyphenates = glyph + 1 == line.end && line.hyphen_width > 0;
        return hyphenates ? line.hyphen_width : static_cast<double>(glyphs[glyph].advance) * run.scale;
    }
    /// These glyphs as a line, with no spaces at its end.
    TextLine line_of(std::uint32_t begin, std::uint32_t end) const;
    /// The last glyph before `end` that starts a letter and has no more than `room` between `begin` and itself.
    /// It is `begin` if none has.
    std::uint32_t cut_within(std::uint32_t begin, std::uint32_t end, float room) const;
    /// The byte at which this share of the graphemes ends.
    std::uint32_t offset_at_share(float share) const;

private:
    struct LineStart {
        std::size_t word = 0;
        std::uint32_t glyph = 0;
        /// The width of the part of the word that is on earlier lines.
        double taken = 0;
    };

    TextLine take_line(LineStart& start, float max_width) const;
    LineReach reach_of(std::uint32_t begin, std::uint32_t end) const;
    bool starts_letter(std::uint32_t glyph) const { return glyphs[glyph].letters > 0 && !glyphs[glyph].space; }
};

/// How many of a text's letters a share of them is. A share that was worked out from a count gives that count.
constexpr std::size_t letters_in_share(std::size_t letters, float share) {
    return static_cast<std::size_t>(static_cast<double>(letters) * share * (1 + 2e-7));
}

} // namespace stage
