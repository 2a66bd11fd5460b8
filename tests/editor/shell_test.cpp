// The editor's shell, with no window: commands, tabs, files and recovery.

#include "editor/rig.hpp"
#include "inspector/value_text.hpp"
#include "shell/problems_panel.hpp"

#include <stage/widgets.hpp>

#include <sys/resource.h>

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <locale>

using namespace stage;
using namespace stage::editor;
using namespace stage::test;

namespace {

constexpr std::string_view green =
    R"({"stage": 1, "layers": [{"children": [{"flex_grow": 1, "background": "#00c800"}]}]})";

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    return std::string{text}.replace(text.find(from), from.size(), to);
}

const std::string red = replaced(green, "#00c800", "red");

void paint_red(Rig& rig) {
    must(rig.document().set({0, 0}, "background", "red"));
    rig.document().end_gesture();
}

/// As a second of the editor's sleep would.
void wait(Rig& rig) {
    for (int i = 0; i < 4; ++i) rig.workspace().poll();
    rig.frames();
}

void enter(Rig& rig, std::string_view ascii) {
    rig.type(std::u32string{ascii.begin(), ascii.end()});
    rig.press("Enter");
}

bool is_titled(Rig& rig, const std::string& name) {
    return rig.workspace().title() == name + " - Stage Editor";
}

} // namespace

TEST_CASE("a click on the canvas selects, and shortcuts and the palette reach their commands") {
    Rig rig{green};
    CHECK(rig.screenshot().at(580, 400) == rgb(0x00c800));
    rig.click({580, 400});
    CHECK(rig.document().selection() == NodePath{0, 0});
    rig.press("Delete");
    CHECK(rig.screenshot().at(580, 400) != rgb(0x00c800));
    rig.press("Ctrl+P");
    enter(rig, "undo");
    CHECK_FALSE(rig.document().modified());

    std::set<std::string> names;
    std::vector<KeyChord> chords;
    for (const Command& command : rig.context().commands.all()) {
        CAPTURE(command.name);
        CHECK(names.insert(command.name).second);
        for (const std::string& shortcut : command.shortcuts) {
            REQUIRE(KeyChord::parse(shortcut));
            CHECK(std::ranges::count(chords, *KeyChord::parse(shortcut)) == 0);
            chords.push_back(*KeyChord::parse(shortcut));
        }
    }
}

TEST_CASE("on macOS, Cmd does what Ctrl does elsewhere, and the menus say so") {
    Rig rig{green};
    paint_red(rig);
    rig.press("Super+Z");
    CHECK(rig.document().modified());
    ImGui::GetIO().ConfigMacOSXBehaviors = true;
    rig.press("Super+Z");
    CHECK_FALSE(rig.document().modified());
    CHECK(shown_shortcut({"", "", nullptr, {"Ctrl+Shift+Z"}}) == "Cmd+Shift+Z");
    CHECK(shown_shortcut({"", "", nullptr, {"Ctrl+Tab"}}) == "Ctrl+Tab");
}

TEST_CASE("scenes open in tabs, each with its own history, and none closes unsaved without a question") {
    Rig rig{green};
    rig.folder.write("levels/two.json", green);
    paint_red(rig);
    rig.press("Ctrl+O");
    enter(rig, "levels");
    enter(rig, "two");
    REQUIRE(is_titled(rig, "two.json"));
    CHECK_FALSE(rig.document().can_undo());
    paint_red(rig);
    rig.press("Ctrl+Tab");
    CHECK(is_titled(rig, "*scene.json"));

    // Giving up the first scene counts for nothing once the second question is canceled.
    for (const char* key : {"Ctrl+Q", "Alt+D", "Escape"}) rig.press(key);
    CHECK_FALSE(rig.workspace().is_closed());
    for (const char* key : {"Ctrl+W", "Enter"}) rig.press(key);
    CHECK(read_file(rig.folder.path("levels/two.json")) == red);
    CHECK(is_titled(rig, "*scene.json"));
    for (const char* key : {"Ctrl+W", "Alt+D"}) rig.press(key);
    CHECK(read_file(rig.folder.path("scene.json")) == green);
    CHECK(is_titled(rig, "Untitled"));

    rig.restart({});
    rig.press("Ctrl+Shift+O");
    rig.press("Enter");
    CHECK(is_titled(rig, "two.json"));
}

TEST_CASE("a file that does not open leaves the scene that was in front") {
    Rig rig{green};
    rig.workspace().request_open(rig.folder.write("notes.json", "hello"));
    rig.frames();
    rig.press("Enter");
    CHECK(is_titled(rig, "scene.json"));
}

TEST_CASE("another program's change is taken if there is nothing to lose, and else is a choice") {
    Rig rig{green};
    const std::string blue = replaced(green, "#00c800", "blue");
    rig.folder.write("scene.json", blue);
    wait(rig);
    CHECK(rig.document().text() == blue);
    CHECK_FALSE(rig.document().modified());

    paint_red(rig);
    rig.folder.write("scene.json", green);
    wait(rig);
    CHECK(rig.document().text() == red);
    for (const char* key : {"Ctrl+S", "Escape"}) rig.press(key);
    CHECK(read_file(rig.folder.path("scene.json")) == green);
    rig.run("Revert to the file");
    CHECK(rig.document().text() == green);
    rig.run("Undo");
    CHECK(rig.document().text() == red);
    rig.run("Redo");

    // The scene in the editor is now the last copy.
    std::filesystem::remove(rig.folder.path("scene.json"));
    wait(rig);
    for (const char* key : {"Ctrl+Q", "Enter"}) rig.press(key);
    CHECK(rig.workspace().is_closed());
    CHECK(read_file(rig.folder.path("scene.json")) == green);
}

TEST_CASE("an import that another program mends is read again") {
    Rig rig{R"({"stage": 1, "import": ["theme.json"]})"};
    CHECK(rig.document().live().problems().size() == 1);
    rig.folder.write("theme.json", R"({"stage": 1})");
    wait(rig);
    CHECK(rig.document().live().problems().empty());
}

TEST_CASE("unsaved work outlives a crash, with its drafts, until it is saved or given up") {
    Rig rig{green};
    const std::string path = rig.folder.path("scene.json");
    must(rig.document().set_file("masks/a.png", "pixels"));
    paint_red(rig);
    wait(rig);
    CHECK(Backup::find_abandoned(rig.folder.path(".state/unsaved")).empty());

    rig.restart(path);
    rig.press("Escape");
    CHECK(rig.document().text() == green);
    rig.restart({});
    rig.press("Enter");
    REQUIRE(is_titled(rig, "*scene.json"));
    CHECK(rig.document().text() == red);
    CHECK(read_file(path) == green);

    SUBCASE("saved") {
        rig.press("Ctrl+S");
        CHECK(read_file(path) == red);
        CHECK(read_file(rig.folder.path("masks/a.png")) == "pixels");
    }
    SUBCASE("given up, after a second crash and a change to the file") {
        rig.folder.write("scene.json", R"({"stage": 1})");
        rig.restart(path);
        rig.press("Enter");
        CHECK(rig.document().text() == red);
        CHECK(rig.document().file().has_unseen_contents());
        for (const char* key : {"Ctrl+Q", "Alt+D"}) rig.press(key);
    }
    CHECK(std::filesystem::is_empty(rig.folder.path(".state/unsaved")));
}

TEST_CASE("a painted mask replaces its own file, and never another scene's") {
    Rig rig{green};
    const auto png_of = [](int width) { return must(solid_bitmap(width, 1, rgb(0xffffff)).encode_png()); };
    must(rig.document().set_file("masks/a.png", png_of(1)));
    must(rig.document().set_value({}, {"masks", "a"}, "masks/a.png"));
    rig.folder.write("masks/a.png", png_of(2));
    rig.press("Ctrl+S");
    CHECK(rig.document().json()["masks"]["a"] == Json{"masks/a_2.png"});
    CHECK(read_file(rig.folder.path("masks/a_2.png")) == png_of(1));

    must(rig.document().set_file("masks/a_2.png", png_of(3)));
    rig.press("Ctrl+S");
    CHECK(read_file(rig.folder.path("masks/a_2.png")) == png_of(3));
    CHECK(read_file(rig.folder.path("masks/a.png")) == png_of(2));
}

TEST_CASE("after Save as, neither scene's masks or strings are the other's, but for strings that a third reads") {
    Rig rig{green};
    const auto png_of = [](int width) { return must(solid_bitmap(width, 1, rgb(0xffffff)).encode_png()); };
    for (const char* name : {"masks/a.png", "masks/gone.png", "art.png"}) rig.folder.write(name, png_of(1));
    for (const char* name : {"own.json", "common.json"}) rig.folder.write(name, R"({"hi": "Hello"})");
    rig.folder.write("third.json", R"({"stage": 1, "strings": {"en": "common.json"}})");
    rig.restart(rig.folder.write("first.json", R"({"stage": 1, "masks": {"a": "masks/a.png", "art": "art.png"},
        "strings": {"en": ["common.json", "own.json"]}})"));
    must(rig.document().set_file("own.json", R"({"hi": "Hi"})"));
    must(rig.document().set_file("masks/gone.png", png_of(2)));
    rig.press("Ctrl+Shift+S");
    enter(rig, "second");
    REQUIRE(is_titled(rig, "second.json"));
    CHECK(rig.document().json()["masks"].compact() == R"({"a":"masks/a_2.png","art":"art.png"})");
    CHECK(rig.document().json()["strings"].compact() == R"({"en":["common.json","own_2.json"]})");
    CHECK(read_file(rig.folder.path("masks/a_2.png")) == png_of(1));
    CHECK(read_file(rig.folder.path("masks/gone.png")) == png_of(1));
    CHECK(read_file(rig.folder.path("own.json")) == R"({"hi": "Hello"})");
    CHECK(read_file(rig.folder.path("own_2.json")) == R"({"hi": "Hi"})");
}

TEST_CASE("a binding that gives no value is a warning, once for all its rows, until it does") {
    Rig rig{R"({"stage": 1, "data": {"rows": [1, 2, 3]}, "layers": [{"children": [{"type": "list", "height": 99,
        "width": 99, "bind": {"items": "rows"}, "children": [{"height": 9, "bind": {"x": "shift"}}]}]}]})"};
    const auto warnings = [&] { return rig.context().shared<BindingWarnings>().of(rig.document()); };
    REQUIRE(warnings().size() == 1);
    CHECK(warnings()[0].key == "x");
    CHECK(rig.document().live().path_of(warnings()[0].node) == NodePath{0, 0});
    rig.run("Show Problems");
    must(rig.document().set_value({}, {"data", "shift"}, 1));
    CHECK(warnings().empty());
}

TEST_CASE("when the disk is full the editor says so, stays open, and offers another place") {
    Rig rig{green};
    paint_red(rig);
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit full{16, before.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    wait(rig);
    const Context::Notice notice = rig.context().notice;
    for (const char* key : {"Ctrl+Q", "Enter"}) rig.press(key);
    setrlimit(RLIMIT_FSIZE, &before);
    std::signal(SIGXFSZ, handler);
    CHECK(notice.text.find("would not survive a crash") != std::string::npos);
    CHECK_FALSE(rig.workspace().is_closed());
    rig.press("Alt+S");
    enter(rig, "other");
    CHECK(rig.workspace().is_closed());
    CHECK(read_file(rig.folder.path("scene.json")) == green);
    CHECK(read_file(rig.folder.path("other.json")) == red);
}

TEST_CASE("under a decimal-comma locale, in a folder with spaces and accents, a scene opens and saves the same") {
    Rig rig{green};
    REQUIRE(std::system(("localedef -i de_DE -f ISO-8859-1 " + rig.folder.path("comma")).c_str()) == 0);
    setenv("LOCPATH", rig.folder.path("").c_str(), 1);
    const std::locale usual = std::locale::global(std::locale{"comma"});
    unsetenv("LOCPATH");
    rig.folder.write("mon décor/点.png", must(solid_bitmap(2, 2, rgb(0)).encode_png()));
    const std::string scene =
        R"({"stage": 1, "layers": [{"opacity": 0.25, "children": [{"image": "点.png", "type": "image"}]}]})";
    rig.restart(rig.folder.write("mon décor/a.json", scene));
    must(rig.document().set({0}, "opacity", parse_lengths("0.75")));
    rig.press("Ctrl+Shift+S");
    enter(rig, "../b");
    std::locale::global(usual);
    CHECK(rig.document().live().problems().empty());
    CHECK(read_file(rig.folder.path("b.json")) == replaced(replaced(scene, "0.25", "0.75"), "点", "mon décor/点"));
}

TEST_CASE("each problem leads to its node") {
    Rig rig{"\xef\xbb\xbf{\"stage\": 1, \"styles\": {\"a\": {\"x\": []}},\r\n"
            R"("layers": [{"children": [{"note": "ééééééééé"}, {"children": [{"widht": 1}]}, {"class": "b"}]}]})"};
    CHECK(rig.document().live().places().at(0).value == ValuePath{"styles", "a", "x"});
    for (const NodePath& path : {NodePath{}, {0, 1, 0}, {0, 2}}) {
        rig.press("F8");
        CHECK(rig.document().selection() == path);
    }
}

TEST_CASE("the docks are remembered") {
    Rig rig{green};
    const auto is_panel_at = [&](int x) { return rig.screenshot().at(x, 90) == rig.screenshot().at(2, 90); };
    CHECK_FALSE(is_panel_at(356));
    rig.drag({259, 300}, {359, 300});
    rig.restart(rig.folder.path("scene.json"));
    CHECK(is_panel_at(356));
    CHECK_FALSE(is_panel_at(364));
}

TEST_CASE("a game's panel and command edit the document") {
    Rig rig{green};
    const auto draw = [](const EditedScene& scene) {
        ImGui::InvisibleButton("all", ImGui::GetContentRegionAvail());
        if (ImGui::IsItemActive()) must(scene.set(scene.selection().at(0), "x", ImGui::GetMousePos().y));
    };
    const auto add_and_fail = [](const EditedScene& scene) -> Result<> {
        must(scene.add(scene.selection().at(0), Json::Object{{"type", "label"}}));
        return Error{"no room"};
    };
    rig.restart(rig.folder.path("scene.json"),
                {{{"Mine", EditorDock::right, draw}}, {{"Fill", "Ctrl+F12", add_and_fail}}});
    rig.document().select({0, 0});
    rig.press("Ctrl+F12");
    CHECK(rig.context().notice.text == "no room");
    CHECK_FALSE(rig.document().modified());

    rig.run("Show Mine");
    rig.drag({1100, 200}, {1100, 300});
    CHECK(*rig.document().value({0, 0}, {"x"}) == Json{300});
    rig.run("Undo");
    CHECK(rig.document().text() == green);
}

TEST_CASE("scenes take turns on a game's one stage") {
    const TempFolder folder;
    Stage ui;
    Session session{ui, {}};
    must(session.open(folder.write("a.json", R"({"stage": 1, "data": {"a": 1}, "layers": [{"id": "a"}]})")));
    must(session.open(folder.write("b.json", R"({"stage": 1, "layers": [{"id": "b"}]})")));
    CHECK_FALSE(session.open(folder.write("c.json", "[")));
    CHECK((ui.find("b") && !ui.find("a") && ui.data().get("a").is_null()));
    session.close();
    CHECK((ui.find("a") && !ui.find("b") && ui.data().get("a") == Json{1}));
}
