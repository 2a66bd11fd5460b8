#include "document/settings.hpp"

#include "document/draft_files.hpp"

namespace stage::editor {
namespace {

constexpr std::size_t most_recent_files = 20;
constexpr std::size_t most_bytes = 1 << 20;

} // namespace

Settings::Settings(const std::string& folder) : path_(folder.empty() ? "" : folder + "/settings.json") {
    read();
}

void Settings::read() {
    const Result<std::string> text = DiskFiles{}.read(path_, most_bytes);
    if (Result<Json> json = text ? Json::parse(*text) : text.error(); json) json_ = *std::move(json);
}

void Settings::set(std::string_view key, Json value) {
    read();
    json_.set(key, std::move(value));
    if (!path_.empty()) DraftFiles{}.write(path_, json_.pretty() + '\n');
}

std::vector<std::string> Settings::recent_files() const {
    std::vector<std::string> paths;
    for (const Json& path : json_["recent"].items()) {
        if (DiskFiles{}.revision(std::string{path.string()}) != 0) paths.emplace_back(path.string());
    }
    return paths;
}

void Settings::add_recent_file(const std::string& path) {
    read();
    Json::Array recent{path};
    for (const Json& other : json_["recent"].items()) {
        if (other.string() != path && recent.size() < most_recent_files) recent.push_back(other);
    }
    set("recent", std::move(recent));
}

} // namespace stage::editor
