#pragma once

#include <stage/files.hpp>

#include <map>
#include <memory>

namespace stage::editor {

/// The contents of a file, shared by the history and the drafts.
using Bytes = std::shared_ptr<const std::string>;

/// The disk as it will be after the next save. A stage that reads through this shows a painted mask before then.
class DraftFiles final : public Files {
public:
    explicit DraftFiles(std::shared_ptr<Files> disk = std::make_shared<DiskFiles>()) : disk_(std::move(disk)) {}

    Result<std::string> read(const std::string& path, std::size_t max_bytes) override;
    /// Makes the folders on the way.
    Result<> write(const std::string& path, std::string_view bytes) override;
    std::uint64_t revision(const std::string& path) override;

    /// Gives what the file held, or null if there was none. Null bytes, like those of the disk, leave no draft.
    Bytes exchange(const std::string& path, Bytes bytes);
    const std::map<std::string, Bytes>& drafts() const { return drafts_; }
    Files& disk() const { return *disk_; }
    /// Whether another program has changed, made or removed a file that was asked for, since the last call.
    bool poll_changes();

private:
    std::shared_ptr<Files> disk_;
    std::map<std::string, Bytes> drafts_;
    std::map<std::string, std::uint64_t> revisions_seen_;
};

} // namespace stage::editor
