// What disk_files.cpp is to other systems. Paths go to Windows as UTF-16, whatever the program's code page.
#ifdef _WIN32

#include "base/hash.hpp"
#include "base/native_path.hpp"

#include <stage/files.hpp>

#include <fmt/core.h>

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

#include <algorithm>
#include <fstream>
#include <random>

namespace stage {
namespace {

Error system_error(std::string_view action, const std::string& path, std::error_code cause) {
    return Error{fmt::format("cannot {} the file: {}", action, cause.message()), path};
}

std::error_code last_error() {
    return {errno, std::generic_category()};
}

std::error_code write_new_file(const std::filesystem::path& path, std::string_view bytes) {
    const int file = _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY | _O_NOINHERIT, _S_IWRITE);
    if (file < 0) return last_error();
    while (!bytes.empty()) {
        const int written =
            _write(file, bytes.data(), static_cast<unsigned>(std::min<std::size_t>(bytes.size(), 1 << 30)));
        if (written <= 0) break;
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    const std::error_code failure = bytes.empty() && _commit(file) == 0 ? std::error_code{} : last_error();
    _close(file);
    return failure;
}

} // namespace

Result<std::string> DiskFiles::read(const std::string& path, std::size_t max_bytes) {
    if (const Result<> whole = check_path(path); !whole) return whole.error();
    const std::filesystem::path native = native_path(path);
    std::error_code failure;
    const bool is_regular = is_regular_file(native, failure);
    if (failure) return system_error("read", path, failure);
    if (!is_regular) return Error{"this is not a regular file", path};
    const std::uintmax_t size = file_size(native, failure);
    if (failure) return system_error("read", path, failure);
    if (size > max_bytes) return too_large(path, max_bytes);

    std::ifstream file{native, std::ios::binary};
    std::string bytes(static_cast<std::size_t>(size), '\0');
    if (!file || file.read(bytes.data(), std::ssize(bytes)).bad()) return system_error("read", path, last_error());
    bytes.resize(static_cast<std::size_t>(file.gcount()));
    return bytes;
}

Result<> DiskFiles::write(const std::string& path, std::string_view bytes) {
    if (const Result<> whole = check_path(path); !whole) return whole.error();
    // A link is written through, so that it stays a link.
    std::error_code ignored;
    std::filesystem::path target = canonical(native_path(path), ignored);
    if (target.empty()) target = native_path(path);
    if (exists(target, ignored) && !is_regular_file(target, ignored)) return Error{"this is not a regular file", path};

    // Windows itself refuses to replace a read-only file.
    const auto draft = std::filesystem::path{target} += fmt::format(".{:08x}.tmp", std::random_device{}());
    std::error_code failure = write_new_file(draft, bytes);
    if (!failure) std::filesystem::rename(draft, target, failure);
    if (!failure) return {};
    std::filesystem::remove(draft, ignored);
    return system_error("write", path, failure);
}

std::uint64_t DiskFiles::revision(const std::string& path) {
    std::error_code failure;
    const auto written = last_write_time(native_path(path), failure).time_since_epoch().count();
    return failure ? 0 : mix(mix(0, static_cast<std::uint64_t>(written)), file_size(native_path(path), failure));
}

} // namespace stage

#endif
