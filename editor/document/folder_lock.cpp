#include "document/folder_lock.hpp"

#ifdef _WIN32

#include <windows.h>

#include <filesystem>

stage::editor::FolderLock stage::editor::lock_folder(const std::string& folder) {
    // It shares no writing, so a second attempt fails.
    const HANDLE handle = CreateFileW(std::filesystem::path{folder + '/' + lock_file_name}.c_str(), GENERIC_WRITE,
                                      FILE_SHARE_DELETE, nullptr, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr);
    return handle == INVALID_HANDLE_VALUE ? nullptr : FolderLock{handle, CloseHandle};
}

#else

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

stage::editor::FolderLock stage::editor::lock_folder(const std::string& folder) {
    const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) return nullptr;
    const std::shared_ptr<int> lock{new int{descriptor}, [](const int* held) {
                                        close(*held);
                                        delete held;
                                    }};
    return flock(descriptor, LOCK_EX | LOCK_NB) == 0 ? lock : nullptr;
}

#endif
