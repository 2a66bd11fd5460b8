// The rules of docs/architecture.md on what may include what.

#include "support/support.hpp"

#include <algorithm>
#include <filesystem>
#include <set>
#include <sstream>

namespace stage::test {
namespace {

namespace fs = std::filesystem;

/// The lines of a text that start so, less that start.
std::vector<std::string> lines_after(const std::string& text, std::string_view start) {
    std::vector<std::string> lines;
    std::istringstream stream{text};
    for (std::string line; std::getline(stream, line);) {
        if (line.starts_with(start)) lines.push_back(line.substr(start.size()));
    }
    return lines;
}

bool has_part(const std::string& path, std::string_view part) {
    return path.find(part) != std::string::npos;
}

class Sources {
public:
    Sources() {
        const fs::path root{STAGE_SOURCE_DIR};
        for (const char* top : {"lib", "widgets", "editor", "c"}) {
            for (const auto& entry : fs::recursive_directory_iterator{root / top}) {
                const fs::path extension = entry.path().extension();
                if (extension != ".cpp" && extension != ".hpp" && extension != ".h") continue;
                std::vector<std::string>& names = includes[entry.path().lexically_relative(root).generic_string()];
                for (const std::string& line : lines_after(read_file(entry.path()), "#include "))
                    names.push_back(line.substr(1, line.find_first_of("\">", 1) - 1));
            }
        }
        const std::string page = read_file(root / "docs/architecture.md");
        const std::size_t table = page.find("| Folder |");
        int row = 0;
        for (const std::string& line : lines_after(page.substr(table, page.find("\n\n", table) - table), "| ")) {
            std::istringstream cell{line.substr(0, line.find('|'))};
            for (std::string name; std::getline(cell, name, '`') && std::getline(cell, name, '`');) rows[name] = row;
            ++row;
        }
    }

    /// Each as `file: include`.
    std::vector<std::string> breaches() const {
        std::vector<std::string> found;
        for (const auto& [file, names] : includes) {
            if (file.starts_with("lib/src/") && !rows.contains(folder_of(file))) found.push_back(file + ": no row");
            for (const std::string& name : names) {
                if (!may_include(file, name)) found.push_back(std::string{file}.append(": ").append(name));
            }
        }
        return found;
    }

    /// By each file's path in the repository.
    std::map<std::string, std::vector<std::string>> includes;
    /// Of each folder of `lib/src` in the table.
    std::map<std::string, int> rows;

private:
    /// Empty outside `lib/src`.
    static std::string folder_of(const std::string& file) {
        constexpr std::string_view top = "lib/src/";
        return file.starts_with(top) ? file.substr(top.size(), file.find('/', top.size()) - top.size()) : "";
    }

    /// The file of ours that is meant, looked for from the includer's folder outwards; empty for any other.
    std::string resolve(const std::string& file, const std::string& name) const {
        std::vector<fs::path> folders;
        for (fs::path folder = fs::path{file}.parent_path(); !folder.empty(); folder = folder.parent_path())
            folders.push_back(folder);
        folders.insert(folders.end(), {"lib/src", "lib/include", "editor/include"});
        for (const fs::path& folder : folders) {
            if (std::string path = (folder / name).lexically_normal().generic_string(); includes.contains(path))
                return path;
        }
        return {};
    }

    /// Whether the include, or any that it leads to, has one of `parts` in its name.
    bool leads_to(const std::string& file, const std::string& name, const std::vector<std::string_view>& parts,
                  std::set<std::string>& seen) const {
        if (std::ranges::any_of(parts, [&](std::string_view part) { return has_part(name, part); })) return true;
        const std::string next = resolve(file, name);
        return !next.empty() && seen.insert(next).second &&
               std::ranges::any_of(includes.at(next), [&](auto& inner) { return leads_to(next, inner, parts, seen); });
    }

    bool may_include(const std::string& file, const std::string& name) const {
        if (has_part(file, "/include/")) {
            const bool is_standard = name.find_first_of("./") == std::string::npos || name.starts_with("std");
            return is_standard || name.starts_with("stage/");
        }
        const std::string own = folder_of(file);
        const std::string theirs = folder_of(resolve(file, name));
        if (!theirs.empty() && theirs != own &&
            !(rows.contains(own) && rows.contains(theirs) && rows.at(theirs) < rows.at(own)))
            return false;
        std::set<std::string> seen;
        if (file.starts_with("editor/document/")) return !leads_to(file, name, {"imgui"}, seen);
        return own != "paint" || !leads_to(file, name, {"GL/", "glad/", "GLFW/", "gl_renderer"}, seen);
    }
};

TEST_CASE("each folder includes only what the architecture allows it") {
    const Sources sources;
    for (const std::string& breach : sources.breaches()) FAIL_CHECK(breach);
    for (const auto& [folder, row] : sources.rows) {
        if (!fs::is_directory(fs::path{STAGE_SOURCE_DIR} / "lib/src" / folder)) FAIL_CHECK("no folder " << folder);
    }
}

TEST_CASE("each kind of breach of the architecture is seen") {
    Sources sources;
    const std::vector<std::string> known = sources.breaches();
    const std::map<std::string, std::string> wrong{
        {"editor/document/a.cpp", "inspector/widgets.hpp"},
        {"editor/world/a.cpp", "world/world_pass.hpp"},
        {"lib/include/stage/a.hpp", "fmt/core.h"},
        {"lib/include/stage/b.hpp", "png.h"},
        {"lib/src/base/a.cpp", "tree/tree.hpp"},
        {"lib/src/field/a.cpp", "list/list.hpp"},
        {"lib/src/paint/a.cpp", "glad/gl.h"},
        {"lib/src/tree/a.cpp", "../style/sheet.hpp"},
        {"widgets/src/a.cpp", "base/hash.hpp"},
    };
    for (const auto& [file, name] : wrong) sources.includes[file] = {name};
    sources.includes["lib/src/unlisted/a.cpp"] = {};
    const std::vector<std::string> found = sources.breaches();
    for (const auto& [file, name] : wrong) {
        CAPTURE(file);
        CHECK(std::ranges::count(found, std::string{file}.append(": ").append(name)) == 1);
    }
    CHECK(found.size() == known.size() + wrong.size() + 1);
}

} // namespace
} // namespace stage::test
