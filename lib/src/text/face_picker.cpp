#include "text/face_picker.hpp"

#include "assets/face.hpp"

#include <unicode/uchar.h>
#include <unicode/uscript.h>

#include <algorithm>

namespace stage {
namespace {

/// Only so many of a pile of marks have a say in the choice.
constexpr std::size_t max_characters = 16;

bool is(char32_t character, UProperty property) {
    return u_hasBinaryProperty(static_cast<UChar32>(character), property) != 0;
}

/// As Unicode's standard on emoji has it: by a selector, by default, or by being a sequence.
bool shows_as_emoji(std::u32string_view grapheme) {
    constexpr char32_t as_text = 0xfe0e;
    constexpr char32_t as_emoji = 0xfe0f;
    constexpr char32_t keycap = 0x20e3;
    if (!is(grapheme[0], UCHAR_EMOJI) || grapheme.find(as_text) != std::u32string_view::npos) return false;
    return std::ranges::any_of(grapheme, [](char32_t character) {
        return character == as_emoji || character == keycap || is(character, UCHAR_EMOJI_PRESENTATION);
    });
}

bool has_all(const Face& face, std::u32string_view characters) {
    return std::ranges::all_of(characters, [&](char32_t character) { return face.has(character); });
}

bool is_shared_by_scripts(char32_t character) {
    return u_getIntPropertyValue(static_cast<UChar32>(character), UCHAR_SCRIPT) == USCRIPT_COMMON;
}

} // namespace

bool is_control(char32_t character) {
    return (U_GET_GC_MASK(character) & (U_GC_CC_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK)) != 0;
}

void FacePicker::use(const FontFamily& family, FaceStyle style) {
    if (family.id() == family_ && style == style_) return;
    family_ = family.id();
    style_ = style;
    faces_.clear();
    for (std::size_t index = 0; index < family.size(); ++index) faces_.push_back(&family.nearest(style, index));
    if (const FontFamily& last = *fonts_.default_family(); &last != &family) faces_.push_back(&last.nearest(style));
}

Face* FacePicker::listed(std::u32string_view characters, bool must_be_colored) const {
    const auto found = std::ranges::find_if(
        faces_, [&](const Face* face) { return (face->colored() || !must_be_colored) && has_all(*face, characters); });
    return found == faces_.end() ? nullptr : *found;
}

Face* FacePicker::find(std::u32string_view characters, Face* before) {
    if (Face* face = listed(characters, false)) return face;
    // HarfBuzz makes up the spaces that a font lacks.
    if (characters.size() == 1 && is(characters[0], UCHAR_WHITE_SPACE)) return &first();
    // Punctuation stays in the font of the words around it.
    if (before && !before->colored() && is_shared_by_scripts(characters[0]) && has_all(*before, characters))
        return before;
    if (Face* face = fonts_.find_in_system(characters, style_, false)) return face;
    return fonts_.find_in_system(characters, style_, true);
}

Face& FacePicker::pick(std::u32string_view grapheme, Face* before) {
    if (grapheme.size() == 1 && grapheme[0] >= ' ' && grapheme[0] <= '~' && first().has(grapheme[0])) return first();
    visible_.clear();
    for (const char32_t character : grapheme.substr(0, max_characters)) {
        if (!is_control(character) && !is(character, UCHAR_DEFAULT_IGNORABLE_CODE_POINT)) visible_ += character;
    }
    if (visible_.empty()) return before ? *before : first();

    Face* face = nullptr;
    if (shows_as_emoji(grapheme)) {
        face = listed(visible_, true);
        if (!face) face = fonts_.find_in_system(visible_, style_, true);
    }
    if (!face) face = find(visible_, before);
    if (!face && visible_.size() > 1) face = find(std::u32string_view{visible_}.substr(0, 1), before);
    return face ? *face : first();
}

} // namespace stage
