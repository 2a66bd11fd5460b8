#include "gl/screen.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

using namespace stage;
using namespace stage::test;

namespace {

/// Every texel differs from its neighbors.
Bitmap pattern(int width, int height) {
    Bitmap bitmap{width, height, {}};
    for (std::uint32_t i = 1; std::cmp_less_equal(i, width * height); ++i)
        bitmap.pixels.push_back(rgb(i * 0x9e3779b9U >> 8));
    return bitmap;
}

Color nearest(const Bitmap& bitmap, Vec2 texel) {
    return bitmap.at(static_cast<int>(texel.x) % bitmap.width, static_cast<int>(texel.y) % bitmap.height);
}

Color bilinear(const Bitmap& bitmap, Vec2 texel, bool wraps) {
    const auto fit = [wraps](float index, int size) {
        const int whole = static_cast<int>(index);
        return wraps ? (whole + size) % size : std::clamp(whole, 0, size - 1);
    };
    const float x = std::floor(texel.x - 0.5F);
    const float y = std::floor(texel.y - 0.5F);
    const auto along = [&](float row) {
        return mixed(bitmap.at(fit(x, bitmap.width), fit(row, bitmap.height)),
                     bitmap.at(fit(x + 1, bitmap.width), fit(row, bitmap.height)), texel.x - 0.5F - x);
    };
    return mixed(along(y), along(y + 1), texel.y - 0.5F - y);
}

} // namespace

TEST_CASE("an image is filtered over its box") {
    Screen screen{60, 60};
    const Bitmap image = pattern(6, 4);
    const Node node = screen.add_image({0, 0, 60, 60}, image);
    const auto check = [&](int tolerance, const std::function<Color(Vec2)>& expected) {
        const Bitmap seen = screen.picture();
        return difference(seen, reference(seen, expected), tolerance);
    };

    CHECK(check(2, [&](Vec2 p) { return bilinear(image, {p.x / 10, p.y / 15}, false); }) == "");
    must(node.set(prop::fit, Fit::cover));
    CHECK(check(2, [&](Vec2 p) { return bilinear(image, {p.x / 15 + 1, p.y / 15}, false); }) == "");
    must(node.set(prop::filter, Filter::nearest));
    CHECK(check(0, [&](Vec2 p) { return nearest(image, {p.x / 15 + 1, p.y / 15}); }) == "");
    must(node.set(prop::fit, Fit::contain));
    CHECK(check(0, [&](Vec2 p) { return p.y > 10 && p.y < 50 ? nearest(image, {p.x / 10, p.y / 10 - 1}) : black; }) ==
          "");
    must(node.set(prop::fit, Fit::tile));
    CHECK(check(0, [&](Vec2 p) { return nearest(image, p); }) == "");
    must(node.set(prop::filter, Filter::linear));
    CHECK(check(0, [&](Vec2 p) { return nearest(image, p); }) == "");
    screen.ui.set_scale(2.5F);
    CHECK(check(2, [&](Vec2 p) { return bilinear(image, p / 2.5F, true); }) == "");
}

TEST_CASE("an image at its own size is copied exactly, also mirrored and between pixels") {
    Screen screen{40, 10};
    const Bitmap image = pattern(13, 10);
    screen.add_image({0.4F, 0, 13, 10}, image);
    must(screen.add_image({40, 0, 13, 10}, image).set(prop::scale_x, -1));
    const Bitmap seen = screen.picture();
    const auto expected = [&](Vec2 p) {
        return p.x < 13 || p.x > 27 ? nearest(image, {std::min(p.x, 40 - p.x), p.y}) : black;
    };
    CHECK(difference(seen, reference(seen, expected)) == "");
}

TEST_CASE("a nine-slice stretches only its middle") {
    Screen screen{30, 20};
    const Bitmap image = pattern(5, 5);
    must(screen.add_image({0, 0, 30, 20}, image).set(prop::slice, 2));
    const auto source = [](float at, float side) { return at < 2 ? at : std::max(2.0F, 5 - (side - at)); };
    const Bitmap seen = screen.picture();
    CHECK(difference(
              seen, reference(seen, [&](Vec2 p) { return nearest(image, {source(p.x, 30), source(p.y, 20)}); })) == "");
}

TEST_CASE("an image is cut to its radius") {
    Screen screen;
    must(screen.add_image({10, 10, 80, 60}, solid_bitmap(3, 3, green)).set(prop::radius, 25));
    const Bitmap seen = screen.picture();
    CHECK(
        difference(
            seen,
            reference(seen, [](Vec2 p) { return in_rounded(p, {10, 10, 80, 60}, 25) ? green : black; }, 8), 20) == "");
}

TEST_CASE("a magnified atlas sprite at a fractional position shows no texel of its neighbors") {
    Screen screen;
    for (int i = 0; i < 40; ++i) screen.add_image({-50, -50, 4, 4}, solid_bitmap(4, 4, red));
    const Node sprite = screen.add_image({40.3F, 10.7F, 51.2F, 47.9F}, solid_bitmap(4, 4, green));
    for (int i = 0; i < 40; ++i) screen.add_image({-50, -50, 4, 4}, solid_bitmap(4, 4, red));

    for (const Fit fit : {Fit::fill, Fit::cover, Fit::tile}) {
        for (const Filter filter : {Filter::linear, Filter::nearest}) {
            for (const float turn : {0.0F, 33.0F}) {
                must(sprite.set(prop::fit, fit));
                must(sprite.set(prop::filter, filter));
                must(sprite.set(prop::rotation, turn));
                const Bitmap seen = screen.picture();
                CHECK(seen.at(50, 40) == green);
                CHECK(std::ranges::max(seen.pixels, {}, &Color::r).r == 0);
            }
        }
    }
}

TEST_CASE("glyphs are their coverage times the text's color") {
    Screen screen;
    const Node label = screen.add({10.4F, 10.4F, 80, 60}, {}, {}, "label");
    must(label.set_text("A g"));
    must(label.set(prop::font_size, 32));
    must(label.set(prop::color, green));
    const Bitmap seen = screen.picture();

    Bitmap expected = solid_bitmap(100, 100, black);
    const Frame& frame = screen.ui.frame();
    int glyphs = 0;
    for (const Quad& quad : frame.quads) {
        if (quad.kind() != QuadKind::glyph) continue;
        ++glyphs;
        const Texture& page = frame.textures[quad.resource];
        const auto texels = quad.as<ImageDetail>();
        const Vec2 corner =
            frame.spaces[quad.space()].to_screen(quad.rect.position()) + Vec2{Space::snap_bias, Space::snap_bias};
        for (int y = 0; y < texels.height; ++y)
            for (int x = 0; x < texels.width; ++x)
                expected.pixels[(static_cast<int>(corner.y) + y) * 100 + static_cast<int>(corner.x) + x].g |=
                    page.pixels[(texels.y + y) * page.width + texels.x + x];
    }
    CHECK(glyphs == 2);
    CHECK(difference(seen, expected) == "");
}
