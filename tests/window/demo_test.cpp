// The demo, in a real window. Its title names the screen on top.

#include "window/app_window.hpp"

#include <stage/vector.hpp>
#include <stage/view3d.hpp>
#include <stage/widgets.hpp>

#include <filesystem>

using namespace stage;
using namespace stage::test;

namespace {

/// The demo, beside a stage that says where the nodes of its top screen are.
class Demo : public AppWindow {
public:
    explicit Demo(std::vector<std::string> command, const std::string& first = "menu")
        : AppWindow(std::move(command), "^Emberwake - " + first) {
        add_widgets(layout);
        must(add_vector(layout));
        add_view3d(layout);
        reach(first);
    }

    Stage layout;

    /// Also waits for the screen to come to rest, unless it is the flight, which never does.
    void reach(const std::string& screen) {
        REQUIRE_MESSAGE(eventually([&] { return title() == "Emberwake - " + screen; }), screen, process.err());
        scene_.unload();
        scene_ = must(layout.load(STAGE_SOURCE_DIR "/assets/samples/" + screen + ".json"));
        if (layout.find("sheet")) REQUIRE(shows_frame());
    }
    Rect bounds(std::string_view id) const { return layout.find(id).bounds(); }
    void click_on(std::string_view id) const { click(bounds(id).center()); }
    void press_all(std::initializer_list<const char*> keys) const {
        for (const char* key : keys) press(key);
    }
    /// Whether a slot comes to show an item, whose middle is far brighter than an empty slot's, or to show none.
    bool holds(std::string_view slot, bool wanted) const {
        const Vec2 middle = bounds(slot).center() + Vec2{0, 8};
        return eventually([&] { return (pixel(middle).r > 160) == wanted; });
    }
    Color pixel(Vec2 place) const { return screenshot().at(static_cast<int>(place.x), static_cast<int>(place.y)); }

private:
    /// The gold line along the top of a sheet is in its place only once the sheet has slid in.
    bool shows_frame() const {
        const Rect sheet = bounds("sheet");
        return eventually([&] { return pixel({sheet.center().x, sheet.y + 1}).r > 190; });
    }

    Scene scene_;
};

std::string copy_samples(const TempFolder& folder) {
    std::filesystem::copy(STAGE_SOURCE_DIR "/assets", folder.path("assets"), std::filesystem::copy_options::recursive);
    return folder.path("assets/samples");
}

/// Changes one value in the copy of shared.json.
void set_shared(const TempFolder& folder, const char* table, const char* entry, const char* key, const Json& value) {
    Json shared = must(Json::parse(read_file(folder.path("assets/samples/shared.json"))));
    shared.find(table)->find(entry)->set(key, value);
    folder.write("assets/samples/shared.json", shared.pretty());
}

} // namespace

TEST_CASE("the demo is played with the keyboard, through every screen, and a key is rebound") {
    Demo demo{{"env", "--chdir=/", STAGE_DEMO}};
    demo.press_all({"Down", "Return"});
    demo.reach("guide");
    demo.press_all({"Escape", "Down", "Return"});
    demo.reach("settings");
    demo.press_all({"Right", "Right", "Tab", "Down", "Down", "Return", "b", "Escape"});
    demo.reach("menu");
    demo.press_all({"Up", "Up", "Return"});
    demo.reach("hud");

    demo.press_all({"i", "t"});
    demo.reach("chat");
    demo.press_all({"Return", "Escape", "1", "1", "1", "b"});
    demo.reach("inventory");
    CHECK(demo.holds("belt/0", false));
    demo.press_all({"Escape", "Escape"});
    demo.reach("pause");
    demo.press_all({"Down", "Down", "Down", "Return", "Escape", "Return", "Right", "Return"});
    demo.reach("menu");
    demo.press_all({"Up", "space"});
    CHECK(demo.process.status() == 0);
    CHECK(demo.process.err().empty());
}

TEST_CASE("the demo is played with the mouse, moves an item, and reloads a file that its scenes import") {
    const TempFolder folder;
    Demo demo{{STAGE_DEMO, copy_samples(folder)}};
    set_shared(folder, "styles", "main_item", "background", "lime");
    CHECK(demo.shows(demo.bounds("play").center() + Vec2{100, 0}, rgb(0x00ff00)));

    demo.click_on("play");
    demo.reach("hud");
    demo.click_on("inventory");
    demo.reach("inventory");
    CHECK(demo.holds("bag/1", true));
    demo.drag(demo.bounds("bag/1").center(), demo.bounds("belt/3").center());
    CHECK(demo.holds("bag/1", false));
    CHECK(demo.holds("belt/3", true));
    demo.click_on("header/close");
    demo.reach("hud");

    demo.click_on("pause");
    demo.reach("pause");
    demo.click_on("leave");
    must(demo.layout.find("confirm").set(prop::open, true));
    demo.click_on("end");
    demo.reach("menu");
    demo.press("Up");
    demo.press("Return");
    CHECK(demo.process.status() == 0);
    CHECK(demo.process.err().empty());
}

TEST_CASE("a flight in the demo ends when its flame is out") {
    const TempFolder folder;
    const std::string samples = copy_samples(folder);
    set_shared(folder, "data", "settings", "speed", 3000);
    Demo demo{{STAGE_DEMO, samples}};
    demo.press("Return");
    demo.reach("ended");
    demo.click_on("retire");
    demo.reach("menu");
    CHECK(demo.process.err().empty());
}

TEST_CASE("in the demo's arcade game a shot breaks a rock") {
    const TempFolder folder;
    const std::string samples = copy_samples(folder);
    Json arcade = must(Json::parse(read_file(samples + "/arcade.json")));
    Json& rocks = *arcade.find("layers")->array()[1].find("children")->array()[0].find("children");
    // One rock, so large and slow that it is still over the ship's nose when the window is up.
    rocks = must(Json::parse(
        R"([{"type": "shape", "x": 640, "y": 100, "fill": "red", "points": [[-9000, -90], [9000, -90], [9000, 90], [-9000, 90]]}])"));
    folder.write("assets/samples/arcade.json", arcade.pretty());

    Demo demo{{STAGE_DEMO, "--screen", "arcade", samples}, "arcade"};
    const auto shows_rock = [&] { return demo.pixel({640, 100}) == rgb(0xff0000); };
    CHECK(eventually(shows_rock));
    demo.hold("space", true);
    CHECK(eventually([&] { return !shows_rock(); }));
    demo.hold("space", false);
    demo.press("Escape");
    demo.reach("menu");
    CHECK(demo.process.err().empty());
}

TEST_CASE("each player of the demo's night walk lights a torch, and the title leads to a new walk") {
    const TempFolder folder;
    const std::string samples = copy_samples(folder);
    Json night = must(Json::parse(read_file(samples + "/night.json")));
    Json::Array& walkers = night.find("data")->find("night")->find("walkers")->array();
    walkers[0].set("x", 240);
    walkers[1].set("x", 2510);
    for (Json& walker : walkers) walker.set("torches", 0);
    folder.write("assets/samples/night.json", night.pretty());

    Demo demo{{STAGE_DEMO, "--screen", "night", samples}, "night"};
    const auto has_scored = [&](const char* id, bool wanted) {
        return eventually([&] { return (demo.pixel(demo.bounds(id).position() + Vec2{10, 6}).g > 120) == wanted; });
    };
    for (const auto& [key, bar] : {std::pair{"a", "moth_card/share"}, {"Right", "firefly_card/share"}}) {
        CHECK(has_scored(bar, false));
        demo.hold(key, true);
        CHECK(has_scored(bar, true));
        demo.hold(key, false);
    }
    demo.press("Escape");
    demo.reach("menu");
    demo.press_all({"Right", "Return"});
    demo.reach("night");
    CHECK(eventually([&] { return demo.pixel({600, 20}).r > 160; })); // The map's frame has faded in.
    CHECK(has_scored("moth_card/share", false));
    CHECK(demo.process.err().empty());
}

TEST_CASE("the demo's walker is stopped by a plinth, and takes what is on it") {
    const TempFolder folder;
    const std::string samples = copy_samples(folder);
    Json vault = must(Json::parse(read_file(samples + "/vault.json")));
    Json& room = vault.find("layers")->array()[0].find("children")->array()[0];
    room.set("eye", Json::Array{0, 1.5, -2.5});
    room.set("target", Json::Array{0, 1.48, -3.5});
    folder.write("assets/samples/vault.json", vault.pretty());

    Demo demo{{STAGE_DEMO, "--screen", "vault", samples}, "vault"};
    // The hourglass is straight ahead. Only from beside its plinth does its sand reach this far to the right.
    const auto sees_sand = [&] {
        const Color color = demo.pixel({715, 380});
        return color.b > 160 && color.b > color.g + 40;
    };
    CHECK(!sees_sand());
    demo.hold("w", true);
    CHECK(eventually(sees_sand));
    demo.hold("space", true);
    CHECK(eventually([&] { return !sees_sand(); }));
    demo.hold("space", false);
    demo.hold("w", false);
    demo.press("Escape");
    demo.reach("menu");
    CHECK(demo.process.err().empty());
}
