#pragma once

#include <string>
#include <string_view>

/// Arithmetic on UTF-8 paths. None of it touches a file.
namespace stage {

/// The path that `file` means by `named`, in which `\` reads as `/`.
std::string path_beside(std::string_view file, std::string_view named);

/// How `file` would name `path`: the inverse of `path_beside`.
std::string path_from(std::string_view file, std::string_view path);

} // namespace stage
