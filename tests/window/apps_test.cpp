// `stage view` and the demo, in real windows.

#include "window/app_window.hpp"

#include <fmt/core.h>

#include <filesystem>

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

/// The demo, run from another folder, beside a stage that says where its nodes are.
class Demo : public AppWindow {
public:
    explicit Demo(std::vector<std::string> command) : AppWindow(std::move(command), "^Emberwake") {
        must(layout_.load(STAGE_SOURCE_DIR "/assets/samples/menu.json"));
        must(layout_.load(STAGE_SOURCE_DIR "/assets/samples/hud.json"));
        must(layout_.find("paused").set(prop::display, Display::flex));
    }

    Rect bounds(std::string_view id) const { return layout_.find(id).bounds(); }
    void click_on(std::string_view id) const { click(bounds(id).center()); }
    bool reaches(std::string_view wanted) const {
        return eventually([&] { return title() == wanted; });
    }
    std::vector<Color> pixels_of(std::string_view id) const {
        const Bitmap shot = screenshot();
        const Rect box = bounds(id);
        std::vector<Color> pixels;
        for (int y = 0; y < static_cast<int>(box.height); ++y) {
            for (int x = 0; x < static_cast<int>(box.width); ++x)
                pixels.push_back(shot.at(static_cast<int>(box.x) + x, static_cast<int>(box.y) + y));
        }
        return pixels;
    }

private:
    Stage layout_;
};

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

TEST_CASE("the demo is played with the keyboard") {
    Demo demo{{"env", "--chdir=/", STAGE_DEMO}};
    demo.press("Return");
    REQUIRE(demo.reaches("Emberwake - flying"));

    const auto feathers = demo.pixels_of("feather_count");
    demo.press("2");
    CHECK(eventually([&] { return demo.pixels_of("feather_count") != feathers; }));

    demo.press("Escape");
    REQUIRE(demo.reaches("Emberwake - paused"));
    demo.press("Escape");
    REQUIRE(demo.reaches("Emberwake - flying"));
    demo.press("Escape");
    REQUIRE(demo.reaches("Emberwake - paused"));
    demo.press("Tab");
    demo.press("Return");
    REQUIRE(demo.reaches("Emberwake"));
    demo.press("Up");
    demo.press("space");
    CHECK(demo.process.status() == 0);
}

TEST_CASE("the demo is played with the mouse, and reloads a file that its scenes import") {
    const TempFolder folder;
    std::filesystem::copy(STAGE_SOURCE_DIR "/assets", folder.path("assets"), std::filesystem::copy_options::recursive);
    Demo demo{{STAGE_DEMO, folder.path("assets/samples")}};

    Json shared = must(Json::parse(read_file(folder.path("assets/samples/shared.json"))));
    shared.find("styles")->find("main_item")->set("background", "lime");
    folder.write("assets/samples/shared.json", shared.pretty());
    CHECK(demo.shows(demo.bounds("play").center() + Vec2{100, 0}, rgb(0x00ff00)));

    demo.click_on("play");
    REQUIRE(demo.reaches("Emberwake - flying"));
    const auto oil = demo.pixels_of("oil_count");
    const auto feathers = demo.pixels_of("feather_count");
    demo.click_on("oil");
    CHECK(eventually([&] { return demo.pixels_of("oil_count") != oil; }));
    CHECK(demo.pixels_of("feather_count") == feathers);

    demo.click_on("pause");
    REQUIRE(demo.reaches("Emberwake - paused"));
    demo.click_on("leave");
    REQUIRE(demo.reaches("Emberwake"));
    demo.click_on("quit");
    CHECK(demo.process.status() == 0);
}
