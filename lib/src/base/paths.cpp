#include "base/paths.hpp"

#include "base/native_path.hpp"

#include <algorithm>

namespace stage {

std::string path_beside(std::string_view file, std::string_view named) {
    std::string slashed{named};
    std::ranges::replace(slashed, '\\', '/');
    return utf8_path((native_path(file).parent_path() / native_path(slashed)).lexically_normal());
}

std::string path_from(std::string_view file, std::string_view path) {
    const auto absolute = [](std::string_view relative) {
        std::error_code ignored;
        return std::filesystem::absolute(native_path(relative), ignored).lexically_normal();
    };
    return utf8_path(absolute(path).lexically_proximate(absolute(file).parent_path()));
}

} // namespace stage
