#include "base/json_faults.hpp"

#include "base/utf8.hpp"

#include <fmt/core.h>
#include <unicode/uchar.h>

#include <algorithm>

namespace stage {
namespace {

bool starts_with_any(std::string_view text, std::initializer_list<std::string_view> starts) {
    return std::ranges::any_of(starts, [&](std::string_view start) { return text.starts_with(start); });
}

UChar32 first_character(std::string_view text) {
    UChar32 character = 0;
    if (!text.empty()) U8_GET_UNSAFE(reinterpret_cast<const std::uint8_t*>(text.data()), 0, character);
    return character;
}

} // namespace

std::optional<JsonFault> encoding_fault(std::string_view text) {
    using namespace std::string_view_literals;
    const std::size_t offset = std::min(valid_utf8_length(text), text.find('\0'));
    if (offset == text.size()) return std::nullopt;
    const bool is_wide = starts_with_any(text, {"\xff\xfe", "\xfe\xff"}) || (offset < 2 && text[offset] == '\0');
    const bool is_wider = text.substr(0, 4).find("\0\0"sv) != std::string_view::npos;
    if (text.find_first_not_of('\0', offset) == std::string_view::npos)
        return JsonFault{offset, "the file ends in null bytes, as one does that was not saved whole"};
    if (is_wide)
        return JsonFault{offset,
                         fmt::format("the text is not UTF-8 but UTF-{}; save the file as UTF-8", is_wider ? 32 : 16)};
    if (text[offset] == '\0') return JsonFault{offset, "there is a null byte here, which a text file does not have"};
    if (text.find('\0', offset) < text.find_last_not_of('\0'))
        return JsonFault{offset, "this is not JSON but a binary file, such as an image"};
    return JsonFault{offset, fmt::format("the text is not UTF-8: the byte 0x{:02X} looks like Latin-1, Windows-1252 or "
                                         "another code page; save the file as UTF-8",
                                         static_cast<std::uint8_t>(text[offset]))};
}

std::optional<JsonFault> syntax_fault(std::string_view text, std::size_t offset, bool in_string) {
    const std::string_view rest = text.substr(offset);
    const std::string_view before = text.substr(0, text.substr(0, offset).find_last_not_of(" \t\r\n") + 1);
    const auto here = [&](std::string message) { return JsonFault{offset, std::move(message)}; };
    const UChar32 character = first_character(rest);

    if (in_string) {
        if (character == '\n' || character == '\r')
            return here(R"(a string is not closed on its line; a line break inside one is written \n)");
        if (character == '\t') return here(R"(a tab inside a string is written \t)");
        if (character == '\\' && !starts_with_any(rest, {"\\ud", "\\uD"}))
            return here(R"(a backslash inside a string is written \\; a path can have / in its place)");
        return std::nullopt;
    }
    if (starts_with_any(rest, {"//", "/*", "# "}))
        return here(R"(JSON has no comments, and saving would lose this one; put it in a "note")");
    if (before.ends_with(',') && starts_with_any(rest, {"]", "}"}))
        return JsonFault{before.size() - 1, "JSON allows no comma after the last item"};
    if (starts_with_any(rest, {"\u201c", "\u201d", "\u201e", "\u2018", "\u2019", "'"}))
        return here(R"(JSON needs straight double quotes ("))");
    if (starts_with_any(rest, {"NaN", "Infinity", "inf"}) && !before.ends_with('{'))
        return here("bad JSON: a number must be finite");
    if (starts_with_any(rest, {"True", "False", "None", "TRUE", "FALSE", "NULL", "undefined"}))
        return here("bad JSON: its only words are true, false and null, in lower case");
    if (starts_with_any(rest, {"<<<<<<<", "=======", ">>>>>>>"})) return here("a merge conflict was left in the file");
    if (rest.starts_with("```")) return here("a Markdown code fence (```) was left around the JSON");
    if (!rest.empty() && (u_isUWhiteSpace(character) || u_iscntrl(character))) {
        return here(fmt::format("there is an invisible character here, U+{:04X}{}; delete it", character,
                                character == 0xa0     ? ", a no-break space"
                                : character == 0xfeff ? ", a byte-order mark"
                                                      : ""));
    }
    return std::nullopt;
}

} // namespace stage
