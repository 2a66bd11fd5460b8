#include "support/support.hpp"

#include <stage/event.hpp>

namespace stage::test {
namespace {

std::string scene_with(const std::string& timelines) {
    return R"({"stage": 1, "tokens": {"far": 80},
"timelines": )" +
           timelines + R"(,
"styles": {"lit": {"states": {"over": {"opacity": 0.5}}}},
"prefabs": {"hit": {"node": {"children": [{"id": "number", "type": "label"}]}}},
"layers": [{"id": "top", "children": [{"id": "a", "class": "lit", "width": 50}]}]})";
}

/// A timeline that takes `x` of `a` from 0 to 80 in two seconds, with these keys besides.
std::string slide(const std::string& more) {
    return scene_with(R"({"slide": {"tracks": [{"target": "a", "property": "x", "keys": [
        {"time": 0, "value": 0}, {"time": 1, "value": 40, "easing": "in-quad"}, {"time": 2, "value": "$far"}]}], )" +
                      more + "}}");
}

struct Played {
    Played() {
        ui.on(EventType::marker, [this](const Event& event) { heard += std::string{event.action} + ' '; });
    }
    void load(const std::string& text) {
        scene = must(ui.load_text(text));
        a = scene.find("a");
    }
    std::string step(double seconds) {
        ui.update(seconds);
        return std::exchange(heard, {});
    }

    std::shared_ptr<MemoryFiles> files = std::make_shared<MemoryFiles>();
    Stage ui{files};
    Scene scene;
    Node a;
    std::string heard;
};

constexpr const char* events =
    R"("events": [{"time": 2, "action": "c"}, {"time": 0, "action": "a"}, {"time": 0.5, "action": "b"}])";

TEST_CASE_FIXTURE(Played, "a timeline plays its keys and sends each event once") {
    load(slide(R"("on_end": "done", )" + std::string{events}));
    CHECK(!ui.is_animating());
    must(scene.play("slide"));
    CHECK(step(0) == "a ");
    CHECK(step(0.5) == "b ");
    CHECK(a.get(prop::x) == 10);
    CHECK(a.to_json()["x"].is_null());
    CHECK(step(1).empty());
    CHECK(a.get(prop::x) == 60);
    CHECK(ui.is_animating());
    CHECK(step(5) == "c done ");
    CHECK(a.to_json()["x"] == Json{"$far"});
    CHECK(!ui.is_animating());

    must(scene.play("slide"));
    CHECK(a.get(prop::x) == 0);
    ui.on("b", [&](const Event&) { scene.stop("slide"); });
    CHECK(step(1) == "a b ");
    CHECK(step(1).empty());
    CHECK(a.get(prop::x) == 40);
    CHECK(scene.play("slid").error().text().find("did you mean") != std::string::npos);
}

TEST_CASE_FIXTURE(Played, "a loop and a ping-pong pass their events in each round") {
    load(slide(R"("mode": "loop", "autoplay": true, )" + std::string{events}));
    CHECK(step(4.5) == "a b c a b c a b ");
    CHECK(a.get(prop::x) == 10);
    CHECK(step(1e9).size() < 1000);
    scene.unload();
    CHECK(!ui.is_animating());

    load(slide(R"("mode": "pingpong", "autoplay": true, )" + std::string{events}));
    CHECK(step(2.5) == "a b c ");
    CHECK(a.get(prop::x) == 60);
    CHECK(step(2) == "b a b ");
}

TEST_CASE_FIXTURE(Played, "seeking shows a time, sends nothing and saves nothing") {
    load(slide(events));
    const Json before = scene.to_json();
    must(scene.seek("slide", 1.5));
    CHECK(step(1).empty());
    CHECK(a.get(prop::x) == 60);
    CHECK(!ui.is_animating());
    CHECK(scene.to_json() == before);
    must(scene.play("slide"));
    must(scene.seek("slide", 1));
    CHECK(step(0.5).empty());
    CHECK(a.get(prop::x) == 60);
    CHECK(!scene.seek("slide", -1));
}

TEST_CASE_FIXTURE(Played, "a timeline that ends where the node rests leaves nothing behind") {
    load(scene_with(R"({"in": {"autoplay": true, "tracks": [
        {"target": "a", "property": "opacity", "keys": [{"time": 0, "value": 0}, {"time": 1, "value": 1}]},
        {"property": "visible", "keys": [{"time": 0, "value": false}, {"time": 0.5, "value": true}]}]}})"));
    const Json before = scene.to_json();
    CHECK(a.get(prop::opacity) == 0);
    ui.pointer_move({5, 5});
    step(0.4);
    CHECK(!scene.find("top").get(prop::visible));
    step(0.4);
    step(0.4);
    CHECK(a.get(prop::opacity) == 0.5);
    CHECK(scene.to_json() == before);
}

TEST_CASE_FIXTURE(Played, "a timeline played on a node finds its targets there, and can remove it") {
    load(scene_with(R"({"rise": {"remove": true, "on_end": "gone", "tracks": [
        {"property": "y", "keys": [{"time": 0}, {"time": 1, "value": 0}]},
        {"target": "number", "property": "reveal", "keys": [{"time": 0, "value": 0}, {"time": 1, "value": 1}]}]}})"));
    const Node first = must(a.spawn("hit"));
    const Node second = must(a.spawn("hit"));
    must(first.set(prop::y, 100));
    must(first.play("rise"));
    step(0.5);
    must(second.play("rise"));
    step(0.25);
    CHECK(first.get(prop::y) == 25);
    CHECK(second.find("number").get(prop::reveal) == 0.25);
    CHECK(step(0.25) == "gone ");
    CHECK(!first);
    second.remove();
    CHECK(step(1).empty());
}

TEST_CASE_FIXTURE(Played, "timelines are imported, saved, replaced and reloaded") {
    files->contents["fx.json"] = R"({"stage": 1, "timelines": {"wait": {"duration": 1},
        "other": {"tracks": [{"target": "elsewhere", "property": "x", "keys": [{"time": 0, "value": 1}]}]}}})";
    load(R"({"import": ["fx.json"], )" + slide(R"("autoplay": true)").substr(1));
    CHECK(scene.timeline_names() == std::vector<std::string>{"other", "slide", "wait"});
    CHECK(!scene.play("other"));
    step(1);
    Json document = scene.to_json();
    CHECK(document["timelines"].members().size() == 1);
    document.find("tokens")->set("far", 140);
    must(scene.replace(document));
    step(0.5);
    CHECK(a.get(prop::x) == 90);

    must(scene.set_timeline("slide", must(Json::parse(R"({"tracks": [{"target": "a", "property": "y",
        "keys": [{"time": 0, "value": 0}, {"time": 3, "value": 30}]}]})"))));
    CHECK(a.get(prop::x) == 0);
    CHECK(a.get(prop::y) == 15);
    CHECK(!scene.set_timeline("slide", Json::Object{{"mode", "loop"}}));
    a.remove();
    must(ui.load_text(scene.to_json().compact()));
}

TEST_CASE("what is wrong in a timeline is reported with its place") {
    const auto track = [](const std::string& members) { return R"({"tracks": [{)" + members + "}]}"; };
    const auto keys = [&](const std::string& list) { return track(R"("property": "x", "keys": [)" + list + "]"); };
    const std::pair<std::string, const char*> cases[] = {
        {track(R"("target": "tap", "property": "x", "keys": [{"time": 0}])"), R"(:2:43: unknown target "tap")"},
        {track(R"("target": "a", "property": "reveal", "keys": [{"time": 0}])"), "has no property"},
        {track(R"("property": "opacty", "keys": [])"), R"(did you mean "opacity")"},
        {track(R"("property": "text", "keys": [])"), "cannot drive text"},
        {track(R"("property": "x")"), R"(needs "keys")"},
        {keys(""), "at least one key"},
        {keys(R"({"time": 1}, {"time": 0})"), "in order of time"},
        {keys(R"({"time": -1})"), "seconds"},
        {keys(R"({"time": 0, "value": "red"})"), "x cannot be"},
        {keys(R"({"time": 0, "value": "$near"})"), "unknown token"},
        {keys(R"({"time": 0, "easing": "out-quod"})"), R"(did you mean "out-quad")"},
        {R"({"mode": "loop"})", "must last"},
        {R"({"events": [{"time": 2, "action": "a"}], "duration": 1})", "at least 2"},
        {R"({"autoplai": true})", R"(did you mean "autoplay")"},
        {"[]", "must be an object"},
    };
    for (const auto& [timeline, expected] : cases) {
        const Result<Scene> scene = Stage{}.load_text(scene_with(R"({"t": )" + timeline + "}"), "s.json");
        REQUIRE(!scene);
        const std::string text = scene.error().text();
        CHECK_MESSAGE(text.find(expected) != std::string::npos, text);
    }
}

std::string screen(const std::string& id, int left) {
    return R"({"stage": 1, "timelines": {
        "enter": {"tracks": [{"property": "opacity", "keys": [{"time": 0, "value": 0}, {"time": 1, "value": 1}]}]},
        "exit": {"tracks": [{"property": "opacity", "keys": [{"time": 0}, {"time": 1, "value": 0}]}]}},
        "layers": [{"children": [{"type": "button", "autofocus": true, "width": 50, "on_click": "go", "id": ")" +
           id + R"(", "x": )" + std::to_string(left) + "}]}]}";
}

TEST_CASE_FIXTURE(Played, "only the top screen takes input, and focus returns as it leaves") {
    files->contents = {{"title.json", screen("play", 0)}, {"pause.json", screen("resume", 100)}};
    std::string clicked;
    ui.on("go", [&](const Event& event) { clicked += event.target.id(); });
    const auto click_both = [&] {
        for (const float x : {125.0F, 25.0F}) {
            ui.pointer_down({x, 5});
            ui.pointer_up({x, 5});
        }
        return std::exchange(clicked, {});
    };
    const Scene title = must(ui.push_screen("title.json"));
    step(1);
    const Scene pause = must(ui.push_screen("pause.json"));
    CHECK(pause.layers()[0].get(prop::opacity) == 0);
    step(0.5);
    CHECK(ui.find("resume").focused());
    CHECK(click_both() == "resume");
    CHECK(!ui.replace_screen("missing.json"));
    CHECK(ui.screens() == std::vector{title, pause});

    ui.pop_screen();
    step(0.5);
    CHECK(ui.screens() == std::vector{title});
    CHECK(pause.layers()[0].get(prop::opacity) == 0.25);
    CHECK(ui.find("play").focused());
    CHECK(click_both() == "play");
    step(0.5);
    CHECK(!pause);
    CHECK(!ui.is_animating());
}

TEST_CASE_FIXTURE(Played, "screens can come and go inside handlers, in quick succession") {
    files->contents = {{"a.json", screen("a", 0)}, {"b.json", screen("b", 0)}, {"bare.json", R"({"stage": 1})"}};
    must(ui.push_screen("a.json"));
    ui.on("go", [&](const Event&) {
        must(ui.push_screen("bare.json"));
        must(ui.replace_screen("b.json"));
        for (int i = 0; i < 3; ++i) ui.pop_screen();
        must(ui.replace_screen("b.json"));
    });
    ui.on(EventType::marker, [&](const Event&) { ui.update(1); });
    step(0);
    ui.key_down(Key::enter);
    ui.key_up(Key::enter);
    CHECK(ui.scenes().size() == 3);
    step(1);
    CHECK(ui.scenes() == ui.screens());
    CHECK(ui.find("b").focused());
    must(ui.validate());
}

} // namespace
TEST_CASE("a key with no value starts from the node's own after its timeline is replaced midway") {
    Stage ui;
    const Scene scene = load_layer(ui, R"("children": [{"id": "n", "x": 50}])");
    const Json slide = must(Json::parse(
        R"({"tracks": [{"target": "n", "property": "x", "keys": [{"time": 0}, {"time": 1, "value": 150}]}]})"));
    must(scene.set_timeline("slide", slide));
    must(scene.play("slide"));
    ui.update(0.25);
    must(scene.set_timeline("slide", slide));
    ui.update(0.25);
    CHECK(scene.find("n").get(prop::x) == 100);
}

} // namespace stage::test
