#include "document/scene_file.hpp"

#include <stage/format.hpp>
#include <stage/limits.hpp>
#include <stage/messages.hpp>

#include <fmt/core.h>

namespace stage::editor {
namespace {

std::size_t hash_of(std::string_view text) {
    return std::hash<std::string_view>{}(text);
}

} // namespace

Result<Json> parse_scene(std::string_view text, const std::string& path) {
    Result<Json> json = Json::parse(text, path);
    if (!json) return json;
    if (!json->is_object()) return Error{R"(a scene must be an object such as {"stage": 1})", path};
    if (const Json& version = (*json)["stage"]; version.number() > format_version) {
        return Error{fmt::format("format version {} needs a newer Stage; this one edits version {}", version.compact(),
                                 format_version),
                     path};
    }
    return json;
}

std::string SceneFile::name() const {
    return path_.empty() ? "Untitled" : path_.substr(path_.find_last_of('/') + 1);
}

Result<std::string> SceneFile::read() {
    Result<std::string> text = files_->read(path_, limits::scene_bytes);
    if (text) seen_hash_ = hash_of(*text);
    return text;
}

bool SceneFile::has_unseen_contents() const {
    if (!exists()) return false;
    const Result<std::string> text = files_->read(path_, limits::scene_bytes);
    return !text || hash_of(*text) != seen_hash_;
}

Result<> SceneFile::check_write(std::string_view text) const {
    if (Result<> fits = check_scene_size(text, path_); !fits) return fits;
    if (has_unseen_contents()) {
        const Result<std::string> present = files_->read(path_, limits::scene_bytes);
        const Result<Json> scene = present ? parse_scene(*present, path_) : present.error();
        if (!scene) return Error{"the editor does not replace a file that it cannot open\n" + scene.error().text()};
    }
    return {};
}

Result<> SceneFile::write(std::string_view text) {
    if (Result<> allowed = check_write(text); !allowed) return allowed;
    Result<> written = files_->write(path_, text);
    if (written) seen_hash_ = hash_of(text);
    return written;
}

} // namespace stage::editor
