// The half of Shaper that splits a block of text into runs and shapes them.

#include "text/shaper.hpp"

#include <unicode/uchar.h>
#include <unicode/utf16.h>
#include <unicode/utf8.h>

#include <cmath>
#include <numeric>

namespace stage {
namespace {

/// A line that is longer is shaped in blocks, so that the libraries' time and memory stay bounded.
constexpr std::size_t block_bytes = 32 << 10;
/// HarfBuzz searches back from each mark to its letter, so a longer pile of them starts a new run.
constexpr int max_attached = 32;
constexpr int spaces_per_tab = 8;
constexpr char16_t soft_hyphen = 0xad;

hb_script_t script_of(UChar32 character) {
    return hb_unicode_script(hb_unicode_funcs_get_default(), character);
}

/// Digits, punctuation and marks take the script around them.
bool is_neutral(hb_script_t script) {
    return script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN;
}

/// Whether the letters of a script join, so that CSS puts no spacing between them.
bool is_cursive(hb_script_t script) {
    constexpr std::array cursive{HB_SCRIPT_ARABIC,   HB_SCRIPT_HANIFI_ROHINGYA, HB_SCRIPT_MANDAIC, HB_SCRIPT_MONGOLIAN,
                                 HB_SCRIPT_PHAGS_PA, HB_SCRIPT_SYRIAC,          HB_SCRIPT_NKO};
    return std::ranges::find(cursive, script) != cursive.end();
}

bool hangs(UChar32 character) {
    return u_isWhitespace(character) || is_control(character);
}

/// Held to where sums of them cannot overflow.
std::int32_t design_units(float length, float scale) {
    return scale > 0 ? static_cast<std::int32_t>(std::lround(std::clamp(length / scale, -1e8F, 1e8F))) : 0;
}

/// Widens each letter on its right, which leaves its marks where they are on it.
void space_letters(std::span<ShapedGlyph> glyphs, std::int32_t spacing, bool rtl) {
    for (std::size_t begin = 0, end = 0; begin < glyphs.size(); begin = end) {
        std::int32_t width = glyphs[begin].advance;
        for (end = begin + 1; end < glyphs.size() && glyphs[end].letters == 0; ++end) width += glyphs[end].advance;
        if (width > 0) glyphs[rtl ? begin : end - 1].advance += std::max(spacing, -width);
    }
}

/// In design units, from `pen` to the next tab stop that is not too close to see.
std::int32_t tab_advance(const Face& face, double pen) {
    hb_codepoint_t space = 0;
    hb_font_get_nominal_glyph(face.shaping_font(), ' ', &space);
    const double space_width = std::max(1, hb_font_get_glyph_h_advance(face.shaping_font(), space));
    const double interval = spaces_per_tab * space_width;
    const double distance = interval - std::fmod(pen, interval);
    return static_cast<std::int32_t>(std::lround(distance < space_width / 2 ? distance + interval : distance));
}

} // namespace

/// Takes one line, or as much of it as makes a block, and gives the offset after that.
std::size_t Shaper::decode_block(std::string_view text, std::size_t start) {
    block_.clear();
    offsets_.clear();
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    std::size_t at = start;
    while (at < text.size()) {
        const auto offset = static_cast<std::uint32_t>(at);
        UChar32 character = 0;
        U8_NEXT_OR_FFFD(bytes, at, text.size(), character);
        if (U_IS_BMP(character)) {
            block_ += static_cast<char16_t>(character);
        } else {
            block_ += {U16_LEAD(character), U16_TRAIL(character)};
            offsets_.push_back(offset);
        }
        offsets_.push_back(offset);
        if (character == '\n' || at - start >= (character == ' ' ? block_bytes : 2 * block_bytes)) break;
    }
    return at;
}

void Shaper::find_graphemes() {
    // Below the first mark, only a carriage return joins the next character.
    constexpr char16_t first_mark = 0x300;
    const bool all_apart = std::ranges::max(block_) < first_mark && !block_.ends_with(u"\r\n");
    starts_.assign(block_.size() + 1, all_apart ? 1 : 0);
    starts_.front() = starts_.back() = 1;
    if (all_apart) return;
    UErrorCode status = U_ZERO_ERROR;
    if (!graphemes_) graphemes_.reset(ubrk_open(UBRK_CHARACTER, "", nullptr, 0, &status));
    ubrk_setText(graphemes_.get(), block_.data(), static_cast<int>(block_.size()), &status);
    for (int at = 0; U_SUCCESS(status) && at != UBRK_DONE; at = ubrk_next(graphemes_.get())) starts_[at] = 1;
}

hb_script_t Shaper::first_script() const {
    for (std::size_t at = 0; at < block_.size();) {
        UChar32 character = 0;
        U16_NEXT_UNSAFE(block_, at, character);
        if (const hb_script_t script = script_of(character); !is_neutral(script)) return script;
    }
    return HB_SCRIPT_LATIN;
}

/// For the grapheme that starts there.
Face& Shaper::pick_face(int at, Face* before) {
    grapheme_.clear();
    do {
        UChar32 character = 0;
        U16_NEXT_UNSAFE(block_, at, character);
        grapheme_ += static_cast<char32_t>(character);
    } while (starts_[at] == 0);
    return picker_.pick(grapheme_, before);
}

void Shaper::shape_block(std::span<const TextSpan> spans, const Look& look, ShapedText& out) {
    const InheritedStyle& style = look.style.inherited;
    find_graphemes();
    const std::span<const UBiDiLevel> levels = bidi_.resolve(block_, style.direction);
    const int length = static_cast<int>(block_.size());
    const TextSpan* span = nullptr;
    RunKey run{.script = first_script()};
    int run_start = 0;
    int attached = 0;
    for (int next = 0; next < length;) {
        const int at = next;
        UChar32 character = 0;
        U16_NEXT_UNSAFE(block_, next, character);
        RunKey key = run;
        if (const hb_script_t script = script_of(character); !is_neutral(script)) key.script = script;
        if (!levels.empty()) key.level = levels[at];
        attached = starts_[at] != 0 ? 0 : attached + 1;

        const bool new_span = !span || (offsets_[at] >= span->end && (attached == 0 || span->icon));
        if (new_span) {
            span = &*std::ranges::upper_bound(spans, offsets_[at], {}, &TextSpan::end);
            picker_.use(family_of(look), span->face);
            key.size = span->size;
            key.icon = span->icon ? span : nullptr;
        }
        if (new_span || attached == 0)
            key.face = key.icon ? &picker_.first() : &pick_face(at, new_span ? nullptr : run.face);
        if (new_span || key.face != run.face) {
            // As in a browser, a fallback face makes its line higher only if no line height is set.
            key.reach = reach_of(picker_.first(), key.size, style.line_height);
            if (style.line_height == 0) key.reach = key.reach.with(reach_of(*key.face, key.size, 0));
        }
        if (at > 0 && (key != run || attached % max_attached == max_attached - 1)) {
            shape_run(run_start, at, run, style.letter_spacing, out);
            run_start = at;
        }
        run = key;
    }
    shape_run(run_start, length, run, style.letter_spacing, out);
}

void Shaper::shape_run(int begin, int end, const RunKey& key, float letter_spacing, ShapedText& out) {
    hb_buffer_t* buffer = buffer_.get();
    const bool rtl = key.level % 2 != 0;
    const bool spaced = letter_spacing != 0 && !is_cursive(key.script);
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_utf16(buffer, reinterpret_cast<const std::uint16_t*>(block_.data()), static_cast<int>(block_.size()),
                        begin, end - begin);
    hb_buffer_set_direction(buffer, rtl ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, key.script);
    hb_buffer_set_language(buffer, language_);
    static constexpr std::array no_ligatures{hb_feature_t{HB_TAG('l', 'i', 'g', 'a'), 0, 0, HB_FEATURE_GLOBAL_END},
                                             hb_feature_t{HB_TAG('c', 'l', 'i', 'g'), 0, 0, HB_FEATURE_GLOBAL_END}};
    hb_shape(key.face->shaping_font(), buffer, no_ligatures.data(), spaced ? no_ligatures.size() : 0);
    if (rtl) hb_buffer_reverse(buffer);

    const std::size_t first = out.glyphs.size();
    const float scale = key.size * key.face->design_unit();
    append_glyphs(end, key, out);
    if (out.glyphs.size() == first) return;
    if (spaced) space_letters(std::span{out.glyphs}.subspan(first), design_units(letter_spacing, scale), rtl);

    const GlyphRun* last = out.runs.empty() ? nullptr : &out.runs.back();
    if (!last || last->face != key.face || last->level != key.level || last->size != key.size ||
        last->reach != key.reach) {
        out.runs.push_back({key.face, scale, 0, key.level, key.size, key.reach});
    }
    out.runs.back().end = static_cast<std::uint32_t>(out.glyphs.size());
}

/// Takes them from the buffer, which holds a run up to `end`.
void Shaper::append_glyphs(int end, const RunKey& key, ShapedText& out) {
    const float scale = key.size * key.face->design_unit();
    unsigned count = 0;
    const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer_.get(), &count);
    const hb_glyph_position_t* positions = hb_buffer_get_glyph_positions(buffer_.get(), nullptr);
    for (unsigned index = 0; index < count; ++index) {
        const std::uint32_t cluster = infos[index].cluster;
        const char16_t character = block_[cluster];
        ShapedGlyph glyph{.cluster = offsets_[cluster],
                          .advance = positions[index].x_advance,
                          .offset_x = static_cast<std::int16_t>(positions[index].x_offset),
                          .offset_y = static_cast<std::int16_t>(positions[index].y_offset),
                          .id = static_cast<std::uint16_t>(infos[index].codepoint)};
        const auto start_of = [&](unsigned other) { return other < count ? infos[other].cluster : end; };
        if (index == 0 || infos[index - 1].cluster != cluster) {
            unsigned after = index + 1;
            while (start_of(after) == cluster) ++after;
            glyph.letters = std::min(std::reduce(&starts_[cluster], &starts_[start_of(after)], 0), UINT8_MAX);
        }
        // A space that shares its cluster is part of a ligature.
        const bool alone = start_of(index + 1) == cluster + 1;
        glyph.space = alone && hangs(character);
        if (glyph.space && is_control(character)) {
            glyph.advance = character == '\t' && scale > 0 ? tab_advance(*key.face, pen_ / scale) : 0;
        } else if (alone && character == soft_hyphen) {
            hb_codepoint_t hyphen = 0;
            glyph.soft_hyphen = hb_font_get_nominal_glyph(key.face->shaping_font(), '-', &hyphen) != 0;
            if (glyph.soft_hyphen) glyph.id = static_cast<std::uint16_t>(hyphen);
        } else if (key.icon) {
            glyph.icon = true;
            glyph.advance = design_units(key.icon->icon_size(key.size).x, scale);
        }
        pen_ += static_cast<double>(glyph.advance) * scale;
        out.glyphs.push_back(glyph);
    }
}

} // namespace stage
