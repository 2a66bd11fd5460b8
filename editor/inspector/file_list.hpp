#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

/// The files around a scene, for pickers and the asset browser. Paths are relative to the scene's file.
namespace stage::editor {

enum class FileKind : std::uint8_t { folder, image, font, map, scene, other };

struct ListedFile {
    std::string path;
    FileKind kind = FileKind::other;
};

/// By its extension alone, in either case.
FileKind kind_by_name(std::string_view path);

/// Folders first, then by name; hidden ones are left out. With `deep`, the files of the folders inside too, in place of
/// those folders. It stops after some thousands, the nearest first.
std::vector<ListedFile> list_files(const std::string& scene, const std::string& folder, bool deep);

/// `a/b/c.png` gives `a/b`, and `c.png`.
std::string folder_part(std::string_view path);
std::string_view name_part(std::string_view path);

const char* icon_for_file(FileKind kind);

} // namespace stage::editor
