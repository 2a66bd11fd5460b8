// The workloads of line art.

#include "line_art.hpp"

#include "imgui_inventory.hpp"
#include "must.hpp"
#include "screen.hpp"

#include <stage/vector.hpp>
#include <stage/vector/renderer.hpp>

#include <cmath>
#include <random>

namespace bench {
namespace {

using namespace stage;

constexpr std::size_t rock_count = 2000;
constexpr std::size_t rock_sides = 10;
constexpr float line_width = 1.5F;
constexpr Color line_color = rgb(0x9fd8ff);

struct Rock {
    std::array<Vec2, rock_sides> outline;
    Vec2 place;
    Vec2 velocity;
    float degrees = 0;
    float spin = 0;

    void step() {
        place = place + velocity;
        if (place.x < 0 || place.x > screen_width) velocity.x = -velocity.x;
        if (place.y < 0 || place.y > screen_height) velocity.y = -velocity.y;
        degrees += spin;
    }
};

std::vector<Rock> make_rocks() {
    std::mt19937 random{1};
    const auto between = [&](float low, float high) { return std::uniform_real_distribution{low, high}(random); };
    std::vector<Rock> rocks(rock_count);
    for (Rock& rock : rocks) {
        for (std::size_t i = 0; i < rock_sides; ++i)
            rock.outline[i] = Affine::rotation(360.0F * static_cast<float>(i) / rock_sides)(Vec2{between(10, 20), 0});
        rock.place = {between(0, screen_width), between(0, screen_height)};
        rock.velocity = {between(-2, 2), between(-2, 2)};
        rock.spin = between(-2, 2);
    }
    return rocks;
}

struct StageRocks {
    StageRocks() {
        ui.set_viewport(screen_width, screen_height);
        must(add_vector(ui));
        const Node layer = ui.add_scene().add_layer();
        must(layer.set(prop::space, LayerSpace::world));
        for (const Rock& rock : rocks) {
            nodes.push_back(layer.add("shape"));
            must(Shape{nodes.back()}.set_points(rock.outline));
            must(nodes.back().set(prop::stroke, line_color));
            must(nodes.back().set(prop::stroke_width, line_width));
        }
    }

    const Frame& step() {
        for (std::size_t i = 0; i < rock_count; ++i) {
            rocks[i].step();
            nodes[i].set_pose(rocks[i].place, rocks[i].degrees);
        }
        ui.update(1.0 / 60);
        return ui.frame();
    }

    Stage ui;
    std::vector<Rock> rocks = make_rocks();
    std::vector<Node> nodes;
};

struct ImGuiRocks {
    void step() {
        ImGui::NewFrame();
        ImDrawList& list = *ImGui::GetBackgroundDrawList();
        std::array<ImVec2, rock_sides> points;
        for (Rock& rock : rocks) {
            rock.step();
            const Affine pose = Affine::translation(rock.place) * Affine::rotation(rock.degrees);
            for (std::size_t i = 0; i < rock_sides; ++i) {
                const Vec2 point = pose(rock.outline[i]);
                points[i] = {point.x, point.y};
            }
            list.AddPolyline(points.data(), rock_sides, ImGuiInventory::packed(line_color), ImDrawFlags_Closed,
                             line_width);
        }
        ImGui::Render();
    }

    /// For its context and its GL.
    ImGuiInventory imgui;
    std::vector<Rock> rocks = make_rocks();
};

} // namespace

Outcome run_lines(const std::string& shots) {
    const Screen screen;
    StageRocks ours;
    ImGuiRocks theirs;
    GlRenderer renderer{HeadlessGl::get_proc_address};
    const VectorRenderer lines{renderer, HeadlessGl::get_proc_address};
    const Step draw_ours = [&](int) {
        screen.clear();
        must(renderer.draw(ours.step()));
    };
    const Step draw_theirs = [&](int) {
        screen.clear();
        theirs.step();
        theirs.imgui.draw();
    };
    Outcome outcome = screen.race_frames(draw_ours, draw_theirs, Target::Kind::times_imgui);
    must(lines.status());

    ours.rocks = theirs.rocks;
    const std::uint64_t calls = lines.stats().draw_calls;
    for (const auto& [side, draw] : {std::pair{"-stage.png", draw_ours}, {"-imgui.png", draw_theirs}}) {
        draw(0);
        if (!shots.empty()) must(DiskFiles{}.write(shots + side, must(screen.read().encode_png())));
    }
    outcome.draw_calls = lines.stats().draw_calls - calls;
    return outcome;
}

Outcome run_lines_cpu(const std::string& /*shots*/) {
    StageRocks ours;
    ImGuiRocks theirs;
    const std::vector<Timing> timings =
        race({{[&](int) { ours.step(); }}, {[&](int) { theirs.step(); }}}, Clock::thread_cpu);
    return {timings[0], timings[1], ours.ui.stats().draw_calls};
}

Outcome run_particles(const std::string& /*shots*/) {
    constexpr float live = 100'000;
    constexpr float seconds = 2;
    Stage ui;
    ui.set_viewport(screen_width, screen_height);
    must(add_vector(ui));
    const Node fountain = must(ui.add_scene().add_layer().add_json(Json::Object{{"type", "emitter"},
                                                                                {"rate", live / seconds},
                                                                                {"particle_life", seconds},
                                                                                {"gravity", 90},
                                                                                {"shrink", 0.2},
                                                                                {"colors", "rainbow"}}));
    const Step step = [&](int) {
        ui.update(1.0 / 60);
        ui.frame();
    };
    for (int frame = 0; frame < 180; ++frame) step(frame);
    if (static_cast<float>(Emitter{fountain}.size()) < 0.99F * live)
        throw std::runtime_error{"too few particles are alive"};
    ImGuiInventory imgui;
    const std::vector<Timing> timings = race({{step}, {[&](int) { imgui.finish_frame(); }}}, Clock::thread_cpu);
    return {timings[0], timings[1], ui.stats().draw_calls};
}

} // namespace bench
