#include "gl/screen.hpp"

#include <stage/vector.hpp>
#include <stage/vector/renderer.hpp>
#include <stage/world.hpp>

#include <algorithm>
#include <cmath>
#include <random>

namespace stage::test {
namespace {

using doctest::Approx;
using Points = std::vector<Vec2>;

struct Scope : Screen {
    VectorArt art = must(add_vector(ui));
    VectorRenderer lines{renderer, HeadlessGl::get_proc_address};

    Node put(std::string_view json, Node parent = {}) const {
        return must((parent ? parent : layer).add_json(must(Json::parse(json))));
    }

    Node shape(const Points& points, std::string_view more = "") const {
        const Node node = put(R"({"type": "shape")" + std::string{more} + "}");
        must(Shape{node}.set_points(points));
        return node;
    }

    /// With no update.
    Bitmap shown() {
        must(renderer.draw_to_texture(ui.frame(), black));
        must(lines.status());
        return renderer.read_texture();
    }

    Bitmap look() {
        ui.update(0);
        return shown();
    }
};

double distance_to(Vec2 point, const Points& path) {
    double least = 1e9;
    for (std::size_t i = 1; i < path.size(); ++i) {
        const Vec2 run = path[i] - path[i - 1];
        const Vec2 offset = point - path[i - 1];
        const double squared = run.x * run.x + run.y * run.y;
        const double share = squared == 0 ? 0 : std::clamp((offset.x * run.x + offset.y * run.y) / squared, 0.0, 1.0);
        least = std::min(least, std::hypot(offset.x - run.x * share, offset.y - run.y * share));
    }
    return least;
}

/// By the angle that the outline turns through, as seen from the point.
bool is_wound(Vec2 point, const Points& outline) {
    double angle = 0;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 a = outline[i] - point;
        const Vec2 b = outline[(i + 1) % outline.size()] - point;
        angle += std::atan2(a.x * b.y - a.y * b.x, a.x * b.x + a.y * b.y);
    }
    return std::abs(angle) > 1;
}

} // namespace

TEST_CASE_FIXTURE(Scope, "a translucent line has one alpha through sharp, shallow and doubled-back joins") {
    const Points paths[] = {{{10, 20}, {90, 25}, {12, 34}},
                            {{10, 50}, {50, 47}, {90, 50}},
                            {{10, 50}, {90, 50}, {40, 50}},
                            {{40, 20}, {70, 60}, {10, -20}},
                            {{10, 10}, {10, 10}, {50, 50}, {50, 50}, {70, 70}, {90, 90}},
                            {{20, 20}, {80, 20}, {80, 80}, {20, 20}},
                            {{50, 50}, {50, 50}}};
    for (const Points& path : paths) {
        const Node line = shape(path, R"(, "closed": false, "stroke": "#ffffff80", "stroke_width": 12)");
        const Bitmap seen = look();
        const auto exact = [&](Vec2 at) { return mixed(black, rgb(0x808080), 6.5 - distance_to(at, path)); };
        CHECK(difference(seen, reference(seen, exact), 3) == "");
        line.remove();
    }
}

TEST_CASE_FIXTURE(Scope, "a fill is even wherever its outline winds, however that crosses itself or is turned") {
    std::mt19937 random{3};
    for (const std::size_t corners : {3, 5, 9, 40, 200}) {
        Points outline(corners);
        for (Vec2& point : outline)
            point = {static_cast<float>(random() % 800) / 10 - 40, static_cast<float>(random() % 800) / 10 - 40};
        const Node node =
            shape(outline, R"(, "x": 50, "y": 50, "rotation": 30, "fill": "#ffffff80", "stroke_width": 0)");
        for (Vec2& point : outline) point = node.to_screen()(point);
        outline.push_back(outline.front());
        const Bitmap seen = look();
        const auto exact = [&](Vec2 at) {
            const Color there = seen.at(static_cast<int>(at.x), static_cast<int>(at.y));
            if (distance_to(at, outline) < 0.55) return there.r <= 0x80 ? there : red;
            return is_wound(at, outline) ? rgb(0x808080) : black;
        };
        CHECK(difference(seen, reference(seen, exact), 1) == "");
        node.remove();
    }
    for (const Points& few : {Points{}, Points{{5, 5}}, Points{{0, 0}, {50, 50}}, Points{{0, 0}, {20, 20}, {90, 90}}})
        shape(few, R"(, "fill": "white", "stroke_width": 0)");
    CHECK(difference(look(), solid_bitmap(100, 100, black)) == "");
}

TEST_CASE_FIXTURE(Scope, "gradients, ramps, dashes and hairlines have the colours that arithmetic gives") {
    shape({{0, 0}, {100, 0}, {100, 10}, {0, 10}},
          R"(, "stroke_width": 0, "fill": {"gradient": "linear", "angle": 90, "stops": ["#000", "#f00", "#00f"]})");
    shape({{0, 20}, {50, 20}, {100, 20}},
          R"(, "closed": false, "stroke_width": 4, "stroke": "#f00", "stroke_to": "#00f")");
    const Node ramp =
        shape({{0, 30}, {10, 30}, {100, 30}}, R"(, "closed": false, "stroke_width": 4, "ramp": ["#f00", "#00f"])");
    shape({{0, 40}, {15, 40}, {100, 40}}, R"(, "closed": false, "stroke_width": 4, "dash": 20)");
    shape({{0, 0}, {10, 0}}, R"(, "y": 50.5, "scale_x": 10, "scale_y": 10, "stroke_width": 0.5)");
    shape({{0, 60}, {40, 60}, {40, 100}, {0, 100}},
          R"(, "stroke_width": 0, "fill": {"gradient": "radial", "radius": 0.5, "stops": ["#fff", "#000"]})");
    const Bitmap seen = look();
    const auto near = [](Color a, Color b) { return difference(solid_bitmap(1, 1, a), solid_bitmap(1, 1, b), 2); };
    CHECK(near(seen.at(24, 5), mixed(black, red, 0.49)) == "");
    CHECK(near(seen.at(74, 5), mixed(red, blue, 0.49)) == "");
    CHECK(near(seen.at(74, 20), mixed(red, blue, 0.49)) == "");
    CHECK(near(seen.at(74, 30), mixed(red, blue, 0.745)) == "");
    for (const int x : {2, 9, 20, 29}) CHECK(seen.at(x, 40) == white);
    for (const int x : {10, 19, 30}) CHECK(seen.at(x, 40) == black);
    CHECK(near(seen.at(40, 50), rgb(0x808080)) == "");
    CHECK(seen.at(40, 51) == black);
    CHECK(near(seen.at(29, 79), mixed(white, black, std::hypot(9.5, 0.5) / 20)) == "");
    ramp.set(prop::ramp_shift, 0.5F);
    CHECK(near(look().at(74, 30), mixed(red, blue, 0.245)) == "");
}

TEST_CASE_FIXTURE(Scope, "a glow is clipped as its line is, and a nearer fill hides both") {
    const Node window =
        put(R"({"x": 20, "y": 20, "width": 60, "height": 60, "radius": 30, "overflow": "hidden", "display": "free"})");
    put(R"({"type": "shape", "points": [[-20, 8], [80, 8]], "stroke": "lime", "glow": 2})", window);
    shape({{45, 0}, {55, 0}, {55, 100}, {45, 100}}, R"(, "fill": "blue", "stroke_width": 0)");
    const Bitmap seen = look();
    CHECK(seen.at(40, 28).g > 200);
    CHECK(seen.at(40, 32).g > 20);
    CHECK(seen.at(40, 32).g < seen.at(40, 30).g);
    CHECK(seen.at(50, 28) == blue);
    for (const int x : {10, 22, 77}) CHECK(seen.at(x, 28) == black);
    CHECK(seen.at(42, 18) == black);
    CHECK(seen.at(40, 34) != black);
    // The halo now ends 0.5 + 1 + 2 * 2 from the line.
    art.set_glow(1, 0);
    CHECK(look().at(40, 34) == black);
    art.set_glow(0, 8);
    CHECK(look().at(40, 30) == black);
}

TEST_CASE_FIXTURE(Scope, "all shapes of a layer take one draw call, and moving them packs and uploads no outline") {
    layer.set(prop::space, LayerSpace::world);
    std::vector<Node> nodes;
    nodes.reserve(50);
    for (int i = 0; i < 50; ++i)
        nodes.push_back(shape({{-5, -3}, {static_cast<float>(i) / 9, -5}, {2, 6}},
                              i % 2 ? R"(, "fill": "red")" : R"(, "glow": 1)"));
    look();
    const GlStats before = lines.stats();
    const std::uint64_t packed = art.counts().outlines_packed;
    for (float i = 0; const Node node : nodes) node.set_pose({2 * i, 100 - 2 * i}, 7 * i), ++i;
    const Bitmap moved = look();
    CHECK(lines.stats().draw_calls == before.draw_calls + 1);
    CHECK(lines.stats().quads_uploaded == before.quads_uploaded);
    CHECK(art.counts().outlines_packed == packed);
    CHECK(art.counts().segments == 150);
    for (const Node node : nodes) node.repaint();
    CHECK(difference(look(), moved) == "");
}

TEST_CASE_FIXTURE(Scope, "line art is lit at each pixel, and fades as a group") {
    layer.set(prop::space, LayerSpace::world);
    must(World{layer.scene()}.set_lighting({.ambient = {}}));
    put(R"({"type": "light", "x": 0.5, "y": 50.5, "range": 100})");
    const Node group = put(R"({"opacity": 0.5, "display": "free"})");
    for (int i = 0; i < 2; ++i) put(R"({"type": "shape", "points": [[0, 50], [100, 50]], "stroke_width": 6})", group);
    const Bitmap seen = look();
    CHECK(std::abs(seen.at(20, 50).r - 102) <= 2);
    CHECK(std::abs(seen.at(60, 50).r - 51) <= 2);
}

TEST_CASE_FIXTURE(Scope, "a shape is hit by its fill, its stroke or both, in its parts and its wrapped copies") {
    const Node ship = shape({{-10, -10}, {10, -10}, {10, 10}, {-10, 10}},
                            R"(, "x": 95, "y": 50, "stroke": "red", "stroke_width": 2, "hit_tolerance": 2)");
    const Node leg = put(R"({"type": "shape", "y": 10, "points": [[0, 0], [0, 20]], "stroke_width": 4})", ship);
    const Shape whole{ship};
    CHECK(whole.contains({95, 50}));
    CHECK_FALSE(whole.contains({95, 50}, {HitMode::stroke}));
    CHECK(whole.contains({82.5F, 50}));
    CHECK_FALSE(whole.contains({82.5F, 50}, {HitMode::fill}));
    CHECK_FALSE(whole.contains({81, 50}));
    CHECK(whole.contains({81, 50}, {.tolerance = 4}));
    CHECK(whole.contains({95, 75}));
    CHECK(whole.bounds() == Rect{85, 40, 20, 40});
    CHECK(look().at(95, 75) == red);
    CHECK(ui.pick({88, 45}) == ship);
    CHECK(ui.pick({95, 75}) == leg);
    CHECK_FALSE(ui.pick({103, 75}));

    ship.set(prop::wrap_width, 100);
    ship.set(prop::rotation, -90);
    CHECK(whole.contains({2, 50}));
    CHECK(ui.pick({2, 44}) == ship);
    CHECK(look().at(20, 50) == red);
    // Turning it does not turn the way to its copies.
    ship.set(prop::rotation, 0);
    CHECK(shown().at(4, 44) == red);

    const Node over = shape({{80, 30}, {99, 30}, {99, 70}});
    CHECK(shapes_at(layer, {95, 50}) == std::vector{over, ship});
    layer.set(prop::sort, Sort::depth);
    over.set(prop::depth, 1);
    CHECK(shape_at(layer, {95, 50}) == ship);
}

TEST_CASE_FIXTURE(Scope, "a part is hit by its own settings, and only while it is shown") {
    const Node ship = shape({{0, 0}, {10, 0}}, R"(, "hit_tolerance": 0)");
    const Node ring =
        put(R"({"type": "shape", "points": [[30, 30], [70, 30], [70, 70], [30, 70]], "closed": true})", ship);
    const Shape whole{ship};
    CHECK(whole.contains({50, 50}));
    CHECK_FALSE(whole.contains({75, 50}));
    must(ring.set_json("hit_mode", "stroke"));
    must(ring.set_json("hit_tolerance", 6));
    CHECK_FALSE(whole.contains({50, 50}));
    CHECK(whole.contains({75, 50}));
    must(ring.set(prop::display, Display::none));
    CHECK_FALSE(whole.contains({70, 50}));
}

TEST_CASE_FIXTURE(Scope, "the wrapped copy of a shape shatters with it") {
    const Node rock = shape({{-10, -10}, {10, -10}, {10, 10}, {-10, 10}},
                            R"(, "x": 95, "y": 50, "wrap_width": 100, "stroke_width": 2)");
    CHECK(look().at(4, 50) == white);
    Shape{rock}.shatter(false);
    CHECK(look().at(4, 50) == white);
}

TEST_CASE_FIXTURE(Scope, "a shape shatters into its segments, which fly outwards; it can be revived, or go") {
    const Node rock = shape({{-10, -10}, {10, -10}, {10, 10}, {-10, 10}},
                            R"(, "x": 50, "y": 50, "shatter_life": 1, "shatter_spin": 0, "stroke_width": 2)");
    const Bitmap whole = look();
    Shape{rock}.shatter(false);
    ui.update(0.25);
    CHECK(art.counts().shards == 4);
    CHECK(art.counts().shapes == 0);
    CHECK_FALSE(Shape{rock}.contains({50, 50}));
    const Bitmap flying = look();
    CHECK(std::ranges::count(flying.pixels, white) > 40);
    for (int i = 40; i < 60; ++i) CHECK(flying.at(i, i) == black);
    ui.update(1);
    CHECK(difference(look(), solid_bitmap(100, 100, black)) == "");
    CHECK_FALSE(ui.is_animating());
    Shape{rock}.revive();
    CHECK(difference(look(), whole) == "");
    Shape{rock}.shatter();
    ui.update(1);
    CHECK_FALSE(rock);
}

TEST_CASE_FIXTURE(Scope, "particles follow drag and gravity at any frame rate, stay where they were born, and replay") {
    const Node node = put(R"({"type": "emitter", "x": 10, "y": 10})");
    Burst dot{.count = 1,
              .size = 0.1F,
              .size_spread = 0,
              .speed = 100,
              .speed_spread = 0,
              .arc = 0,
              .life = 9,
              .drag = 1,
              .gravity = 100};
    dot.stroke = {.color = red, .width = 4};
    for (const int steps : {1, 50}) {
        node.set(prop::x, 10);
        must(Emitter{node}.burst(dot));
        node.set(prop::x, 60);
        for (int i = 0; i < steps; ++i) ui.update(1.0 / steps);
        // 100 (1 - 1/e) across, and 100 / e down.
        CHECK(look().at(73, 46) == red);
        Emitter{node}.clear();
    }
    dot.life = std::nanf("");
    CHECK_FALSE(Emitter{node}.burst(dot));

    must(node.set_json("particle",
                       must(Json::parse(R"(["line", "triangle", "square", "diamond", "circle", "cross", "star"])"))));
    must(node.set_json("colors", "rainbow"));
    const auto play = [&](std::uint64_t seed) {
        Emitter{node}.clear();
        art.seed(seed);
        Emitter{node}.burst();
        ui.update(0.2);
        return look();
    };
    const Bitmap first = play(1);
    CHECK(art.counts().particles == 12);
    CHECK(play(2) != first);
    CHECK(play(1) == first);
    ui.update(2);
    CHECK(art.counts().particles == 0);
    CHECK_FALSE(ui.is_animating());

    int chances_taken = 0;
    art.set_generator([&] { return static_cast<float>(++chances_taken % 10) / 10; });
    Emitter{node}.burst();
    CHECK(chances_taken >= 12);
}

TEST_CASE_FIXTURE(Scope, "a steady stream holds rate times life, and allocates nothing") {
    const Emitter stream{
        put(R"({"type": "emitter", "rate": 600, "particle_life": 0.5, "life_spread": 0, "colors": ["red", "blue"]})")};
    ui.update(3600);
    CHECK(static_cast<double>(stream.size()) == Approx(300).epsilon(0.11));
    for (int frame = 0; frame < 60; ++frame) ui.update(1.0 / 60), ui.frame();
    const std::uint64_t allocated = allocations();
    for (int frame = 0; frame < 60; ++frame) ui.update(1.0 / 60), ui.frame();
    CHECK(allocations() == allocated);
}

TEST_CASE_FIXTURE(Scope, "a trail samples its way, folds short moves, cuts long ones and ages out") {
    const Node ship = put(R"({"x": 10, "y": 50, "display": "free"})");
    const Node node =
        put(R"({"type": "trail", "samples": 5, "max_step": 20, "sample_life": 1, "glow": 0, "tail_width": 5})", ship);
    const auto go = [&](float x, double seconds = 0) {
        ship.set(prop::x, x);
        ui.update(seconds);
    };
    for (const float x : {10.0F, 11.0F, 13.0F, 20.0F}) go(x);
    CHECK(Trail{node}.points() == Points{{10, 50}, {20, 50}});
    go(80, 0.5);
    CHECK(Trail{node}.points() == Points{{10, 50}, {20, 50}, {40, 50}, {60, 50}, {80, 50}});
    CHECK(std::abs(look().at(49, 50).r - 255 * (2 + 9.5 / 20) / 4) <= 2);
    go(80, 0.6);
    CHECK(Trail{node}.points().size() == 3);
    go(80, 0.6);
    CHECK(Trail{node}.points().empty());
    CHECK_FALSE(ui.is_animating());
}

TEST_CASE_FIXTURE(Scope, "stars drift by their layers and wrap, or warp between two depths") {
    const Node node = put(R"({"type": "starfield", "star_count": 8, "star_speed": 40, "star_layers": 2})");
    const Starfield sky{node};
    ui.update(0);
    CHECK(sky.area() == Rect{0, 0, 100, 100});
    sky.stars()[0] = {90, 10, 0};
    sky.stars()[1] = {10, 20, 1};
    ui.update(0.5);
    CHECK(sky.stars()[0].x == Approx(10));
    CHECK(sky.stars()[1].x == Approx(15));
    CHECK(look().at(10, 10).r > 200);
    must(node.set_json("star_count", 300));
    CHECK(sky.stars().size() == 300);
    CHECK(sky.stars()[1].x == Approx(15));

    must(node.set_json("star_mode", "warp"));
    sky.stars()[0] = {20, 0, 170};
    ui.update(1);
    // 20 * 260 / 130 from the middle.
    CHECK(look().at(90, 50).r > 100);
    sky.set_bend([](float /*depth*/, double /*time*/) { return Vec2{-70, 30}; });
    CHECK(look().at(20, 80).r > 100);
    sky.scatter();
    ui.update(0);
    CHECK(sky.stars().size() == 300);
    CHECK(sky.stars()[0].z != Approx(130));
    ui.update(1e5);
    CHECK(std::ranges::all_of(sky.stars(), [](const Star& star) { return star.z >= 12 && star.z <= 900; }));
}

TEST_CASE_FIXTURE(Scope, "a sketch shows for one frame what is drawn on either side of the update") {
    const Sketch pad{put(R"({"type": "sketch"})")};
    pad.disc({20, 20}, 10, red);
    ui.update(0);
    pad.arc({70, 20}, 10, 0, 360, {.color = green, .width = 4});
    pad.text("T", {40, 60}, 30, {.width = 4});
    const Bitmap seen = shown();
    CHECK(seen.at(20, 20) == red);
    CHECK(seen.at(70, 10) == green);
    CHECK(seen.at(70, 20) == black);
    CHECK(seen.at(50, 80) == white);
    CHECK(lettering_size("Ab\n한", 6) == Vec2{10, 16});
    pad.segment({5, 95}, {5, 95}, {.width = 4});
    const Bitmap next = look();
    CHECK(next.at(20, 20) == black);
    CHECK(next.at(5, 95) == white);
    CHECK(difference(look(), solid_bitmap(100, 100, black)) == "");
}

TEST_CASE_FIXTURE(Scope, "colour sources cycle and fold, and bad line art is refused with its place") {
    const auto source = [](const char* json) { return must(ColorSource::from_json(must(Json::parse(json)))); };
    CHECK(source(R"("rainbow")").at(480) == green);
    CHECK(source(R"(["red", "blue"])").at(3) == blue);
    CHECK(source(R"({"hue": [0, 240], "step": 120})").at(3) == green);
    CHECK(source(R"({"from": "red", "to": "blue", "step": 90})").at(2) == blue);
    CHECK(source(R"({"from": "red", "to": "blue", "step": 90})").at(4) == red);

    const Result<Scene> bad = ui.load_text(R"({"stage": 1, "layers": [{"children": [
{"type": "shape", "points": [[0, 0], [1]], "ramp": []},
{"type": "emitter", "particle": "blob", "colors": {"hue": [0, 9], "sat": 1}}]}]})");
    REQUIRE(bad.error().problems.size() == 4);
    CHECK(bad.error().problems[0].text().starts_with("<memory>:2:29: point 1 of points"));
    CHECK(shape({{1, 2.5F}}).to_json()["points"] == must(Json::parse("[[1, 2.5]]")));
    art.clear();
    CHECK(layer.children().empty());
}

} // namespace stage::test
