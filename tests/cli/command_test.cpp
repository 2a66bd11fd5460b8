#include "cli/command.hpp"

#include <filesystem>

using namespace stage;
using namespace stage::test;

namespace {

constexpr const char* committed_schema = STAGE_SOURCE_DIR "/schemas/scene.schema.json";

int validate(const std::string& scene, const std::string& schema) {
    return run({STAGE_JSONSCHEMA, "--instance", scene, schema}).status;
}

} // namespace

TEST_CASE("dump prints each node that has an id, at the size and scale asked for") {
    const Command command;
    const Json dump = printed(command({"dump", "scene.json", "--size", "900x400", "--scale", "2"}));
    const Json& note = dump["nodes"]["note"];
    CHECK(note == json(R"({"type": "label", "rect": [200, 0, 100, 50], "bounds": [400, 0, 200, 100], "state": "normal",
        "focused": false, "width": 100, "height": 50, "opacity": 0.5, "text": ""})"));
    CHECK(dump["nodes"].members().size() == 3);
    CHECK(dump["events"] == json("[]"));
    CHECK(dump["data"] == json("{}"));
    CHECK(dump["stats"] == json(R"({"nodes": 4, "draw_calls": 1})"));

    command.write("layer.json", R"({"stage": 1, "layers": [{"id": "all"}]})");
    CHECK(printed(command({"dump", "layer.json"}))["nodes"]["all"]["rect"] == json("[0, 0, 1280, 720]"));
    CHECK(printed(command({"dump", "--size=30x20", "layer.json"}))["nodes"]["all"]["rect"] == json("[0, 0, 30, 20]"));
}

TEST_CASE("render draws on opaque black, after the script") {
    const Command command;
    command.write("steps.json", R"([{"set": ["note", "background", "#fff"]}, {"set": ["note", "opacity", 0.2]}])");
    const Outcome outcome = command(
        {"render", "scene.json", "-o", "out.png", "--size", "320x90", "--backend", "gl", "--script", "steps.json"});
    REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
    const Bitmap picture = must(Bitmap::decode(read_file(command.path("out.png"))));
    REQUIRE(picture.width == 320);
    REQUIRE(picture.height == 90);
    CHECK(picture.at(50, 25) == rgb(0xff0000));
    CHECK(picture.at(250, 25) == rgb(0x333333));
    CHECK(picture.at(319, 89) == rgb(0x000000));
}

TEST_CASE("render in software loads no GL, and warns of what it leaves out") {
    const Command command;
    command.write("wave.glsl", "// Never compiled.");
    command.write("wavy.json", R"({"stage": 1, "layers": [{"background": "red", "shader": "wave.glsl"}]})");
    // The loader lists each library that it opens.
    const Outcome outcome = run({"env", "--chdir=" + command.path(""), "LD_DEBUG=files", STAGE_COMMAND, "render",
                                 "wavy.json", "-o", "out.png", "--size", "8x8", "--backend", "software"});
    REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
    CHECK(must(Bitmap::decode(read_file(command.path("out.png")))) == solid_bitmap(8, 8, rgb(0xff0000)));
    CHECK(outcome.err.find("wavy.json: not drawn in software: the shader wave.glsl (warning)") != std::string::npos);
    CHECK(outcome.err.find("libpng") != std::string::npos);
    for (const char* library : {"libEGL", "libGL", "libOpenGL"}) CHECK(outcome.err.find(library) == std::string::npos);
}

TEST_CASE("a bad command line gives 2") {
    const std::vector<std::string> lines[] = {
        {},
        {"draw", "scene.json"},
        {"dump"},
        {"check"},
        {"dump", "scene.json", "scene.json"},
        {"dump", "scene.json", "--sise", "1x1"},
        {"dump", "scene.json", "--size", "100"},
        {"dump", "scene.json", "--size", "0x10"},
        {"dump", "scene.json", "--size", "10x10x"},
        {"dump", "scene.json", "--size", "10x16385"},
        {"dump", "scene.json", "--scale", "0"},
        {"dump", "scene.json", "--scale", "nan"},
        {"render", "scene.json"},
        {"render", "scene.json", "-o", "scene.json"},
        {"render", "scene.json", "-o", "out.png", "--backend", "vulkan"},
    };
    const Command command;
    for (const auto& line : lines) {
        const Outcome outcome = command(line);
        INFO("line ", &line - lines, ": ", outcome.err);
        CHECK(outcome.status == 2);
        CHECK(outcome.out.empty());
        CHECK(!outcome.err.empty());
    }
    CHECK(command({"--help"}).status == 0);
    CHECK(command({"chek", "scene.json"}).err == "unknown command \"chek\"; did you mean \"check\"?\n");
}

TEST_CASE("a bad or missing file, or no display, gives 1") {
    const Command command;
    command.write("bad.json", "{\"stage\": 1,\n \"layers\": [{\"widht\": 1}]}");
    const std::pair<std::vector<std::string>, std::string> cases[] = {
        {{"dump", "bad.json"}, "bad.json:2:14: "},
        {{"view", "bad.json"}, "bad.json:2:14: "},
        {{"render", "bad.json", "-o", "out.png"}, "bad.json:2:14: "},
        {{"dump", "absent.json"}, "absent.json: "},
        {{"dump", "scene.json", "--script", "absent.json"}, "absent.json: "},
        {{"schema", "--types", "scene.json"}, "scene.json: "},
        {{"render", "scene.json", "-o", "absent/out.png"}, "absent/out.png: "},
        {{"view", "scene.json"}, "cannot open a window: "},
    };
    for (const auto& [line, message] : cases) {
        const Outcome outcome = command(line);
        INFO(outcome.err);
        CHECK(outcome.status == 1);
        CHECK(outcome.out.empty());
        CHECK(outcome.err.starts_with(message));
    }
    CHECK(!std::filesystem::exists(command.path("out.png")));

    const Outcome checked = command({"check", "bad.json", "scene.json", "absent.json"});
    CHECK(checked.status == 1);
    CHECK(checked.err.starts_with("bad.json:2:14: "));
    CHECK(checked.err.find("\nabsent.json: ") != std::string::npos);
}

TEST_CASE("fmt keeps order and what it does not know, and touches only what it changes") {
    const Command command;
    const std::string broken = "{\"stage\": 1, // why\n}";
    command.write("broken.json", broken);
    const std::string path = command.write("own.json", "{\"layers\":[{\"heat\":3,\r\n\"type\":\"dial\"}],\"stage\":1}");
    const Outcome outcome = command({"fmt", "broken.json", "own.json"});
    CHECK(outcome.status == 1);
    CHECK(outcome.err.starts_with("broken.json:1:14: "));
    CHECK(read_file(command.path("broken.json")) == broken);
    CHECK(read_file(path) == "{\n  \"layers\": [\n    {\"heat\": 3, \"type\": \"dial\"}\n  ],\n  \"stage\": 1\n}\n");

    const std::uint64_t revision = DiskFiles{}.revision(path);
    CHECK(command({"fmt", "own.json"}).status == 0);
    CHECK(DiskFiles{}.revision(path) == revision);
}

TEST_CASE("--types teaches a game's own types, whose properties cannot hide the dump's keys") {
    Stage game;
    must(game.add_type({.name = "dial", .properties = {{"value", 0.0F}, {"heat", 0.0F}, {"state", String{}}}}));
    const Command command;
    command.write("types.json", game.export_types().pretty());
    const std::string scene = command.write(
        "own.json",
        R"({"stage": 1, "layers": [{"children": [{"type": "dial", "id": "d", "heat": 3, "state": "hot"}]}]})");
    CHECK(command({"check", "own.json"}).status == 1);
    CHECK(command({"check", "--types", "types.json", "own.json"}).status == 0);

    const Json dial = printed(command({"dump", "--types", "types.json", "own.json"}))["nodes"]["d"];
    CHECK(dial["heat"] == 3);
    CHECK(dial["value"] == 0);
    CHECK(dial["state"] == "normal");

    CHECK(validate(scene, committed_schema) == 1);
    CHECK(validate(scene, command.write("schema.json", command({"schema", "--types", "types.json"}).out)) == 0);
}

TEST_CASE("the committed schema is current") {
    const bool is_current = Command{}({"schema"}).out == read_file(committed_schema);
    CHECK_MESSAGE(is_current, "run: stage schema > schemas/scene.schema.json");
}

TEST_CASE("the theme and every sample load, are formatted and fit the schema") {
    const Command command;
    int scenes = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{STAGE_SOURCE_DIR "/assets"}) {
        // Tables of strings and tile maps are read with the scenes that name them.
        const auto folder = entry.path().parent_path().filename();
        if (entry.path().extension() != ".json" || folder == "strings" || folder == "art") continue;
        const std::string path = entry.path();
        INFO(path);
        const std::string text = read_file(path);
        const bool is_formatted = json(text).pretty() + '\n' == text;
        CHECK_MESSAGE(is_formatted, "run stage fmt on it");
        const Outcome checked = command({"check", path});
        CHECK_MESSAGE(checked.status == 0, checked.err);
        CHECK(validate(path, committed_schema) == 0);
        ++scenes;
    }
    CHECK(scenes >= 5);
}

TEST_CASE("--no-system-fonts leaves out the fallback to the system's fonts") {
    const Command command;
    // No font of the scene has these. Each is one em wide in any font that does.
    command.write("scene.json", R"({"stage": 1, "layers": [{"children": [
        {"type": "label", "id": "han", "font_size": 20, "text": "你好"}]}]})");
    CHECK(printed(command({"dump", "scene.json"}))["nodes"]["han"]["rect"][2].number() == doctest::Approx(40));
    CHECK(printed(command({"dump", "scene.json", "--no-system-fonts"}))["nodes"]["han"]["rect"][2].number() !=
          doctest::Approx(40));
}

TEST_CASE("check warns, by line and column, of names that mean nothing") {
    const Command command;
    command.write("a.png", must(solid_bitmap(1, 1, {}).encode_png()));
    command.write("map.json", R"({"type": "map", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,
        "layers": [{"type": "objectgroup", "name": "Ground"}]})");
    command.write("s.json", R"({"stage": 1, "data": {"bag": [{"name": 1}]}, "views": [{"follow": "heor"}],
"prefabs": {"p": {"node": {"children": [{"type": "button", "opens": "own"}, {"type": "menu", "id": "own"},
{"type": "button", "opens": "nowhere"}]}}}, "layers": [{"children": [{"prefab": "p"}, {"prefab": "p"},
{"type": "tilemap", "map": "map.json", "map_layers": ["Ground", "Gruond"]},
{"type": "list", "key": "item.name", "bind": {"items": "bag"}, "children": [{}]},
{"type": "list", "key": "item.nmae", "bind": {"items": "bag"}, "children": [{}]},
{"type": "label", "rich": true, "text": "[icon=a.png] [[icon=b.png] [icon=c.png]"},
{"type": "light"}]}]})");
    const Outcome checked = command({"check", "s.json"});
    CHECK(checked.status == 0);
    std::string_view rest = checked.err;
    for (const std::string_view start :
         {R"(s.json:1:67: a view names "heor")", R"(s.json:3:29: opens: unknown id "nowhere")",
          R"(s.json:4:65: map_layers: unknown layer "Gruond"; did you mean "Ground"?)",
          R"(s.json:6:25: no item of bag has this: unknown key "item.nmae"; did you mean "item.name"?)",
          "s.json:7:41: [icon=c.png] is shown as text", "s.json:8:10: a light in a screen layer"}) {
        CHECK(rest.substr(0, start.size()) == start);
        rest.remove_prefix(rest.find('\n') + 1);
    }
    CHECK(rest == "");
}
