#include "core/world_support.hpp"

#include <stage/skip_motion.hpp>

#include <cmath>
#include <random>

namespace stage::test {
namespace {

using Names = std::vector<int>;
using doctest::Approx;

constexpr std::string_view one_world = R"("layers": [{"id": "world", "space": "world"}])";

std::string steps_in(const Frame& frame) {
    std::string letters;
    for (const Batch& batch : frame.batches) {
        const bool is_lane = batch.effect >= 0 && frame.effects[batch.effect].post;
        letters += (is_lane ? "d[]bf" : "d()bf")[static_cast<std::size_t>(batch.step)];
    }
    return letters;
}

} // namespace

TEST_CASE("a camera centres its focus, stays in its bounds, and centres a world that is smaller") {
    Camera camera{{50, 50}, {40, 20}};
    CHECK(camera.shown() == Area{30, 40, 40, 20});
    camera.bounds = {0, 0, 60, 10};
    CHECK(camera.shown() == Area{20, -5, 40, 20});
    camera.focus.x = -100;
    camera.zoom = 4;
    CHECK(camera.shown() == Area{0, 5, 10, 5});

    // A view that is held at its bounds zooms about what it shows, not about the focus that it could not reach.
    const Point under = camera.to_world({20, 10});
    camera.zoom_about({20, 10}, 8);
    CHECK(camera.to_world({20, 10}) == under);
    CHECK(camera.to_pane(under) == Point{20, 10});
}

TEST_CASE("each view shows each layer through its parallax, and picks through it") {
    Stage ui;
    const World world{load_scene(ui, R"("views": [
        {"rect": [0, 0, "50%", "100%"], "camera": [100, 40]},
        {"id": "right", "rect": ["50%", 0, "50%", "100%"], "focus": [200, 100], "zoom": 2}],
      "layers": [{"id": "far", "space": "world", "parallax": 0.5}, {"id": "near", "space": "world"}])")};
    const Node hill = add_box(ui.find("far"), 1, {100, 100});
    const Node tree = add_box(ui.find("near"), 2, {200, 100});
    const std::vector drawn = drawn_in(ui.frame());
    REQUIRE(order_in(ui.frame()) == Names{1, 2, 1, 2});
    // The right view's top left is (200, 100) less half of (640, 720) / 2.
    CHECK(world.view("right").shown() == Area{40, -80, 320, 360});
    CHECK(drawn[0].bounds() == Rect{50, 80, 20, 20});
    CHECK(drawn[1].bounds() == Rect{100, 60, 20, 20});
    CHECK(drawn[2].bounds() == Rect{640 + 160, 280, 40, 40});
    CHECK(drawn[3].bounds() == Rect{960, 360, 40, 40});
    CHECK(drawn[3].space.scissor == std::array<float, 4>{640, 0, 1280, 720});
    CHECK(tree.bounds() == drawn[1].bounds());

    CHECK(ui.pick({55, 85}) == hill);
    CHECK(ui.pick({805, 285}) == hill);
    CHECK(ui.pick({965, 365}) == tree);
    CHECK_FALSE(world.view(0).pick({965, 365}));
    CHECK(world.view_at({965, 365}) == world.view(1));
    CHECK(world.view(1).to_world({800, 280}, ui.find("far")) == Point{100, 100});
    CHECK(world.view(1).to_screen(Point{200, 100}) == Vec2{960, 360});

    must(world.view(1).zoom_about({800, 200}, 5));
    CHECK(world.view(1).to_world({800, 200}) == Point{120, 20});
    CHECK_FALSE(world.view(1).set_zoom(0));
    CHECK_FALSE(world.view(2).set_camera({}));
    CHECK_FALSE(world.view(0).set_focus({std::nan(""), 0}));
}

TEST_CASE("scenery in the world lets the pointer through, and hover follows the camera") {
    Stage ui;
    const World world{load_scene(ui, R"("layers": [{"space": "world", "children": [
        {"width": 500, "height": 500, "background": "green"},
        {"id": "chest", "x": 300, "width": 20, "height": 20, "on_click": "open"}]}])")};
    CHECK_FALSE(ui.pointer_move({10, 10}));
    must(world.view().set_camera({300, 0}));
    ui.update(0);
    CHECK(ui.hovered() == ui.find("chest"));
}

TEST_CASE("a view keeps the node that it follows at its center, whatever that node's parallax") {
    Stage ui;
    load_scene(ui, R"("views": [{"rect": [0, 0, 200, 100], "zoom": 2, "follow": "bird"}], "layers": [
        {"space": "world", "parallax": 0.5, "parallax_y": 2, "children": [{"id": "bird", "x": 500, "y": 300}]}])");
    CHECK(ui.find("bird").bounds().position() == Vec2{100, 50});
}

TEST_CASE("a gamepad steps to a world node by where it is seen") {
    Stage ui;
    load_scene(ui, R"("views": [{"camera": [5000, 0]}], "layers": [
        {"space": "world", "children": [{"id": "sign", "class": "box", "x": 5100, "focusable": true}]},
        {"display": "free", "children": [{"id": "exit", "class": "box", "x": 600, "focusable": true}]}])");
    ui.find("exit").focus();
    ui.nav(Nav::left);
    CHECK(ui.focused() == ui.find("sign"));
}

TEST_CASE("a pointer's events see a node through the view that it went down in") {
    Stage ui;
    load_scene(ui, R"("views": [{"rect": [0, 0, 640, 720]}, {"rect": [640, 0, 640, 720]}], "layers": [
        {"space": "world", "children": [{"id": "lever", "class": "box", "x": 10, "on_click": "pull"}]}])");
    const Node lever = ui.find("lever");
    std::vector<float> seen;
    for (const EventType type : {EventType::pointer_down, EventType::pointer_up})
        lever.on(type, [&](const Event&) { seen.push_back(lever.bounds().x); });
    ui.pointer_down({655, 5});
    ui.pointer_up({100, 5});
    ui.pointer_down({15, 5});
    CHECK(seen == std::vector<float>{650, 650, 10});
    CHECK(lever.bounds().x == 10);
}

TEST_CASE("a light stands at its x and y in any parent") {
    Stage ui;
    const World world{load_scene(ui, R"("lighting": {"ambient": 0}, "layers": [{"space": "world", "children": [
        {"class": "box", "justify_content": "center", "children": [{"type": "light", "x": 3, "y": 4}]}]}])")};
    CHECK(world.light_at({3, 4})[0] == 1);
}

TEST_CASE("a camera snaps what is drawn unless told not to, far from the origin too") {
    Stage ui;
    const View view = World{load_scene(ui, one_world)}.view();
    add_box(ui.find("world"), 1, {1'000'000, 0});
    must(view.set_camera({1'000'000 - 10.25, 0}));
    CHECK(drawn_in(ui.frame())[0].bounds().x == 10);
    ViewSettings exact = view.settings();
    exact.snap = false;
    must(view.set(exact));
    CHECK(drawn_in(ui.frame())[0].bounds().x == 10.25F);
}

TEST_CASE("a large world costs what is visible, and panning writes no quad") {
    Stage ui;
    const View view = World{load_scene(ui, one_world)}.view();
    const Node crowd = ui.find("world").add();
    crowd.set(prop::display, Display::free);
    // In no spatial order: 100 by 100, 200 units apart.
    for (int i = 0; i < 10'000; ++i) {
        const int cell = i * 7919 % 10'000;
        add_box(crowd, 1, Vec2{static_cast<float>(cell % 100), std::floor(static_cast<float>(cell) / 100)} * 200);
    }
    must(view.set_camera({5000, 5000}));
    ui.frame();
    CHECK(ui.stats().quads_drawn >= 7 * 4);
    CHECK(ui.stats().quads_drawn <= 10 * 7);

    must(view.set_camera({5001, 5000}));
    ui.frame();
    const Stats before = ui.stats();
    const std::uint64_t allocated = allocations();
    view.set_camera({5050, 5000});
    const Frame& frame = ui.frame();
    CHECK(allocations() == allocated);
    CHECK(frame.changed_quads.empty());
    CHECK(frame.changed_rows.empty());
    CHECK_FALSE(frame.damage.empty());
    CHECK(ui.stats().lists_built == before.lists_built);

    must(view.set_camera({15'000, 0}));
    CHECK(ui.frame().changed_quads.empty());
    CHECK(ui.stats().nodes_painted == before.nodes_painted);
    CHECK(ui.stats().nodes_laid_out == before.nodes_laid_out);
    crowd.set(prop::y, 100'000);
    CHECK(order_in(ui.frame()).empty());
}

TEST_CASE("depth sorts drawing and picking alike, with ties in tree order") {
    Stage ui;
    load_scene(ui, R"("layers": [{"id": "world", "space": "world", "sort": "depth"}])");
    const Node layer = ui.find("world");
    const Node a = add_box(layer, 1, {});
    const Node b = add_box(layer, 2, {0, -5});
    const Node hat = add_box(b, 3, {});
    const Node c = add_box(layer, 4, {0, -2});
    CHECK(order_in(ui.frame()) == Names{1, 2, 3, 4});
    b.set(prop::depth, 5);
    c.set(prop::depth, 2);
    CHECK(order_in(ui.frame()) == Names{2, 3, 4, 1});
    CHECK(ui.pick({5, 5}) == a);
    hat.set(prop::depth, -6);
    CHECK(order_in(ui.frame()) == Names{2, 4, 1, 3});
    CHECK(ui.pick({5, 5}) == hat);
    // A group is one picture.
    b.set(prop::opacity, 0.5F);
    CHECK(ui.pick({5, 5}) == a);
    b.set(prop::opacity, 1);

    for (const Node node : {b, c, hat}) node.reset(prop::depth);
    layer.set(prop::sort, Sort::y);
    CHECK(order_in(ui.frame()) == Names{2, 3, 4, 1});
    // It is the origin that counts, not the top.
    c.set(prop::origin_y, 20);
    c.set(prop::y, 10);
    CHECK(order_in(ui.frame()) == Names{2, 3, 1, 4});
}

TEST_CASE("a lifted node keeps its parent's place, and takes the other layer's order and parallax") {
    Stage ui;
    const Scene scene = load_scene(ui, R"("views": [{"camera": [40, 0]}], "layers": [
        {"id": "ground", "space": "world"}, {"id": "actors", "space": "world"}, {"id": "sky", "space": "world", "parallax": 0.5}])");
    add_box(ui.find("ground"), 1, {100, 0});
    const Node hero = add_box(ui.find("actors"), 2, {100, 0});
    const Node shadow = add_box(hero, 3, {0, 30});
    hero.set(prop::overflow, Overflow::hidden);
    shadow.set(prop::layer, "ground");
    CHECK(order_in(ui.frame()) == Names{1, 3, 2});
    CHECK(ui.pick({65, 35}) == shadow);
    shadow.set(prop::layer, "sky");
    hero.set(prop::x, 200);
    CHECK(drawn_in(ui.frame())[2].bounds() == Rect{180, 30, 20, 20});
    CHECK(shadow.bounds() == Rect{180, 30, 20, 20});
    hero.set(prop::opacity, 0.5F);
    CHECK(drawn_in(ui.frame())[2].space.tint[3] == 0.5F);

    ui.find("sky").remove();
    CHECK(shadow.bounds() == Rect{160, 30, 20, 20});
    CHECK(World{scene}.advice().at(0).message.find("\"sky\"") != std::string::npos);
}

TEST_CASE("the depth cue shrinks and hazes about the origin, and is held between near and far") {
    Stage ui;
    const World world{load_scene(ui, R"("layers": [{"id": "world", "space": "world",
        "cue_near": 10, "cue_far": 110, "cue_scale": 0.5, "cue_haze": 0.5}])")};
    const Node box = add_box(ui.find("world"), 1, {100, 100});
    add_box(box, 2, {});
    box.set(prop::origin_y, 20);
    for (const auto& [depth, share] : {std::pair{-50.0F, 0.0F}, {60.0F, 0.5F}, {500.0F, 1.0F}}) {
        box.set(prop::depth, depth);
        const float side = 20 - 10 * share;
        for (const Drawn& drawn : drawn_in(ui.frame())) {
            CHECK(drawn.bounds() == Rect{100, 100 - side, side, side});
            CHECK(float{drawn.entry.haze} == share / 2);
        }
        CHECK(world.haze_of(box) == share / 2);
    }
    CHECK_FALSE(ui.pick({115, 95}));
}

TEST_CASE("sway follows the layer's clock, writes no quad, and is picked where it is seen") {
    Stage ui;
    const World world{load_scene(ui, one_world)};
    const Node reed = add_box(ui.find("world"), 1, {360, 100});
    reed.set(prop::sway, 30);
    ui.update(0);
    ui.frame();
    CHECK(ui.is_animating());
    ui.pointer_move({400, 101});
    CHECK_FALSE(ui.hovered());
    // A quarter of a swing.
    ui.update(1);
    CHECK(ui.hovered() == reed);
    CHECK(ui.frame().changed_quads.empty());
    CHECK(world.sway_of(reed) == Approx(30));
    const Affine seen = drawn_in(ui.frame())[0].space.to_screen;
    CHECK(seen(Vec2{360, 100}).x == Approx(390));
    CHECK(seen(Vec2{360, 120}).x == Approx(360));
    CHECK(ui.pick({400, 101}) == reed);
    CHECK_FALSE(ui.pick({365, 101}));

    ui.find("world").set(prop::time_scale, 0);
    ui.update(0.7);
    CHECK(world.sway_of(reed) == Approx(30));
    CHECK_FALSE(ui.is_animating());
}

TEST_CASE("skipping motion ends a tween, and leaves the ambient clock where it is") {
    Stage ui;
    const Scene scene = load_scene(ui, one_world);
    const Node box = add_box(ui.find("world"), 1, {});
    must(box.tween(prop::x, 50, 10));
    skip_motion(scene);
    CHECK(box.get(prop::x) == 50);
    CHECK(World{scene}.time() == 0);
}

TEST_CASE("a name plate follows its node through a view, and is gone outside it") {
    Stage ui;
    const World world{load_scene(ui, R"("views": [{"rect": [0, 0, 640, 720], "zoom": 2}], "layers": [
        {"space": "world", "children": [{"id": "hero", "x": 100, "y": 100}]},
        {"padding": 7, "align_items": "start", "children": [
           {"id": "plate", "class": "box", "position": "absolute", "background": "red", "follow": "hero", "follow_y": -10}]}])")};
    CHECK(ui.find("plate").bounds() == Rect{190, 170, 20, 20});
    ui.frame();
    must(world.view().set_camera({50, 0}));
    ui.find("hero").set(prop::y, 200);
    CHECK(drawn_in(ui.frame())[0].bounds() == Rect{90, 370, 20, 20});
    CHECK(ui.frame().changed_quads.empty());
    ui.find("hero").set(prop::x, 400);
    CHECK(ui.find("plate").bounds().empty());
    CHECK_FALSE(ui.pick({700, 380}));
}

TEST_CASE("a minimap follows a node, lies in a screen node's box, shows its own layers and hides what is under it") {
    Stage ui;
    const World world{load_scene(ui, R"("views": [{"layers": ["land"]},
        {"node": "map", "follow": "hero", "zoom": 0.5, "background": "black", "layers": ["marks"]}], "layers": [
        {"id": "land", "space": "world"}, {"id": "marks", "space": "world"},
        {"justify_content": "end", "children": [{"id": "map", "width": 200, "height": 100}]}])")};
    add_box(ui.find("land"), 1, {1090, 10});
    const Node hero = add_box(ui.find("marks"), 2, {5000, 5000});
    must(hero.set_id("hero"));
    CHECK(world.view(1).rect() == Rect{1080, 0, 200, 100});
    CHECK(steps_in(ui.frame()) == "dfd");
    CHECK(drawn_in(ui.frame())[1].bounds() == Rect{1180, 50, 10, 10});
    CHECK_FALSE(ui.pick({1095, 15}));
    ui.find("map").set(prop::visible, false);
    CHECK(steps_in(ui.frame()) == "d");
}

TEST_CASE("light is the ambient level plus a linear share of each light, held to 1 without HDR") {
    Stage ui;
    const World world{
        load_scene(ui, R"("lighting": {"ambient": 0.25}, "layers": [{"id": "world", "space": "world", "children": [
        {"id": "bearer", "x": 100, "scale_x": 3, "display": "free", "children": [
           {"type": "light", "id": "torch", "range": 100, "color": "#ff0000", "power": 2}]},
        {"type": "light", "x": 100, "y": 150, "range": 100, "visible": false}]},
        {"id": "hud"}])")};
    CHECK(world.lights() == std::vector{ui.find("torch")});
    CHECK(world.light_at({100, 75}) == LightLevel{0.75F, 0.25F, 0.25F});
    CHECK(world.light_at({200, 0}) == LightLevel{0.25F, 0.25F, 0.25F});
    CHECK(world.light_at({100, 0})[0] == 1);
    CHECK(world.advice().empty());

    add_box(ui.find("world"), 1, {100, 75});
    add_box(ui.find("hud"), 2, {});
    ui.frame();
    ui.find("torch").set(prop::y, 25);
    const Frame& frame = ui.frame();
    CHECK(frame.changed_quads.empty());
    CHECK(frame.light_fields[0].at({100, 100})[0] == 0.75F);
    CHECK((frame.batches[0].features & feature::pixel_light) != 0);
    CHECK((frame.batches[1].features & feature::pixel_light) == 0);

    must(world.set_lighting({.ambient = {0.25F, 0.25F, 0.25F}, .mode = LightMode::sprite, .hdr = true}));
    CHECK(world.light_at({100, 25})[0] == 2.25F);
    CHECK(float{drawn_in(ui.frame())[0].entry.light[0]} == 1.25F);
    CHECK(float{drawn_in(ui.frame())[1].entry.light[0]} == 1);
    ui.find("bearer").remove();
    CHECK(float{drawn_in(ui.frame())[0].entry.light[0]} == 0.25F);

    ui.find("world").add("light");
    must(world.set_lighting({}));
    CHECK(world.advice().at(0).message.find("ambient") != std::string::npos);
}

TEST_CASE("world layers share the HDR lane, and nodes go in and out of it in their order") {
    Stage ui;
    load_scene(ui, R"("lighting": {"hdr": true}, "layers": [
        {"id": "far", "space": "world"}, {"id": "near", "space": "world"}, {"id": "hud"}])");
    const Node far = add_box(ui.find("far"), 1, {});
    add_box(ui.find("near"), 2, {});
    const Node hud = add_box(ui.find("hud"), 3, {});
    CHECK(steps_in(ui.frame()) == "[dd]d");
    hud.set(prop::hdr, Hdr::on);
    far.set(prop::hdr, Hdr::off);
    CHECK(steps_in(ui.frame()) == "d[dd]");
    far.reset(prop::hdr);
    ui.find("far").set(prop::blur, 4);
    CHECK(steps_in(ui.frame()) == "[d]b[dd]");
}

TEST_CASE("what overlaps fades as a group, and with the effect gone the frame is as it was") {
    Stage ui;
    load_scene(ui, R"("layers": [{"id": "hud"}])");
    const Node outer = add_box(ui.find("hud"), 1, {});
    const Node inner = add_box(outer, 2, {});
    const Node leaf = add_box(inner, 3, {});
    leaf.set(prop::opacity, 0.5F);
    CHECK(steps_in(ui.frame()) == "d");
    inner.set(prop::opacity, 0.5F);
    outer.set(prop::opacity, 0.25F);
    outer.set(prop::backdrop_blur, 3);
    CHECK(steps_in(ui.frame()) == "b(d(d))");

    outer.set(prop::opacity, 0.75F);
    CHECK(ui.frame().changed_quads.empty());
    CHECK(ui.frame().effects[1].opacity == 0.75F);
    CHECK_FALSE(ui.frame().damage.empty());

    outer.set(prop::visible, false);
    CHECK(ui.frame().lists.empty());
    for (const PropertyKey key : {PropertyKey{prop::visible}, {prop::opacity}, {prop::backdrop_blur}}) outer.reset(key);
    inner.reset(prop::opacity);
    CHECK(steps_in(ui.frame()) == "d");
    CHECK(ui.frame().lists.empty());
}

TEST_CASE("among many lamps, each sprite has the light that is at its origin") {
    Stage ui;
    const World world{load_scene(ui, R"("lighting": {"ambient": 0.1, "mode": "sprite", "hdr": true},
                                        "layers": [{"id": "world", "space": "world"}])")};
    std::mt19937 random{5};
    const auto between = [&](float least, float most) { return std::uniform_real_distribution{least, most}(random); };
    for (int i = 0; i < 200; ++i) {
        const Node lamp = ui.find("world").add("light");
        must(lamp.set_pose({between(-3000, 3000), between(-1000, 1500)}, 0));
        must(lamp.set_json("range", between(1, i % 20 == 0 ? 3000 : 300)));
    }
    std::vector<Vec2> origins(250);
    for (Vec2& origin : origins) origin = {between(0, 1200), between(0, 700)};
    // This one reaches into view from far outside it.
    origins.push_back({-2900, 100});
    Node last;
    for (const Vec2 origin : origins) last = add_box(ui.find("world"), 1, origin);
    must(last.set_json("width", 3000));

    const std::vector drawn = drawn_in(ui.frame());
    REQUIRE(drawn.size() == origins.size());
    for (std::size_t i = 0; i < drawn.size(); ++i)
        CHECK(float{drawn[i].entry.light[0]} == Approx(world.light_at({origins[i].x, origins[i].y})[0]).epsilon(0.002));
}

TEST_CASE("a view that is absent reads as empty, also of a node that has just been made") {
    Stage ui;
    const Scene scene = load_scene(ui, one_world);
    const View absent = World{scene}.view(1);
    const Point anywhere = absent.to_world({3, 4});
    CHECK(absent.to_world({3, 4}, scene.add_layer()) == anywhere);
    CHECK(absent.to_screen(anywhere, scene.add_layer()) == Vec2{3, 4});
    CHECK(absent.to_screen(scene.add_layer()) == Affine{});
}

TEST_CASE("views and lighting are read strictly, and saved as they now are") {
    Stage ui;
    const Result<Scene> bad = ui.load_text(R"({"stage": 1, "lighting": {"ambiant": 1, "mode": "pixels"},
"views": [{"zoom": 0, "camera": [0, 0], "focus": [1, 1], "bounds": [0, 0, -1, 1]}]})");
    REQUIRE(bad.error().problems.size() == 5);
    CHECK(bad.error().problems[0].text() == R"(<memory>:1:27: unknown key "ambiant"; did you mean "ambient"?)");
    CHECK(bad.error().problems[2].line == 2);

    const Scene scene = load_scene(ui, R"("tokens": {"night": "#ff0000"}, "lighting": {"ambient": "$night"},
        "views": {"main": {"focus": [1, 2], "rect": [0, 0, "50%", "auto"]}})");
    must(World{scene}.add_view({.zoom = 0.5}));
    CHECK(scene.to_json()["lighting"] == must(Json::parse(R"({"ambient": "$night"})")));
    must(World{scene}.set_lighting({.ambient = {0, 1, 0}}));
    CHECK(scene.to_json()["lighting"] == must(Json::parse(R"({"ambient": [0, 1, 0]})")));
    CHECK(scene.to_json()["views"] ==
          must(Json::parse(R"([{"id": "main", "rect": [0, 0, "50%", "auto"], "focus": [1, 2]}, {"zoom": 0.5}])")));
    CHECK_FALSE(World{scene}.set_views(std::vector<ViewSettings>(limits::views + 1)));
}

TEST_CASE("a turn is within a float of its sine and cosine") {
    for (int step = -3000; step <= 3000; ++step) {
        const float degrees = static_cast<float>(step) * 0.37F;
        const Affine turn = Affine::rotation(degrees);
        const double radians = degrees * std::acos(-1.0) / 180;
        REQUIRE(std::hypot(turn.a - std::cos(radians), turn.b - std::sin(radians)) < 2e-7);
    }
    CHECK(Affine::rotation(-270) == Affine{0, 1, -1, 0, 0, 0});
}

} // namespace stage::test
