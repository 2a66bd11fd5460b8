#include "cli/command.hpp"

#include <filesystem>
#include <sstream>

namespace stage::test {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> files_in(std::initializer_list<const char*> folders, std::string_view extension) {
    std::vector<fs::path> files;
    for (const char* folder : folders) {
        for (const auto& entry : fs::directory_iterator{fs::path{STAGE_SOURCE_DIR} / folder}) {
            if (entry.path().extension() == extension) files.push_back(entry.path());
        }
    }
    return files;
}

/// The text of each block that is fenced as this language.
std::vector<std::string> blocks_in(const std::string& page, const std::string& language) {
    const std::string fence = "```" + language + "\n";
    std::vector<std::string> blocks;
    for (std::size_t start = 0; (start = page.find(fence, start)) != std::string::npos;) {
        start += fence.size();
        blocks.push_back(page.substr(start, page.find("```", start) - start));
    }
    return blocks;
}

std::string unindented(const std::string& code) {
    std::string text;
    std::istringstream lines{code};
    for (std::string line; std::getline(lines >> std::ws, line);) text += line + '\n';
    return text;
}

} // namespace

TEST_CASE("each scene in the manual loads, and each piece of C++ is from a file that is compiled") {
    std::string compiled;
    for (const fs::path& file : files_in({"docs/examples", "apps/demo"}, ".cpp"))
        compiled += unindented(read_file(file));
    const Command command;
    fs::copy(STAGE_SOURCE_DIR "/assets/art", command.path("art"), fs::copy_options::recursive);
    int examples = 0;
    for (const fs::path& path : files_in({".", "docs"}, ".md")) {
        INFO(path.string());
        const std::string page = read_file(path);
        for (const std::string& scene : blocks_in(page, "json")) {
            const Outcome outcome = command({"dump", command.write("example.json", scene)});
            CHECK_MESSAGE((outcome.status == 0 && outcome.err.empty()), outcome.err);
            ++examples;
        }
        for (const std::string& code : blocks_in(page, "cpp"))
            CHECK_MESSAGE(compiled.find(unindented(code)) != std::string::npos, code);
        for (std::size_t at = 0; (at = page.find("](", at)) != std::string::npos;) {
            at += 2;
            const std::string target = page.substr(at, page.find_first_of("#)", at) - at);
            if (target.find_first_of(" :") == std::string::npos)
                CHECK_MESSAGE(fs::exists(path.parent_path() / target), target);
        }
    }
    CHECK(examples > 5);
}

TEST_CASE("the page of properties is current") {
    const bool is_current = Command{}({"reference"}).out == read_file(STAGE_SOURCE_DIR "/docs/properties.md");
    CHECK_MESSAGE(is_current, "run: stage reference > docs/properties.md");
}

TEST_CASE("--data and the steps that change data reach bindings, lists and the dump") {
    const Command command;
    command.write("scene.json",
                  R"({"stage": 1, "data": {"player": {"hp": 1, "max": 9}, "bag": []}, "layers": [{"children": [
        {"type": "label", "id": "hp", "bind": {"text": "{player.hp}/{player.max} {len(bag)}"}}]}]})");
    command.write("data.json", R"({"player": {"hp": 5}})");
    command.write("steps.json",
                  R"([{"expect": ["hp", "text", "5/9 0"]}, {"data": ["player.hp", 4]}, {"data": ["bag.0", "b"]},
        {"insert": ["bag", 0, "a"]}, {"data": ["bag.2", "c"]}, {"erase": "bag.1"}])");
    const Json state = printed(command({"dump", "scene.json", "--data", "data.json", "--script", "steps.json"}));
    CHECK(state["nodes"]["hp"]["text"] == Json{"4/9 2"});
    CHECK(state["data"] == json(R"({"player": {"hp": 4, "max": 9}, "bag": ["a", "c"]})"));
}

} // namespace stage::test
