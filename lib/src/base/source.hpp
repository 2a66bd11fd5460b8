#pragma once

#include <stage/messages.hpp>

#include <string_view>

namespace stage {

/// The message for passing `limits::depth`.
std::string too_deep();

inline std::string in_quotes(std::string_view name) {
    return shown(name);
}

} // namespace stage
