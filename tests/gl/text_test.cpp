#include "gl/screen.hpp"

#include <cmath>

using namespace stage;
using namespace stage::test;

namespace {

/// The sum of a channel along a row, in whole pixels.
double row_sum(const Bitmap& picture, int y, std::uint8_t Color::* channel) {
    double sum = 0;
    for (int x = 0; x < picture.width; ++x) sum += picture.pixels[y * picture.width + x].*channel / 255.0;
    return sum;
}

} // namespace

TEST_CASE("an outline is as thick as asked, and a blur neither adds ink nor loses it") {
    Screen screen;
    const Node label = screen.add({40, 10, 50, 80}, {}, {}, "label");
    must(label.set_text("I"));
    must(label.set(prop::font_size, 60));
    must(label.set(prop::color, red));
    const double stem = row_sum(screen.picture(), 46, &Color::r);

    must(label.set(prop::text_outline_color, green));
    for (const float width : {0.5F, 2.0F, 7.0F}) {
        must(label.set(prop::text_outline_width, width));
        CHECK(std::abs(row_sum(screen.picture(), 46, &Color::g) - 2 * width) < 0.5);
    }
    must(label.set(prop::color, Color{}));
    CHECK(std::abs(row_sum(screen.picture(), 46, &Color::g) - 14) < 0.1);

    must(label.set(prop::text_outline_width, 0));
    must(label.set(prop::text_shadow, Shadow{.x = 10, .blur = 8, .color = blue}));
    CHECK(std::abs(row_sum(screen.picture(), 46, &Color::b) - stem) < 0.1);
}

TEST_CASE("an emoji has its own colours") {
    Screen screen;
    const Node label = screen.add({0, 0, 100, 100}, {}, {}, "label");
    must(label.set_text("🟥"));
    must(label.set(prop::font_size, 60));
    must(label.set(prop::color, blue));
    const Color middle = screen.picture().pixels[40 * 100 + 40];
    CHECK(middle.r > 200);
    CHECK(middle.b < 100);
}
