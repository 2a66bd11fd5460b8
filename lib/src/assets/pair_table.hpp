#pragma once

#include "assets/font_rules.hpp"

#include <cstdint>
#include <optional>
#include <string_view>

namespace stage {

/// Shapes simple text by lookup, with exactly HarfBuzz's result. Text is simple if it is printable ASCII and none of
/// the font's rules applies to it but kerning. HarfBuzz is asked about each pair of characters when it is first met.
/// All distances are in design units.
class PairTable {
public:
    /// Longer text is never simple, so no sum overflows.
    static constexpr std::size_t max_length = 4096;

    explicit PairTable(hb_font_t* font);

    /// Nothing unless the text is simple.
    std::optional<int> width(std::string_view text) {
        if (text.size() > max_length) return std::nullopt;
        int sum = 0;
        unsigned previous = start;
        for (const char character : text) {
            const unsigned index = index_of(character);
            if (index >= ascii_count) return std::nullopt;
            const int step = steps_[previous][index] == unknown ? learn(previous, index) : steps_[previous][index];
            if (step < 0) return std::nullopt;
            sum += step;
            previous = index;
        }
        return sum;
    }

    /// Calls `visit(glyph, x)` for each character of a text that `width` has accepted.
    void place(std::string_view text, const auto& visit) const {
        int end = 0;
        unsigned previous = start;
        for (const char character : text) {
            const unsigned index = index_of(character);
            end += steps_[previous][index];
            visit(glyphs_[index], end - steps_[start][index]);
            previous = index;
        }
    }

private:
    /// The row of `steps_` for a character with none before it.
    static constexpr unsigned start = ascii_count;
    static constexpr std::int16_t unknown = -1;
    static constexpr std::int16_t not_simple = -2;

    static unsigned index_of(char character) { return static_cast<unsigned char>(character) - ascii_first; }
    int learn(unsigned previous, unsigned index);
    std::int16_t ask_harfbuzz(unsigned previous, unsigned index);

    hb_font_t* font_;
    AsciiGlyphs glyphs_{};
    /// How much wider a text grows when a character follows another: its advance and their kerning.
    std::array<std::array<std::int16_t, ascii_count>, ascii_count + 1> steps_;
};

} // namespace stage
