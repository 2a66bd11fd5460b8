#pragma once

#include <span>
#include <string>
#include <string_view>

namespace stage {

/// `; did you mean "nearest"?` where one of `known` is near, or nothing.
std::string suggestion(std::string_view name, std::span<const std::string> known);

/// `unknown <what> "name"`, and that suggestion.
std::string unknown_name(std::string_view what, std::string_view name, std::span<const std::string> known);

} // namespace stage
