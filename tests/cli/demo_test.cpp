// The demo's screens, each alone and with none of its C++. The scripts in demo/ check what is shown on the way.

#include "cli/command.hpp"

#include <stage/vector.hpp>
#include <stage/view3d.hpp>
#include <stage/widgets.hpp>

namespace stage::test {
namespace {

const std::string samples = STAGE_SOURCE_DIR "/assets/samples/";

Json play(const std::string& screen, const std::string& device) {
    const std::string script = STAGE_SOURCE_DIR "/tests/cli/demo/" + screen + "_" + device + ".json";
    return printed(Command{}({"dump", samples + screen + ".json", "--script", script}));
}

/// What the game would hear, as "flare use:1": each action, with its index in a list.
std::string actions(const Json& dump) {
    std::string heard;
    for (const Json& event : dump["events"].items()) {
        if (!event["action"].is_string()) continue;
        heard += (heard.empty() ? "" : " ") + std::string{event["action"].string()};
        if (event.find("index")) heard += ":" + event["index"].compact();
    }
    return heard;
}

Rect bounds(const Json& node) {
    const auto part = [&](std::size_t index) { return static_cast<float>(node["bounds"][index].number()); };
    return {part(0), part(1), part(2), part(3)};
}

} // namespace

TEST_CASE("the demo's screens do the same by pointer and by gamepad alone") {
    for (const std::string device : {"pointer", "pad"}) {
        INFO(device);
        CHECK(actions(play("menu", device)) == "open_guide open_settings quit open_night start_game");
        CHECK(actions(play("hud", device)) == "use:1 flare open_inventory open_chat open_pause");
        CHECK(actions(play("pause", device)) == "close open_inventory open_settings show_title");

        const Json changed = play("settings", device);
        const Json& settings = changed["data"]["settings"];
        CHECK(actions(changed) == "apply_settings apply_settings");
        CHECK(settings["language"] == Json{1});
        CHECK(settings["speed"] == Json{150});
        CHECK(settings["sleet"] == Json{false});
        CHECK(settings["scale"] == Json{2});
        CHECK(settings["numbers"] == Json{false});
        CHECK(settings["keys"]["flare"] == Json{device == "pad" ? "f" : "mouse_left"});
        CHECK(settings["buttons"]["flare"] == Json{device == "pad" ? "pad_right_shoulder" : "pad_west"});

        const Json inventory = play("inventory", device);
        REQUIRE(actions(inventory) == "move_item:4 move_item:3");
        const Json& drop = inventory["events"].items().back();
        CHECK(drop["source"] == Json{"bag/0"});
        CHECK(drop["node"] == Json{"belt/3"});

        const Json chat = play("chat", device);
        CHECK(actions(chat) == "say say_phrase");
        CHECK(chat["data"]["draft"] == Json{"[b]hi"});
    }
}

TEST_CASE("the night scene's views, name plates and walkers follow its data") {
    const Json nodes = play("night", "data")["nodes"];
    // Each is at the middle of their own half, and is seen 100 units from the middle of the other's.
    CHECK(bounds(nodes["moth_left"]).center().x == doctest::Approx(320).epsilon(0.005));
    CHECK(bounds(nodes["firefly_left"]).center().x == doctest::Approx(420).epsilon(0.005));
    CHECK(bounds(nodes["moth_right"]).center().x == doctest::Approx(860).epsilon(0.005));
    CHECK(bounds(nodes["firefly_right"]).center().x == doctest::Approx(960).epsilon(0.005));
}

TEST_CASE("the demo's screens fit the window and mirror, at the largest UI scale and in a wide window") {
    const std::pair<std::string, const char*> screens[] = {
        {"menu", "choices"},   {"guide", "body"}, {"settings", "language"}, {"hud", "health"},
        {"inventory", "belt"}, {"chat", "sheet"}, {"pause", "resume/icon"}, {"ended", "again/icon"}};
    for (const auto& [screen, id] : screens) {
        INFO(screen);
        const auto nodes = [&, file = samples + screen + ".json"](const char* size, const char* locale) {
            return printed(Command{}({"dump", file, "--size", size, "--scale", "1.25", "--locale", locale}))["nodes"];
        };
        const Json korean = nodes("1280x720", "ko");
        for (const char* outer : {"sheet", "masthead", "pause", "chat"}) {
            if (!korean.find(outer)) continue;
            const Rect box = bounds(korean[outer]);
            CHECK_MESSAGE((box.x >= 0 && box.y >= 0 && box.x + box.width <= 1280 && box.y + box.height <= 720), outer);
        }
        const float english = bounds(nodes("3440x1440", "en")[id]).center().x;
        const float arabic = bounds(nodes("3440x1440", "ar")[id]).center().x;
        CHECK(arabic == doctest::Approx(3440 - english).epsilon(0.03));
    }
}

TEST_CASE("once it has run a while, a frame of any of the demo's screens allocates nothing") {
    for (const std::string screen :
         {"menu", "settings", "hud", "inventory", "chat", "guide", "pause", "gallery", "night", "arcade", "vault"}) {
        INFO(screen);
        Stage ui;
        must(add_widgets(ui));
        must(add_vector(ui));
        must(add_view3d(ui));
        must(ui.push_screen(samples + screen + ".json"));
        ui.pointer_move({640, 360});
        std::uint64_t allocated = 0;
        for (int frame = 0; frame < 1200; ++frame) {
            if (frame == 900) allocated = allocations();
            ui.update(1.0 / 60);
            ui.frame();
        }
        const std::uint64_t steady = allocations() - allocated;
        CHECK(steady == 0);
    }
}

} // namespace stage::test
