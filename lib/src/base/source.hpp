#pragma once

#include <stage/messages.hpp>

#include <string_view>

namespace stage {

/// As `Json::parse`, but gives what it could read past such flaws as a duplicate key.
std::optional<Json> parse_json(std::string_view text, std::string_view file, Error& flaws);

/// The message for passing `limits::depth`.
std::string too_deep();

inline std::string in_quotes(std::string_view name) {
    return shown(name);
}

/// For one that is over `limits::text_bytes`.
Error text_too_long();

} // namespace stage
