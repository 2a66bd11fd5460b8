#include "document/user_folders.hpp"

#include <cstdlib>

namespace stage::editor {
namespace {

/// Empty unless the variable holds an absolute path.
std::string folder_in(const char* variable) {
    const char* value = std::getenv(variable);
    return value && value[0] == '/' ? value : "";
}

std::string own_folder(const char* variable, const char* under_home) {
    std::string base = folder_in(variable);
    if (base.empty() && !home_folder().empty()) base = home_folder() + under_home;
    return base.empty() ? base : base + "/stage-editor";
}

} // namespace

std::string home_folder() {
    return folder_in("HOME");
}

UserFolders UserFolders::of_this_user() {
    return {own_folder("XDG_CONFIG_HOME", "/.config"), own_folder("XDG_STATE_HOME", "/.local/state")};
}

} // namespace stage::editor
