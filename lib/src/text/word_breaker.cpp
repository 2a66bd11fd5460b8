#include "text/word_breaker.hpp"

#include "assets/face.hpp"

#include <utility>

namespace stage {

void WordBreaker::find_words(std::string_view text, const std::string& locale, ShapedText& shaped) {
    UErrorCode status = U_ZERO_ERROR;
    if (!breaks_ || locale_ != locale) {
        breaks_.reset(ubrk_open(UBRK_LINE, locale.c_str(), nullptr, 0, &status));
        locale_ = locale;
    }
    UText source = UTEXT_INITIALIZER;
    utext_openUTF8(&source, text.data(), static_cast<std::int64_t>(text.size()), &status);
    ubrk_setUText(breaks_.get(), &source, &status);
    utext_close(&source);

    shaped.words.clear();
    auto run = shaped.runs.begin();
    std::uint32_t index = 0;
    double width = 0;
    double space_width = 0;
    const auto end_word = [&](bool ends_line) {
        float hyphen = 0;
        if (!ends_line && index > 0 && shaped.glyphs[index - 1].soft_hyphen) {
            const auto advance = hb_font_get_glyph_h_advance(run->face->shaping_font(), shaped.glyphs[index - 1].id);
            hyphen = static_cast<float>(advance) * run->scale;
        }
        shaped.words.push_back({index, static_cast<float>(width), static_cast<float>(space_width), hyphen, ends_line});
        width = space_width = 0;
    };
    while (U_SUCCESS(status)) {
        const auto boundary = static_cast<std::uint32_t>(ubrk_next(breaks_.get()));
        for (; index < shaped.glyphs.size() && shaped.glyphs[index].cluster < boundary; ++index) {
            while (index >= run->end) ++run;
            space_width += static_cast<double>(shaped.glyphs[index].advance) * run->scale;
            if (!shaped.glyphs[index].space) width += std::exchange(space_width, 0);
        }
        if (index == shaped.glyphs.size()) break;
        const bool forced = ubrk_getRuleStatus(breaks_.get()) >= UBRK_LINE_HARD;
        // No line breaks inside a ligature.
        if (forced || shaped.glyphs[index].cluster == boundary) end_word(forced);
    }
    end_word(true);
}

} // namespace stage
