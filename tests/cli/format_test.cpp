// Saved work always opens. The files in formats/1 are never edited: if a test here fails, the library is what is wrong.

#include "cli/command.hpp"

#include <stage/vector.hpp>
#include <stage/view3d.hpp>
#include <stage/widgets.hpp>

#include <filesystem>
#include <ranges>
#include <set>

namespace stage::test {
namespace {

const std::string format_1 = STAGE_SOURCE_DIR "/tests/formats/1/";

/// A later release may add keys to an object.
void check_holds(const Json& found, const Json& wanted, const std::string& place) {
    if (wanted.is_object() && found.is_object()) {
        for (const Json::Member& member : wanted.members())
            check_holds(found[member.key], member.value, place + "." + member.key);
    } else if (wanted.is_array() && found.is_array() && found.items().size() == wanted.items().size()) {
        for (std::size_t i = 0; i < wanted.items().size(); ++i)
            check_holds(found[i], wanted[i], place + "." + std::to_string(i));
    } else {
        const bool is_near =
            found.is_number() && wanted.is_number() && std::abs(found.number() - wanted.number()) < 0.005;
        CHECK_MESSAGE((is_near || found == wanted), place, " is ", found, ", not ", wanted);
    }
}

void check_dump(const std::string& scene) {
    const Json dump = printed(Command{}({"dump", scene, "--no-system-fonts", "--script", format_1 + "steps.json"}));
    check_holds(dump, json(read_file(format_1 + "dump.json")), "dump");
}

/// The path of each key, such as `.layers.0.id`.
void add_paths(const Json& value, const std::string& place, std::set<std::string>& paths) {
    paths.insert(place);
    for (const Json::Member& member : value.members()) add_paths(member.value, place + "." + member.key, paths);
    for (std::size_t i = 0; i < value.items().size(); ++i) {
        if (value[i].is_object()) add_paths(value[i], place + "." + std::to_string(i), paths);
    }
}

void add_keys_by_type(const Json& node, std::string_view type, std::map<std::string, std::set<std::string>>& keys) {
    std::set<std::string>& of_type = keys[std::string{node.find("type") ? node["type"].string() : type}];
    for (const Json::Member& member : node.members()) of_type.insert(member.key);
    for (const Json& child : node["children"].items()) add_keys_by_type(child, "panel", keys);
}

} // namespace

TEST_CASE("the scene of format 1 uses each key and type that the format has") {
    const Json scene = json(read_file(format_1 + "scene.json"));
    const Json listed = json(read_file(format_1 + "keys.json"));
    std::set<std::string> paths;
    add_paths(scene, "", paths);
    std::set<std::string> names;
    for (const std::string& path : paths) names.insert(path.substr(path.rfind('.') + 1));
    for (const Json::Member& table : listed["keys"].members()) {
        for (const Json& key : table.value.items())
            CHECK_MESSAGE(names.contains(std::string{key.string()}), table.key, " ", key);
    }

    std::map<std::string, std::set<std::string>> used;
    for (const Json& layer : scene["layers"].items()) add_keys_by_type(layer, "layer", used);
    CHECK(used.size() == listed["types"].members().size());
    for (const Json::Member& type : listed["types"].members()) {
        for (const Json& key : type.value.items())
            CHECK_MESSAGE(used[type.key].contains(std::string{key.string()}), type.key, " ", key);
    }
}

TEST_CASE("a type of a library that was not added names the call that adds it") {
    const std::pair<std::string, void (*)(Stage&)> libraries[] = {
        {"add_widgets", [](Stage& ui) { must(add_widgets(ui)); }},
        {"add_vector", [](Stage& ui) { must(add_vector(ui)); }},
        {"add_view3d", [](Stage& ui) { must(add_view3d(ui)); }}};
    for (const auto& [call, add] : libraries) {
        Stage bare;
        Stage full;
        add(full);
        REQUIRE(full.type_names().size() > bare.type_names().size());
        for (const std::string& type : full.type_names() | std::views::drop(bare.type_names().size())) {
            const auto scene =
                bare.load_text(R"({"stage": 1, "layers": [{"children": [{"type": ")" + type + R"("}]}]})");
            CHECK_MESSAGE(scene.error().text().ends_with("; call stage::" + call + " before loading"), type);
        }
    }
}

TEST_CASE("the scene of format 1 opens, and means what it always did") {
    check_dump(format_1 + "scene.json");
}

TEST_CASE("neither saving nor formatting the scene of format 1 loses anything") {
    const Command command;
    std::filesystem::copy(format_1, command.path("1"), std::filesystem::copy_options::recursive);
    const std::string path = command.path("1/scene.json");
    const Json original = json(read_file(path));
    CHECK(command({"fmt", path}).status == 0);
    CHECK(json(read_file(path)) == original);

    Stage ui;
    must(add_widgets(ui));
    must(add_vector(ui));
    must(add_view3d(ui));
    must(must(ui.load(path)).save(path));
    std::set<std::string> before;
    std::set<std::string> after;
    add_paths(original, "", before);
    add_paths(json(read_file(path)), "", after);
    for (const std::string& key : before) CHECK_MESSAGE(after.contains(key), key);
    check_dump(path);
}

} // namespace stage::test
