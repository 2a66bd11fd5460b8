// The workloads of the 2D world.

#include "sprites.hpp"

#include "imgui_inventory.hpp"
#include "must.hpp"
#include "screen.hpp"
#include "swarm.hpp"
#ifdef BENCH_SFML
#include "sfml_swarm.hpp"
#endif

#include <stage/widgets.hpp>
#include <stage/widgets/sprites.hpp>
#include <stage/widgets/tilemap.hpp>
#include <stage/world.hpp>

#include <cmath>

namespace bench {
namespace {

using namespace stage;

void save(const std::string& path, const Bitmap& picture) {
    must(DiskFiles{}.write(path, must(picture.encode_png())));
}

/// Files that are made here.
struct MadeFiles : Files {
    Result<std::string> read(const std::string& path, std::size_t /*max_bytes*/) override { return contents.at(path); }

    std::unordered_map<std::string, std::string> contents;
};

/// A stage with one world layer.
struct Playfield {
    Playfield() {
        ui.set_viewport(screen_width, screen_height);
        must(add_widgets(ui));
        must(ui.add_image("dart", make_dart()));
        layer = ui.add_scene().add_layer();
        must(layer.set(prop::space, LayerSpace::world));
        view = World{layer.scene()}.view();
    }

    Node add_dart(std::string_view type) const {
        const Node node = layer.add(type);
        must(node.set(prop::image, "dart"));
        must(node.set(prop::filter, Filter::nearest));
        return node;
    }

    /// One for each body of the swarm, turning about its center.
    std::vector<Node> add_darts() const {
        std::vector<Node> nodes(sprite_count);
        for (Node& node : nodes) {
            node = add_dart("image");
            node.set(prop::origin_x, percent(50));
            node.set(prop::origin_y, percent(50));
        }
        return nodes;
    }

    const Frame& finish_frame() {
        ui.update(1.0 / 60);
        return ui.frame();
    }

    Outcome race_against(const Step& ours, const Step& theirs) const {
        const std::vector<Timing> timings = race({{ours}, {theirs}}, Clock::thread_cpu);
        return {timings[0], timings[1], ui.stats().draw_calls};
    }

    Outcome race_yardstick(const Step& ours, const std::string& shots) {
        ImGuiInventory imgui;
        const Outcome outcome = race_against(ours, [&](int) { imgui.finish_frame(); });
        save_shot(shots);
        return outcome;
    }

    void save_shot(const std::string& shots) {
        if (shots.empty()) return;
        const Screen screen;
        screen.clear();
        must(GlRenderer{HeadlessGl::get_proc_address}.draw(ui.frame()));
        save(shots + "-stage.png", screen.read());
    }

    std::shared_ptr<MadeFiles> files = std::make_shared<MadeFiles>();
    Stage ui{files};
    Node layer;
    View view;
};

void pose(Swarm& swarm, const std::vector<Node>& nodes) {
    swarm.step([&](std::size_t index, Vec2 center, float degrees) { nodes[index].set_pose(center, degrees); });
}

/// The swarm in one bulk node.
struct BulkSwarm : Playfield {
    BulkSwarm() { must(darts.resize(sprite_count)); }

    const Frame& step() {
        swarm.step([sprites = darts.edit()](std::size_t index, Vec2 center, float degrees) {
            sprites[index].x = center.x;
            sprites[index].y = center.y;
            sprites[index].rotation = degrees;
        });
        return finish_frame();
    }

    Sprites darts{add_dart("sprites")};
    Swarm swarm;
};

#ifdef BENCH_SFML
struct BothSwarms {
    BothSwarms() { SfmlSwarm::set_up_gl(); }

    void draw_ours() {
        screen.clear();
        must(renderer.draw(ours.step()));
    }
    void draw_theirs() {
        screen.clear();
        theirs.step();
        theirs.draw();
    }

    Screen screen{Screen::Profile::compatibility};
    GlRenderer renderer{HeadlessGl::get_proc_address};
    BulkSwarm ours;
    SfmlSwarm theirs;
};

/// Each after one step, so that the pictures can be compared.
void save_both_swarms(const std::string& shots) {
    BothSwarms both;
    both.draw_ours();
    save(shots + "-stage.png", both.screen.read());
    both.draw_theirs();
    save(shots + "-sfml.png", both.screen.read());
}
#endif

/// From 0 to `reach` and back, by `speed` in each frame.
double to_and_fro(int frame, double speed, double reach) {
    return std::abs(std::remainder(frame * speed, 2 * reach));
}

/// A map whose one layer has a tile in each cell, from a collection of the inventory's icons.
std::string icon_map(int side, MadeFiles& files) {
    Json tiles;
    for (int id = 0; id < icon_count; ++id) {
        const std::string name = std::to_string(id) + ".png";
        files.contents[name] = must(make_icon(id).encode_png());
        tiles.array().emplace_back(Json::Object{{"id", id}, {"image", name}});
    }
    Json cells;
    std::mt19937 random{1};
    for (int i = 0; i < side * side; ++i) cells.array().emplace_back(1 + random() % icon_count);
    const Json layer = Json::Object{{"type", "tilelayer"}, {"width", side}, {"height", side}, {"data", cells}};
    return Json{Json::Object{{"width", side},
                             {"height", side},
                             {"tilewidth", icon_side},
                             {"tileheight", icon_side},
                             {"tilesets", Json::Array{Json::Object{{"firstgid", 1}, {"tiles", tiles}}}},
                             {"layers", Json::Array{layer}}}}
        .compact();
}

} // namespace

Outcome run_sprites_batch(const std::string& shots) {
    BulkSwarm field;
    const Step ours = [&](int) { field.step(); };
#ifdef BENCH_SFML
    SfmlSwarm sfml;
    const Outcome outcome = field.race_against(ours, [&](int) { sfml.step(); });
    if (!shots.empty()) save_both_swarms(shots);
    return outcome;
#else
    return field.race_yardstick(ours, shots);
#endif
}

#ifdef BENCH_SFML
Outcome run_sprites_frame(const std::string& shots) {
    if (!shots.empty()) save_both_swarms(shots);
    BothSwarms both;
    Outcome outcome = both.screen.race_frames([&](int) { both.draw_ours(); }, [&](int) { both.draw_theirs(); },
                                              Target::Kind::times_sfml);
    outcome.draw_calls = both.ours.ui.stats().draw_calls;
    return outcome;
}
#endif

Outcome run_sprites_nodes(const std::string& shots) {
    Playfield field;
    const std::vector<Node> nodes = field.add_darts();
    Swarm swarm;
    const Step step = [&](int) {
        pose(swarm, nodes);
        field.finish_frame();
    };
    step(0);
    return field.race_yardstick(step, shots);
}

Outcome run_sprites_pan(const std::string& shots) {
    Playfield field;
    Swarm swarm;
    pose(swarm, field.add_darts());
    field.finish_frame();
    const Step step = [&](int frame) {
        field.view.set_camera({to_and_fro(frame, 3, 600) - 300, to_and_fro(frame, 2, 300) - 150});
        if (!field.finish_frame().changed_quads.empty()) throw std::runtime_error{"moving the camera uploaded quads"};
    };
    return field.race_yardstick(step, shots);
}

Outcome run_tiles_pan(const std::string& shots) {
    constexpr int side = 1024;
    Playfield field;
    field.files->contents["map.json"] = icon_map(side, *field.files);
    must(field.layer.add("tilemap").set(prop::map, "map.json"));
    const Step step = [&](int frame) {
        constexpr double reach = side * icon_side - screen_width;
        field.view.set_camera({to_and_fro(frame, 3, reach), to_and_fro(frame, 2, reach)});
        field.finish_frame();
    };
    Outcome outcome = field.race_yardstick(step, shots);
    // Most frames bring in no tile, so a median would hide those that do.
    for (Timing* timing : {&outcome.stage, &outcome.peer}) timing->median = timing->mean;
    return outcome;
}

} // namespace bench
