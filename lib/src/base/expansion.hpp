#pragma once

#include <stage/json.hpp>

// A few bytes can ask for many copies of many bytes, so copies are counted before they are made.

namespace stage {

/// What one load may take on beyond its own text, and what the bindings of a stage may hold.
inline constexpr std::size_t expanded_bytes = 256 << 20;

/// A text that is shown takes a hundred times its bytes. A short one is paid for by its node; a long one counts extra.
inline constexpr std::size_t short_text_bytes = 256;
constexpr std::size_t weight_of_text(std::size_t bytes) {
    return bytes > short_text_bytes ? 8 * bytes : bytes;
}

/// About as many as it takes to write the value down.
inline std::size_t bytes_in(const Json& json) {
    constexpr std::size_t per_value = 8;
    std::size_t bytes = per_value + json.string().size();
    for (const Json& item : json.items()) bytes += bytes_in(item);
    for (const Json::Member& member : json.members()) bytes += member.key.size() + bytes_in(member.value);
    return bytes;
}

} // namespace stage
