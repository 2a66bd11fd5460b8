#include "document/draft_files.hpp"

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
    if (draft == drafts_.end()) return disk_->read(path, max_bytes);
    if (draft->second->size() > max_bytes) return Error{"the file is too large", path};
    return *draft->second;
}

std::uint64_t DraftFiles::revision(const std::string& path) {
    const auto draft = drafts_.find(key_of(path));
    return draft == drafts_.end() ? disk_->revision(path) : std::hash<std::string>{}(*draft->second) | 1U;
}

Bytes DraftFiles::exchange(const std::string& path, Bytes bytes) {
    const std::string key = key_of(path);
    Bytes old = std::exchange(drafts_[key], std::move(bytes));
    if (!drafts_[key]) drafts_.erase(key);
    return old;
}

} // namespace stage::editor
