#pragma once

#include "assets/face.hpp"
#include "text/bidi_levels.hpp"
#include "text/face_picker.hpp"
#include "text/markup.hpp"
#include "text/paragraph.hpp"
#include "text/word_breaker.hpp"
#include "tree/look.hpp"

namespace stage {

/// The span that is all of a text with no markup.
TextSpan plain_span(const InheritedStyle& style);

/// Turns text into glyphs and words. It splits the text into runs by direction, script, face and size, and has
/// HarfBuzz shape each.
class Shaper {
public:
    explicit Shaper(Fonts& fonts);

    /// Replaces all of `out`, whose faces last as long as the look's font. Bytes that are not UTF-8 show as U+FFFD.
    void shape(std::string_view text, const Look& look, ShapedText& out);
    void shape(const Markup& markup, const Look& look, ShapedText& out);

    /// The look's first face. The reference lasts until the next call.
    const SizedFace& font_of(const Look& look) {
        const InheritedStyle& style = look.style.inherited;
        const FontKey key{family_of(look).id(), style.font_size, style.font_weight, style.line_height,
                          style.font_style};
        return key == font_key_ ? font_ : find_font(look, key);
    }
    /// The width of text that is simple (see `PairTable`) in this look, whose font that is.
    static std::optional<int> simple_width(std::string_view text, const Look& look, const SizedFace& font) {
        if (!font.has_plain_latin || look.style.inherited.letter_spacing != 0) return std::nullopt;
        return font.face->pairs().width(text);
    }
    /// Takes up the locale of the fonts.
    void follow_locale();

    /// How many texts went to HarfBuzz.
    std::uint64_t visits = 0;

private:
    struct FontKey {
        std::uint64_t family = 0;
        float size = 0;
        float weight = 0;
        float line_height = 0;
        FontStyle style = FontStyle::normal;
        bool operator==(const FontKey&) const = default;
    };
    /// What the characters of a run have in common.
    struct RunKey {
        Face* face = nullptr;
        float size = 0;
        LineReach reach = {};
        const TextSpan* icon = nullptr;
        hb_script_t script = HB_SCRIPT_LATIN;
        UBiDiLevel level = 0;
        bool operator==(const RunKey&) const = default;
    };

    const FontFamily& family_of(const Look& look) { return look.font ? *look.font : *fonts_.default_family(); }
    const SizedFace& find_font(const Look& look, const FontKey& key);
    void shape_spans(std::string_view text, std::span<const TextSpan> spans, const Look& look, ShapedText& out);
    void finish(std::string_view text, const Look& look, ShapedText& out);

    std::size_t decode_block(std::string_view text, std::size_t start);
    void find_graphemes();
    hb_script_t first_script() const;
    Face& pick_face(int at, Face* before);
    void shape_block(std::span<const TextSpan> spans, const Look& look, ShapedText& out);
    void shape_run(int begin, int end, const RunKey& key, float letter_spacing, ShapedText& out);
    void append_glyphs(int end, const RunKey& key, ShapedText& out);

    Fonts& fonts_;
    FacePicker picker_{fonts_};
    WordBreaker breaker_;
    hb_language_t language_ = HB_LANGUAGE_INVALID;
    /// Neighbouring labels mostly share a font.
    FontKey font_key_;
    SizedFace font_;

    Owned<hb_buffer_t, hb_buffer_destroy> buffer_{hb_buffer_create()};
    BidiLevels bidi_;
    Owned<UBreakIterator, ubrk_close> graphemes_;
    /// The block in hand as UTF-16, which is what ICU's bidi takes; where each unit starts in the text; and whether it
    /// starts a grapheme.
    std::u16string block_;
    std::vector<std::uint32_t> offsets_;
    std::vector<std::uint8_t> starts_;
    std::u32string grapheme_;
    /// In units since the last forced break, for tab stops.
    double pen_ = 0;
};

} // namespace stage
