#pragma once

#include <unicode/utf8.h>

#include <string_view>

namespace stage {

inline bool starts_character(char byte) {
    return !U8_IS_TRAIL(byte);
}

/// How many bytes from the start are whole UTF-8 characters.
inline std::size_t valid_utf8_length(std::string_view text) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    for (std::size_t next = 0; next < text.size();) {
        const std::size_t start = next;
        UChar32 character = 0;
        U8_NEXT(bytes, next, text.size(), character);
        if (character < 0) return start;
    }
    return text.size();
}

} // namespace stage
