#pragma once

#include <filesystem>

namespace stage {

inline std::filesystem::path native_path(std::string_view utf8) {
    return std::u8string{utf8.begin(), utf8.end()};
}

inline std::string utf8_path(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

} // namespace stage
