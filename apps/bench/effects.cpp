#include "effects.hpp"

#include "inventory.hpp"
#include "must.hpp"
#include "screen.hpp"

#include <stage/stage.hpp>
#include <stage/world.hpp>

#include <cmath>
#include <random>

namespace bench {
namespace {

using namespace stage;

/// A world whose floor fills the screen, with a renderer of its own.
class Room {
public:
    explicit Room(const Screen& screen) : screen_(screen), layer_(ui_.add_scene().add_layer()) {
        ui_.set_viewport(screen_width, screen_height);
        must(layer_.set(prop::space, LayerSpace::world));
        constexpr int side = 120;
        const Color pale = rgb(0xe0e0e0);
        const Color dark = rgb(0x909090);
        must(ui_.add_image("floor", {2, 2, {pale, dark, dark, pale}}));
        for (int y = 0; y < screen_height; y += side) {
            for (int x = 0; x < screen_width; x += side) {
                const Node tile = layer_.add("image");
                must(tile.set(prop::image, "floor"));
                must(tile.set(prop::filter, Filter::nearest));
                must(tile.set(prop::width, side));
                must(tile.set(prop::height, side));
                tile.set_pose({static_cast<float>(x), static_cast<float>(y)}, 0);
            }
        }
    }

    void add_lights(int count) {
        must(World{layer_.scene()}.set_lighting({.ambient = {0.1F, 0.1F, 0.15F}}));
        std::mt19937 random{1};
        const auto below = [&random](unsigned limit) { return static_cast<float>(random() % limit); };
        for (int i = 0; i < count; ++i) {
            const Node light = layer_.add("light");
            must(light.set(prop::range, 100 + below(201)));
            must(light.set(prop::color, rgb(random() & 0xffffff)));
            must(light.set(prop::power, 0.25F));
            movers_.push_back({light, {below(screen_width), below(screen_height)}});
        }
    }

    /// A thousand name plates, each with two parts that overlap, and so a group if it is faded.
    void add_plates(float opacity) {
        for (int i = 0; i < 1000; ++i) {
            const Node plate = layer_.add();
            must(plate.set(prop::background, rgb(0x283044)));
            must(plate.set(prop::radius, 4));
            must(plate.set(prop::padding, 2));
            must(plate.set(prop::opacity, opacity));
            must(plate.add("label").set_text(std::to_string(i * 37)));
            movers_.push_back({plate, {static_cast<float>(i * 137 % 1860), static_cast<float>(i * 61 % 1040)}});
        }
    }

    void blur(float radius) { must(layer_.set(prop::blur, radius)); }

    void draw(int frame) {
        float angle = static_cast<float>(frame) / 20;
        for (const auto& [mover, home] : movers_) {
            mover.set_pose(home + Vec2{std::cos(angle), std::sin(angle)} * 30, 0);
            angle += 1;
        }
        ui_.update(1.0 / 60);
        screen_.clear();
        const std::uint64_t before = renderer_.stats().draw_calls;
        must(renderer_.draw(ui_.frame()));
        draw_calls_ = renderer_.stats().draw_calls - before;
    }

    Outcome race_with(Room& peer, const std::string& shots) {
        Outcome outcome =
            screen_.race_frames([this](int frame) { draw(frame); }, [&peer](int frame) { peer.draw(frame); });
        outcome.draw_calls = draw_calls_;
        if (!shots.empty()) {
            draw(0);
            must(DiskFiles{}.write(shots + "-stage.png", must(screen_.read().encode_png())));
        }
        return outcome;
    }

private:
    const Screen& screen_;
    GlRenderer renderer_{HeadlessGl::get_proc_address};
    Stage ui_;
    Node layer_;
    std::vector<std::pair<Node, Vec2>> movers_;
    std::size_t draw_calls_ = 0;
};

} // namespace

Outcome run_lights(const std::string& shots) {
    const Screen screen;
    Room many{screen};
    Room few{screen};
    many.add_lights(256);
    few.add_lights(16);
    Outcome outcome = many.race_with(few, shots);
    if (!screen.is_software()) outcome.target = {Target::Kind::microseconds, 2000};
    return outcome;
}

Outcome run_faded_groups(const std::string& shots) {
    const Screen screen;
    Room faded{screen};
    Room solid{screen};
    faded.add_plates(0.6F);
    solid.add_plates(1);
    return faded.race_with(solid, shots);
}

Outcome run_blur(const std::string& shots, float radius) {
    const Screen screen;
    Room wide{screen};
    Room narrow{screen};
    wide.blur(radius);
    narrow.blur(4);
    return wide.race_with(narrow, shots);
}

} // namespace bench
