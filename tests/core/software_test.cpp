#include "software/light_map.hpp"
#include "support/support.hpp"

#include <stage/software_renderer.hpp>

#include <fmt/core.h>

#include <cmath>
#include <numbers>
#include <random>

namespace stage::test {
namespace {

constexpr Color black = rgb(0x000000);
constexpr Color white = rgb(0xffffff);

bool near(Color seen, Color expected, int tolerance = 1) {
    return std::max({std::abs(seen.r - expected.r), std::abs(seen.g - expected.g), std::abs(seen.b - expected.b),
                     std::abs(seen.a - expected.a)}) <= tolerance;
}

std::uint8_t level(double share) {
    return static_cast<std::uint8_t>(std::lround(255 * std::clamp(share, 0.0, 1.0)));
}

/// A stage of 40 by 30 pixels.
struct Sketch {
    Stage ui;
    SoftwareRenderer renderer;

    Sketch() {
        ui.set_viewport(40, 30);
        ui.use_system_fonts(false);
    }
    /// One free layer. `layer` and `scene` are more keys, each followed by a comma.
    const Frame& show(std::string_view children, std::string_view layer = "", std::string_view scene = "") {
        for (const Scene old : ui.scenes()) old.unload();
        must(ui.load_text(fmt::format(R"({{"stage": 1, {} "layers": [{{{} "display": "free", "children": [{}]}}]}})",
                                      scene, layer, children)));
        return frame();
    }
    const Frame& frame() {
        ui.update(0);
        return ui.frame();
    }
    Bitmap draw(const Frame& shown, Color backdrop = black) { return must(renderer.draw_to_bitmap(shown, backdrop)); }
};

constexpr const char* in_world = R"("space": "world",)";
constexpr const char* white_floor = R"({"width": 40, "height": 30, "background": "white"})";

/// A frame of steps over one row that covers the screen.
struct Steps {
    Space space;
    Effects effects;
    std::vector<Batch> batches;

    Frame frame(int width, int height) {
        space.scissor = {0, 0, static_cast<float>(width), static_cast<float>(height)};
        effects.box = {0, 0, space.scissor[2], space.scissor[3]};
        Frame made;
        made.width = width;
        made.height = height;
        made.spaces = {&space, 1};
        made.effects = {&effects, 1};
        made.batches = batches;
        return made;
    }
};

Bitmap blurred(Bitmap bitmap, float radius) {
    Steps steps;
    steps.effects.blur = radius;
    steps.batches = {{.effect = 0, .step = Step::blur}};
    must(SoftwareRenderer{}.draw(steps.frame(bitmap.width, bitmap.height), bitmap));
    return bitmap;
}

class Painted : public Behavior {
public:
    explicit Painted(std::function<void(Canvas&)> paint) : paint_(std::move(paint)) {}

private:
    void paint(Node /*node*/, Canvas& canvas) override { paint_(canvas); }
    std::function<void(Canvas&)> paint_;
};

void add_painted_type(Stage& ui, const std::function<void(Canvas&)>& paint) {
    must(ui.add_type({.name = "own", .make_behavior = [paint] { return std::make_unique<Painted>(paint); }}));
}

} // namespace

TEST_CASE("software: boxes, borders, gradients and shadows have the colors of arithmetic") {
    Sketch sketch;
    Bitmap picture = sketch.draw(sketch.show(R"({"x": 2.4, "y": 3, "width": 20, "height": 10, "background": "#ff000080",
                                                 "border_width": 2, "border_color": "lime"})"),
                                 rgb(0x0000ff));
    CHECK(picture.at(1, 8) == rgb(0x0000ff));
    CHECK(picture.at(2, 8) == rgb(0x00ff00));
    CHECK(picture.at(4, 8) == rgb(0x80007f));
    CHECK(picture.at(21, 12) == rgb(0x00ff00));
    CHECK(picture.at(22, 12) == rgb(0x0000ff));

    picture = sketch.draw(sketch.show(R"({"width": 40, "height": 30,
        "background": {"gradient": "linear", "angle": 90, "stops": ["black", "red"]}})"));
    for (int x = 0; x < 40; ++x) CHECK(near(picture.at(x, 7), {level((x + 0.5) / 40), 0, 0, 255}));

    picture = sketch.draw(sketch.show(R"({"y": -50, "width": 20, "height": 130,
                                          "shadow": {"blur": 8, "color": "white"}})"));
    CHECK(picture.at(19, 15) == black);
    for (int x = 20; x < 40; ++x)
        CHECK(std::abs(picture.at(x, 15).r - level(std::erfc((x + 0.5 - 20) / 4 / std::numbers::sqrt2) / 2)) <= 1);
}

TEST_CASE("software: a disc, a turned square and a round clip cover their areas") {
    Sketch sketch;
    const auto area = [&](const char* node) {
        double sum = 0;
        for (const Color pixel : sketch.draw(sketch.show(node)).pixels) sum += pixel.r / 255.0;
        return doctest::Approx{sum}.epsilon(0.005);
    };
    CHECK(area(R"({"width": 24, "height": 24, "radius": 12, "background": "red"})") == std::numbers::pi * 144);
    CHECK(area(R"({"x": 20, "y": 2, "width": 16, "height": 16, "rotation": 33, "background": "red"})") == 256);
    CHECK(area(R"({"width": 24, "height": 24, "radius": 12, "overflow": "hidden", "display": "free",
                   "children": [{"width": 12, "height": 90, "background": "red"}]})") == std::numbers::pi * 72);
}

TEST_CASE("software: tiles meet with no seam and show no texel of their neighbors") {
    Sketch sketch;
    must(sketch.ui.add_image("red", solid_bitmap(4, 4, rgb(0xff0000))));
    must(sketch.ui.add_image("tile", solid_bitmap(4, 4, rgb(0x00ff00))));
    std::string tiles = R"({"type": "image", "image": "red"})";
    for (int i = 0; i < 100; ++i)
        tiles += fmt::format(R"(, {{"type": "image", "image": "tile", "x": {}, "y": {}}})", i % 10 * 4, i / 10 * 4);
    const char* view = R"("views": [{"camera": [0.3, 0.7], "zoom": 1.37, "snap": false}],)";
    CHECK(sketch.draw(sketch.show(tiles, in_world, view)) == solid_bitmap(40, 30, rgb(0x00ff00)));
}

TEST_CASE("software: light is held to 1, and fog comes after it") {
    Sketch sketch;
    const std::string nodes = fmt::format(
        R"({}, {{"type": "light", "x": 10, "y": 10, "range": 20, "color": "red", "power": 2}})", white_floor);
    const Bitmap picture = sketch.draw(sketch.show(
        nodes, R"("space": "world", "fog_color": "blue", "fog_density": 0.25,)", R"("lighting": {"ambient": 0.2},)"));
    for (int x = 0; x < 40; ++x) {
        const double red = std::min(1.0, 0.2 + 2 * std::max(0.0, 1 - std::hypot(x + 0.5 - 10, 4.5) / 20));
        CHECK(near(picture.at(x, 14), {level(red * 0.75), level(0.15), level(0.4), 255}));
    }
}

TEST_CASE("software: the light map is LightField::at, also after a light has moved") {
    std::mt19937 random{1};
    const auto number = [&](int most) { return static_cast<float>(random() % (most * 8)) / 8; };
    std::vector<PointLight> lights(256);
    for (PointLight& light : lights) light = {{number(90) - 10, number(60) - 10}, number(30), {number(1), 0.1F, 0}};
    const LightField field{{3, 5, 61, 33}, {0.1F, 0.2F, 0.3F}, lights};
    software::LightMap map;
    for (int round = 0; round < 2; ++round, lights[0] = {{30, 20}, 9, {1, 1, 1}}) {
        map.show(field, field.area);
        float worst = 0;
        for (int i = 0; i < 61 * 33; ++i) {
            const int x = 3 + i % 61;
            const int y = 5 + i / 61;
            const LightLevel expected = field.at({static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F});
            for (std::size_t c = 0; c < 3; ++c)
                worst = std::max(worst, std::abs(map.at(x, y)->floats()[c] - expected[c]));
        }
        CHECK(worst < 1e-4F);
    }
}

TEST_CASE("software: groups fade as one, and blending is right over nothing") {
    Sketch sketch;
    const Bitmap group = sketch.draw(sketch.show(R"({"opacity": 0.5, "display": "free", "children": [
        {"width": 20, "height": 9, "background": "red"}, {"x": 10, "width": 20, "height": 9, "background": "lime"}]})"));
    CHECK(near(group.at(5, 5), rgb(0x800000)));
    CHECK(near(group.at(15, 5), rgb(0x008000)));

    const auto blended = [&](const char* blend, Color backdrop) {
        const std::string node =
            fmt::format(R"({{"width": 9, "height": 9, "background": "#ff8000", "blend": "{}"}})", blend);
        return sketch.draw(sketch.show(node), backdrop).at(4, 4);
    };
    CHECK(blended("add", rgb(0x404040)) == rgb(0xffc040));
    CHECK(blended("multiply", rgb(0x404040)) == rgb(0x402000));
    CHECK(blended("multiply", {}) == rgb(0xff8000));

    const Frame& glow = sketch.show(R"({"blend": "multiply", "width": 9, "height": 9, "background": "white",
        "display": "free", "children": [{"x": 10, "width": 9, "height": 9, "background": "white", "blend": "add"}]})");
    CHECK(sketch.draw(glow, rgb(0x404040)).at(14, 4) == rgb(0x404040));
}

TEST_CASE("software: blur is a Gaussian that is clamped at the edges") {
    constexpr int width = 97;
    constexpr int height = 61;
    // Each is a rectangle of white; one at an edge goes on for ever.
    constexpr PixelRect shapes[] = {{0, 0, 1, height}, {40, 20, 11, 11}, {31, 17, 26, 25}, {60, 33, 37, 28}};
    for (const float radius : {1.0F, 4.0F, 9.9F, 10.0F, 15.0F, 26.0F, 100.0F, 1024.0F}) {
        CAPTURE(radius);
        CHECK(blurred(solid_bitmap(width, height, rgb(0x01c87f)), radius) ==
              solid_bitmap(width, height, rgb(0x01c87f)));
        const auto share = [&](int pixel, int from, int count, int size) {
            double inside = 0;
            double all = 0;
            for (int offset = -3 * static_cast<int>(radius); offset <= 3 * static_cast<int>(radius); ++offset) {
                const double weight = std::exp(-2.0 * offset * offset / (radius * radius));
                const int at = std::clamp(pixel + offset, 0, size - 1);
                all += weight;
                if (at >= from && at < from + count) inside += weight;
            }
            return inside / all;
        };
        for (const PixelRect& shape : shapes) {
            Bitmap sharp = solid_bitmap(width, height, black);
            for (int y = shape.y; y < shape.y + shape.height; ++y)
                std::fill_n(&sharp.pixels[y * width + shape.x], shape.width, white);
            const Bitmap picture = blurred(sharp, radius);
            std::array<double, width> across = {};
            for (int x = 0; x < width; ++x) across[x] = share(x, shape.x, shape.width, width);
            int worst = 0;
            for (int y = 0; y < height; ++y) {
                const double down = share(y, shape.y, shape.height, height);
                for (int x = 0; x < width; ++x)
                    worst = std::max(worst, std::abs(picture.at(x, y).r - level(across[x] * down)));
            }
            CHECK(worst <= 2);
        }
    }
    CHECK(blurred(solid_bitmap(1, 1, white), 1e30F).at(0, 0) == white);
}

TEST_CASE("software: the HDR lane adds bloom and then maps tones") {
    const std::pair<const char*, double (*)(double)> curves[] = {
        {"soft", [](double x) { return x <= 0.8 ? x : 1 - 0.2 * std::exp(-(x - 0.8) / 0.2); }},
        {"none", [](double x) { return x; }},
        {"reinhard", [](double x) { return x / (1 + x); }},
        {"aces", [](double x) { return x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14); }}};
    Sketch sketch;
    for (const auto& [name, curve] : curves) {
        const std::string lighting =
            fmt::format(R"("lighting": {{"hdr": true, "ambient": [1.5, 0.45, 0.1], "exposure": 2,
            "bloom": 0.25, "bloom_threshold": 0.5, "tone_map": "{}"}},)",
                        name);
        const Color expected{level(curve(3 + 2.5 / 4)), level(curve(0.9 + 0.4 / 4)), level(curve(0.2)), 255};
        CHECK_MESSAGE(near(sketch.draw(sketch.show(white_floor, in_world, lighting)).at(0, 0), expected), name);
    }
}

TEST_CASE("software: a mask's alpha is stretched over its box, and nothing is kept outside that") {
    const std::uint8_t texels[] = {0, 0, 0, 255, 0, 0, 0, 51};
    const Texture texture{Texture::Format::rgba, 2, 1, texels, {}};
    Steps steps;
    steps.effects = {.box = {}, .color = white, .mask_texture = 0, .mask = {0, 0, 2, 1}, .mask_box = {2, 0, 8, 1}};
    for (const Step step : {Step::open, Step::fill, Step::close}) steps.batches.push_back({.effect = 0, .step = step});
    Frame frame = steps.frame(12, 1);
    frame.textures = {&texture, 1};
    const Bitmap picture = must(SoftwareRenderer{}.draw_to_bitmap(frame, black));
    const double kept[] = {0, 0, 1, 1, 0.9, 0.7, 0.5, 0.3, 0.2, 0.2, 0, 0};
    for (int x = 0; x < 12; ++x) CHECK(std::abs(picture.at(x, 0).g - level(kept[x])) <= 1);
}

TEST_CASE("software: sprites are flipped, turned and tinted, and wild ones are passed over") {
    Sketch sketch;
    must(sketch.ui.add_image("pair", {2, 1, {rgb(0xff0000), white}}));
    const Sprite sprites[] = {{1, 0.5F},
                              {.x = 5, .y = 0.5F, .flipped = 1},
                              {8.5F, 1, 90, 1, rgb(0x808080)},
                              {.x = 12, .y = 0.5F, .frame = 1},
                              {NAN, 0, INFINITY},
                              {1e38F, 0, 1e30F, 0}};
    const String frames[] = {"pair"};
    add_painted_type(sketch.ui, [&](Canvas& canvas) { canvas.sprites(sprites, frames); });
    Bitmap expected = solid_bitmap(40, 30, black);
    expected.pixels[0] = expected.pixels[5] = rgb(0xff0000);
    expected.pixels[1] = expected.pixels[4] = white;
    expected.pixels[8] = rgb(0x800000);
    expected.pixels[48] = rgb(0x808080);
    CHECK(sketch.draw(sketch.show(R"({"type": "own", "width": 40, "height": 30})")) == expected);
}

TEST_CASE("software: a hook takes a pipeline's run; what is left out is named, and the rest is drawn") {
    const auto files = std::make_shared<MemoryFiles>();
    files->contents["wave.glsl"] = "// Never compiled.";
    Stage ui{files};
    ui.set_viewport(40, 30);
    add_painted_type(ui, [](Canvas& canvas) { canvas.command({0, 0, 4, 4}, {1, 2, 3}, 7); });
    must(ui.add_texture("video", {9, 4, 4}));
    load_layer(ui, R"("display": "free", "children": [{"type": "own"}, {"type": "own", "x": 10, "tint": "red"},
        {"type": "image", "image": "video", "y": 20},
        {"x": 20, "width": 9, "height": 9, "background": "lime", "shader": "wave.glsl"}])");
    ui.update(0);
    SoftwareRenderer renderer;
    CHECK(must(renderer.draw_to_bitmap(ui.frame(), black)).at(24, 4) == rgb(0x00ff00));
    const std::vector<std::string> names{"the commands of pipeline 7, which has no hook", "the game's GL texture 9",
                                         "the shader wave.glsl"};
    CHECK(std::ranges::equal(renderer.not_drawn(), names));

    int runs = 0;
    renderer.on_pipeline(7, [&](CommandRun& run) {
        ++runs;
        REQUIRE(run.commands().size() == 2);
        CHECK(run.commands()[1].payload[2] == 3);
        CHECK(run.commands()[1].to_screen(Vec2{}) == Vec2{10, 0});
        const std::vector<CommandRun::Pixel> row(100, {1, 1, 1, 1});
        for (std::size_t command = 0; command < 3; ++command)
            for (const int y : {-1, 2, 4}) run.lay(command, -20, y, row);
    });
    const Bitmap picture = must(renderer.draw_to_bitmap(ui.frame(), black));
    CHECK(runs == 1);
    CHECK(renderer.not_drawn().size() == 2);
    CHECK(std::ranges::count(picture.pixels, white) == 4);
    CHECK(std::ranges::count(picture.pixels, rgb(0xff0000)) == 4);
    CHECK(picture.at(13, 2) == rgb(0xff0000));
}

TEST_CASE("software: a game's pixels keep their order, their padding and what nothing covers") {
    Sketch sketch;
    const Frame& frame = sketch.show(R"({"x": 1, "width": 30, "height": 1, "background": "#ff000080"})");
    const Color before{200, 0, 0, 255};
    const Color after{100, 0, 128, 255};
    std::vector pixels(8, before);
    must(sketch.renderer.draw(frame, {pixels.data(), 3, 2, 16, PixelBuffer::Order::bgra}));
    CHECK(pixels == std::vector{before, after, after, before, before, before, before, before});

    Bitmap faint = solid_bitmap(2, 1, rgba(0x12345603));
    must(sketch.renderer.draw(frame, faint));
    CHECK(faint.at(0, 0) == rgba(0x12345603));
    CHECK(faint.at(1, 0).a == 129);

    const auto refusal = [&](const PixelBuffer& canvas) { return sketch.renderer.draw(frame, canvas).error().text(); };
    CHECK(refusal({pixels.data(), 3, 2, 3}) == "the canvas's pitch is 3 bytes, but a row of it takes 12");
    CHECK(refusal({nullptr, 3, 2}) == "the canvas's pixels are null");
    CHECK(refusal({pixels.data(), -1, 2}) == "the canvas is -1x2 pixels; each side must be from 0 to 16384");
    CHECK(refusal({}).empty());
    faint.height = 2;
    CHECK(sketch.renderer.draw(frame, faint).error().text() == "the bitmap is 2x2, but has 2 pixels");
}

TEST_CASE("software: a refresh draws only what changed, and all after a gap") {
    Sketch sketch;
    std::vector<Color> pixels(40 * 30);
    const auto redrawn = [&](Color backdrop = black) {
        const std::uint64_t before = sketch.renderer.stats().pixels_redrawn;
        must(sketch.renderer.refresh(sketch.frame(), {pixels.data(), 40, 30}, backdrop));
        return sketch.renderer.stats().pixels_redrawn - before;
    };
    sketch.show(R"({"id": "dot", "x": 10, "y": 10, "width": 4, "height": 4, "background": "red"})");
    CHECK(redrawn() == 1200);
    CHECK(redrawn() == 0);
    must(sketch.ui.find("dot").set(prop::background, white));
    CHECK(redrawn() == 8 * 8);
    CHECK(pixels[11 * 40 + 11] == white);
    CHECK(redrawn(white) == 1200);
    for (const float x : {20.0F, 30.0F}) {
        must(sketch.ui.find("dot").set(prop::x, x));
        sketch.frame();
    }
    CHECK(redrawn(white) == 1200);
}

} // namespace stage::test
