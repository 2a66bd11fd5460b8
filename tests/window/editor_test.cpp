// The editor, in a real window.

#include "window/app_window.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

using namespace stage;
using namespace stage::test;

namespace {

constexpr Color green = rgb(0x00c800);
constexpr Color magenta = rgb(0xc800c8);

/// As the editor saves it. The keys are in no usual order, and one is the game's own.
std::string scene(std::string_view background, std::string_view text = "Go 😀") {
    const std::string written = fmt::format(R"({{"layers": [{{"padding": 100, "children": [
        {{"background": "{}", "type": "label", "heat": 3, "width": 400, "text": "{}"}}]}}], "stage": 1}})",
                                            background, text);
    return must(Json::parse(written)).pretty() + '\n';
}

/// `./dev imgui` names another build.
const char* editor_program() {
    const char* other = std::getenv("STAGE_EDITOR");
    return other ? other : STAGE_EDITOR;
}

class EditorWindow : public AppWindow {
public:
    explicit EditorWindow(const std::string& path) : AppWindow({editor_program(), path}, " - Stage Editor$") {}
    /// With its unsaved work in `state`.
    EditorWindow(const std::string& path, const std::string& state)
        : AppWindow({"env", "XDG_STATE_HOME=" + state, editor_program(), path}, " - Stage Editor$") {}

    bool is_titled(const std::string& name) const {
        return eventually([&] { return title() == name + " - Stage Editor"; });
    }

    /// Waits for a large area of that color, and gives a point in it.
    std::optional<Vec2> find(Color color) const {
        std::optional<Vec2> found;
        eventually([&] {
            const Bitmap shot = screenshot();
            const auto run = std::ranges::search_n(shot.pixels, 100, color);
            const auto index = static_cast<int>(run.begin() - shot.pixels.begin());
            const int row = index / shot.width;
            if (!run.empty()) found = Vec2{static_cast<float>(index % shot.width + 50), static_cast<float>(row + 50)};
            return found.has_value();
        });
        return found;
    }

    void select(Color color) const {
        const std::optional<Vec2> point = find(color);
        REQUIRE(point);
        click(*point);
    }

    void type(const std::string& text) const { REQUIRE(run({"xdotool", "type", "--", text}).status == 0); }

    /// Puts the caret in a property's field.
    void go_to(const std::string& property) const {
        press("ctrl+f");
        type(property);
        press("Return");
    }
};

bool comes_to_hold(const std::string& path, const std::string& bytes) {
    return eventually([&] { return read_file(path) == bytes; });
}

} // namespace

TEST_CASE("the editor selects on the canvas, edits, undoes, redoes and saves") {
    const TempFolder folder;
    const std::string path = folder.write("menu.json", scene("#00c800"));
    EditorWindow editor{path};
    REQUIRE(editor.is_titled("menu.json"));
    editor.select(green);
    editor.go_to("background");
    editor.type("#c800c8");
    REQUIRE(editor.find(magenta));
    REQUIRE(editor.is_titled("*menu.json"));

    editor.press("ctrl+z");
    REQUIRE(editor.find(green));
    REQUIRE(editor.is_titled("menu.json"));
    editor.press("ctrl+shift+z");
    REQUIRE(editor.find(magenta));
    editor.press("ctrl+s");
    REQUIRE(comes_to_hold(path, scene("#c800c8")));
    REQUIRE(editor.is_titled("menu.json"));

    // A refused value leaves nothing of what was typed on the way to it.
    editor.go_to("font size");
    editor.type("50000");
    editor.press("Return");
    // An emoji survives typing, copying and pasting, and a save takes the text that is still being typed.
    editor.go_to("text");
    for (const char* key : {"ctrl+a", "ctrl+c", "End", "exclam", "ctrl+v", "ctrl+s"}) editor.press(key);
    REQUIRE(comes_to_hold(path, scene("#c800c8", "Go 😀!Go 😀")));
    editor.press("ctrl+q");
    CHECK(editor.process.status() == 0);
}

TEST_CASE("the editor asks before it loses its own changes or another program's") {
    const TempFolder folder;
    const std::string path = folder.write("menu.json", scene("#00c800"));
    EditorWindow editor{path};
    editor.select(green);
    editor.go_to("background");
    editor.type("#c800c8");
    REQUIRE(editor.find(magenta));

    // Close, save, and take the offer of another name.
    folder.write("menu.json", scene("red"));
    for (const char* key : {"ctrl+q", "Return", "Return"}) editor.press(key);
    editor.type(folder.path("mine.json"));
    editor.press("Return");
    CHECK(editor.process.status() == 0);
    CHECK(read_file(path) == scene("red"));
    CHECK(read_file(folder.path("mine.json")) == scene("#c800c8"));
}

TEST_CASE("the editor is killed, and the next one recovers the work") {
    const TempFolder folder;
    const std::string path = folder.write("my é/menu.json", scene("#00c800"));
    const std::string state = folder.path("state");
    {
        EditorWindow editor{path, state};
        editor.select(green);
        editor.go_to("background");
        editor.type("#c800c8");
        // An index names the text that it stands for, which is written before it.
        const std::string holds_it =
            R"sh(cd "$0"/*/unsaved/* && grep -qF "$(grep -lF '#c800c8' * || echo none)" index.json)sh";
        REQUIRE(eventually([&] { return run({"sh", "-c", holds_it, state}).status == 0; }));
    } // SIGKILL
    REQUIRE(read_file(path) == scene("#00c800"));

    EditorWindow editor{path, state};
    editor.press("Return");
    REQUIRE(editor.is_titled("*menu.json"));
    REQUIRE(editor.find(magenta));
    editor.press("ctrl+s");
    REQUIRE(comes_to_hold(path, scene("#c800c8")));
    editor.press("ctrl+q");
    CHECK(editor.process.status() == 0);
    CHECK(std::filesystem::is_empty(state + "/stage-editor/unsaved"));
}

TEST_CASE("the editor refuses a file of a newer format, and says so") {
    const TempFolder folder;
    const Outcome outcome = run({STAGE_EDITOR, folder.write("next.json", R"({"stage": 2})")});
    CHECK(outcome.status == 1);
    CHECK(outcome.err.find("needs a newer Stage") != std::string::npos);
}
