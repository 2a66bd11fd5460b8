#pragma once

#include <stage/json.hpp>

#include <cstdint>
#include <string_view>

namespace stage {

/// A problem at a byte of a text; at no place if the text does not reach that far. Columns count characters.
Problem problem_at(std::string_view file, std::string_view text, std::uint32_t offset, std::string message);

/// The message for passing `limits::depth`.
std::string too_deep();

/// A value for a message: on one line, and cut short if it is long.
std::string shown(const Json& value);

inline std::string in_quotes(std::string_view name) {
    return shown(name);
}

} // namespace stage
