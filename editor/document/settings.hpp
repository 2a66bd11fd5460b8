#pragma once

#include <stage/json.hpp>

namespace stage::editor {

/// What the editor remembers from run to run. Each change is written at once, over what other editors have written.
/// A file that cannot be read or written is no error: the editor then has its defaults.
class Settings {
public:
    explicit Settings(const std::string& folder);

    const Json& operator[](std::string_view key) const { return json_[key]; }
    void set(std::string_view key, Json value);

    /// Absolute paths, the latest first.
    std::vector<std::string> recent_files() const;
    void add_recent_file(const std::string& path);

private:
    void read();

    std::string path_;
    Json json_;
};

} // namespace stage::editor
