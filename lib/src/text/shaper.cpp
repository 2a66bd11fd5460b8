#include "text/shaper.hpp"

#include <unicode/uchar.h>
#include <unicode/utf16.h>
#include <unicode/utf8.h>

#include <cmath>
#include <utility>

namespace stage {
namespace {

/// A line that is longer is shaped in blocks, so that the libraries' time and memory stay bounded.
constexpr std::size_t block_bytes = 32 << 10;
/// HarfBuzz searches back from each mark to its letter, so a longer pile of them starts a new run.
constexpr int max_attached = 32;
constexpr int spaces_per_tab = 8;

hb_script_t script_of(UChar32 character) {
    return hb_unicode_script(hb_unicode_funcs_get_default(), character);
}

/// Digits, punctuation and marks take the script around them.
bool is_neutral(hb_script_t script) {
    return script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN;
}

bool is_control(UChar32 character) {
    return (U_GET_GC_MASK(character) & (U_GC_CC_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK)) != 0;
}

bool is_invisible(UChar32 character) {
    return is_control(character) || u_hasBinaryProperty(character, UCHAR_DEFAULT_IGNORABLE_CODE_POINT);
}

bool hangs(UChar32 character) {
    return u_isWhitespace(character) || is_control(character);
}

/// Whether a character belongs with the one before: a mark, or something with no shape of its own.
bool attaches(UChar32 character) {
    return (U_GET_GC_MASK(character) & U_GC_M_MASK) != 0 || is_invisible(character);
}

/// `before` is the face of the character that this one attaches to, if any.
Face* face_for(UChar32 character, std::span<Face* const> faces, Face* before) {
    if (before && (is_invisible(character) || before->has(character))) return before;
    const auto found = std::ranges::find_if(faces, [&](const Face* face) { return face->has(character); });
    return found == faces.end() ? faces.front() : *found;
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

void shape_simple(std::string_view text, Face& face, float size, ShapedText& out) {
    out.glyphs.clear();
    int previous_x = 0;
    const auto advance_to = [&](int x) {
        if (!out.glyphs.empty()) out.glyphs.back().advance = x - std::exchange(previous_x, x);
    };
    face.pairs().place(text, [&](unsigned id, int x) {
        advance_to(x);
        ShapedGlyph& glyph = out.glyphs.emplace_back();
        glyph.cluster = static_cast<std::uint32_t>(out.glyphs.size() - 1);
        glyph.id = static_cast<std::uint16_t>(id);
        glyph.space = text[glyph.cluster] == ' ';
    });
    advance_to(*face.pairs().width(text));
    out.runs.assign(1, {&face, size * face.design_unit(), static_cast<std::uint32_t>(text.size())});
}

Shaper::Shaper() {
    // Marks keep clusters of their own, so that the space or control character under one is still known for that.
    hb_buffer_set_cluster_level(buffer_.get(), HB_BUFFER_CLUSTER_LEVEL_MONOTONE_CHARACTERS);
}

void Shaper::shape(std::string_view text, const ShapingStyle& style, ShapedText& out) {
    out.glyphs.clear();
    out.runs.clear();
    out.glyphs.reserve(std::ranges::count_if(text, [](char byte) { return !U8_IS_TRAIL(byte); }));
    pen_ = 0;
    for (std::size_t start = 0; start < text.size();) {
        start = decode_block(text, start);
        shape_block(style, out);
        if (block_.back() == '\n') pen_ = 0;
    }
}

/// Takes one line, or as much of it as makes a block, and gives the offset after that.
std::size_t Shaper::decode_block(std::string_view text, std::size_t start) {
    block_.clear();
    offsets_.clear();
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    std::size_t at = start;
    while (at < text.size()) {
        const auto offset = static_cast<std::uint32_t>(at);
        UChar32 character = 0;
        U8_NEXT_OR_FFFD(bytes, at, text.size(), character); // NOLINT(bugprone-inc-dec-in-conditions)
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

/// Null where the whole block runs from left to right.
const UBiDiLevel* Shaper::resolve_levels(Direction direction) {
    constexpr char16_t first_right_to_left = 0x590;
    const bool rtl = direction == Direction::rtl;
    if (!rtl && std::ranges::max(block_) < first_right_to_left) return nullptr;
    UErrorCode status = U_ZERO_ERROR;
    ubidi_setPara(bidi_.get(), block_.data(), static_cast<int>(block_.size()), rtl ? UBIDI_RTL : UBIDI_LTR, nullptr,
                  &status);
    return ubidi_getLevels(bidi_.get(), &status);
}

hb_script_t Shaper::first_script() const {
    for (std::size_t at = 0; at < block_.size();) {
        UChar32 character = 0;
        U16_NEXT_UNSAFE(block_, at, character);
        if (const hb_script_t script = script_of(character); !is_neutral(script)) return script;
    }
    return HB_SCRIPT_LATIN;
}

void Shaper::shape_block(const ShapingStyle& style, ShapedText& out) {
    const UBiDiLevel* levels = resolve_levels(style.direction);
    const int length = static_cast<int>(block_.size());
    RunKey run{.script = first_script()};
    int run_start = 0;
    int attached = 0;
    for (int next = 0; next < length;) {
        const int at = next;
        UChar32 character = 0;
        U16_NEXT_UNSAFE(block_, next, character);
        const hb_script_t script = script_of(character);
        attached = attaches(character) ? attached + 1 : 0;
        const RunKey key{face_for(character, style.faces, attached > 0 ? run.face : nullptr),
                         is_neutral(script) ? run.script : script, levels ? levels[at] : UBiDiLevel{0}};
        if (at > 0 && (key != run || attached % max_attached == max_attached - 1)) {
            shape_run(run_start, at, run, style.size, out);
            run_start = at;
        }
        run = key;
    }
    shape_run(run_start, length, run, style.size, out);
}

void Shaper::shape_run(int begin, int end, const RunKey& key, float size, ShapedText& out) {
    hb_buffer_t* buffer = buffer_.get();
    const bool rtl = key.level % 2 != 0;
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_utf16(buffer, reinterpret_cast<const std::uint16_t*>(block_.data()), static_cast<int>(block_.size()),
                        begin, end - begin);
    hb_buffer_set_direction(buffer, rtl ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, key.script);
    hb_shape(key.face->shaping_font(), buffer, nullptr, 0);
    if (rtl) hb_buffer_reverse(buffer);

    const float scale = size * key.face->design_unit();
    unsigned count = 0;
    const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t* positions = hb_buffer_get_glyph_positions(buffer, nullptr);
    for (unsigned index = 0; index < count; ++index) {
        const std::uint32_t cluster = infos[index].cluster;
        const char16_t character = block_[cluster];
        // A space that shares its cluster is part of a ligature.
        const std::uint32_t cluster_end = index + 1 < count ? infos[index + 1].cluster : end;
        ShapedGlyph glyph{.cluster = offsets_[cluster],
                          .advance = positions[index].x_advance,
                          .offset_x = static_cast<std::int16_t>(positions[index].x_offset),
                          .offset_y = static_cast<std::int16_t>(positions[index].y_offset),
                          .id = static_cast<std::uint16_t>(infos[index].codepoint),
                          .space = cluster_end == cluster + 1 && hangs(character)};
        if (glyph.space && is_control(character)) {
            glyph.advance = character == '\t' && scale > 0 ? tab_advance(*key.face, pen_ / scale) : 0;
        }
        pen_ += static_cast<double>(glyph.advance) * scale;
        out.glyphs.push_back(glyph);
    }
    const bool continues = !out.runs.empty() && out.runs.back().face == key.face && out.runs.back().level == key.level;
    if (!continues) out.runs.push_back({key.face, scale, 0, key.level});
    out.runs.back().end = static_cast<std::uint32_t>(out.glyphs.size());
}

} // namespace stage
