#include "text/edit_filter.hpp"

#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <utility>

namespace stage {
namespace {

/// Calls `visit(character, its UTF-8)`.
void for_each_character(std::string_view text, const auto& visit) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    for (std::size_t next = 0; next < text.size();) {
        const std::size_t start = next;
        UChar32 character = 0;
        U8_NEXT(bytes, next, text.size(), character);
        character < 0 ? visit(0xfffd, "\xef\xbf\xbd") : visit(character, text.substr(start, next - start));
    }
}

std::string without_controls(std::string_view entered, bool multiline) {
    // A line that is copied from a terminal or a table brings its line break along.
    if (!multiline) entered = entered.substr(0, entered.find_last_not_of("\r\n") + 1);
    std::string kept;
    UChar32 previous = 0;
    for_each_character(entered, [&](UChar32 character, std::string_view bytes) {
        const bool ends_crlf = std::exchange(previous, character) == '\r' && character == '\n';
        if (character == '\n' || character == '\r' || character == 0x85 || character == 0x2028 || character == 0x2029) {
            if (!ends_crlf) kept += multiline ? '\n' : ' ';
        } else if (character == '\t') {
            kept += multiline ? '\t' : ' ';
        } else if (u_charType(character) != U_CONTROL_CHAR) {
            kept += bytes;
        }
    });
    return kept;
}

/// Digits of any script become ASCII, so that the game can parse the text.
std::string as_number(std::string_view entered, std::string_view before, std::string_view after, Numeric numeric) {
    std::string kept;
    if (after.starts_with('-')) return kept;
    // Much of the world writes the point as a comma; one that three digits follow marks thousands.
    const auto marks_thousands = [&](std::string_view comma) {
        const std::string_view rest = entered.substr(comma.data() + 1 - entered.data());
        return std::min(rest.find_first_not_of("0123456789"), rest.size()) == 3;
    };
    bool is_cut = false;
    bool takes_point = numeric == Numeric::decimal && before.find('.') == std::string_view::npos &&
                       after.find('.') == std::string_view::npos;
    for_each_character(entered, [&](UChar32 character, std::string_view bytes) {
        const bool is_minus = character == '-' || character == 0x2212 || character == 0xff0d;
        const bool is_point = character == '.' || character == 0x066b || character == 0xff0e ||
                              (character == ',' && !marks_thousands(bytes));
        // The digits after a point that is refused must not join those before it.
        is_cut |= is_point && !takes_point && !kept.empty();
        if (is_cut) return;
        if (u_isdigit(character)) kept += static_cast<char>('0' + u_charDigitValue(character));
        if (is_minus && before.empty() && kept.empty()) kept += '-';
        if (is_point && std::exchange(takes_point, false)) kept += '.';
    });
    return kept;
}

/// How many bytes of `entered` fit. A mark that joins the letter before it takes no room.
std::size_t fitting(std::string_view entered, std::string_view before, std::string_view after, std::size_t max_length,
                    Segmenter& segmenter) {
    if (max_length == 0 || before.size() + entered.size() + after.size() <= max_length) return entered.size();
    const std::size_t room = max_length - std::min(max_length, segmenter.grapheme_stops(after).size() - 1);
    const std::vector<std::size_t>& stops = segmenter.grapheme_stops(std::string{before}.append(entered));
    const std::size_t end = stops[std::min(room, stops.size() - 1)];
    return end - std::min(end, before.size());
}

} // namespace

std::string filter_entry(std::string_view entered, std::string_view text, Span replaced, const EntryRules& rules,
                         Segmenter& segmenter) {
    if (entered.size() > limits::text_bytes) return {};
    const std::string_view before = text.substr(0, replaced.begin);
    const std::string_view after = text.substr(replaced.end);
    std::string kept = rules.numeric == Numeric::none ? without_controls(entered, rules.multiline)
                                                      : as_number(entered, before, after, rules.numeric);
    kept.resize(fitting(kept, before, after, rules.max_length, segmenter));
    if (before.size() + kept.size() + after.size() > limits::text_bytes) return {};
    return kept;
}

std::string repair_utf8(std::string_view text) {
    std::string repaired;
    for_each_character(text, [&](UChar32, std::string_view bytes) { repaired += bytes; });
    return repaired;
}

} // namespace stage
