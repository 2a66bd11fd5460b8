#pragma once

#include "assets/face.hpp"
#include "text/shaped_text.hpp"

#include <stage/keywords.hpp>

#include <unicode/ubidi.h>

#include <span>

namespace stage {

struct ShapingStyle {
    /// A character is set in the first of these that has it, or else as the first one's missing glyph.
    std::span<Face* const> faces;
    float size = 0;
    Direction direction = Direction::ltr;
};

/// Replaces the glyphs and runs of `out` with those of text that the face's `PairTable` has accepted.
void shape_simple(std::string_view text, Face& face, float size, ShapedText& out);

/// Splits text into runs by direction, script and face, and has HarfBuzz shape each.
class Shaper {
public:
    Shaper();

    /// Replaces the glyphs and runs of `out`. Bytes that are not UTF-8 show as U+FFFD.
    void shape(std::string_view text, const ShapingStyle& style, ShapedText& out);

private:
    /// What the characters of a run have in common.
    struct RunKey {
        Face* face = nullptr;
        hb_script_t script = HB_SCRIPT_LATIN;
        UBiDiLevel level = 0;
        bool operator==(const RunKey&) const = default;
    };

    std::size_t decode_block(std::string_view text, std::size_t start);
    const UBiDiLevel* resolve_levels(Direction direction);
    hb_script_t first_script() const;
    void shape_block(const ShapingStyle& style, ShapedText& out);
    void shape_run(int begin, int end, const RunKey& key, float size, ShapedText& out);

    Owned<hb_buffer_t, hb_buffer_destroy> buffer_{hb_buffer_create()};
    Owned<UBiDi, ubidi_close> bidi_{ubidi_open()};
    /// The block in hand as UTF-16, which is what ICU's bidi takes, and where each unit starts in the text.
    std::u16string block_;
    std::vector<std::uint32_t> offsets_;
    /// In units since the last forced break, for tab stops.
    double pen_ = 0;
};

} // namespace stage
