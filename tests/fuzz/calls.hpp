#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace stage::fuzz {

/// The input is a JSON array of calls such as `{"set": {"width": 10}, "at": 3, "with": 1}`. `at` counts among all the
/// nodes that there have been, so some are gone; `with` is a second node, or a choice. `"nan"` and `"inf"` are numbers.
void run_calls(std::string_view input);

std::vector<std::string> call_seeds();

} // namespace stage::fuzz
