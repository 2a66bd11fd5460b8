// With disk_files_windows.cpp, the only file of the core that calls the operating system.
#ifndef _WIN32

#include "base/hash.hpp"
#include "base/native_path.hpp"

#include <stage/files.hpp>

#include <fmt/core.h>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <random>

namespace stage {
namespace {

class Descriptor {
public:
    explicit Descriptor(int number) : number_(number) {}
    ~Descriptor() {
        if (number_ >= 0) close(number_);
    }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;

    operator int() const { return number_; }

private:
    int number_;
};

Error system_error(std::string_view action, const std::string& path) {
    return Error{fmt::format("cannot {} the file: {}", action, std::generic_category().message(errno)), path};
}

bool write_all(int file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(file, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

} // namespace

Result<std::string> DiskFiles::read(const std::string& path, std::size_t max_bytes) {
    if (const Result<> whole = check_path(path); !whole) return whole.error();
    // Without O_NONBLOCK, opening a pipe would wait for a writer.
    const Descriptor file{open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY)};
    struct stat status{};
    if (file < 0 || fstat(file, &status) != 0) return system_error("read", path);
    if (!S_ISREG(status.st_mode)) return Error{"this is not a regular file", path};
    const auto size = static_cast<std::size_t>(status.st_size);
    if (size > max_bytes) return too_large(path, max_bytes);

    std::string bytes(size, '\0');
    for (std::size_t filled = 0; filled < bytes.size();) {
        const ssize_t got = ::read(file, bytes.data() + filled, bytes.size() - filled);
        if (got < 0 && errno != EINTR) return system_error("read", path);
        if (got == 0) bytes.resize(filled);
        if (got > 0) filled += static_cast<std::size_t>(got);
    }
    return bytes;
}

Result<> DiskFiles::write(const std::string& path, std::string_view bytes) {
    if (const Result<> whole = check_path(path); !whole) return whole.error();
    // A link is written through, so that it stays a link.
    std::error_code unresolved;
    const auto resolved = std::filesystem::canonical(native_path(path), unresolved);
    const std::string target = unresolved ? path : utf8_path(resolved);

    struct stat status{};
    const bool exists = stat(target.c_str(), &status) == 0;
    if (exists && !S_ISREG(status.st_mode)) return Error{"this is not a regular file", path};
    // Renaming would get past a read-only file, which version control uses as a lock.
    if (exists && access(target.c_str(), W_OK) != 0) return system_error("write", path);

    const std::string draft = fmt::format("{}.{:08x}.tmp", target, std::random_device{}());
    const Descriptor file{open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)};
    if (file < 0) return system_error("write", path);
    if (exists) fchmod(file, status.st_mode & 07777);
    if (write_all(file, bytes) && fsync(file) == 0 && rename(draft.c_str(), target.c_str()) == 0) return {};
    Error error = system_error("write", path);
    unlink(draft.c_str());
    return error;
}

std::uint64_t DiskFiles::revision(const std::string& path) {
    struct stat status{};
    if (stat(path.c_str(), &status) != 0) return 0;
    std::error_code ignored;
    const auto written = std::filesystem::last_write_time(native_path(path), ignored).time_since_epoch().count();
    return mix(mix(mix(0, static_cast<std::uint64_t>(written)), static_cast<std::uint64_t>(status.st_size)),
               status.st_ino);
}

} // namespace stage

#endif
