#include "cli/command.hpp"

using namespace stage;
using namespace stage::test;

TEST_CASE("scripts drive the mouse, fingers and keys") {
    const Json dump = printed(Command{}.script(R"([
        {"move": [50, 25]}, {"expect": ["play", "state", "over"]},
        {"down": [50, 25]}, {"expect": ["play", "state", "down"]},
        {"up": [500, 500]}, {"expect": ["play", "state", "normal"]},
        {"touch": 1, "down": [150, 25]}, {"expect": ["quit", "state", "down"]},
        {"up": [150, 25], "touch": 1}, {"expect": ["quit", "state", "normal"]},
        {"click": "play"}, {"expect": ["play", "state", "over"]},
        {"focus": "quit"}, {"expect": ["quit", "focused", true]},
        {"key": "shift+tab"}, {"wheel": [0, 1]}, {"wait": 0.5}, {"key": "space"}])"));
    CHECK(dump["events"] == json(R"([{"type": "click", "node": "quit", "action": null},
                                     {"type": "click", "node": "play", "action": "start"},
                                     {"type": "click", "node": "play", "action": "start"}])"));
}

TEST_CASE("a click goes to what is on top") {
    const Json dump = printed(Command{}.script(R"([
        {"set": ["quit", "x", -100]}, {"click": "play"}, {"set": ["quit", "disabled", true]}, {"click": "play"}])"));
    CHECK(dump["events"] == json(R"([{"type": "click", "node": "quit", "action": null}])"));
    CHECK(dump["nodes"]["quit"]["state"] == "disabled");
}

TEST_CASE("a click reaches a world node that only the second view shows") {
    const Command command;
    const std::string scene = command.write("split.json", R"({"stage": 1,
        "views": [{"rect": [0, 0, 100, 100]}, {"rect": [100, 0, 100, 100], "camera": [500, 0]}],
        "layers": [{"space": "world", "children": [
            {"id": "chest", "x": 520, "width": 20, "height": 20, "on_click": "open"}]}]})");
    const Json dump =
        printed(command({"dump", scene, "--script", command.write("open.json", R"([{"click": "chest"}])")}));
    CHECK(dump["events"] == json(R"([{"type": "click", "node": "chest", "action": "open"}])"));
}

TEST_CASE("expect takes defaults, any spelling of a value, near numbers and nodes that are gone") {
    const Json dump = printed(Command{}.script(R"([
        {"expect": ["play", "opacity", 1]}, {"expect": ["play", "background", "#F00"]},
        {"expect": ["note", "padding", [0, 0, 0, 0]]}, {"expect": ["note", "type", "label"]},
        {"set": ["play", "width", 66.6667]}, {"expect": ["play", "width", 66.67]},
        {"remove": "play"}, {"expect": ["play", "rect", null]}, {"expect": ["quit", "rect", [0, 0, 100, 50]]}])"));
    CHECK(dump["nodes"].members().size() == 2);
}

TEST_CASE("a bad step or a failed expectation names its place") {
    const std::pair<std::string, std::string> cases[] = {
        {R"({"expect": ["quit", "text", "Exit"]})", R"(1: expected text of "quit" to be "Exit", but it is "Quit")"},
        {R"({"expect": ["note", "opacity", 0.51]})", R"(1: expected opacity of "note" to be 0.51, but it is 0.5)"},
        {R"({"expect": ["play", "background", "#f01"]})", R"(1: expected background of "play" to be "#ff0011")"},
        {R"({"expect": ["play", "rect", [0, 0, 100]]})", "1: expected rect"},
        {R"({"expect": ["play", "rect", null]})", "1: expected rect"},
        {R"({"expect": ["play", "focused", 0]})", "1: expected focused"},
        {R"({"expect": ["play", "stat", null]})", R"(1: unknown button key "stat"; did you mean "state"?)"},
        {R"({"expect": ["gone", "text", ""]})", R"(1: no node has the id "gone")"},
        {R"({"click": "gone"})", R"(1: no node has the id "gone")"},
        {R"({"set": ["play", "width", "wide"]})", "1: width"},
        {R"({"clik": "play"})", R"(2: unknown step "clik"; did you mean "click"?)"},
        {R"({"wait": 1, "touch": 0})", R"(13: a wait step takes no "touch")"},
        {R"({"click": "play", "focus": "play"})", R"(19: a click step takes no "focus")"},
        {R"({"move": [1]})", "10: move takes [x, y], not [1]"},
        {R"({"move": [1e300, 0]})", "10: move takes [x, y]"},
        {R"({"wait": -1})", "10: wait takes"},
        {R"({"key": "ctrl+"})", "9: key takes"},
        {R"({"focus": "play", "player": 8})", "29: player takes"},
        {"7", "1: a step is an object"},
    };
    const Command command;
    for (const auto& [step, message] : cases) {
        const Outcome outcome = command.script("[{\"wait\": 0},\n" + step + "]");
        INFO(outcome.err);
        CHECK(outcome.status == 1);
        CHECK(outcome.out.empty());
        CHECK(outcome.err.starts_with("steps.json:2:" + message));
    }
    CHECK(command.script("{}").err == "steps.json:1:1: a script is an array of steps\n");
}

TEST_CASE("all malformed steps are reported at once, before any runs") {
    CHECK(Command{}.script("[{\"click\": \"gone\"},\n{\"up\": 1},\n{\"down\": 2}]").err ==
          "steps.json:2:8: up takes [x, y], not 1\nsteps.json:3:10: down takes [x, y], not 2\n");
}

TEST_CASE("scripts type and compose, and a dump lists changes and submits in order with clicks") {
    const Command command;
    command.write("scene.json", R"({"stage": 1, "layers": [{"align_items": "start", "children": [
        {"type": "field", "id": "name", "width": 200, "password": true, "on_submit": "enter"},
        {"type": "button", "id": "play", "text": "Play"}]}]})");
    const Json dump = printed(command.script(R"([
        {"focus": "name"}, {"compose": "ㅎ"}, {"expect": ["name", "text", ""]},
        {"text": "한"}, {"key": "enter"}, {"click": "play"}])"));
    CHECK(dump["nodes"]["name"]["text"] == "한");
    CHECK(dump["events"] == json(R"([{"type": "change", "node": "name", "action": null},
                                     {"type": "submit", "node": "name", "action": "enter"},
                                     {"type": "click", "node": "play", "action": null}])"));
}

TEST_CASE("the locale comes from the command line or a step") {
    const Command command;
    command.write("scene.json", R"({"stage": 1, "strings": {"en": {"play": "Play"}, "ar": {"play": "العب"}},
        "layers": [{"children": [{"type": "label", "id": "play", "width": 100, "text": {"string": "play"}}]}]})");
    const Json dump = printed(command({"dump", "scene.json", "--locale", "ar-EG"}));
    CHECK(dump["nodes"]["play"]["text"] == "العب");
    CHECK(dump["nodes"]["play"]["rect"][0] == 1180);
    CHECK(printed(command.script(R"([{"locale": "ar"}])"))["nodes"] == dump["nodes"]);
    CHECK(command({"dump", "scene.json", "--locale", "not a tag"}).status == 2);
    CHECK(command.script(R"([{"locale": "not a tag"}])").err.starts_with("steps.json:1:2: "));
}

TEST_CASE("a dump has checked only where it is set") {
    const Json dump = printed(Command{}.script(R"([{"set": ["play", "checked", true]}])"));
    CHECK(dump["nodes"]["play"]["checked"] == true);
    CHECK(!dump["nodes"]["quit"].find("checked"));
}
