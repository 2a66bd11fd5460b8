#include "document/user_folders.hpp"

#include <cstdlib>
#include <filesystem>

namespace stage::editor {
namespace {

/// Empty unless the variable holds an absolute path.
std::string folder_in(const char* variable) {
    const char* value = std::getenv(variable);
    const std::filesystem::path folder = value ? value : "";
    return folder.is_absolute() ? folder.generic_string() : "";
}

std::string own_folder(const char* variable, const char* under_home) {
    std::string base = folder_in(variable);
    if (base.empty() && !home_folder().empty()) base = home_folder() + under_home;
    return base.empty() ? base : base + "/stage-editor";
}

} // namespace

std::string home_folder() {
#ifdef _WIN32
    return folder_in("USERPROFILE");
#else
    return folder_in("HOME");
#endif
}

UserFolders UserFolders::of_this_user() {
#if defined(_WIN32)
    return {own_folder("APPDATA", "/AppData/Roaming"), own_folder("LOCALAPPDATA", "/AppData/Local")};
#elif defined(__APPLE__)
    constexpr const char* support = "/Library/Application Support";
    return {own_folder("XDG_CONFIG_HOME", support), own_folder("XDG_STATE_HOME", support)};
#else
    return {own_folder("XDG_CONFIG_HOME", "/.config"), own_folder("XDG_STATE_HOME", "/.local/state")};
#endif
}

} // namespace stage::editor
