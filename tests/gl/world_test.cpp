#include "gl/game.hpp"

#include <stage/world.hpp>

#include <cmath>
#include <random>

using namespace stage;
using namespace stage::test;

namespace {

World make_world(const Screen& screen) {
    must(screen.layer.set(prop::space, LayerSpace::world));
    return World{screen.layer.scene()};
}

Node add_light(const Screen& screen, Vec2 at, float range, Color color = white, float power = 1) {
    const Node light = screen.layer.add("light");
    must(light.set(prop::x, at.x));
    must(light.set(prop::y, at.y));
    must(light.set(prop::range, range));
    must(light.set(prop::color, color));
    must(light.set(prop::power, power));
    return light;
}

std::uint8_t level(double share) {
    return static_cast<std::uint8_t>(std::lround(std::clamp(share, 0.0, 1.0) * 255));
}

Color gray(double share) {
    return {level(share), level(share), level(share), 255};
}

/// Adds a node of a new type, which paints as the function does.
Node add_painter(Screen& screen, const Rect& rect, const std::function<void(Canvas&)>& paint, Node parent = {}) {
    struct Painter : Behavior {
        std::function<void(Canvas&)> draw;
        void paint(Node /*node*/, Canvas& canvas) override { draw(canvas); }
    };
    must(screen.ui.add_type({.name = "painter", .make_behavior = [paint] {
                                 auto painter = std::make_unique<Painter>();
                                 painter->draw = paint;
                                 return painter;
                             }}));
    return screen.add(rect, {}, parent, "painter");
}

const Bitmap four_colors{2, 2, {red, green, blue, white}};

/// The color at a point of `four_colors` stretched over a rectangle.
Color quadrant(Vec2 point, const Rect& rect) {
    if (!rect.contains(point)) return black;
    return four_colors.at(point.x >= rect.center().x, point.y >= rect.center().y);
}

} // namespace

TEST_CASE("a world seen as it is looks like the same nodes on screen") {
    Screen screen;
    const Node card = screen.add({10, 10, 70, 60}, Gradient{.stops = {{rgba(0xff8000c0), 0}, {rgba(0x0080ff80), 1}}});
    must(card.set(prop::radius, 12));
    must(card.set(prop::border_width, 2));
    must(card.set(prop::overflow, Overflow::hidden));
    must(card.set(prop::shadow, {2, 4, 10, 0, rgba(0x00ff0080)}));
    must(screen.add({0, 0, 70, 30}, {}, card, "label").set_text("Stage"));
    screen.add({40, 40, 50, 50}, rgba(0xffffff80), card);
    must(screen.add_image({5, 75, 21, 15}, four_colors).set(prop::fit, Fit::tile));
    const Bitmap flat = screen.picture();
    make_world(screen);
    CHECK(difference(screen.picture(), flat, 1) == "");
    CHECK(!screen.ui.frame().lists.empty());
}

TEST_CASE("views share one upload, and a camera that moves uploads nothing") {
    Screen screen;
    const World world = make_world(screen);
    const Node clipper = screen.add({10, 10, 20, 20});
    must(clipper.set(prop::overflow, Overflow::hidden));
    must(clipper.set(prop::radius, 8));
    screen.add({-50, -50, 200, 200}, red, clipper);
    must(world.set_views({{.rect = {0, 0, 50, 100}}, {.rect = {50, 0, 50, 100}, .zoom = 2, .background = blue}}));
    const auto check = [&](float camera_y) {
        const Bitmap seen = screen.picture();
        const auto expected = [&](Vec2 p) {
            if (p.x < 50) return in_rounded(p, {10, 10, 20, 20}, 8) ? red : black;
            return in_rounded(p, {70, 20 - 2 * camera_y, 40, 40}, 16) ? red : blue;
        };
        return difference(seen, reference(seen, expected, 8), 24);
    };
    CHECK(check(0) == "");
    const GlStats first = screen.renderer.stats();
    CHECK(first.quads_uploaded == screen.ui.frame().quads.size());
    must(world.view(1).set_camera({0, 3}));
    CHECK(check(3) == "");
    CHECK(screen.renderer.stats().uploads == first.uploads);
}

TEST_CASE("tiles meet with no seam and no overlap at any zoom, also when turned by quarters") {
    Screen screen;
    const World world = make_world(screen);
    // Translucent, so that a pixel drawn twice shows; and beside another image in the atlas.
    must(screen.ui.add_image("other", solid_bitmap(16, 16, red)));
    must(screen.ui.add_image("tile", solid_bitmap(16, 16, rgba(0x00ff0080))));
    add_painter(screen, {0, 0, 320, 320}, [](Canvas& canvas) {
        for (int row = 0; row < 20; ++row) {
            for (int column = 0; column < 20; ++column) {
                const Rect cell{static_cast<float>(column) * 16, static_cast<float>(row) * 16, 16, 16};
                canvas.image(
                    cell,
                    {.name = "tile", .flipped = row % 3 == 0, .rotation = static_cast<float>((row + column) % 4 * 90)});
            }
        }
    });
    for (const double zoom : {0.37, 0.5, 1.0, 1.3, 2.0, 7.77}) {
        for (const double shift : {0.0, 0.25, 0.5, 13.1}) {
            must(world.view().set({.camera = {shift, shift}, .zoom = zoom, .snap = false}));
            CAPTURE(zoom);
            CAPTURE(shift);
            CHECK(difference(screen.picture(), solid_bitmap(100, 100, rgb(0x008000))) == "");
        }
    }
}

TEST_CASE("an image in the world takes the pixels whose centers it holds, flipped and turned") {
    Screen screen;
    const World world = make_world(screen);
    must(screen.ui.add_image("four", four_colors));
    ImagePaint paint{.name = "four"};
    const Node node =
        add_painter(screen, {10, 10, 20, 20}, [&](Canvas& canvas) { canvas.image({0, 0, 20, 20}, paint); });
    must(node.set(prop::filter, Filter::nearest));
    must(world.view().set({.camera = {0.2, 0.4}, .zoom = 2, .snap = false}));
    const Rect rect{19.6F, 19.2F, 40, 40};
    const auto check = [&](const Affine& undo) {
        node.repaint();
        const Bitmap seen = screen.picture();
        return difference(
            seen, reference(seen, [&](Vec2 p) { return quadrant(undo(p - rect.center()) + rect.center(), rect); }));
    };
    CHECK(check({}) == "");
    paint.flipped = true;
    CHECK(check(Affine::scaling({-1, 1})) == "");
    paint.rotation = 90;
    CHECK(check(Affine::scaling({-1, 1}) * Affine::rotation(-90)) == "");
}

TEST_CASE("a crowd of gentle lights is within three levels of the curve, up to the edges of a view") {
    Screen screen{301, 201};
    const World world = make_world(screen);
    screen.add({0, 0, 301, 201}, white);
    must(world.set_views({{.rect = {11, 7, 289, 193}, .camera = {11, 7}}}));
    must(world.set_lighting({.ambient = {}}));
    std::vector<PointLight> lights;
    for (int i = 0; i < 20; ++i) {
        const float power = i == 5 ? 0.9F : 0.03F;
        lights.push_back({{static_cast<float>(i * 67 % 300), static_cast<float>(i * 41 % 200)}, 100, {power}});
        add_light(screen, lights.back().position, 100, white, power);
    }
    const auto expected = [&](Vec2 p) {
        double sum = 0;
        for (const auto& [at, range, power] : lights)
            sum += power[0] * std::max(0.0F, 1 - std::hypot(p.x - at.x, p.y - at.y) / range);
        return Rect{11, 7, 289, 193}.contains(p) ? Color{level(sum), level(sum), level(sum), 255} : blue;
    };
    const Bitmap seen = screen.picture(blue);
    CHECK(difference(seen, reference(seen, expected), 3) == "");
}

TEST_CASE("light at each pixel follows the curve, and a light that moves uploads nothing") {
    Screen screen{300, 200};
    const World world = make_world(screen);
    screen.add({0, 0, 300, 150}, white);
    must(world.set_lighting({.ambient = {0.1F, 0.2F, 0}}));
    // So many that some tiles take two passes.
    std::mt19937 random{1};
    std::vector<std::pair<Vec2, float>> lights(150);
    std::vector<Node> nodes;
    for (auto& [at, range] : lights) {
        at = {static_cast<float>(random() % 340) - 20, static_cast<float>(random() % 200)};
        range = 5 + static_cast<float>(random() % 150);
        nodes.push_back(add_light(screen, at, range, rgb(0xff00ff), 0.06F));
    }
    const auto check = [&] {
        const Bitmap seen = screen.picture(blue);
        const auto expected = [&](Vec2 p) {
            double sum = 0;
            for (const auto& [at, range] : lights)
                sum += 0.06 * std::max(0.0F, 1 - std::hypot(p.x - at.x, p.y - at.y) / range);
            return p.y < 150 ? Color{level(0.1 + sum), level(0.2), level(sum), 255} : blue;
        };
        return difference(seen, reference(seen, expected), 1);
    };
    CHECK(check() == "");
    const auto quads = screen.renderer.stats().quads_uploaded;
    must(nodes[0].set(prop::x, lights[0].first.x += 40));
    CHECK(check() == "");
    CHECK(screen.renderer.stats().quads_uploaded == quads);
}

TEST_CASE("a color is lit, hazed and then fogged, and keeps its alpha") {
    Screen screen;
    const World world = make_world(screen);
    const Node box = screen.add({0, 0, 50, 50}, rgba(0xffffff80));
    add_light(screen, box.to_screen()(Vec2{25, 25}), 1e6, white, 0.25F);
    must(world.set_lighting({.ambient = {0.25F, 0.25F, 0.25F}, .mode = LightMode::sprite}));
    CHECK(screen.picture().at(9, 9) == gray(0.5 * 128 / 255));
    must(screen.layer.set(prop::fog_color, red));
    must(screen.layer.set(prop::fog_density, 0.25F));
    must(screen.layer.set(prop::cue_color, green));
    must(screen.layer.set(prop::cue_haze, 0.5F));
    must(box.set_json("depth", 100));
    // White, lit by a half, is (1/4, 3/4, 1/4) in the haze.
    const Color expected{level(0.1875 + 0.25), level(0.5625), level(0.1875), 128};
    const Bitmap seen = screen.picture({});
    CHECK(difference({1, 1, {seen.at(9, 9)}}, {1, 1, {expected}}, 2) == "");
    CHECK(seen.at(60, 60) == Color{});
}

TEST_CASE("sway shears a node about its foot, and uploads nothing") {
    Screen screen;
    const World world = make_world(screen);
    const Node reed = screen.add({40, 20, 10, 60}, white);
    must(reed.set(prop::sway, 15));
    // That makes up for its place in the wave.
    must(reed.set(prop::origin_x, 0));
    must(reed.set(prop::sway_phase, 40));
    screen.picture();
    const auto uploads = screen.renderer.stats().uploads;
    // A swing takes four seconds.
    for (const auto& [time, reach] : {std::pair{1.0, 15.0F}, {1003.0, -15.0F}, {1.0 / 3, 7.5F}}) {
        world.set_time(time);
        const Bitmap seen = screen.picture();
        const auto expected = [shift = reach](Vec2 p) {
            return Rect{40, 20, 10, 60}.contains({p.x - shift * (80 - p.y) / 60, p.y}) ? white : black;
        };
        CHECK(difference(seen, reference(seen, expected, 8), 32) == "");
    }
    CHECK(screen.renderer.stats().uploads == uploads);
}

TEST_CASE("sprites are one draw call, and are uploaded only when they are new") {
    Screen screen;
    must(screen.ui.add_image("four", four_colors));
    const std::array<String, 1> frames{"four"};
    std::vector<Sprite> sprites{{.x = 15, .y = 15, .scale = 10},
                                {.x = 45.25F, .y = 15, .scale = 10, .flipped = 1},
                                {.x = 75, .y = 15, .rotation = 90, .scale = 10},
                                {.x = 15, .y = 45, .scale = 10, .tint = rgba(0xffffff80)},
                                {.x = 45, .y = 45, .scale = 10, .frame = 1},
                                {.x = 75, .y = 80, .scale = 10}};
    const Node clipper = screen.add({0, 0, 100, 80});
    must(clipper.set(prop::overflow, Overflow::hidden));
    const Node node =
        add_painter(screen, {0, 0, 100, 100}, [&](Canvas& canvas) { canvas.sprites(sprites, frames); }, clipper);
    must(node.set(prop::filter, Filter::nearest));
    const auto expected = [&](Vec2 p) {
        if (p.y >= 80) return black;
        if (p.y >= 60) return quadrant(p, {65, 70, 20, 20});
        if (p.y >= 30) return mixed(black, quadrant(p, {5, 35, 20, 20}), 128.0 / 255);
        if (p.x >= 60) return quadrant({p.y, 85 - p.x}, {5, 0, 20, 20});
        return quadrant(p.x < 30 ? p : Vec2{60.25F - p.x, p.y}, {5, 5, 20, 20});
    };
    const Bitmap seen = screen.picture();
    CHECK(difference(seen, reference(seen, expected)) == "");
    CHECK(screen.renderer.stats().draw_calls == 1);

    const World world = make_world(screen);
    must(world.set_lighting({.ambient = {0.5F, 0.5F, 0.5F}}));
    CHECK(difference(screen.picture(), reference(seen, [&](Vec2 p) { return mixed(black, expected(p), 0.5); }), 1) ==
          "");
    const auto bytes = screen.renderer.stats().uploaded_bytes;
    must(world.view().set_camera({-5, 0}));
    CHECK(screen.picture().at(27, 20).g >= 127);
    CHECK(screen.renderer.stats().uploaded_bytes == bytes);
    sprites[0].scale = 0;
    node.repaint();
    CHECK(screen.picture().at(27, 20) == black);
}

TEST_CASE("a pipeline's commands come as one run, through the lens and in a group") {
    Game game;
    const World world = make_world(game);
    must(world.view().set({.camera = {5, 0}, .zoom = 2}));
    must(world.set_lighting({.ambient = {0.5F, 0.25F, 1}}));
    must(game.layer.set(prop::fog_color, red));
    must(game.layer.set(prop::fog_density, 0.5F));
    const Node group = game.add({10, 10, 30, 30});
    must(group.set(prop::opacity, 0.5F));
    const auto paint = [](Canvas& canvas) {
        canvas.command({0, 0, 10, 10}, {1}, 7);
        canvas.command({20, 20, 10, 5}, {2}, 7);
        canvas.command({0, 20, 5, 5}, {3}, 8);
    };
    add_painter(game, {0, 0, 30, 30}, paint, group);

    std::vector<std::vector<GlCommand>> runs;
    std::vector<std::uint32_t> singles;
    game.renderer.on_command([&](const GlCommand& command) { singles.push_back(command.payload[0]); });
    game.renderer.on_pipeline(7, [&](std::span<const GlCommand> run) {
        runs.emplace_back(run.begin(), run.end());
        for (const GlCommand& command : run) {
            const PixelRect box = command.gl_scissor;
            game.gl.Scissor(box.x, box.y, box.width, box.height);
            game.clear(1);
        }
        game.spoil_state();
    });
    const Bitmap seen = game.picture();
    const auto expected = [](Vec2 p) {
        return Rect{10, 20, 20, 20}.contains(p) || Rect{50, 60, 20, 10}.contains(p) ? gray(0.5) : black;
    };
    CHECK(difference(seen, reference(seen, expected), 1) == "");
    CHECK(singles == std::vector<std::uint32_t>{3});
    REQUIRE(runs.size() == 1);
    REQUIRE(runs[0].size() == 2);
    CHECK(runs[0][1].to_screen == Affine{2, 0, 0, 2, 50, 60});
    CHECK(runs[0][1].light == LightLevel{0.5F, 0.25F, 1});
    CHECK(runs[0][1].fog == std::array<float, 4>{0.5F, 0, 0, 0.5F});
}

TEST_CASE("the HDR lane exposes and tone maps the world, and leaves the screen as it is") {
    Screen screen;
    const World world = make_world(screen);
    screen.add({0, 0, 50, 50}, white);
    const Node hud = screen.layer.scene().add_layer();
    must(hud.set(prop::display, Display::free));
    screen.add({60, 60, 20, 20}, rgb(0xf0e0d0), hud);
    const std::pair<ToneMap, double> at_one_and_a_fifth[] = {
        {ToneMap::soft, 1 - 0.2 * std::exp(-2.0)},
        {ToneMap::none, 1},
        {ToneMap::reinhard, 1.2 / 2.2},
        {ToneMap::aces, 1.2 * (2.51 * 1.2 + 0.03) / (1.2 * (2.43 * 1.2 + 0.59) + 0.14)}};
    for (const auto& [tone_map, expected] : at_one_and_a_fifth) {
        must(world.set_lighting(
            {.ambient = {2, 2, 2}, .hdr = true, .post = {.exposure = 0.6F, .bloom = 0, .tone_map = tone_map}}));
        const Bitmap seen = screen.picture(blue);
        CHECK(difference({1, 1, {seen.at(9, 9)}}, {1, 1, {gray(expected)}}, 1) == "");
        CHECK(seen.at(70, 70) == rgb(0xf0e0d0));
        CHECK(seen.at(90, 9) == blue);
    }
}

TEST_CASE("what exceeds the threshold blooms over what is beside it") {
    Screen screen;
    const World world = make_world(screen);
    must(screen.add({0, 0, 50, 100}, white).set(prop::emission, 2));
    must(world.set_lighting({.hdr = true, .post = {.bloom = 0.4F, .bloom_radius = 20, .tone_map = ToneMap::none}}));
    const Bitmap seen = screen.picture();
    const auto expected = [](Vec2 p) {
        return p.x < 50 ? white : gray(0.4 * (3 - 1) * std::erfc((p.x - 50) / 10 / std::sqrt(2.0)) / 2);
    };
    CHECK(difference(seen, reference(seen, expected), 2) == "");
}
