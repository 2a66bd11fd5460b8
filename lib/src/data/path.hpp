#pragma once

#include <stage/json.hpp>

#include <optional>

namespace stage {

/// The keys from a root down to a value. An index is its decimal digits.
using Path = std::vector<std::string>;

/// Appends the keys of `bag.3.count` or `bag[3].count`.
void append_keys(std::string_view text, Path& path);
std::string to_text(std::span<const std::string> path);

std::optional<std::size_t> as_index(std::string_view key);
/// Null where the value has no such member or item, or is itself null.
const Json* step(const Json* value, std::string_view key);

} // namespace stage
