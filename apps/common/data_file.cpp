#include "common/data_file.hpp"

#include <array>
#include <cstdint>
#include <filesystem>

#if defined(_WIN32)
#include <windows.h>
#elif defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

namespace stage::app {
namespace {

/// It may be a link.
std::filesystem::path this_program() {
#if defined(_WIN32)
    std::array<wchar_t, 32768> path{};
    GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size()));
    return path.data();
#elif defined(__APPLE__)
    std::array<char, 4096> path{};
    std::uint32_t size = path.size();
    _NSGetExecutablePath(path.data(), &size);
    return path.data();
#else
    return "/proc/self/exe";
#endif
}

} // namespace

std::string data_file(std::string_view name) {
    std::error_code ignored;
    const std::filesystem::path folder = std::filesystem::canonical(this_program(), ignored).parent_path();
    return (folder / STAGE_WAY_TO_DATA / name).lexically_normal().generic_string();
}

} // namespace stage::app
