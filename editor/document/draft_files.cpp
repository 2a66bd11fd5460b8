#include "document/draft_files.hpp"

#include <stage/limits.hpp>

#include <filesystem>
#include <utility>

namespace stage::editor {
namespace {

std::string key_of(const std::string& path) {
    return std::filesystem::path{path}.lexically_normal().generic_string();
}

} // namespace

Result<std::string> DraftFiles::read(const std::string& path, std::size_t max_bytes) {
    const auto draft = drafts_.find(key_of(path));
    revisions_seen_[key_of(path)] = disk_->revision(path);
    if (draft == drafts_.end()) return disk_->read(path, max_bytes);
    if (draft->second->size() > max_bytes) return too_large(path, max_bytes);
    return *draft->second;
}

Result<> DraftFiles::write(const std::string& path, std::string_view bytes) {
    Result<> written = disk_->write(path, bytes);
    std::error_code ignored;
    if (!written && std::filesystem::create_directories(std::filesystem::path{path}.parent_path(), ignored))
        written = disk_->write(path, bytes);
    revisions_seen_[key_of(path)] = disk_->revision(path);
    return written;
}

bool DraftFiles::poll_changes() {
    bool changed = false;
    for (auto& [path, seen] : revisions_seen_) {
        const std::uint64_t present = disk_->revision(path);
        changed |= std::exchange(seen, present) != present;
    }
    return changed;
}

std::uint64_t DraftFiles::revision(const std::string& path) {
    const auto draft = drafts_.find(key_of(path));
    return draft == drafts_.end() ? disk_->revision(path) : std::hash<std::string>{}(*draft->second) | 1U;
}

Bytes DraftFiles::exchange(const std::string& path, Bytes bytes) {
    const std::string key = key_of(path);
    Result<std::string> on_disk = disk_->read(key, limits::asset_bytes);
    const bool differs = bytes && !(on_disk && *on_disk == *bytes);
    Bytes old = std::exchange(drafts_[key], std::move(bytes));
    if (!differs) drafts_.erase(key);
    if (!old && on_disk) old = std::make_shared<const std::string>(*std::move(on_disk));
    return old;
}

} // namespace stage::editor
