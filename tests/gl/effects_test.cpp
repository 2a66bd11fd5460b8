#include "gl/game.hpp"

#include <stage/world.hpp>

#include <cmath>
#include <numeric>
#include <random>

using namespace stage;
using namespace stage::test;

namespace {

Node add_group(const Screen& screen, const Rect& rect, float opacity, Node parent = {}) {
    const Node group = screen.add(rect, {}, parent);
    must(group.set(prop::opacity, opacity));
    return group;
}

std::string difference_at(const Bitmap& seen, int x, int y, Color expected, int tolerance = 1) {
    return difference({1, 1, {seen.at(x, y)}}, {1, 1, {expected}}, tolerance);
}

/// The Gaussian itself, of an opaque picture's red channel inside `box`, clamped at its edges.
Bitmap blurred(Bitmap bitmap, const PixelRect& box, double deviation) {
    std::vector<double> levels;
    levels.reserve(bitmap.pixels.size());
    for (const Color color : bitmap.pixels) levels.push_back(color.r);
    const int reach = static_cast<int>(4 * deviation) + 1;
    std::vector<double> weights;
    for (int i = -reach; i <= reach; ++i) weights.push_back(std::exp(-i * i / (2 * deviation * deviation)));
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    for (const int down : {0, 1}) {
        const std::vector<double> source = levels;
        for (int y = box.y; y < box.y + box.height; ++y) {
            for (int x = box.x; x < box.x + box.width; ++x) {
                double sum = 0;
                for (int i = -reach; i <= reach; ++i) {
                    sum += weights[i + reach] *
                           source[std::clamp(y + i * down, box.y, box.y + box.height - 1) * bitmap.width +
                                  std::clamp(x + i * (1 - down), box.x, box.x + box.width - 1)];
                }
                levels[y * bitmap.width + x] = sum / total;
            }
        }
    }
    for (std::size_t i = 0; i < levels.size(); ++i)
        bitmap.pixels[i].r = static_cast<std::uint8_t>(std::lround(levels[i]));
    return bitmap;
}

} // namespace

TEST_CASE("a group fades as one picture, and groups nest") {
    Screen screen;
    const Node outer = add_group(screen, {10, 10, 20, 20}, 0.5F);
    screen.add({0, 0, 60, 40}, red, outer);
    const Node inner = add_group(screen, {20, 20, 10, 10}, 0.5F, outer);
    screen.add({0, 0, 60, 40}, green, inner);
    screen.add({30, 0, 30, 40}, blue, inner);
    const Bitmap seen = screen.picture(white);
    const auto expected = [](Vec2 p) {
        const Color under = Rect{10, 10, 60, 40}.contains(p) ? red : white;
        return mixed(white, Rect{30, 30, 60, 40}.contains(p) ? mixed(under, p.x < 60 ? green : blue, 0.5) : under, 0.5);
    };
    CHECK(difference(seen, reference(seen, expected), 1) == "");
}

TEST_CASE("a translucent image looks the same drawn directly and through a group") {
    Screen screen;
    const Node image = screen.add_image({10, 10, 70, 70}, {2, 2, {rgba(0xff000040), rgba(0x00ffffc0), {}, white}});
    must(image.set(prop::opacity, 0.6F));
    const Bitmap direct = screen.picture(rgb(0x4080c0));
    CHECK(screen.ui.frame().effects.empty());
    must(image.set(prop::opacity, 1));
    must(image.move_to(add_group(screen, {0, 0, 100, 100}, 0.6F)));
    CHECK(difference(screen.picture(rgb(0x4080c0)), direct, 2) == "");
    CHECK(screen.ui.frame().effects.size() == 1);
}

TEST_CASE("more groups than fit one page are each drawn in their place, and only damage is redrawn") {
    Game game;
    std::vector<Node> boxes;
    boxes.reserve(40);
    const auto place = [](int i) {
        return Rect{static_cast<float>(i * 37 % 70), static_cast<float>(i * 53 % 70), 25, 20};
    };
    const auto color = [](int i) { return rgb(static_cast<std::uint32_t>(i + 1) * 0x9e3779b9U >> 8); };
    for (int i = 0; i < 40; ++i) boxes.push_back(game.add({0, 0, 25, 20}, color(i), add_group(game, place(i), 0.75F)));
    const Bitmap seen = game.picture();
    const auto expected = [&](Vec2 p) {
        Color sum = black;
        for (int i = 0; i < 40; ++i) sum = place(i).contains(p) ? mixed(sum, color(i), 0.75) : sum;
        return sum;
    };
    CHECK(difference(seen, reference(seen, expected), 2) == "");

    must(boxes[3].set(prop::background, white));
    must(boxes[20].set(prop::background, white));
    CHECK(difference(game.picture(), drawn_afresh(game.ui.frame())) == "");
    game.gl.BindTexture(GL_TEXTURE_2D, game.renderer.texture());
    game.gl.TexSubImage2D(GL_TEXTURE_2D, 0, 99, 99, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &red);
    must(boxes[0].set(prop::background, white));
    CHECK(game.picture().at(99, 0) == red);
}

TEST_CASE("a subtree is seen through its mask, and masks nest") {
    Screen screen;
    const Scene scene = screen.layer.scene();
    must(scene.set_mask("across", 2, std::array<std::uint8_t, 2>{255, 0}));
    must(scene.set_mask("down", 1, std::array<std::uint8_t, 2>{0, 255}));
    const Node outer = screen.add({10, 10, 80, 80});
    must(outer.set(prop::mask, "across"));
    const Node inner = screen.add({-20, 0, 200, 40}, {}, outer);
    must(inner.set(prop::mask, "down"));
    screen.add({0, -50, 300, 300}, white, inner);
    const Bitmap seen = screen.picture();
    const auto expected = [](Vec2 p) {
        if (!Rect{10, 10, 80, 40}.contains(p)) return black;
        return mixed(black, white, std::clamp((70 - p.x) / 40, 0.0F, 1.0F) * std::clamp((p.y - 20) / 20, 0.0F, 1.0F));
    };
    CHECK(difference(seen, reference(seen, expected), 2) == "");
}

TEST_CASE("adding and multiplying follow their formulas, for a leaf and for a group") {
    Game game;
    Node node = game.add({0, 0, 50, 50}, rgba(0xff804080));
    SUBCASE("a leaf") {}
    SUBCASE("a group") {
        const Node group = game.add({0, 0, 50, 50});
        must(node.move_to(group));
        node = group;
    }
    must(node.set(prop::blend, Blend::add));
    CHECK(difference_at(game.picture(rgb(0x404040)), 9, 9, rgb(0xc08060)) == "");

    // Premultiplied, the source is (128, 64, 32) of 128, so it keeps (255, 191, 159) of what is under it.
    must(node.set(prop::blend, Blend::multiply));
    CHECK(difference_at(game.picture(rgb(0x808080)), 9, 9, {128, 96, 80, 255}) == "");
    CHECK(difference_at(game.picture({}), 9, 9, rgba(0xff804080), 2) == "");
    for (const auto draw : {&GlRenderer::draw, &GlRenderer::draw_cached}) {
        game.clear(0.8F);
        must((game.renderer.*draw)(game.ui.frame()));
        CHECK(difference_at(game.read(), 9, 9, {204, 153, 127, 255}) == "");
    }
    // Where nothing is under them, two that overlap multiply each other.
    must(game.add({0, 0, 50, 50}, rgb(0x00ff00)).set(prop::blend, Blend::multiply));
    CHECK(difference_at(game.picture({}), 9, 9, {0, 191, 0, 255}) == "");
}

TEST_CASE("a blur is within three levels of the Gaussian, clamped at its box, at any radius") {
    Screen screen{150, 110};
    // Noise, stripes that could alias, and lines on the box's very edges.
    std::mt19937 random{2};
    Bitmap sharp = reference(solid_bitmap(150, 110, {}), [&](Vec2 p) {
        if (p.x < 11 || p.y > 99) return red;
        if (p.y < 40) return static_cast<int>(p.x) % 9 < 4 ? red : black;
        return p.x > 90 || (p.x > 50 && random() % 2 == 0) ? black : red;
    });
    for (int y = 0; y < 110; ++y) sharp.pixels[y * 150 + 136] = red;
    screen.add_image({0, 0, 150, 110}, sharp);
    const Node glass = screen.add({10, 5, 127, 95});
    for (const float radius : {1.0F, 4.0F, 9.9F, 10.0F, 20.0F, 32.0F, 80.0F, 256.0F}) {
        CAPTURE(radius);
        must(glass.set(prop::backdrop_blur, radius));
        const auto calls = screen.renderer.stats().draw_calls;
        CHECK(difference(screen.picture(), blurred(sharp, {10, 5, 127, 95}, radius / 2), 3) == "");
        CHECK(screen.renderer.stats().draw_calls - calls <= 10);
    }
}

TEST_CASE("a uniform field stays exactly itself under a blur") {
    Screen screen;
    for (const float radius : {3.0F, 24.0F, 200.0F}) {
        must(screen.layer.set(prop::blur, radius));
        for (const Color color : {white, rgb(0x01fe80), rgb(0x7f81c3)})
            CHECK(difference(screen.picture(color), solid_bitmap(100, 100, color)) == "");
    }
}

TEST_CASE("a backdrop blur takes in the game's own pixels, inside its rounded box") {
    for (const int samples : {0, 4}) {
        for (const auto draw : {&GlRenderer::draw, &GlRenderer::draw_cached}) {
            Game game{samples};
            const Node glass = game.add({20, 10, 60, 60});
            must(glass.set(prop::backdrop_blur, 12));
            must(glass.set(prop::radius, 25));
            game.gl.Enable(GL_SCISSOR_TEST);
            game.gl.Scissor(0, 0, 26, 100);
            game.clear(1);
            game.gl.Disable(GL_SCISSOR_TEST);
            must((game.renderer.*draw)(game.ui.frame()));
            game.resolve();
            const Bitmap seen = game.read();
            CHECK(difference_at(seen, 31, 40, mixed(black, white, std::erfc(5.5 / 6 / std::sqrt(2.0)) / 2), 3) == "");
            CHECK(seen.at(25, 11) == white);
            CHECK(seen.at(26, 11) == black);
            CHECK(game.gl.GetError() == GL_NO_ERROR);
        }
    }
}

TEST_CASE("a game's shader reads the node's picture, its size, the time and its values") {
    Screen screen;
    const TempFolder folder;
    const char* glsl = "#version 330 core\r\nvec4 effect(vec2 uv) {\r\n"
                       "    vec4 color = content(vec2(1.0 - uv.x, uv.y));\r\n"
                       "    return color + vec4(0, values.y * time, size.x / 255.0, 1) * (1.0 - color.a);\r\n}";
    const Node node = screen.add({10, 20, 60, 40});
    screen.add({0, 0, 20, 10}, red, node);
    must(node.set(prop::shader, folder.write("mirror.glsl", glsl)));
    must(node.set(prop::shader_values, {0, 0.1F, 0, 0}));
    World{screen.layer.scene()}.set_time(2);
    const Bitmap seen = screen.picture();
    const auto expected = [](Vec2 p) {
        if (Rect{50, 20, 20, 10}.contains(p)) return red;
        return Rect{10, 20, 60, 40}.contains(p) ? Color{0, 51, 60, 255} : black;
    };
    CHECK(difference(seen, reference(seen, expected), 1) == "");
}

TEST_CASE("a shader that does not compile is named with its line, and the frame is drawn without it") {
    Game game;
    const TempFolder folder;
    const std::string broken =
        folder.write("broken.glsl", "vec4 effect(vec2 uv) {\n    vec4 color = content(uv);\n    return colour;\n}\n");
    const std::string empty = folder.write("empty.glsl", "// Nothing yet.\n");
    const Node node = game.add({0, 0, 50, 100}, red);
    game.add({50, 0, 50, 100}, green);
    must(node.set(prop::shader, broken));
    for (const auto draw : {&GlRenderer::draw, &GlRenderer::draw_cached}) {
        game.clear();
        const Result<> drawn = (game.renderer.*draw)(game.ui.frame());
        REQUIRE(!drawn);
        CHECK(drawn.error().text().starts_with(broken + ":3:"));
        CHECK(game.read().at(9, 9) == red);
        CHECK(game.read().at(90, 9) == green);
    }
    must(node.set(prop::shader, empty));
    CHECK(game.renderer.draw(game.ui.frame()).error().text().starts_with(empty + ": a shader must define"));
    CHECK(game.gl.GetError() == GL_NO_ERROR);
}

TEST_CASE("a game's texture is drawn the right way up, with no fringe, and keeps its parameters") {
    Game game;
    const std::array texels{red, rgba(0x00ff0000), rgba(0x0000ff80), rgba(0x0000ff80)};
    GLuint name = 0;
    game.gl.GenTextures(1, &name);
    game.gl.BindTexture(GL_TEXTURE_2D, name);
    game.gl.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 2, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels.data());
    must(game.ui.add_texture("own", {.name = name, .width = 2, .height = 2}));
    must(game.add({0, 0, 100, 100}, {}, {}, "image").set(prop::image, "own"));
    CHECK(difference_at(game.picture(), 50, 9, rgb(0x7d0000)) == "");
    CHECK(difference_at(game.picture(), 9, 90, rgb(0x000080)) == "");
    must(game.ui.add_texture("own", {.name = name, .width = 2, .height = 2, .bottom_up = true, .premultiplied = true}));
    CHECK(game.picture().at(9, 9) == blue);
    CHECK(game.picture().at(9, 90) == red);
    GLint filter = 0;
    game.gl.GetTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, &filter);
    CHECK(filter == GL_NEAREST_MIPMAP_LINEAR);

    game.gl.DeleteTextures(1, &name);
    CHECK(game.renderer.draw(game.ui.frame()).error().text().find("the game's texture") != std::string::npos);
    CHECK(game.gl.GetError() == GL_NO_ERROR);
}

TEST_CASE("the host's GL state neither spoils effects nor differs afterwards") {
    Game game;
    const Node ground = game.layer.scene().add_layer();
    must(ground.set(prop::space, LayerSpace::world));
    game.add({0, 0, 90, 90}, white, ground);
    must(ground.add("light").set(prop::range, 70));
    must(World{game.layer.scene()}.set_lighting({.ambient = {0.5F, 0.2F, 0.2F}, .hdr = true}));
    const Node glass = add_group(game, {20, 20, 75, 75}, 0.8F, game.layer.scene().add_layer());
    must(glass.set(prop::backdrop_blur, 16));
    must(game.add({0, 0, 30, 30}, green, glass).set(prop::blend, Blend::multiply));
    const Bitmap expected = game.picture();
    game.spoil_state();
    game.gl.ReadBuffer(GL_NONE);
    const auto before = game.state();
    {
        GlRenderer renderer{HeadlessGl::get_proc_address};
        must(renderer.draw(game.ui.frame()));
    }
    CHECK(game.state() == before);
    CHECK(game.gl.GetError() == GL_NO_ERROR);
    game.gl.ReadBuffer(GL_COLOR_ATTACHMENT0);
    CHECK(difference(game.read(), expected, 1) == "");
}
