#pragma once

#include "document/document.hpp"
#include "document/folder_lock.hpp"

namespace stage::editor {

/// A folder that holds one scene's unsaved work. Its editor keeps it locked, so one that can be locked was left by an
/// editor that did not end well. It stays on the disk until `discard`.
class Backup {
public:
    /// A new one under `root`.
    static Result<std::unique_ptr<Backup>> create(const std::string& root);
    /// Those under `root` that no editor holds, the latest first.
    static std::vector<std::unique_ptr<Backup>> find_abandoned(const std::string& root);
    Backup(const Backup&) = delete;
    Backup& operator=(const Backup&) = delete;

    /// Writes the document as it is now, whole or not at all, on another thread.
    void start_writing(const Document& document);
    /// Waits for that, and says once how it went.
    Result<> finish_writing();
    void discard();

    /// Of the scene; empty for one that had no file.
    std::string scene_path() const { return std::string{index_["path"].string()}; }
    /// In seconds since 1970.
    std::int64_t time() const { return static_cast<std::int64_t>(index_["time"].number()); }
    Result<> restore(Document& document) const;

private:
    Backup(std::string folder, FolderLock lock) : folder_(std::move(folder)), lock_(std::move(lock)) {}
    /// Null if another editor holds it.
    static std::unique_ptr<Backup> lock(std::string folder);
    Result<> write(Json index, std::string_view text, const std::map<std::string, Bytes>& drafts) const;
    /// Writes a file that is named after its contents, and gives that name.
    Result<std::string> keep(std::string_view bytes) const;

    std::string folder_;
    FolderLock lock_;
    /// As it was found.
    Json index_;
    /// Last, so that it is waited for while the folder is still locked.
    std::future<Result<>> writing_;
};

} // namespace stage::editor
