#include "text/edit_cuts.hpp"

#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <algorithm>

namespace stage {
namespace {

// In characters: what a block must hold to be cut at a good place, inside a word, or anywhere.
constexpr int block_length = 48;
constexpr int word_length = 96;
constexpr int longest = 512;
/// No cut is made this few bytes before the wanted one, or typing would leave a trail of tiny blocks.
constexpr std::size_t near = 32;

bool is_strong(UChar32 character) {
    const UCharDirection direction = u_charDirection(character);
    return direction == U_LEFT_TO_RIGHT || direction == U_RIGHT_TO_LEFT || direction == U_RIGHT_TO_LEFT_ARABIC;
}

/// 1 for what opens a stretch whose direction is resolved as a whole, and -1 for what closes one.
int nesting(UChar32 character) {
    switch (u_charDirection(character)) {
    case U_LEFT_TO_RIGHT_EMBEDDING:
    case U_LEFT_TO_RIGHT_OVERRIDE:
    case U_LEFT_TO_RIGHT_ISOLATE:
    case U_RIGHT_TO_LEFT_EMBEDDING:
    case U_RIGHT_TO_LEFT_OVERRIDE:
    case U_RIGHT_TO_LEFT_ISOLATE:
    case U_FIRST_STRONG_ISOLATE: return 1;
    case U_POP_DIRECTIONAL_FORMAT:
    case U_POP_DIRECTIONAL_ISOLATE: return -1;
    case U_OTHER_NEUTRAL: break;
    default: return 0;
    }
    const std::int32_t bracket = u_getIntPropertyValue(character, UCHAR_BIDI_PAIRED_BRACKET_TYPE);
    return bracket == U_BPT_OPEN ? 1 : bracket == U_BPT_CLOSE ? -1 : 0;
}

} // namespace

std::size_t find_cut(std::string_view text, std::size_t begin, std::size_t wanted, Segmenter& segmenter) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    int length = 0;
    int since_space = 0;
    int depth = 0;
    // Boundaries are looked for from the last one, which keeps a pile of marks or flags linear.
    Span grapheme{begin, begin};
    for (std::size_t next = begin; next < text.size(); ++length) {
        const std::size_t at = next;
        UChar32 character = 0;
        U8_NEXT_OR_FFFD(bytes, next, text.size(), character);
        if (character == '\n') return next;

        const bool is_good = since_space == 0 && depth == 0 && is_strong(character);
        const bool will_do = at == wanted ? is_good || since_space >= word_length / 8 || length >= longest / 2
                                          : (is_good && length >= block_length) || since_space >= word_length ||
                                                length >= (since_space == 0 ? longest : longest + word_length);
        if (will_do && at > begin && at >= grapheme.end && !(at < wanted && wanted - at < near)) {
            const std::size_t known = grapheme.end;
            const Span found = segmenter.grapheme_at(text.substr(known), at - known);
            grapheme = {known + found.begin, known + found.end};
            if (grapheme.begin == at) return at;
        }
        depth = std::max(0, depth + nesting(character));
        since_space = character == ' ' ? 0 : since_space + 1;
    }
    return text.size();
}

} // namespace stage
