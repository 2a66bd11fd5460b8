#pragma once

#include <hb.h>

#include <array>
#include <bitset>

namespace stage {

/// Printable ASCII, numbered from the space.
inline constexpr unsigned ascii_first = ' ';
inline constexpr unsigned ascii_count = 95;
using AsciiSet = std::bitset<ascii_count>;
using AsciiGlyphs = std::array<hb_codepoint_t, ascii_count>;

/// What ASCII text must avoid so that none of a font's rules applies to it but plain kerning.
struct RuleTriggers {
    AsciiSet characters;
    /// For each character, those that must not come next.
    std::array<AsciiSet, ascii_count> pairs;
};

/// Reads the lookups that HarfBuzz applies to Latin text from left to right. It errs only by naming too much.
RuleTriggers find_rule_triggers(hb_font_t* font, const AsciiGlyphs& glyphs);

} // namespace stage
