#include "common/json_file.hpp"

#include <stage/files.hpp>
#include <stage/limits.hpp>
#include <stage/messages.hpp>

namespace stage::app {

Result<JsonFile> JsonFile::read(const std::string& path) {
    Result<std::string> text = DiskFiles{}.read(path, limits::scene_bytes);
    if (!text) return text.error();
    Result<Json> json = Json::parse(*text, path);
    if (!json) return json.error();
    return JsonFile{path, *std::move(text), *std::move(json)};
}

Problem JsonFile::problem(std::uint32_t offset, std::string message) const {
    return problem_at(path, text, offset, std::move(message));
}

} // namespace stage::app
