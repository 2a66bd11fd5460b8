#pragma once

#include <stage/messages.hpp>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace stage {

/// `; did you mean "nearest"?` where one of `known` is near, or nothing.
std::string suggestion(std::string_view name, std::span<const std::string> known);

std::vector<std::string> sorted_once(std::vector<std::string> names);

} // namespace stage
