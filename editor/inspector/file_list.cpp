#include "inspector/file_list.hpp"

#include "inspector/icons.hpp"
#include "inspector/value_text.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>

namespace stage::editor {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_entries = 5000;

/// Scenes and maps are both `.json`. Tiled sorts its keys, so what marks a map may be at either end.
FileKind kind_of_json(const fs::path& file) {
    constexpr std::streamoff sample = 2048;
    std::ifstream in{file, std::ios::binary | std::ios::ate};
    const std::streamoff size = std::max<std::streamoff>(in.tellg(), 0);
    const std::streamoff part = std::min(size, sample);
    std::string ends(2 * part, ' ');
    in.seekg(0).read(ends.data(), part).seekg(size - part).read(ends.data() + part, part);
    const auto has = [&](std::string_view key) { return ends.find(key) != std::string::npos; };
    if (has(R"("orientation")") || has(R"("infinite")")) return FileKind::map;
    return has(R"("stage")") ? FileKind::scene : FileKind::other;
}

} // namespace

FileKind kind_by_name(std::string_view path) {
    const std::string extension = lower_case(std::string{path.substr(std::min(path.rfind('.'), path.size()))});
    if (extension == ".png" || extension == ".jpg" || extension == ".jpeg") return FileKind::image;
    if (extension == ".ttf" || extension == ".otf" || extension == ".ttc") return FileKind::font;
    return extension == ".tmj" ? FileKind::map : FileKind::other;
}

std::vector<ListedFile> list_files(const std::string& scene, const std::string& folder, bool deep) {
    const fs::path base = fs::path{scene}.parent_path();
    std::vector<ListedFile> files;
    std::vector<fs::path> folders{folder};
    std::size_t seen = 0;
    for (std::size_t next = 0; next < folders.size(); ++next) {
        std::error_code failure;
        for (fs::directory_iterator entry{base / folders[next] / ".", failure};
             !failure && entry != fs::directory_iterator{} && ++seen <= most_entries; entry.increment(failure)) {
            const fs::path path = (folders[next] / entry->path().filename()).lexically_normal();
            if (path.filename().string().starts_with('.')) continue;
            std::error_code ignored;
            if (entry->is_regular_file(ignored)) {
                const bool is_json = path.extension() == ".json";
                files.push_back(
                    {path.generic_string(), is_json ? kind_of_json(entry->path()) : kind_by_name(path.string())});
            } else if (entry->is_directory(ignored) && !deep) {
                files.push_back({path.generic_string(), FileKind::folder});
            } else if (entry->is_directory(ignored) && !entry->is_symlink(ignored)) {
                folders.push_back(path);
            }
        }
    }
    std::ranges::sort(files, {}, [](const ListedFile& file) {
        return std::pair{file.kind != FileKind::folder, std::string_view{file.path}};
    });
    return files;
}

std::string folder_part(std::string_view path) {
    return fs::path{path}.parent_path().generic_string();
}

std::string_view name_part(std::string_view path) {
    return path.substr(path.rfind('/') + 1);
}

const char* icon_for_file(FileKind kind) {
    switch (kind) {
    case FileKind::folder: return icon::asset_folder;
    case FileKind::image: return icon::image;
    case FileKind::font: return icon::asset_font;
    case FileKind::map: return icon::asset_map;
    case FileKind::scene: return icon::layer;
    default: return icon::asset_file;
    }
}

} // namespace stage::editor
