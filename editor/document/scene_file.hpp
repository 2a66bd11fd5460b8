#pragma once

#include <stage/files.hpp>
#include <stage/json.hpp>

namespace stage::editor {

/// The JSON of a scene that may be edited, whatever its errors: an object, in a format that is not newer than ours.
Result<Json> parse_scene(std::string_view text, const std::string& path);

/// Where a document is saved, and what was there when the editor last read or wrote it.
class SceneFile {
public:
    /// The path is empty for a scene that has no file yet.
    SceneFile(Files& files, std::string path, std::optional<std::size_t> seen_hash = {})
        : files_(&files), path_(std::move(path)), seen_hash_(seen_hash) {}

    Files& files() const { return *files_; }
    const std::string& path() const { return path_; }
    /// The last part of the path.
    std::string name() const;
    bool exists() const { return !path_.empty() && files_->revision(path_) != 0; }

    Result<std::string> read();
    /// Whether writing would replace contents that the editor has not seen.
    bool has_unseen_contents() const;
    /// Of what the editor last read or wrote there.
    std::optional<std::size_t> seen_hash() const { return seen_hash_; }
    /// Whether `write` would try.
    Result<> check_write(std::string_view text) const;
    /// Replaces the file whole or not at all, and never one that `parse_scene` refuses.
    Result<> write(std::string_view text);

private:
    Files* files_;
    std::string path_;
    std::optional<std::size_t> seen_hash_;
};

} // namespace stage::editor
