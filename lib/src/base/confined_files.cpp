#include "base/native_path.hpp"
#include "base/paths.hpp"

#include <stage/confined_files.hpp>

#include <algorithm>
#include <vector>

namespace stage {
namespace {

using DiskPath = std::filesystem::path;

/// As many as Linux follows.
constexpr int max_links = 40;
constexpr std::size_t longest_confined_path = 4096;

bool is_within(const DiskPath& inner, const DiskPath& outer) {
    return std::mismatch(outer.begin(), outer.end(), inner.begin(), inner.end()).first == outer.end();
}

/// Follows `path` from `root` a part at a time, as the system would, but stops before the first step outside.
Result<std::string> follow_inside(const DiskPath& root, const std::string& path) {
    const Error outside{"the path leads outside the folder that files are confined to", path};
    if (root.empty()) return Error{"the folder that files are confined to is missing", path};
    if (path.size() > longest_confined_path) return Error{"the path is over the limit of 4096 bytes"};
    // A colon names a drive on Windows, and a folder should read the same everywhere.
    if (path.find(':') != std::string::npos) return outside;
    const DiskPath relative = native_path(path_beside({}, path));
    if (relative.has_root_path() || is_within(relative, "..")) return outside;

    std::vector<DiskPath> ahead;
    const auto go_by = [&](const DiskPath& way) {
        const std::vector<DiskPath> parts{way.begin(), way.end()};
        ahead.insert(ahead.end(), parts.rbegin(), parts.rend());
    };
    go_by(relative);
    DiskPath at = root;
    for (int links = 0; !ahead.empty();) {
        const DiskPath part = std::move(ahead.back());
        ahead.pop_back();
        if (part.empty() || part == ".") continue;
        at = part == ".." ? at.parent_path() : at / part;
        // A link may come back in by the folders around the root, which are known to be no links.
        if (is_within(root, at)) continue;
        if (!is_within(at, root)) return outside;
        std::error_code failure;
        const std::filesystem::file_status status = symlink_status(at, failure);
        if (is_symlink(status)) {
            if (++links > max_links) return Error{"the path's links form a cycle, or are over the limit of 40", path};
            go_by(read_symlink(at, failure));
            at = at.parent_path();
        } else if (!ahead.empty() && !is_directory(status)) {
            return Error{"cannot find the file: a folder on its path is missing", path};
        }
    }
    return is_within(at, root) ? Result{utf8_path(at)} : outside;
}

/// Where the folder is on the disk is not for a mod to know.
Error renamed(Error error, const std::string& path) {
    for (Problem& problem : error.problems) problem.file = path;
    return error;
}

} // namespace

ConfinedFiles::ConfinedFiles(const std::string& folder) {
    std::error_code failure;
    if (is_directory(native_path(folder), failure)) root_ = utf8_path(canonical(native_path(folder), failure));
}

Result<std::string> ConfinedFiles::place_of(const std::string& path) const {
    if (const Result<> whole = check_path(path); !whole) return whole.error();
    Result<std::string> place = follow_inside(native_path(root_), path);
    // The files that a scene names would be looked for in the wrong folder.
    if (place && path.find('\\') != std::string::npos) return Error{R"(write this path with / in place of \)", path};
    return place;
}

Result<std::string> ConfinedFiles::read(const std::string& path, std::size_t max_bytes) {
    const Result<std::string> place = place_of(path);
    if (!place) return place.error();
    Result<std::string> bytes = disk_.read(*place, max_bytes);
    if (!bytes) return renamed(bytes.error(), path);
    return bytes;
}

Result<> ConfinedFiles::write(const std::string& path, std::string_view bytes) {
    const Result<std::string> place = place_of(path);
    return place ? renamed(disk_.write(*place, bytes).error(), path) : place.error();
}

std::uint64_t ConfinedFiles::revision(const std::string& path) {
    const Result<std::string> place = place_of(path);
    return place ? disk_.revision(*place) : 0;
}

} // namespace stage
