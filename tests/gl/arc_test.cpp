#include "gl/screen.hpp"

#include <cmath>
#include <numbers>

namespace stage::test {
namespace {

struct Arc : Behavior {
    ArcPaint look;
    void paint(Node /*node*/, Canvas& canvas) override { canvas.arc(canvas.content(), look); }
};

} // namespace

TEST_CASE("an arc covers what is within half its thickness of its center line") {
    Screen screen;
    must(screen.ui.add_type({.name = "arc", .make_behavior = [] { return std::make_unique<Arc>(); }}));
    const Node node = screen.add({0, 10, 100, 80}, {}, {}, "arc");
    for (const ArcPaint look : {ArcPaint{red, 10, 0, 90}, {red, 6, 200, 300}, {red, 4, -45, 360}, {red, 20, 90, 1}}) {
        static_cast<Arc*>(node.behavior())->look = look;
        node.repaint();
        const float radius = 40 - look.thickness / 2;
        const auto color_at = [&](Vec2 p) {
            constexpr float degree = std::numbers::pi_v<float> / 180;
            const float along = std::fmod(std::atan2(p.x - 50, 50 - p.y) / degree - look.start + 720, 360.0F);
            const auto reaches = [&](float turn) {
                const float angle = (look.start + turn) * degree;
                return std::hypot(50 + radius * std::sin(angle) - p.x, 50 - radius * std::cos(angle) - p.y) <
                       look.thickness / 2;
            };
            return reaches(0) || reaches(std::min(along, look.sweep)) ? red : black;
        };
        const Bitmap seen = screen.picture();
        CHECK(difference(seen, reference(seen, color_at, 8), 40) == "");
    }
}

} // namespace stage::test
