// The half of Shaper that deals in whole texts. Runs are in shaper_runs.cpp.

#include "text/shaper.hpp"

#include <unicode/utf8.h>

#include <cmath>
#include <utility>

namespace stage {
namespace {

/// For text that the face's `PairTable` has found this wide.
void shape_simple(std::string_view text, int width, const SizedFace& font, ShapedText& out) {
    out.glyphs.clear();
    int previous_x = 0;
    const auto advance_to = [&](int x) {
        if (!out.glyphs.empty()) out.glyphs.back().advance = x - std::exchange(previous_x, x);
    };
    font.face->pairs().place(text, [&](unsigned id, int x) {
        advance_to(x);
        const auto cluster = static_cast<std::uint32_t>(out.glyphs.size());
        out.glyphs.push_back(
            {.cluster = cluster, .id = static_cast<std::uint16_t>(id), .letters = 1, .space = text[cluster] == ' '});
    });
    advance_to(width);
    const auto end = static_cast<std::uint32_t>(text.size());
    out.runs.assign(end > 0 ? 1 : 0, {font.face, font.size * font.face->design_unit(), end, 0, font.size, font.reach});
}

} // namespace

LineReach reach_of(const Face& face, float size, float line_height) {
    // As in a browser, ascent, descent and gap are whole units, unless the font is too small to bear that.
    const bool whole = size >= 4;
    const auto scaled = [&](float ems) { return whole ? std::round(ems * size) : ems * size; };
    const float ascent = scaled(face.metrics().ascent);
    const float content = ascent + scaled(face.metrics().descent);
    const float height = line_height > 0 ? line_height * size : content + scaled(face.metrics().line_gap);
    const float leading = (height - content) / 2;
    const float above = ascent + (whole ? std::floor(leading) : leading);
    return {above, height - above};
}

TextSpan plain_span(const InheritedStyle& style) {
    return {.size = style.font_size, .face = {style.font_weight, style.font_style == FontStyle::italic}};
}

Shaper::Shaper(Fonts& fonts) : fonts_(fonts) {
    // Marks keep clusters of their own, so that the space or control character under one is still known for that.
    hb_buffer_set_cluster_level(buffer_.get(), HB_BUFFER_CLUSTER_LEVEL_MONOTONE_CHARACTERS);
    follow_locale();
}

void Shaper::follow_locale() {
    language_ = hb_language_from_string(fonts_.locale.c_str(), -1);
    font_key_ = {};
}

const SizedFace& Shaper::find_font(const Look& look, const FontKey& key) {
    Face& face = family_of(look).nearest(plain_span(look.style.inherited).face);
    font_key_ = key;
    font_ = {&face, key.size, reach_of(face, key.size, key.line_height), !face.has_latin_rules_for(language_)};
    return font_;
}

void Shaper::shape(std::string_view text, const Look& look, ShapedText& out) {
    const SizedFace& font = font_of(look);
    const bool in_order = look.style.inherited.direction == Direction::ltr;
    if (const auto width = in_order ? simple_width(text, look, font) : std::nullopt) {
        shape_simple(text, *width, font, out);
    } else {
        shape_spans(text, std::array{plain_span(look.style.inherited)}, look, out);
    }
    finish(text, look, out);
}

void Shaper::shape(const Markup& markup, const Look& look, ShapedText& out) {
    shape_spans(markup.text, markup.spans, look, out);
    finish(markup.text, look, out);
}

void Shaper::shape_spans(std::string_view text, std::span<const TextSpan> spans, const Look& look, ShapedText& out) {
    out.glyphs.clear();
    out.runs.clear();
    out.glyphs.reserve(std::ranges::count_if(text, [](char byte) { return !U8_IS_TRAIL(byte); }));
    pen_ = 0;
    ++visits;
    for (std::size_t start = 0; start < text.size();) {
        start = decode_block(text, start);
        shape_block(spans, look, out);
        if (block_.back() == '\n') pen_ = 0;
    }
}

void Shaper::finish(std::string_view text, const Look& look, ShapedText& out) {
    out.least_reach = font_of(look).reach;
    out.breaks_words = look.style.inherited.text_wrap == TextWrap::anywhere;
    breaker_.find_words(text, fonts_.locale, out);
}

} // namespace stage
