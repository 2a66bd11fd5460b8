#pragma once

#include <memory>
#include <string>

namespace stage::editor {

/// Held until this is destroyed or its process ends, however it ends.
using FolderLock = std::shared_ptr<void>;

/// On Windows, the lock is a file of this name in the folder.
inline constexpr const char* lock_file_name = "lock";

/// Null if the folder is missing, or if this or another process has it locked. A locked folder can be removed.
FolderLock lock_folder(const std::string& folder);

} // namespace stage::editor
