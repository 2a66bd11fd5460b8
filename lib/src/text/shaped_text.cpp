#include "text/shaped_text.hpp"

namespace stage {

LineReach ShapedText::reach_of(std::uint32_t begin, std::uint32_t end) const {
    LineReach reach = least_reach;
    for (auto run = run_at(begin); begin < end; begin = run++->end) reach = reach.with(run->reach);
    return reach;
}

TextLine ShapedText::line_of(std::uint32_t begin, std::uint32_t end) const {
    while (end > begin && glyphs[end - 1].space) --end;
    double width = 0;
    auto run = run_at(begin);
    for (std::uint32_t index = begin; index < end; ++index) {
        while (index >= run->end) ++run;
        width += static_cast<double>(glyphs[index].advance) * run->scale;
    }
    return {begin, end, static_cast<float>(width), static_cast<float>(width), 0, reach_of(begin, end)};
}

std::uint32_t ShapedText::cut_within(std::uint32_t begin, std::uint32_t end, float room) const {
    std::uint32_t cut = begin;
    double pen = 0;
    auto run = run_at(begin);
    for (std::uint32_t index = begin; index < end && fits(pen, room); ++index) {
        if (glyphs[index].letters > 0) cut = index;
        while (index >= run->end) ++run;
        pen += static_cast<double>(glyphs[index].advance) * run->scale;
    }
    return cut;
}

TextLine ShapedText::take_line(LineStart& start, float max_width) const {
    const std::uint32_t begin = start.glyph;
    const ShapedWord* word = &words[start.word];
    if (breaks_words && !fits(word->width - start.taken, max_width)) {
        std::uint32_t cut = std::max(cut_within(begin, word->end, max_width), begin + 1);
        while (cut < word->end && !starts_letter(cut)) ++cut;
        if (cut < word->end) {
            const TextLine line = line_of(begin, cut);
            start = {start.word, cut, start.taken + line.width};
            return line;
        }
    }
    const auto room_for = [](const ShapedWord* next) {
        // A hyphen needs no more room than the syllable that would do away with it.
        return next->width + (next->hyphen_width > 0 ? std::min(next->hyphen_width, next[1].width) : 0);
    };
    double words_width = std::max(word->width - start.taken, 0.0);
    while (!word->ends_line && fits(words_width + word->space_width + room_for(word + 1), max_width)) {
        words_width += static_cast<double>(word->space_width) + word[1].width;
        ++word;
    }
    words_width += word->hyphen_width;
    // Spaces before a forced break hang only as far as they overflow.
    const double kept = word->ends_line ? std::min<double>(words_width + word->space_width, max_width) : 0;
    start = {static_cast<std::size_t>(word + 1 - words.data()), word->end};
    return {begin,
            word->end,
            static_cast<float>(std::max(words_width, kept)),
            static_cast<float>(words_width),
            word->hyphen_width,
            reach_of(begin, word->end)};
}

TextExtent ShapedText::measure(float max_width) const {
    TextExtent extent;
    break_lines(max_width, [&](const TextLine& line) { extent.add(line); });
    return extent;
}

std::uint32_t ShapedText::offset_at_share(float share) const {
    if (share >= 1) return UINT32_MAX;
    std::size_t letters = 0;
    for (const ShapedGlyph& glyph : glyphs) letters += glyph.letters;
    const std::size_t shown = letters_in_share(letters, share);
    letters = 0;
    for (const ShapedGlyph& glyph : glyphs) {
        if (glyph.letters > 0 && letters >= shown) return glyph.cluster;
        letters += glyph.letters;
    }
    return UINT32_MAX;
}

} // namespace stage
