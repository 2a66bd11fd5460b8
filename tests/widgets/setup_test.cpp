#include "support/support.hpp"

#include <stage/widgets.hpp>

#include <filesystem>
#include <sstream>

namespace stage::test {

TEST_CASE("adding the widgets twice is the same as adding them once") {
    Stage ui;
    must(add_widgets(ui));
    const Json schema = ui.schema();
    must(add_widgets(ui));
    CHECK(ui.schema() == schema);
}

TEST_CASE("a widget whose name the game has taken is reported") {
    Stage ui;
    must(ui.add_type({.name = "radio_group"}));
    CHECK(add_widgets(ui).error().text().find("radio_group") != std::string::npos);
}

TEST_CASE("a scene is written whole before its controls have made their parts") {
    Stage ui;
    must(add_widgets(ui));
    const Node layer = ui.add_scene().add_layer();
    must(layer.add_json(Json::Object{{"type", "field"}, {"text", "Ann"}}));
    must(layer.add_json(Json::Object{{"type", "field"}, {"text", "secret"}, {"password", true}}));
    // Their parts make the arrays of nodes grow.
    for (int count = 0; count < 64; ++count) layer.add("stepper");
    const Json saved = layer.to_json()["children"];
    CHECK(saved.items().size() == 66);
    CHECK(saved[0]["text"] == "Ann");
    CHECK(saved[1].find("text") == nullptr);
}

TEST_CASE("no two headers give one name to different types, which the linker would take as one") {
    std::map<std::string, std::filesystem::path> headers;
    for (const char* folder : {STAGE_SOURCE_DIR "/lib", STAGE_SOURCE_DIR "/widgets", STAGE_SOURCE_DIR "/editor"}) {
        for (const std::filesystem::path& path : std::filesystem::recursive_directory_iterator{folder}) {
            if (path.extension() != ".hpp") continue;
            std::istringstream lines{read_file(path.string())};
            std::vector<std::string> scopes{""};
            for (std::string line, kind, name; std::getline(lines, line);) {
                if (line.starts_with("} // namespace")) scopes.pop_back();
                if (line.starts_with(' ') || line.find('{') == line.npos) continue;
                std::istringstream{line} >> kind >> name;
                if (kind == "namespace" && line.ends_with('{')) scopes.push_back(scopes.back() + name + "::");
                if (kind != "struct" && kind != "class") continue;
                CHECK_MESSAGE(headers.emplace(scopes.back() + name, path).first->second == path, name);
            }
        }
    }
    CHECK(headers.contains("stage::Cell"));
}

} // namespace stage::test
