#pragma once

#include <stage/json.hpp>

/// The parts of Stage's own error messages, for tools and games that read JSON of their own.
namespace stage {

/// A problem at a byte of a file's text, such as `Json::offset` gives; at no place if the text does not reach that
/// far. Columns count characters.
Problem problem_at(std::string_view file, std::string_view text, std::uint32_t offset, std::string message);

/// The value on one line, cut short if it is long.
std::string shown(const Json& value);

/// `unknown <what> "name"`, and `; did you mean "nearest"?` where one of `known` is near.
std::string unknown_name(std::string_view what, std::string_view name, std::span<const std::string> known);

/// Refuses to have a scene's text written to `path` if it is too long to be loaded again.
Result<> check_scene_size(std::string_view text, std::string_view path);

} // namespace stage
