#include <stage/files.hpp>

namespace stage {

Result<> Files::write(const std::string& path, std::string_view /*bytes*/) {
    return Error{"these files are read-only", path};
}

std::uint64_t Files::revision(const std::string& /*path*/) {
    return 0;
}

} // namespace stage
