#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace stage::fuzz {

struct Target {
    std::string_view name;
    /// The inputs to start from. Those that are JSON are mutated as JSON.
    std::vector<std::string> (*seeds)();
    void (*run)(std::string_view input);
};

std::span<const Target> targets();

} // namespace stage::fuzz
