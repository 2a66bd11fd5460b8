#include "support/support.hpp"

#include <fmt/core.h>

#include <sys/resource.h>
#include <sys/stat.h>

#include <algorithm>
#include <clocale>
#include <csignal>
#include <filesystem>

namespace stage::test {
namespace {

struct InMemory {
    std::shared_ptr<MemoryFiles> disk = std::make_shared<MemoryFiles>();
    std::map<std::string, std::string>& files = disk->contents;
    Stage ui{disk};

    std::string error_of(std::string_view text) { return ui.load_text(text, "s.json").error().text(); }
};

std::string png(int width, int height) {
    return must(solid_bitmap(width, height, rgb(0xff0000)).encode_png());
}

} // namespace

TEST_CASE_FIXTURE(InMemory,
                  "all of a scene's errors come at once, each with its place, and the stage stays as it was") {
    load_layer(ui, R"("children": [{"type": "button", "id": "kept"}])");
    const std::uint64_t frame = ui.frame().number;
    const Error error = ui.load_text(R"({"stage": 1, "layer": [],
"layers": [{"children": [
  {"type": "buton", "text": "x"},
  {"widht": 1, "id": "a"},
  {"id": "a", "class": "crad"},
  {"align_items": "centre", "text": "x"},
  {"image": "gone.png", "color": "$acent"},
  {"states": {"ovre": {}}},
  {"class": "destr"}
]}]})",
                                     "s.json")
                            .error();
    const std::pair<std::string_view, std::string_view> expected[] = {
        {R"(s.json:1:14: unknown key "layer")", R"(did you mean "layers"?)"},
        {R"(s.json:3:12: unknown type "buton")", R"(did you mean "button"?)"},
        {R"(s.json:4:4: unknown key "widht")", R"(did you mean "width"?)"},
        {R"(s.json:5:10: duplicate id "a")", ""},
        {R"(s.json:5:24: unknown class "crad")", R"(did you mean "card"?)"},
        {R"(s.json:6:19: align_items cannot be "centre")", R"(did you mean "center"?)"},
        {R"(s.json:6:29: type "panel" has no property "text")", ""},
        {R"(s.json:7:13: gone.png)", "no such file"},
        {R"(s.json:7:34: unknown token "acent")", R"(did you mean "accent"?)"},
        {R"(s.json:8:15: unknown state "ovre")", R"(did you mean "over"?)"},
        {R"(s.json:9:13: unknown class "destr")", R"(did you mean "destructive"?)"},
    };
    REQUIRE_MESSAGE(error.problems.size() == std::size(expected), error.text());
    for (std::size_t i = 0; i < std::size(expected); ++i) {
        const std::string text = error.problems[i].text();
        CHECK_MESSAGE((text.starts_with(expected[i].first) && text.ends_with(expected[i].second)), text);
    }
    CHECK(ui.scenes().size() == 1);
    CHECK(ui.stats().nodes == 2);
    CHECK(ui.frame().number == frame);
}

TEST_CASE_FIXTURE(InMemory, "cycles, versions and limits are refused by name") {
    files["a.json"] = R"({"stage": 1, "import": ["sub/../b.json"]})";
    files["b.json"] = R"({"stage": 1, "import": ["a.json"]})";
    std::string doubling = R"({"stage": 1, "tokens": {"t40": 1)";
    for (int i = 0; i < 40; ++i) doubling += fmt::format(R"(, "t{}": ["$t{}", "$t{}"])", i, i + 1, i + 1);
    std::string deep = R"({"stage": 1, "layers": [)";
    for (int i = 0; i <= limits::depth; ++i) deep += R"({"children": [)";
    deep += "{}";
    for (int i = 0; i <= limits::depth + 1; ++i) deep += "]}";

    const std::pair<std::string, std::string_view> cases[] = {
        {R"({"stage": 1, "import": ["a.json"]})", "imports form a cycle: a.json -> b.json -> a.json"},
        {R"({"stage": 1, "tokens": {"a": "$b", "b": ["$a"]}})", "tokens form a cycle"},
        {doubling + "}}", "tokens expand past the limit"},
        {deep, "the limit is 256 levels"},
        {R"({"stage": 2, "novelty": 1})", "needs a newer Stage"},
        {R"({"layers": []})", R"("stage" is missing)"},
        {R"([])", "a scene must be an object"},
        {R"({"stage": 1, "scale_mode": "fit"})", R"(needs the design "size")"},
        {R"({"stage": 1, "layers": [{"x": 1e39}]})", "x cannot be"},
        {R"({"stage": 1, "layers": [{"type": "label"}]})", "is a layer"},
        {std::string(limits::scene_bytes + 1, ' '), "64 MiB"},
    };
    for (const auto& [text, message] : cases) CHECK_MESSAGE(error_of(text).find(message) != std::string::npos, message);

    std::string noisy = R"({"stage": 1, "layers": [{})";
    for (int i = 0; i < 5000; ++i) noisy += R"(, {"nonsense": 1})";
    CHECK(ui.load_text(noisy + "]}").error().problems.size() == limits::problems + 1);
    CHECK(ui.scenes().empty());
}

TEST_CASE_FIXTURE(InMemory, "imports merge their tables, the importer wins, and paths are relative to their own file") {
    files["ui/menu.json"] =
        "\xef\xbb\xbf{\"layers\": [{\"children\": [{\"id\": \"n\", \"class\": \"a b\"}]}],\r\n"
        R"("tokens": {"w": 2}, "styles": {"b": {"top": 2}}, "import": ["skin\\theme.json"], "stage": 1})";
    files["ui/skin/theme.json"] = R"({"stage": 1, "tokens": {"w": 1, "art": "frame.png"}, "layers": [{}],
        "styles": {"a": {"width": "$w", "image": "$art"}, "b": {"top": 1, "left": 1}}})";
    files["ui/skin/frame.png"] = png(2, 2);
    const Scene scene = must(ui.load("ui/menu.json"));
    const Node node = scene.find("n");
    CHECK(node.get(prop::width) == Length{2});
    CHECK(node.get(prop::top) == Length{2});
    CHECK(node.get(prop::left) == automatic);
    CHECK(node.get_json("image") == Json{"skin/frame.png"});
    CHECK(scene.layers().size() == 1);
}

TEST_CASE_FIXTURE(InMemory, "a shared import stays under those that share it, unless the scene names it later") {
    files["base.json"] = R"({"stage": 1, "tokens": {"w": 1}})";
    files["wide.json"] = R"({"stage": 1, "import": ["base.json"], "tokens": {"w": 2}})";
    files["kit.json"] = R"({"stage": 1, "import": ["base.json"]})";
    const auto width_with = [&](const char* second) {
        const std::string text =
            fmt::format(R"({{"stage": 1, "import": ["wide.json", "{}"], "layers": [{{"x": "$w"}}]}})", second);
        return must(ui.load_text(text)).layers()[0].get(prop::x);
    };
    CHECK(width_with("kit.json") == 2);
    CHECK(width_with("base.json") == 1);
}

TEST_CASE_FIXTURE(InMemory, "a duplicate key hides no other error") {
    CHECK(ui.load_text(R"({"stage": 1, "layers": [{"x": 1e-400, "x": 2, "widht": 3, "class": "foo bar"}]})")
              .error()
              .problems.size() == 4);
}

TEST_CASE_FIXTURE(InMemory, "a save never holds a password, nor anything that would not load") {
    const Scene scene = must(ui.load_text(
        R"({"stage": 1, "styles": {"s": {}}, "layers": [{"children": [{"type": "field", "id": "f", "password": true}]}]})"));
    scene.find("f").focus();
    ui.text_input("secret");
    CHECK(scene.to_json().compact().find("secret") == std::string::npos);

    Node deepest = scene.find("f");
    for (int depth = 1; depth < limits::depth; ++depth) deepest = deepest.add();
    must(deepest.parent().set_classes("s"));
    must(scene.replace(must(
        Json::parse(R"({"stage": 1, "layers": [{"children": [{"children": [{"type": "field", "id": "f"}]}]}]})"))));
    CHECK_FALSE(deepest);
    CHECK(scene.save("s.json").error().text().find(R"(unknown class "s")") != std::string::npos);
}

TEST_CASE_FIXTURE(InMemory, "an instance that no longer fits its prefab is not saved") {
    const Scene scene = must(ui.load_text(R"({"stage": 1, "prefabs": {"slot": {"params": {"count": 0}, "node": {}}},
                                              "layers": [{"id": "layer"}]})"));
    const Node slot =
        must(scene.find("layer").add_json(must(Json::parse(R"({"prefab": "slot", "params": {"count": 2}})"))));
    SUBCASE("the prefab is replaced") {
        must(scene.set_prefab("slot", must(Json::parse(R"({"node": {}})"))));
        CHECK(scene.save("s.json").error().text().find(R"(unknown param "count")") != std::string::npos);
    }
    SUBCASE("a reload drops it") {
        must(scene.replace(must(Json::parse(R"({"stage": 1, "layers": [{"id": "layer"}]})"))));
        CHECK(scene.save("s.json").error().text().find(R"(unknown prefab "slot")") != std::string::npos);
    }
    CHECK_FALSE(ui.load("s.json"));
    slot.remove();
    must(scene.save("s.json"));
}

TEST_CASE_FIXTURE(InMemory, "several scenes keep their own ids and styles, and their order") {
    const auto load = [&](int width) {
        return must(ui.load_text(fmt::format(R"({{"stage": 1, "styles": {{"w": {{"width": {}, "pointer": "block"}}}},
            "layers": [{{"children": [{{"id": "n", "class": "w"}}]}}]}})",
                                             width)));
    };
    const Scene back = load(20);
    const Scene front = load(10);
    must(back.add_layer().add().set_classes("w"));
    CHECK(ui.find("n") == front.find("n"));
    CHECK(ui.pick({5, 5}) == front.find("n"));
    CHECK(ui.pick({15, 5}).scene() == back);

    front.unload();
    const Scene third = load(30);
    front.unload();
    CHECK_FALSE(front);
    CHECK(ui.scenes() == std::vector{back, third});
    CHECK(back.find("n").rect().width == 20);
}

TEST_CASE_FIXTURE(InMemory, "a saved scene has what was authored and nothing computed, and its paths stay right") {
    files["ui/a.png"] = png(3, 3);
    files["ui/theme.json"] = R"({"stage": 1, "styles": {"imported": {}}})";
    const std::string text =
        R"({"stage": 1, "note": "n", "size": [640, 360], "scale_mode": "fit", "import": ["theme.json"],
        "tokens": {"art": "a.png"}, "styles": {"s": {"image": "$art", "states": {"over": {"tint": "#ff0000"}}}},
        "layers": [{"id": "l", "children": [{"type": "button", "id": "b", "class": "s imported", "text": "Hi", "x": 0.1, "opacity": 1},
                                            {"type": "image", "image": "a.png", "user": {"k": [1]}}]}]})";
    const Scene scene = must(ui.load_text(text, "ui/menu.json"));
    ui.pointer_move({20, 20});
    ui.update(0);
    CHECK(scene.to_json() == must(Json::parse(text)));

    must(scene.save("other/copy.json"));
    const Json copy = must(Json::parse(files["other/copy.json"]));
    CHECK(copy["import"][0] == Json{"../ui/theme.json"});
    CHECK(copy["tokens"]["art"] == Json{"../ui/a.png"});
    CHECK(copy["layers"][0]["children"][1]["image"] == Json{"../ui/a.png"});
    must(ui.load("other/copy.json"));
}

TEST_CASE_FIXTURE(InMemory, "hot reload keeps handles, handlers, focus and the game's own nodes") {
    const auto write = [&](std::string_view children) {
        files["s.json"] =
            fmt::format(R"({{"stage": 1, "import": ["t.json"], "layers": [{{"children": [{}]}}]}})", children);
    };
    files["t.json"] = R"({"stage": 1, "tokens": {"w": 100}})";
    write(R"({"id": "gone"}, {"type": "button", "id": "b", "text": "old", "x": 5})");
    must(ui.load("s.json"));
    const Node button = ui.find("b");
    const Node gone = ui.find("gone");
    const Node added = button.add();
    int clicks = 0;
    button.on(EventType::click, [&](const Event&) { ++clicks; });
    button.focus();
    CHECK_FALSE(must(ui.reload_changed()));

    write(R"({"id": "around", "children": [{"type": "button", "id": "b", "text": "new", "width": "$w"}]})");
    CHECK(must(ui.reload_changed()));
    CHECK(button.text() == "new");
    CHECK(button.get(prop::x) == 0);
    CHECK(button.parent() == ui.find("around"));
    CHECK(added.parent() == button);
    CHECK_FALSE(gone);
    ui.key_down(Key::enter);
    CHECK(clicks == 1);

    files["t.json"] = R"({"stage": 1, "tokens": {"w": )";
    CHECK(ui.reload_changed().error().text().find("t.json:1:") != std::string::npos);
    CHECK_FALSE(must(ui.reload_changed()));
    CHECK(button.rect().width == 100);
    files["t.json"] = R"({"stage": 1, "tokens": {"w": 200}})";
    CHECK(must(ui.reload_changed()));
    CHECK(button.rect().width == 200);
    must(ui.validate());
}

TEST_CASE_FIXTURE(InMemory, "hot reload follows an image, and waits for one that is missing") {
    files["a.png"] = png(4, 4);
    files["s.json"] =
        R"({"stage": 1, "layers": [{"display": "free", "children": [{"type": "image", "id": "i", "image": "a.png"}]}]})";
    must(ui.load("s.json"));
    ui.frame();
    files["a.png"] = png(8, 6);
    CHECK(must(ui.reload_changed()));
    CHECK(ui.frame().quads[0].rect == Rect{0, 0, 8, 6});

    files["s.json"].replace(files["s.json"].find("a.png"), 1, "b");
    CHECK_FALSE(ui.reload_changed());
    files["b.png"] = png(2, 2);
    CHECK(must(ui.reload_changed()));
    CHECK(ui.find("i").rect() == Rect{0, 0, 2, 2});
}

TEST_CASE_FIXTURE(InMemory, "a lenient load gives a node for each entry, and is not saved over what it skipped") {
    const Scene scene = must(ui.load_text(R"({"stage": 1, "layers": [{"children": [
        {"type": "radar", "id": "r", "width": 9, "range": 1}, 7, {"id": "p", "width": "wide", "height": 3}]}]})",
                                          "s.json", {.lenient = true}));
    CHECK(scene.problems().size() == 3);
    CHECK(scene.layers()[0].children().size() == 3);
    CHECK(scene.find("r").rect().width == 9);
    CHECK(scene.find("p").rect().height == 3);
    CHECK_FALSE(scene.save("s.json"));
}

TEST_CASE("fonts and images load from folders with spaces and non-ASCII names; what is not a file does not") {
    const TempFolder folder;
    folder.write("mój folder/画像 1.png", png(5, 7));
    folder.write("mój folder/шрифт.ttf", read_file(STAGE_TEST_FONT));
    Stage ui;
    must(ui.load(
        folder.write("mój folder/s.json", R"({"stage": 1, "fonts": {"f": "шрифт.ttf"}, "layers": [{"display": "free",
        "children": [{"type": "image", "id": "i", "image": "画像 1.png"}, {"type": "label", "id": "t", "font": "f", "font_size": 2048, "text": "0"}]}]})")));
    CHECK(ui.find("i").rect() == Rect{0, 0, 5, 7});
    // DejaVu Sans has 2,048 units to the em, and its digits advance by 1,303.
    CHECK(ui.find("t").rect().width == doctest::Approx(1303));

    REQUIRE(mkfifo(folder.path("pipe").c_str(), 0600) == 0);
    for (const char* name : {"pipe", "mój folder"})
        CHECK(ui.load(folder.path(name)).error().text().ends_with("not a regular file"));
}

TEST_CASE("a save that runs out of room leaves the old file whole and says so") {
    const TempFolder folder;
    const std::string old = R"({"stage": 1, "layers": [{}]})";
    const std::string path = folder.write("s.json", old);
    Stage ui;
    const Scene scene = must(ui.load(path));
    must(scene.layers()[0].set(prop::note, std::string(5000, 'x')));

    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small{1000, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    const Result<> saved = scene.save(path);
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);

    CHECK(saved.error().text().starts_with(path + ": cannot write the file: "));
    CHECK(read_file(path) == old);
    CHECK(std::distance(std::filesystem::directory_iterator{folder.path("")}, {}) == 1);

    std::filesystem::create_symlink(path, folder.path("link.json"));
    must(scene.save(folder.path("link.json")));
    CHECK(read_file(path).size() > 5000);
}

TEST_CASE("under a decimal-comma locale a scene loads and saves the same") {
    const TempFolder folder;
    REQUIRE(std::system(("localedef -i de_DE -f ISO-8859-1 " + folder.path("comma")).c_str()) == 0);
    setenv("LOCPATH", folder.path("").c_str(), 1);
    const std::locale usual = std::locale::global(std::locale{"comma"});
    unsetenv("LOCPATH");
    CHECK(std::string_view{std::localeconv()->decimal_point} == ",");

    const std::string layer = R"({"x":1234.5,"opacity":0.25,"width":"12.5%"})";
    Stage ui;
    const Node node = must(ui.add_scene().add_layer().add_json(must(Json::parse(layer))));
    CHECK(node.rect().width == 160);
    CHECK(node.to_json().compact() == layer);
    std::locale::global(usual);
}

} // namespace stage::test
