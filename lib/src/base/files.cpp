#include <stage/files.hpp>

#include <fmt/core.h>

namespace stage {

Result<> Files::write(const std::string& path, std::string_view /*bytes*/) {
    return Error{"these files are read-only", path};
}

std::uint64_t Files::revision(const std::string& /*path*/) {
    return 0;
}

Result<> Files::check_path(const std::string& path) {
    if (path.find('\0') != std::string::npos) return Error{"a path cannot hold a null character"};
    return {};
}

Error Files::too_large(const std::string& path, std::size_t max_bytes) {
    return Error{fmt::format("the file is over the limit of {} MiB", max_bytes >> 20), path};
}

} // namespace stage
