#pragma once

#include <stage/error.hpp>

#include <cstdint>
#include <string_view>

namespace stage {

/// A problem at a byte of a text; at no place if the text does not reach that far. Columns count characters.
Problem problem_at(std::string_view file, std::string_view text, std::uint32_t offset, std::string message);

/// `"name"` for a message: cut short if it is long, and with control characters escaped.
std::string quoted(std::string_view name);

} // namespace stage
