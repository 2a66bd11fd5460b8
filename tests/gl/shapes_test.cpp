#include "gl/screen.hpp"

#include <cmath>
#include <numbers>

using namespace stage;
using namespace stage::test;

namespace {

/// A distance field is not quite an area, most of all at a sharp corner, and 8 by 8 samples are not quite one either.
constexpr int edge_tolerance = 40;

struct Bordered {
    Vec2 size;
    std::array<float, 4> radii;
    /// Top, right, bottom, left.
    std::array<float, 4> widths;

    Node add_to(const Screen& screen, Vec2 at, Node parent = {}) const {
        const Node node = screen.add({at.x, at.y, size.x, size.y}, blue, parent);
        must(node.set(prop::radius, {radii[0], radii[1], radii[2], radii[3]}));
        must(node.set(prop::border_width, {widths[0], widths[1], widths[2], widths[3]}));
        must(node.set(prop::border_color, red));
        return node;
    }
    /// As CSS defines the padding edge.
    Color at(Vec2 p) const {
        const auto [top, right, bottom, left] = widths;
        const auto corner = [this](int i, float x, float y) { return Vec2{radii[i] - x, radii[i] - y}; };
        if (!in_rounded(p, {0, 0, size.x, size.y},
                        {corner(0, 0, 0), corner(1, 0, 0), corner(2, 0, 0), corner(3, 0, 0)}))
            return black;
        const std::array inner{corner(0, left, top), corner(1, right, top), corner(2, right, bottom),
                               corner(3, left, bottom)};
        return in_rounded(p, {left, top, size.x - left - right, size.y - top - bottom}, inner) ? blue : red;
    }
};

/// The shape convolved with a Gaussian, row by row.
double blurred(Vec2 p, const Rect& box, float radius, double deviation) {
    const auto below = [&](double x) { return std::erf(x / deviation / std::numbers::sqrt2) / 2; };
    constexpr int rows = 120;
    const double height = box.height / rows;
    double sum = 0;
    for (int row = 0; row < rows; ++row) {
        const double y = (row + 0.5) * height;
        const double rise = std::max(radius - std::min(y, box.height - y), 0.0);
        const double inset = radius - std::sqrt(radius * radius - rise * rise);
        sum += (below(box.right() - inset - p.x) - below(box.x + inset - p.x)) *
               (below(box.y + y + height / 2 - p.y) - below(box.y + y - height / 2 - p.y));
    }
    return sum;
}

} // namespace

TEST_CASE("an upright box is snapped to pixels of its exact color, and never to none") {
    Screen screen;
    constexpr Color color = rgb(0x3b7dd8);
    screen.add({10.3F, 20.6F, 30.4F, 10.1F}, color);
    screen.add({60.1F, 10, 0.2F, 50}, color);
    const Bitmap seen = screen.picture();
    const auto expected = [&](Vec2 p) {
        return Rect{10, 21, 31, 10}.contains(p) || Rect{60, 10, 1, 50}.contains(p) ? color : black;
    };
    CHECK(difference(seen, reference(seen, expected)) == "");
}

TEST_CASE("a border is a whole number of pixels on every side at any scale") {
    Screen screen;
    screen.ui.set_scale(1.5F);
    Bordered{{41, 31}, {}, {1, 2, 0.25F, 3}}.add_to(screen, {3, 3});
    const Bitmap seen = screen.picture();
    const Bordered pixels{{61, 46}, {}, {1, 3, 1, 4}};
    CHECK(difference(seen, reference(seen, [&](Vec2 p) { return pixels.at(p - Vec2{5, 5}); })) == "");
}

TEST_CASE("radii and borders keep their shape under any transform") {
    const Bordered shapes[] = {
        {{40, 30}, {8, 8, 8, 8}, {2, 2, 2, 2}},    {{40, 30}, {15, 0, 4, 10}, {4, 4, 4, 4}},
        {{40, 30}, {12, 12, 6, 14}, {2, 8, 0, 4}}, {{40, 40}, {36, 0, 36, 4}, {2, 2, 2, 2}},
        {{30, 30}, {15, 15, 15, 15}, {}},
    };
    struct Pose {
        float outer_turn;
        Vec2 scale;
        float inner_turn;
    };
    const Pose poses[] = {{0, {1, 1}, 0},  {0, {1, 1}, 30},        {0, {2, 0.5F}, 0},
                          {0, {-1, 2}, 0}, {200, {1.3F, 1.3F}, 0}, {15, {1.5F, -1}, 20}};
    Screen screen{180, 180};
    for (const Bordered& shape : shapes) {
        for (const Pose& pose : poses) {
            const Node parent = screen.add({90, 90, 10, 10});
            must(parent.set(prop::rotation, pose.outer_turn));
            must(parent.set(prop::scale_x, pose.scale.x));
            must(parent.set(prop::scale_y, pose.scale.y));
            must(shape.add_to(screen, {}, parent).set(prop::rotation, pose.inner_turn));
            const Affine to_screen = Affine::translation({90, 90}) * Affine::rotation(pose.outer_turn) *
                                     Affine::scaling(pose.scale) * Affine::rotation(pose.inner_turn);
            const Affine to_shape = *to_screen.inverse();
            const Bitmap seen = screen.picture();
            INFO("shape ", &shape - shapes, ", pose ", &pose - poses);
            CHECK(difference(seen,
                             reference(seen, [&](Vec2 p) { return shape.at(to_shape(p)); }, 8), edge_tolerance) == "");
            parent.remove();
        }
    }
}

TEST_CASE("a turned hairline has the ink of its area") {
    Screen screen;
    must(screen.add({10, 10, 80, 0.25F}, white).set(prop::rotation, 37));
    double ink = 0;
    for (const Color pixel : screen.picture().pixels) ink += pixel.r / 255.0;
    CHECK(ink == doctest::Approx(20).epsilon(0.03));
}

TEST_CASE("translucent colors blend as written, and leave their alpha in the target") {
    Screen screen;
    const Node box = screen.add({0, 0, 40, 40}, blue);
    must(box.set(prop::border_width, 10));
    must(box.set(prop::border_color, rgba(0xff000033)));
    screen.add({50, 0, 30, 10}, rgba(0xffffff33));
    screen.add({60, 0, 30, 10}, rgba(0xffffff33));
    const Node faded = screen.add({0, 50, 20, 20});
    must(faded.set(prop::opacity, 0.6F));
    must(faded.set(prop::tint, rgb(0xff00ff)));
    screen.add({0, 0, 20, 20}, white, faded);

    const Bitmap seen = screen.picture(Color{});
    CHECK(seen.at(5, 5) == rgb(0x3300cc));
    CHECK(seen.at(55, 5) == rgba(0xffffff33));
    CHECK(seen.at(65, 5) == rgba(0xffffff5c)); // 1 - 0.8 * 0.8
    CHECK(seen.at(5, 55) == rgba(0xff00ff99));
    CHECK(seen.at(95, 95) == Color{});
}

TEST_CASE("an outline follows the radius at its offset") {
    Screen screen;
    const Node box = screen.add({30, 30, 40, 40});
    must(box.set(prop::radius, 10));
    must(box.set(prop::outline_color, green));
    must(box.set(prop::outline_offset, 4));
    const Bitmap seen = screen.picture();
    const auto ring = [](Vec2 p) {
        return in_rounded(p, {24, 24, 52, 52}, 16) && !in_rounded(p, {26, 26, 48, 48}, 14) ? green : black;
    };
    CHECK(difference(seen, reference(seen, ring, 8), edge_tolerance / 2) == "");
}

TEST_CASE("gradients run as in CSS") {
    Screen screen{200, 100};
    const Node box = screen.add({0, 0, 200, 100});
    const auto check = [&](const Gradient& gradient, const std::function<Color(Vec2)>& expected) {
        must(box.set(prop::background, gradient));
        const Bitmap seen = screen.picture();
        return difference(seen, reference(seen, expected), 1);
    };

    for (const float angle : {0.0F, 90.0F, 180.0F, 33.0F, 250.0F}) {
        const double sine = std::sin(angle * std::numbers::pi / 180);
        const double cosine = std::cos(angle * std::numbers::pi / 180);
        const double length = std::abs(200 * sine) + std::abs(100 * cosine);
        CHECK(check({.stops = {{red, 0}, {blue, 1}}, .angle = angle}, [&](Vec2 p) {
                  return mixed(red, blue, 0.5 + ((p.x - 100) * sine - (p.y - 50) * cosine) / length);
              }) == "");
    }
    CHECK(
        check({.shape = Gradient::Shape::radial, .stops = {{white, 0}, {green, 1}}, .center_x = 0.25F, .radius = 0.2F},
              [](Vec2 p) { return mixed(white, green, std::hypot((p.x - 50) / 40, (p.y - 50) / 20)); }) == "");
    // Colors are premultiplied before they are mixed, so nothing shows of a transparent stop's.
    CHECK(check({.stops = {{red, 0.25F}, {rgba(0x00ff0000), 0.75F}}, .angle = 90},
                [](Vec2 p) { return mixed(red, black, (p.x - 50) / 100); }) == "");

    Gradient stripes{.stops = {}, .angle = 90};
    for (int edge = 1; edge <= 8; ++edge)
        for (const int stripe : {edge - 1, edge})
            stripes.stops.push_back({stripe % 2 ? white : blue, static_cast<float>(edge) / 10});
    CHECK(check(stripes, [](Vec2 p) { return p.x < 160 && static_cast<int>(p.x) / 20 % 2 ? white : blue; }) == "");
}

TEST_CASE("a gentle gradient has no bands") {
    Screen screen{200, 100};
    screen.add({0, 0, 200, 100}, Gradient{.stops = {{rgb(0x202020), 0}, {rgb(0x242424), 1}}, .angle = 90});
    const Bitmap seen = screen.picture();
    for (int x = 0; x < 200; x += 7) {
        double sum = 0;
        for (int y = 0; y < 100; ++y) sum += seen.at(x, y).r;
        CHECK(std::abs(sum / 100 - (0x20 + 4 * (x + 0.5) / 200)) < 0.1);
    }
}

TEST_CASE("a shadow is the Gaussian of its spread box, and does not fall under the box") {
    Screen screen;
    constexpr Rect rect{30, 34, 40, 30};
    const Node box = screen.add(rect);
    struct Case {
        float radius;
        Shadow shadow;
    };
    for (const auto& [radius, shadow] : {Case{0, {0, 0, 12, 0, white}}, Case{10, {5, -8, 8, 4, white}},
                                         Case{15, {12, 12, 3, 0, white}}, Case{15, {0, 20, 30, -3, white}}}) {
        must(box.set(prop::radius, radius));
        must(box.set(prop::shadow, shadow));
        Bitmap seen = screen.picture();
        const Rect cast = rect.moved({shadow.x, shadow.y}).grown(shadow.spread);
        Bitmap expected = seen;
        for (int i = 0; i < 100 * 100; ++i) {
            const Vec2 p{static_cast<float>(i % 100) + 0.5F, std::floor(static_cast<float>(i) / 100) + 0.5F};
            if (in_rounded(p, rect.grown(-0.5F), radius - 0.5F))
                expected.pixels[i] = black;
            else if (!in_rounded(p, rect.grown(0.5F), radius + 0.5F))
                expected.pixels[i] = mixed(black, white, blurred(p, cast, radius + shadow.spread, shadow.blur / 2));
        }
        INFO("blur ", shadow.blur);
        CHECK(difference(seen, expected, 3) == "");
    }

    must(box.set(prop::radius, 0));
    must(box.set(prop::shadow, {4, 6, 0, 1, white}));
    const Bitmap seen = screen.picture();
    CHECK(difference(seen, reference(seen, [&](Vec2 p) {
                         return Rect{33, 39, 42, 32}.contains(p) && !rect.contains(p) ? white : black;
                     })) == "");
}

TEST_CASE("a clipping child half out of a clipping parent draws only in their overlap") {
    Screen screen;
    const Node parent = screen.add({30, 20, 40, 40});
    const Node child = screen.add({20, 20, 40, 40}, {}, parent);
    must(screen.add({20, -100, 200, 200}, white, child).set(prop::rotation, 45));
    for (const Node node : {parent, child}) must(node.set(prop::overflow, Overflow::hidden));

    for (const float turn : {0.0F, 25.0F}) {
        must(parent.set(prop::rotation, turn));
        const Affine to_parent = Affine::rotation(-turn) * Affine::translation({-30, -20});
        const Bitmap seen = screen.picture();
        const auto overlap = [&](Vec2 p) { return Rect{20, 20, 20, 20}.contains(to_parent(p)) ? white : black; };
        CHECK(difference(seen, reference(seen, overlap, 8), turn == 0 ? 0 : edge_tolerance) == "");
        CHECK(screen.ui.stats().draw_calls == 1);
    }
}

TEST_CASE("rounded clips chain to any depth in one draw call") {
    Screen screen;
    // Seven discs whose centers lie around (50, 50); each cuts some off the others.
    std::vector<Rect> discs;
    Node parent;
    for (int i = 0; i < 7; ++i) {
        const Vec2 away = Affine::rotation(static_cast<float>(i) * 360 / 7)(Vec2{16, 0});
        const Rect disc{10 + std::round(away.x), 10 + std::round(away.y), 80, 80};
        parent = screen.add(discs.empty() ? disc : disc.moved(discs.back().position() * -1), {}, parent);
        must(parent.set(prop::radius, 40));
        must(parent.set(prop::overflow, Overflow::hidden));
        discs.push_back(disc);
    }
    screen.add({-50, -50, 200, 200}, white, parent);

    const Bitmap seen = screen.picture();
    const auto in_all = [&](Vec2 p) {
        for (const Rect& disc : discs)
            if (!in_rounded(p, disc, 40)) return black;
        return white;
    };
    // Where two edges cross, their coverages multiply.
    CHECK(difference(seen, reference(seen, in_all, 8), 64) == "");
    CHECK(screen.renderer.stats().draw_calls == 1);
}

TEST_CASE("a faded box does not show its fill through its border") {
    Screen screen;
    const Node box = screen.add({0, 0, 50, 50}, red);
    box.set(prop::border_width, 10);
    box.set(prop::border_color, blue);
    box.set(prop::opacity, 0.2F);
    CHECK(screen.picture().at(5, 25) == rgb(0x000033));
}
