#pragma once

#include <optional>
#include <string>
#include <string_view>

// Why a text is not JSON, in the words of someone who typed or exported it.

namespace stage {

struct JsonFault {
    std::size_t offset = 0;
    std::string message;
};

/// Nothing if the text is UTF-8 with no null byte.
std::optional<JsonFault> encoding_fault(std::string_view text);

/// The common slip that stopped the parser at `offset`, if it is one.
std::optional<JsonFault> syntax_fault(std::string_view text, std::size_t offset, bool in_string);

} // namespace stage
