#pragma once

#include <span>
#include <string>
#include <string_view>

namespace stage {

/// `unknown <what> "name"`, and `; did you mean "nearest"?` where one of `known` is near.
std::string unknown_name(std::string_view what, std::string_view name, std::span<const std::string> known);

} // namespace stage
