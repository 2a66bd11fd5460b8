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
    Result<> write(const std::string& path, std::string_view bytes) override { return disk_->write(path, bytes); }
    std::uint64_t revision(const std::string& path) override;

    /// Null bytes let the disk show again. Gives the draft that there was.
    Bytes exchange(const std::string& path, Bytes bytes);
    const std::map<std::string, Bytes>& drafts() const { return drafts_; }
    Files& disk() const { return *disk_; }

private:
    std::shared_ptr<Files> disk_;
    std::map<std::string, Bytes> drafts_;
};

} // namespace stage::editor
