#include "support/support.hpp"

#include <stage/event.hpp>
#include <stage/node_type.hpp>

#include <filesystem>
#include <random>

namespace stage::test {
namespace {

Json json(std::string_view text) {
    return must(Json::parse(text));
}

/// Each pixel says where it is.
Color place(int x, int y) {
    return {static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y), 0, 255};
}

std::string png(int width, int height, const std::function<Color(int, int)>& color) {
    Bitmap bitmap{width, height, {}};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) bitmap.pixels.push_back(color(x, y));
    }
    return must(bitmap.encode_png());
}

constexpr std::string_view hero_export = R"({"frames": [
  {"filename": "a.png", "frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "duration": 100},
  {"filename": "b.png", "frame": {"x": 8, "y": 0, "w": 4, "h": 2}, "rotated": true, "duration": 200,
   "spriteSourceSize": {"x": 1, "y": 3, "w": 4, "h": 2}, "sourceSize": {"w": 8, "h": 8}},
  {"filename": "c.png", "frame": {"x": 16, "y": 0, "w": 16, "h": 8}, "duration": 300}],
 "animations": {"mixed": ["c.png", "a.png"]},
 "meta": {"image": "C:\\art\\out\\grid.png", "frameTags": [
  {"name": "back", "from": 0, "to": 2, "direction": "reverse"},
  {"name": "twice", "from": 0, "to": 1, "direction": "forward", "repeat": "2"},
  {"name": "swing", "from": 0, "to": 2, "direction": "pingpong_reverse", "repeat": "3"}],
  "slices": [{"name": "pane", "keys": [{"frame": 2, "bounds": {"x": 2, "y": 1, "w": 10, "h": 6},
    "center": {"x": 1, "y": 2, "w": 6, "h": 3}, "pivot": {"x": 5, "y": 6}}]}]}})";

/// A scene with a grid of 4 by 4 cells of 8 pixels, an export, and a sheet whose frames are solid on one side each.
struct Shown {
    Shown() {
        files->contents["ui/art/grid.png"] = png(32, 32, place);
        files->contents["ui/art/hero.json"] = hero_export;
        files->contents["ui/art/halves.png"] =
            png(16, 8, [](int x, int) { return x < 4 || x >= 12 ? rgb(0) : Color{}; });
        files->contents["ui/art/gray.png"] = png(2, 1, [](int x, int) { return rgb(x == 0 ? 0 : 0xffffff); });
    }
    Result<Scene> try_load(const std::string& nodes, const std::string& tables = R"("note": "")") {
        files->contents["ui/scene.json"] = R"({"stage": 1, "sheets": {"hero": {"file": "art/hero.json"},
"grid": {"file": "art\\grid.png", "columns": 4, "rows": 4}, "halves": {"file": "art/halves.png", "cell": 8}},
)" + tables + R"(,
"layers": [{"id": "top", "display": "free", "children": [)" +
                                           nodes + "]}]}";
        return ui.load("ui/scene.json");
    }
    /// One image node with these properties.
    void load(const std::string& properties, const std::string& tables = R"("note": "")") {
        scene = must(try_load(R"({"type": "image", "id": "it", )" + properties + "}", tables));
        it = scene.find("it");
    }
    int frame() const { return static_cast<int>(it.get(prop::frame)); }
    std::vector<int> frames(int count, double step) {
        std::vector<int> seen;
        for (; count > 0; --count) {
            seen.push_back(frame());
            ui.update(step);
        }
        return seen;
    }
    std::vector<Quad> images() {
        std::vector<Quad> quads;
        for (const Quad& quad : ui.frame().quads) {
            if (quad.kind() == QuadKind::image && !quad.rect.empty()) quads.push_back(quad);
        }
        return quads;
    }
    Color texel(int x, int y) {
        const Quad quad = images().at(0);
        const Texture& page = ui.frame().textures[quad.resource];
        const auto detail = quad.as<ImageDetail>();
        const std::uint8_t* at = &page.pixels[4 * ((detail.y + y) * page.width + detail.x + x)];
        return {at[0], at[1], at[2], at[3]};
    }
    /// Whether the pointer meets the node at each of these places along a row.
    std::string hits(std::initializer_list<float> xs, float y = 4) {
        std::string marks;
        for (const float x : xs) marks += ui.pick({x, y}) ? '#' : '.';
        return marks;
    }

    std::shared_ptr<MemoryFiles> files = std::make_shared<MemoryFiles>();
    Stage ui{files};
    Scene scene;
    Node it;
};

using Frames = std::vector<int>;

std::string run(const std::string& keys) {
    return R"("sequences": {"run": {"sheet": "grid", )" + keys + "}}";
}

} // namespace

TEST_CASE_FIXTURE(Shown, "a grid's cells are counted along its rows, inside its margin and spacing") {
    load(R"("image": "grid#6", "filter": "nearest")");
    CHECK(it.rect() == Rect{0, 0, 8, 8});
    CHECK(texel(0, 0) == place(16, 8));
    CHECK(frame() == 6);
    must(it.set(prop::frame, 13));
    CHECK(texel(0, 0) == place(8, 24));

    must(scene.set_sheet("grid",
                         json(R"({"file": "art/grid.png", "cell": [6, 4], "margin": 1, "spacing": 2, "density": 2})")));
    CHECK(must(scene.sheet("grid")).frames.size() == 4 * 5);
    CHECK(texel(0, 0) == place(1 + 8, 1 + 3 * 6));
    CHECK(it.rect() == Rect{0, 0, 3, 2});
    CHECK_FALSE(scene.set_sheet("grid", json(R"({"file": "art/grid.png", "columns": 2})")));
    CHECK(it.rect() == Rect{0, 0, 3, 2});
}

TEST_CASE_FIXTURE(Shown, "a trimmed, rotated frame stands upright in its whole size") {
    load(R"("image": "hero#b", "width": 16, "height": 16)");
    CHECK(images().at(0).rect == Rect{2, 6, 8, 4});
    // Turned clockwise, its top left went to the top right.
    CHECK(texel(0, 0) == place(9, 0));
    CHECK(texel(3, 1) == place(8, 3));
    must(it.set(prop::facing, 180));
    CHECK(images().at(0).rect == Rect{6, 6, 8, 4});
    CHECK((images().at(0).tag & Quad::flipped) != 0);
    must(it.set(prop::fit, Fit::tile));
    CHECK(texel(0, 0) == Color{});
    CHECK(texel(1, 3) == place(9, 0));
    must(ui.validate());
}

TEST_CASE_FIXTURE(Shown, "a slice has its own size, nine-slice edges and pivot") {
    load(R"("image": "hero#pane")");
    CHECK(it.rect() == Rect{0, 0, 10, 6});
    CHECK(texel(0, 0) == place(18, 1));
    REQUIRE(images().size() == 9);
    CHECK(images()[4].rect == Rect{1, 2, 6, 3});
    const SheetInfo info = must(scene.sheet("hero"));
    CHECK(info.picture == "ui/art/grid.png");
    CHECK(info.frames[1].source == PixelRect{8, 0, 2, 4});
    CHECK(info.slices.at(0).image.view() == "hero#pane");
    CHECK(info.slices[0].pivot == Vec2{0.5F, 1});
}

TEST_CASE_FIXTURE(Shown, "a canvas and an icon name frames as a property does") {
    struct Pair : Behavior {
        void paint(Node /*node*/, Canvas& canvas) override {
            canvas.image({0, 0, 8, 8}, "grid#5", rgb(0xffffff));
            canvas.image({0, 0, 8, 8}, {.name = "hero#b", .part = {1, 3, 2, 2}});
            canvas.image({0, 0, 8, 8}, {.name = ""});
            CHECK(canvas.sprites({}, std::array<String, 2>{"hero#0", "hero#1"}));
        }
    };
    must(ui.add_type({.name = "pair", .make_behavior = [] { return std::make_unique<Pair>(); }}));
    scene =
        must(try_load(R"({"type": "pair", "id": "it"}, {"type": "label", "rich": true, "text": "[icon=hero#b.png]"})"));
    CHECK(texel(0, 0) == place(8, 8));
    REQUIRE(images().size() == 3);
    const auto part = images()[1].as<ImageDetail>();
    CHECK((part.width == 2 && part.height == 2));
    scene.find("it").remove();
    CHECK(texel(1, 3) == place(9, 0));
}

TEST_CASE_FIXTURE(Shown, "each mode and each kind of tag plays its frames in order") {
    const auto played = [&](const std::string& keys, int count) {
        must(scene.set_sequence("run", json(R"({"fps": 10, )" + keys + "}")));
        it.restart_sequence();
        return frames(count, 0.1);
    };
    load(R"("sequence": "run")", run(R"("first": 4, "count": 3)"));
    CHECK(frames(5, 0.1) == Frames{4, 5, 6, 4, 5});
    CHECK(played(R"("sheet": "grid", "count": 3, "mode": "once")", 5) == Frames{0, 1, 2, 2, 2});
    CHECK(played(R"("sheet": "grid", "count": 4, "mode": "pingpong")", 8) == Frames{0, 1, 2, 3, 2, 1, 0, 1});
    CHECK(played(R"("sheet": "grid", "count": 2, "mode": "pingpong")", 4) == Frames{0, 1, 0, 1});
    CHECK(played(R"("sheet": "grid", "first": 15, "mode": "pingpong")", 2) == Frames{15, 15});
    CHECK(played(R"("sheet": "hero", "frames": ["c", 0, "b.png"])", 4) == Frames{2, 0, 1, 2});
    CHECK(played(R"("sheet": "hero", "tag": "twice")", 6) == Frames{0, 1, 0, 1, 1, 1});
    CHECK(played(R"("sheet": "hero", "tag": "swing")", 9) == Frames{2, 1, 0, 1, 2, 1, 0, 0, 0});
    must(it.set(prop::sequence, "hero#back"));
    CHECK(frames(7, 0.1) == Frames{2, 2, 2, 1, 1, 0, 2});
    must(it.set(prop::sequence, "mixed"));
    CHECK(it.rect().width == 16);
    CHECK(frames(3, 0.1) == Frames{2, 2, 2});
    CHECK(it.rect().width == 8);
}

TEST_CASE_FIXTURE(Shown, "time does not drift, whatever the step") {
    load(R"("sequence": "run")", run(R"("count": 13)"));
    for (const auto& [fps, rate] : {std::pair{10, 10}, {60, 60}, {24, 144}, {7, 30}, {30, 90}}) {
        must(scene.set_sequence("run", Json::Object{{"sheet", "grid"}, {"count", 13}, {"fps", fps}}));
        it.restart_sequence();
        int wrong = 0;
        for (int step = 1; step <= 20 * rate; ++step) {
            ui.update(1.0 / rate);
            wrong += frame() == step * fps / rate % 13 ? 0 : 1;
        }
        CHECK(wrong == 0);
        CHECK(it.sequence_state()->microseconds == 20'000'000);
    }
    ui.update(1e8);
    CHECK(frame() == (600 + 3'000'000'000) % 13);
    CHECK(must(scene.frame_at("run", 1e8 + 20)) == frame());
    ui.update(1e308);
    ui.update(1e300);
    const int after = frame();
    ui.update(1.0 / 30);
    CHECK(frame() == (after + 1) % 13);
}

TEST_CASE_FIXTURE(Shown, "a sequence is paused, sped up, scrubbed and ended") {
    load(R"("sequence": "run", "frame": 5, "on_end": "done")", run(R"("first": 4, "count": 6, "mode": "once")"));
    int ends = 0;
    ui.on("done", [&](const Event& event) { ends += event.text == "run" && event.target == it ? 1 : 100; });
    CHECK(frames(2, 0.1) == Frames{5, 6});
    must(it.set(prop::frame, 5));
    must(it.set(prop::playing, false));
    CHECK(frames(2, 0.1) == Frames{5, 5});
    CHECK_FALSE(ui.is_animating());
    must(it.set(prop::playing, true));
    must(it.set(prop::sequence_speed, 2));
    CHECK(frames(2, 0.1) == Frames{5, 7});
    CHECK((ends == 0 && ui.is_animating()));
    CHECK(frames(3, 0.05) == Frames{9, 9, 9});
    CHECK((ends == 1 && !ui.is_animating()));
    must(it.seek_sequence(0.25));
    CHECK(frame() == 6);
    CHECK(it.to_json()["frame"] == Json{5});
    ui.on("done", [&](const Event&) { scene.unload(); });
    ui.update(60);
    CHECK((ends == 2 && !it));
    must(ui.validate());
}

TEST_CASE_FIXTURE(Shown, "key, action and facing choose the most specific sequence, and keep its phase") {
    load(R"("sequence": "elf")", R"("sequences": {"elf": {"sheet": "grid", "count": 4},
        "elf_walk": {"sheet": "grid", "first": 4, "count": 4}, "elf_walk_south": {"sheet": "grid", "first": 8, "count": 4},
        "elf_hit_west": {"sheet": "grid", "first": 12, "mode": "once"}})");
    const auto chosen = [&](const char* action, float facing) {
        must(it.set(prop::action, action));
        must(it.set(prop::facing, facing));
        return std::pair{frame(), it.sequence_state()->mirrored};
    };
    ui.update(0.2);
    CHECK(chosen("walk", 44.99F) == std::pair{6, false});
    CHECK(chosen("walk", 45) == std::pair{10, false});
    CHECK(chosen("walk", 135) == std::pair{6, true});
    CHECK(chosen("walk", 225) == std::pair{6, false});
    CHECK(chosen("swim", -180) == std::pair{2, true});
    CHECK(chosen("hit", 180) == std::pair{12, false});
    ui.update(0.1);
    CHECK(chosen("hit", 0) == std::pair{13, true});
    CHECK(it.to_layer().upright());

    must(it.set(prop::projection, Projection::top_down));
    CHECK(chosen("walk", 90) == std::pair{5, false});
    CHECK(it.bounds() == Rect{-8, 0, 8, 8});
    CHECK(it.get(prop::rotation) == 0);
    for (const auto& [degrees, name] : {std::pair{-45.0F, "east"}, {-45.01F, "north"}, {315, "east"}, {765, "south"}})
        CHECK(facing_name(degrees) == name);
}

TEST_CASE_FIXTURE(Shown, "a change of frame costs no style, layout or allocation") {
    load(R"("sequence": "grid")");
    for (int i = 0; i < 50; ++i) must(scene.find("top").add("image").set(prop::sequence, "grid"));
    const auto step = [&] {
        ui.update(0.1);
        ui.frame();
    };
    for (int i = 0; i < 3; ++i) step();
    const Stats before = ui.stats();
    const std::uint64_t allocated = allocations();
    step();
    CHECK(allocations() == allocated);
    CHECK(ui.stats().nodes_styled == before.nodes_styled);
    CHECK(ui.stats().nodes_laid_out == before.nodes_laid_out);
    CHECK(ui.stats().nodes_painted == before.nodes_painted + 51);
    CHECK(texel(0, 0) == place(0, 8));
}

TEST_CASE_FIXTURE(Shown, "a layer's time_scale paces all that moves in it") {
    struct Ticker : Behavior {
        bool tick(Node node, double seconds) override {
            node.set(prop::x, node.get(prop::x) + static_cast<float>(seconds));
            return true;
        }
    };
    must(ui.add_type({.name = "ticker", .make_behavior = [] { return std::make_unique<Ticker>(); }}));
    load(R"("sequence": "grid", "transition": 4, "transition_easing": "linear")",
         R"("timelines": {"drop": {"autoplay": true, "tracks": [{"target": "it", "property": "y",
            "keys": [{"time": 0, "value": 0}, {"time": 4, "value": 4}]}]}})");
    const Node layer = scene.find("top");
    const Node ticker = layer.add("ticker");
    ui.update(0);
    ticker.wake();
    must(it.tween(prop::x, 4, 4));
    must(it.set(prop::rotation, 4));
    for (const auto& [scale, reached] : {std::pair{0.5F, 0.5F}, {0, 0.5F}, {2, 2.5F}}) {
        must(layer.set(prop::time_scale, scale));
        CHECK(ui.is_animating() == (scale > 0));
        ui.update(1);
        for (const float value : {it.get(prop::x), it.get(prop::y), it.get(prop::rotation), ticker.get(prop::x)})
            CHECK(value == reached);
        CHECK(frame() == static_cast<int>(reached * 10) % 16);
    }
    must(layer.set(prop::time_scale, 0));
    must(layer.tween(prop::time_scale, 1, 1));
    ui.update(1);
    CHECK(layer.get(prop::time_scale) == 1);
}

TEST_CASE_FIXTURE(Shown, "the pointer goes through a picture's holes, frame by frame") {
    load(R"("sequence": "halves", "hit_mask": "image")");
    CHECK(hits({0, 3.9F, 4, 7}) == "##..");
    ui.pointer_move({2, 4});
    ui.update(0);
    CHECK(it.state() == UiState::over);
    ui.update(0.1);
    CHECK(it.state() == UiState::normal);
    CHECK(hits({0, 3.9F, 4, 7}) == "..##");
    must(it.set(prop::facing, 180));
    CHECK(hits({0, 3.9F, 4, 7}) == "##..");
    must(it.set(prop::width, 24));
    must(it.set(prop::height, 8));
    must(it.set(prop::fit, Fit::contain));
    CHECK(hits({7, 9, 13, 17}) == ".#..");
    must(it.set(prop::fit, Fit::tile));
    CHECK(hits({7, 9, 13, 17}) == ".#.#");
    must(it.set(prop::scale_x, 2));
    CHECK(hits({14, 18, 26, 34}) == ".#.#");

    scene.unload();
    load(R"("image": "hero#b", "hit_mask": "image", "padding": 2)");
    CHECK(hits({2.5F, 3, 6.5F, 7}, 5) == ".##.");
    CHECK(hits({4}, 4.5F) == ".");
}

TEST_CASE_FIXTURE(Shown, "a mask comes from alpha, luminance, a frame or bytes, and hides children too") {
    scene = must(try_load(R"({"id": "it", "width": 8, "height": 8, "pointer": "block", "hit_mask": "m"})",
                          R"("masks": {"m": "art/gray.png"})"));
    it = scene.find("it");
    CHECK(hits({2, 6}) == ".#");
    for (const auto& [entry, expected] : {std::pair{R"({"file": "art/gray.png", "channel": "alpha"})", "##"},
                                          {R"("halves#0")", "#."},
                                          {R"({"coverage": ["00ff", "FF00"]})", "#."}}) {
        must(scene.set_mask("m", json(entry)));
        CHECK(hits({2, 6}) == expected);
    }
    must(scene.set_mask("m", 2, std::array<std::uint8_t, 2>{0, 60}));
    CHECK(hits({2, 6}) == ".#");
    must(it.add_json(json(R"({"width": 20, "flex_shrink": 0, "background": "red"})")));
    CHECK(hits({2, 6, 12}) == "###");
    must(it.set(prop::mask, "m"));
    CHECK(hits({2, 6, 12}) == ".#.");
    must(ui.add_image("made", solid_bitmap(1, 1, {})));
    must(scene.set_mask("m", "made"));
    CHECK(hits({2, 6, 12}) == "...");
}

TEST_CASE_FIXTURE(Shown, "a saved scene names its art from where it is, and leaves out what it imports") {
    files->contents["ui/art/more.json"] =
        R"({"stage": 1, "sheets": {"theirs": {"file": "gray.png"}, "grid": {"file": "no.png"}}})";
    load(R"("image": "theirs#0", "sequence": "hero#back", "mask": "a")",
         R"("import": ["art/more.json"], "masks": {"a": "art/gray.png", "b": {"file": "hero#b"}},
            "prefabs": {"p": {"node": {"image": "hero#c.png"}}}, )" +
             run(R"("fps": 2, "note": "slow")"));
    ui.update(0.35);
    must(scene.save("saved.json"));
    const Json saved = json(files->contents["saved.json"]);
    CHECK(saved["sheets"]["grid"] == json(R"({"file": "ui/art/grid.png", "columns": 4, "rows": 4})"));
    CHECK_FALSE(saved["sheets"].find("theirs"));
    CHECK(saved["masks"] == json(R"({"a": "ui/art/gray.png", "b": {"file": "hero#b"}})"));
    CHECK(saved["sequences"] == json(R"({"run": {"sheet": "grid", "fps": 2, "note": "slow"}})"));
    CHECK(saved["prefabs"]["p"]["node"]["image"] == Json{"hero#c.png"});
    CHECK(saved["layers"][0]["children"][0] ==
          json(R"({"type": "image", "id": "it", "image": "theirs#0", "sequence": "hero#back", "mask": "a"})"));
    CHECK(must(ui.load("saved.json")).to_json() == saved);
}

TEST_CASE_FIXTURE(Shown, "changed art is loaded again under the nodes as they are") {
    load(R"("sequence": "grid")");
    ui.update(0.1);
    must(it.set(prop::x, 5));
    CHECK_FALSE(must(ui.reload_changed()));
    files->contents["ui/art/grid.png"] = png(64, 64, place);
    CHECK(must(ui.reload_changed()));
    CHECK(texel(0, 0) == place(16, 0));
    CHECK(it.bounds() == Rect{5, 0, 16, 16});

    files->contents["ui/art/hero.json"] = "{";
    CHECK_FALSE(ui.reload_changed());
    CHECK_FALSE(must(ui.reload_changed()));
    CHECK(texel(0, 0) == place(16, 0));
    files->contents["ui/art/hero.json"] = hero_export;
    CHECK(must(ui.reload_changed()));
    must(scene.reload());
    CHECK(frame() == 1);
    must(ui.validate());
}

TEST_CASE_FIXTURE(Shown, "mistakes in art are named, with their places") {
    const auto says = [](const Error& error, std::string_view wanted) {
        CHECK_MESSAGE(error.text().find(wanted) != std::string::npos, error.text());
    };
    for (const auto& [properties, wanted] :
         {std::pair{R"("image": "grid#16")", "scene.json:4:85: there is no frame \"16\""},
          {R"("image": "hero#pain")", R"(did you mean "pane")"},
          {R"("image": "hreo#0")", R"(did you mean "hero")"},
          {R"("image": "hero")", "hero#0"},
          {R"("image": "hero#back")", "is a tag"},
          {R"("sequence": "hero#bak")", R"(did you mean "hero#back")"},
          {R"("mask": "image")", "unknown mask"}})
        says(try_load(std::string{R"({"type": "image", )"} + properties + "}").error(), wanted);
    for (const auto& [keys, wanted] :
         {std::pair{R"("first": 14, "count": 3)", "scene.json:3:62: count must be a whole number from 1 to 2"},
          {R"("mode": "ping-pong")", R"(did you mean "pingpong")"},
          {R"("fps": 0)", "fps must be"},
          {R"("frist": 1)", R"(did you mean "first")"},
          {R"("frames": [1.5])", "no frame"},
          {R"("frames": [1], "count": 1)", "count cannot be given with frames"}})
        says(try_load("", run(keys)).error(), wanted);
    says(try_load(R"({"mask": "hole"})", R"("masks": {"hole": "lost.png"})").error(), R"("hole" did not load)");

    load(R"("image": "grid#0")");
    files->contents["ui/big.png"] = png(300, 300, place);
    files->contents["ui/far.json"] =
        R"({"frames": {"a": {"frame": {"x": 299, "y": 0, "w": 2, "h": 2}}}, "meta": {"image": "big.png"}})";
    for (const auto& [sheet, wanted] : {std::pair{R"({"file": "art/grid.png", "columns": 5})", "5 equal columns"},
                                        {R"({"file": "art/grid.png", "cell": 8, "rows": 5})", "only 4 rows"},
                                        {R"({"file": "big.png", "cell": 1})", "limit of 65535 frames"},
                                        {R"({"file": "far.json"})", "reaches outside"},
                                        {R"({"file": "scene.json"})", "not a sheet"},
                                        {R"({"file": "art/hero.json", "rows": 2})", "only for a grid"},
                                        {"{}", R"("file" is missing)"}})
        says(scene.set_sheet("new", json(sheet)).error(), wanted);
    must(scene.set_sheet("twin", json(R"({"file": "art/hero.json"})")));
    says(it.set(prop::sequence, "back").error(), "several sheets");
    says(scene.set_mask("m", json(R"({"coverage": ["00", "0g"]})")).error(), "hex digits");
}

TEST_CASE_FIXTURE(Shown, "random edits to animated nodes leave the stage sound") {
    load(R"("hit_mask": "image")");
    const Json edits =
        json(R"([["sequence", "grid"], ["sequence", "hero"], ["sequence", ""], ["action", "swing"], ["action", ""],
        ["image", "hero#b"], ["image", "art/gray.png"], ["image", ""], ["frame", 1], ["frame", 99], ["facing", 180],
        ["projection", "top-down"], ["projection", "side-on"], ["visible", false], ["visible", true], ["transition", 1]])");
    std::mt19937 random{5};
    for (int step = 0; step < 600; ++step) {
        const Json& edit = edits[random() % edits.items().size()];
        must(it.set_json(edit[0].string(), edit[1]));
        if (random() % 9 == 0)
            must(scene.set_sheet("grid", Json::Object{{"file", "art/grid.png"}, {"cell", 4 + step % 9}}));
        if (random() % 20 == 0) std::exchange(it, scene.find("top").add("image")).remove();
        ui.update(0.07);
        must(ui.validate());
        const Node fresh =
            must(scene.find("top").add_json(Json::Object{{"type", "image"}, {"image", it.get_json("image")}}));
        if (const auto state = it.sequence_state()) {
            const std::string sheet = state->name.substr(0, 4);
            must(fresh.set(prop::image, sheet + '#' + std::to_string(frame())));
        } else if (it.get(prop::image).view().starts_with("hero")) {
            must(fresh.set(prop::frame, it.get(prop::frame)));
        }
        REQUIRE(fresh.rect() == it.rect());
        fresh.remove();
    }
}

TEST_CASE("real exports load with every frame at its source size" * doctest::skip(test_data().empty())) {
    int exports = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{test_data() + "/sheets"}) {
        if (entry.path().extension() != ".json") continue;
        INFO(entry.path().string());
        ++exports;
        Stage ui;
        const Scene scene = load_layer(ui, R"("display": "free", "children": [{"type": "image", "id": "it"}])");
        must(scene.set_sheet("s", Json::Object{{"file", entry.path().string()}}));
        const Json source = json(read_file(entry.path()));
        const Json& listed = source["frames"];
        const SheetInfo info = must(scene.sheet("s"));
        REQUIRE(info.frames.size() == listed.items().size() + listed.members().size());
        const Node it = scene.find("it");
        for (std::size_t i = 0; i < info.frames.size(); ++i) {
            const Json& size = (listed.is_array() ? listed[i] : listed.members()[i].value)["sourceSize"];
            must(it.set(prop::image, "s#" + info.frames[i].name));
            CHECK((it.rect().width == size["w"].number() && it.rect().height == size["h"].number()));
        }
        for (const Json& tag : source["meta"]["frameTags"].items()) {
            must(it.set(prop::sequence, tag["name"].string()));
            CHECK(it.get(prop::frame) == tag[tag["direction"].string().ends_with("reverse") ? "to" : "from"].number());
        }
    }
    CHECK(exports > 0);
}

} // namespace stage::test
