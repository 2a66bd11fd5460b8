#include "samples.hpp"

#include "rig.hpp"

#include <filesystem>

namespace stage::fuzz {
namespace {

namespace fs = std::filesystem;

void read_folder(const char* folder, std::string_view extension, std::map<std::string, std::string>& files) {
    for (const fs::path& path : fs::recursive_directory_iterator{fs::path{STAGE_SOURCE_DIR} / folder}) {
        if (path.extension() == extension)
            files[path.filename().string()] =
                must(DiskFiles{}.read(path.string(), limits::scene_bytes), "a sample is read");
    }
}

} // namespace

const std::map<std::string, std::string>& sample_files() {
    static const auto all = [] {
        std::map<std::string, std::string> files;
        read_folder("assets", ".json", files);
        read_folder("assets", ".glb", files);
        read_folder("tests/fuzz/seeds", ".json", files);
        read_folder("tests/fuzz/seeds", ".txt", files);
        return files;
    }();
    return all;
}

const std::vector<Json>& sample_documents() {
    static const auto all = [] {
        std::vector<Json> documents;
        for (const auto& [name, text] : sample_files()) {
            if (name.ends_with(".json")) documents.push_back(must(Json::parse(text, name), "a sample is JSON"));
        }
        std::map<std::string, std::string> pages;
        read_folder("docs", ".md", pages);
        constexpr std::string_view fence = "```json\n";
        for (const auto& [name, page] : pages) {
            for (std::size_t start = 0; (start = page.find(fence, start)) != std::string::npos;) {
                start += fence.size();
                if (Result<Json> example = Json::parse(page.substr(start, page.find("```", start) - start)))
                    documents.push_back(*std::move(example));
            }
        }
        return documents;
    }();
    return all;
}

} // namespace stage::fuzz
