#include "document/backup.hpp"

#include <stage/limits.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <ctime>
#include <filesystem>
#include <random>

namespace stage::editor {
namespace {

namespace fs = std::filesystem;

/// Names the other files, and is written last.
constexpr const char* index_name = "index.json";

std::vector<fs::path> entries_of(const std::string& folder) {
    std::vector<fs::path> paths;
    std::error_code error;
    for (fs::directory_iterator entry{folder, error}; !error && entry != fs::directory_iterator{};
         entry.increment(error))
        paths.push_back(entry->path());
    return paths;
}

} // namespace

std::unique_ptr<Backup> Backup::lock(std::string folder) {
    FolderLock lock = lock_folder(folder);
    return std::unique_ptr<Backup>{lock ? new Backup{std::move(folder), std::move(lock)} : nullptr};
}

Result<std::unique_ptr<Backup>> Backup::create(const std::string& root) {
    std::random_device random;
    const std::string folder = fmt::format("{}/{:08x}{:08x}", root, random(), random());
    std::error_code error;
    if (fs::create_directories(folder, error)) {
        std::error_code ignored;
        fs::permissions(folder, fs::perms::owner_all, ignored);
    }
    std::unique_ptr<Backup> backup = error ? nullptr : lock(folder);
    if (backup) return backup;
    return Error{"cannot make a folder here: " + (error ? error.message() : "it cannot be locked"), root};
}

std::vector<std::unique_ptr<Backup>> Backup::find_abandoned(const std::string& root) {
    std::vector<std::unique_ptr<Backup>> found;
    for (const fs::path& entry : entries_of(root)) {
        const std::string folder = entry.generic_string();
        // One with no index yet may be about to be locked by the editor that made it.
        const Result<std::string> text = DiskFiles{}.read(folder + '/' + index_name, limits::scene_bytes);
        Result<Json> index = text ? Json::parse(*text) : text.error();
        std::unique_ptr<Backup> backup = index ? lock(folder) : nullptr;
        if (!backup) continue;
        backup->index_ = *std::move(index);
        found.push_back(std::move(backup));
    }
    std::ranges::sort(found, std::greater{}, &Backup::time);
    return found;
}

Result<std::string> Backup::keep(std::string_view bytes) const {
    const std::string name = fmt::format("{:016x}-{}", std::hash<std::string_view>{}(bytes), bytes.size());
    const std::string path = folder_ + '/' + name;
    const Result<> written = DiskFiles{}.revision(path) != 0 ? Result<>{} : DiskFiles{}.write(path, bytes);
    return written ? Result<std::string>{name} : written.error();
}

void Backup::start_writing(const Document& document) {
    const SceneFile& file = document.file();
    Json index = Json::Object{{"path", file.path()}, {"time", std::time(nullptr)}, {"files", Json::Object{}}};
    if (file.seen_hash()) index.set("seen", std::to_string(*file.seen_hash()));
    finish_writing();
    writing_ =
        std::async(std::launch::async, [this, index, text = document.text_soon(), drafts = document.files().drafts()] {
            return write(index, text.get(), drafts);
        });
}

Result<> Backup::finish_writing() {
    return writing_.valid() ? writing_.get() : Result<>{};
}

Result<> Backup::write(Json index, std::string_view text, const std::map<std::string, Bytes>& drafts) const {
    const Result<std::string> scene = keep(text);
    if (!scene) return scene.error();
    index.set("scene", *scene);
    std::set<std::string> names{index_name, lock_file_name, *scene};
    for (const auto& [path, bytes] : drafts) {
        const Result<std::string> name = keep(*bytes);
        if (!name) return name.error();
        index.find("files")->set(path, *name);
        names.insert(*name);
    }
    if (Result<> written = DiskFiles{}.write(folder_ + '/' + index_name, index.pretty()); !written) return written;
    std::error_code ignored;
    for (const fs::path& path : entries_of(folder_)) {
        if (!names.contains(path.filename().string())) fs::remove(path, ignored);
    }
    return {};
}

void Backup::discard() {
    finish_writing();
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
}

Result<> Backup::restore(Document& document) const {
    const auto read = [&](const Json& name) {
        return DiskFiles{}.read(fmt::format("{}/{}", folder_, name.string()), limits::asset_bytes);
    };
    Result<std::string> text = read(index_["scene"]);
    if (!text) return text.error();
    std::map<std::string, Bytes> drafts;
    for (const auto& [path, name, offset] : index_["files"].members()) {
        Result<std::string> bytes = read(name);
        if (!bytes) return bytes.error();
        drafts[path] = std::make_shared<const std::string>(*std::move(bytes));
    }
    const std::string seen{index_["seen"].string()};
    const auto hash = seen.empty() ? std::nullopt : std::optional{std::strtoull(seen.c_str(), nullptr, 10)};
    return document.restore(*std::move(text), drafts, {document.file().files(), document.file().path(), hash});
}

} // namespace stage::editor
