#pragma once

#include <stage/messages.hpp>

#include <span>
#include <string>
#include <string_view>

namespace stage {

/// `; did you mean "nearest"?` where one of `known` is near, or nothing.
std::string suggestion(std::string_view name, std::span<const std::string> known);

} // namespace stage
