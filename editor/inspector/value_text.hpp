#pragma once

#include <stage/json.hpp>

/// Values as a designer reads and types them: `8 16`, `50%`, `$accent`, `ffb454`.
/// Text that makes no sense is passed on as a string, for the stage to refuse with its reason.
namespace stage::editor {

std::string text_of(const Json& value);

/// One number or length, or several with spaces between. Three are read as CSS reads them.
Json parse_lengths(std::string_view text);
/// The `#` may be left out.
Json parse_color(std::string_view text);

inline Json parse_name(std::string_view text) {
    return text;
}

/// Whether the whole value is a token.
inline bool is_token(const Json& value) {
    return value.string().starts_with('$');
}

/// `flex_direction` gives `Flex direction`.
std::string title_of(std::string_view name);
/// Of the ASCII letters alone.
std::string lower_case(std::string text);
/// For searches: the case of ASCII letters does not count, and `_` is a space.
bool mentions(std::string_view text, std::string_view part);

} // namespace stage::editor
