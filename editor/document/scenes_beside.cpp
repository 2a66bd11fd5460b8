#include "document/scenes_beside.hpp"

#include "document/mask_edits.hpp"
#include "document/relocation.hpp"
#include "document/scene_rewrite.hpp"

#include <stage/limits.hpp>

#include <algorithm>
#include <filesystem>

namespace stage::editor {
namespace {

struct NamedFile {
    ValuePath place;
    std::string name;
};

/// The files that the editor may write, of `masks` or of `strings`.
std::vector<NamedFile> files_in(const Json& scene, const char* table) {
    std::vector<NamedFile> files;
    for (const auto& [key, value, offset] : scene[table].members()) {
        if (value.is_string()) files.push_back({{table, key}, std::string{value.string()}});
        for (std::size_t i = 0; i < value.items().size(); ++i) {
            if (value[i].is_string()) files.push_back({{table, key, i}, std::string{value[i].string()}});
        }
    }
    return files;
}

bool names_file(const Json& scene, const std::string& scene_path, const char* table, const std::string& path) {
    return std::ranges::any_of(files_in(scene, table),
                               [&](const NamedFile& file) { return path_beside(scene_path, file.name) == path; });
}

/// Has the scene name a new file with what it now has of this one.
Result<> take_copy(Document& document, const NamedFile& file) {
    Result<std::string> ours = document.read_file(file.name);
    if (!ours) return {};
    const std::size_t dot = std::min(file.name.rfind('.'), file.name.size());
    const std::string extension = file.name.substr(dot);
    const auto is_taken = [&](const std::string& stem) {
        return document.files().revision(document.resolve(stem + extension)) != 0;
    };
    const std::string fresh = free_name(file.name.substr(0, dot), is_taken) + extension;
    const Result<> written = document.set_file(fresh, *std::move(ours));
    return written ? document.set_value({}, file.place, fresh) : written;
}

} // namespace

std::map<std::string, Json> scenes_beside(const Document& document, std::string_view word) {
    std::map<std::string, Json> scenes;
    std::error_code failure;
    for (std::filesystem::directory_iterator file{document.resolve("."), failure}, end; file != end;
         file.increment(failure)) {
        const std::string name = file->path().filename().generic_string();
        const bool is_other = name.ends_with(".json") && name != document.file().name();
        const Result<std::string> text = is_other ? document.read_file(name) : Error{};
        Result<Json> scene = text && text->find(word) != std::string::npos ? Json::parse(*text) : Error{};
        if (scene) scenes[name] = *std::move(scene);
    }
    return scenes;
}

Result<> spare_other_scenes(Document& document, const SceneFile& target) {
    const bool is_copy = document.file().exists() && target.path() != document.file().path();
    Files& disk = document.files().disk();
    const auto is_on_disk = [&](const std::string& path) { return disk.revision(path) != 0; };
    const auto is_edited = [&](const std::string& path) { return document.files().drafts().contains(path); };
    std::vector<NamedFile> copied;
    std::set<std::string> common;

    for (const NamedFile& mask : files_in(document.json(), "masks")) {
        const std::string path = document.resolve(mask.name);
        if (!is_on_disk(path)) continue;
        if (is_copy) {
            if (is_edited(path) || mask_file(document, mask.place[1].key) == mask.name) copied.push_back(mask);
        } else if (is_edited(path)) {
            const Result<std::string> text = SceneFile{target}.read();
            const Result<Json> replaced = text ? Json::parse(*text) : text.error();
            if (!replaced || !names_file(*replaced, target.path(), "masks", path)) copied.push_back(mask);
        }
    }
    const std::vector<NamedFile> strings = is_copy ? files_in(document.json(), "strings") : std::vector<NamedFile>{};
    const auto others = strings.empty() ? std::map<std::string, Json>{} : scenes_beside(document, "strings");
    for (const NamedFile& file : strings) {
        const std::string path = document.resolve(file.name);
        const bool is_common = std::ranges::any_of(others, [&](const auto& other) {
            const std::string scene = document.resolve(other.first);
            return scene != target.path() && names_file(other.second, scene, "strings", path);
        });
        if (is_common) common.insert(path);
        if (!is_common && is_on_disk(path)) copied.push_back(file);
    }

    std::set<std::string> spared;
    for (const NamedFile& file : copied) spared.insert(document.resolve(file.name));
    // A copy may also have a draft of a file that it no longer names.
    for (const auto& [path, bytes] : document.files().drafts()) {
        if (is_copy && !common.contains(path)) spared.insert(path);
    }
    if (spared.empty()) return {};
    return document.transact([&]() -> Result<> {
        for (const NamedFile& file : copied) {
            if (Result<> taken = take_copy(document, file); !taken) return taken;
        }
        for (const std::string& path : spared) {
            Result<std::string> theirs = is_edited(path) ? disk.read(path, limits::asset_bytes) : Error{};
            if (Result<> kept = theirs ? document.set_file(path, *std::move(theirs)) : Result<>{}; !kept) return kept;
        }
        return {};
    });
}

} // namespace stage::editor
