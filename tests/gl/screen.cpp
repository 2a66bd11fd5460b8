#include "gl/screen.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace stage::test {
namespace {

constexpr std::array channels{&Color::r, &Color::g, &Color::b, &Color::a};

} // namespace

Screen::Screen(int width, int height) : context(must(HeadlessGl::create())), layer(ui.add_scene().add_layer()) {
    ui.set_viewport(width, height);
    must(layer.set(prop::display, Display::free));
}

Node Screen::add(const Rect& rect, const Fill& background, Node parent, std::string_view type) const {
    const Node node = (parent ? parent : layer).add(type);
    must(node.set(prop::display, Display::free));
    must(node.set(prop::x, rect.x));
    must(node.set(prop::y, rect.y));
    must(node.set(prop::width, rect.width));
    must(node.set(prop::height, rect.height));
    must(node.set(prop::background, background));
    return node;
}

Node Screen::add_image(const Rect& rect, const Bitmap& bitmap) {
    const std::string name = fmt::format("image{}", ++images_);
    must(ui.add_image(name, bitmap));
    const Node node = add(rect, {}, {}, "image");
    must(node.set(prop::image, name));
    return node;
}

Bitmap Screen::picture(Color backdrop) {
    ui.update(0);
    must(renderer.draw_to_texture(ui.frame(), backdrop));
    return renderer.read_texture();
}

Bitmap drawn_afresh(const Frame& frame, Color backdrop) {
    GlRenderer renderer{HeadlessGl::get_proc_address};
    must(renderer.draw_to_texture(frame, backdrop));
    return renderer.read_texture();
}

std::string difference(const Bitmap& seen, const Bitmap& expected, int tolerance) {
    if (seen.width != expected.width || seen.height != expected.height)
        return fmt::format("the size is {}x{}, not {}x{}", seen.width, seen.height, expected.width, expected.height);
    std::string worst;
    for (int y = 0; y < seen.height; ++y) {
        for (int x = 0; x < seen.width; ++x) {
            for (const auto channel : channels) {
                const int error = std::abs(seen.at(x, y).*channel - expected.at(x, y).*channel);
                if (error <= tolerance) continue;
                tolerance = error;
                worst = fmt::format("({}, {}) is {}, not {}", x, y, seen.at(x, y).hex(), expected.at(x, y).hex());
            }
        }
    }
    return worst;
}

Bitmap reference(const Bitmap& like, const std::function<Color(Vec2)>& color_at, int samples) {
    const int count = samples * samples;
    const auto position = [samples](int pixel, int sample) {
        return static_cast<float>(pixel + (sample + 0.5) / samples);
    };
    Bitmap bitmap{like.width, like.height, {}};
    for (int y = 0; y < like.height; ++y) {
        for (int x = 0; x < like.width; ++x) {
            std::array<int, 4> sums = {};
            for (int i = 0; i < count; ++i) {
                const Color color = color_at({position(x, i % samples), position(y, i / samples)});
                for (std::size_t c = 0; c < 4; ++c) sums[c] += color.*channels[c];
            }
            Color& mean = bitmap.pixels.emplace_back();
            for (std::size_t c = 0; c < 4; ++c)
                mean.*channels[c] = static_cast<std::uint8_t>((sums[c] + count / 2) / count);
        }
    }
    return bitmap;
}

Color mixed(Color from, Color to, double share) {
    for (const auto channel : channels)
        from.*channel =
            static_cast<std::uint8_t>(std::lround(std::lerp(from.*channel, to.*channel, std::clamp(share, 0.0, 1.0))));
    return from;
}

bool in_rounded(Vec2 point, const Rect& box, const std::array<Vec2, 4>& radii) {
    if (!box.contains(point)) return false;
    const Vec2 near = point - box.position();
    const Vec2 far = box.size() - near;
    const std::array<Vec2, 4> depths{{near, {far.x, near.y}, far, {near.x, far.y}}};
    for (std::size_t i = 0; i < 4; ++i) {
        if (depths[i].x >= radii[i].x || depths[i].y >= radii[i].y) continue;
        if (std::hypot(1 - depths[i].x / radii[i].x, 1 - depths[i].y / radii[i].y) > 1) return false;
    }
    return true;
}

bool in_rounded(Vec2 point, const Rect& box, float radius) {
    const Vec2 both{radius, radius};
    return in_rounded(point, box, {both, both, both, both});
}

} // namespace stage::test
