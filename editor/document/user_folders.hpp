#pragma once

#include <string>

namespace stage::editor {

/// Where the editor keeps what is not part of any scene. An empty path keeps nothing.
struct UserFolders {
    /// The arrangement of the window, and the recent files.
    std::string config;
    /// Unsaved work.
    std::string state;

    /// Where the system has programs keep such things.
    static UserFolders of_this_user();
};

/// Empty if it is not known.
std::string home_folder();

} // namespace stage::editor
