// `stage view`, in a real window.

#include "window/app_window.hpp"

#include <fmt/core.h>

using namespace stage;
using namespace stage::test;

namespace {

/// Two buttons, 100 by 50, at the window's right edge.
std::string two_buttons(std::string_view background) {
    return fmt::format(R"({{"stage": 1, "styles": {{"box": {{"width": 100, "height": 50, "background": "{}"}}}},
        "layers": [{{"justify_content": "end", "children": [
            {{"type": "button", "id": "yes", "class": "box", "on_click": "agree"}},
            {{"type": "button", "id": "no", "class": "box", "on_click": "refuse"}}]}}]}})",
                       background);
}

} // namespace

TEST_CASE("stage view takes clicks and keys, follows the window, and reloads on save") {
    const TempFolder folder;
    const std::string scene = folder.write("scene.json", two_buttons("red"));
    AppWindow view{{STAGE_COMMAND, "view", scene, "--size", "400x200"}, "stage view$"};
    CHECK(view.shows({250, 25}, rgb(0xff0000)));
    CHECK(view.shows({50, 150}, rgb(0x000000)));

    view.click({250, 25});
    view.press("Tab");
    view.press("Return");
    const std::string events = R"({"type":"click","node":"yes","action":"agree"})"
                               "\n"
                               R"({"type":"click","node":"no","action":"refuse"})"
                               "\n";
    CHECK_MESSAGE(eventually([&] { return view.process.out() == events; }), view.process.out());

    folder.write("scene.json", two_buttons("no such color"));
    CHECK(eventually([&] { return view.process.err().starts_with(scene + ":1:"); }));
    view.resize(600, 200);
    CHECK(view.shows({550, 25}, rgb(0xff0000)));

    folder.write("scene.json", two_buttons("blue"));
    CHECK(view.shows({550, 25}, rgb(0x0000ff)));
}

TEST_CASE("F12 opens the inspector of stage view, which keeps its clicks from the scene") {
    const TempFolder folder;
    const std::string scene =
        folder.write("scene.json", R"({"stage": 1, "layers": [{"background": "red", "on_click": "go"}]})");
    AppWindow view{{STAGE_COMMAND, "view", scene, "--size", "900x600"}, "stage view$"};
    const Vec2 inside{800, 500};
    REQUIRE(view.shows(inside, rgb(0xff0000)));
    view.press("F12");
    REQUIRE(view.shows(inside, rgb(0x1e2026)));
    view.click(inside);
    view.press("F12");
    REQUIRE(view.shows(inside, rgb(0xff0000)));
    CHECK(view.process.out().empty());
    view.click(inside);
    CHECK(eventually([&] { return view.process.out().find("go") != std::string::npos; }));
}
