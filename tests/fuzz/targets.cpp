// What each target does with an input, and where it starts from.

#include "targets.hpp"

#include "calls.hpp"
#include "rig.hpp"
#include "samples.hpp"
#include "script/script.hpp"
#include "script/state.hpp"

#include <stage/widgets/tilemap.hpp>
#include <stage/world.hpp>

#include <fmt/core.h>

#include <cmath>
#include <sstream>

namespace stage::fuzz {
namespace {

using Seeds = std::vector<std::string>;

Seeds split(std::string_view text, char separator) {
    Seeds parts;
    std::istringstream stream{std::string{text}};
    for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
    return parts;
}

Seeds lines_of(const char* file) {
    return split(sample_files().at(file), '\n');
}

/// Less the large ones, which are slow; the mutator still grafts their parts.
Seeds documents_with(std::string_view key) {
    Seeds seeds;
    for (const Json& document : sample_documents()) {
        if (std::string text = document.compact(); document.find(key) && text.size() < 4000) seeds.push_back(text);
    }
    return seeds;
}

/// Drawing costs more than all else, so one input in eight is drawn.
void visit(Rig& rig, std::string_view input) {
    const bool draws = input.size() % 8 == 0;
    rig.show();
    if (rig.is_crowded()) return;
    if (draws) rig.draw();
    rig.play();
    if (draws) rig.draw();
}

Scene open_seed(Rig& rig, const std::string& path) {
    return must(rig.ui.load(path), "a seed loads");
}

void run_scene(std::string_view input) {
    Rig rig{Rig::Types::all};
    rig.files->write("input.json", input);
    const Result<Scene> strict = rig.load("input.json");
    const Result<Scene> scene = strict ? strict : rig.load("input.json", {.lenient = true});
    if (!scene || rig.is_crowded()) return;
    if (strict) rig.save(*scene);
    World{*scene}.advice();
    visit(rig, input);
    scene->reload();
    rig.show();
}

void run_expression(std::string_view input) {
    Rig rig{Rig::Types::built_in};
    const Scene scene = open_seed(rig, "bound.json");
    rig.show();
    const std::string braced = fmt::format("{{{}}}", input);
    bool is_bound = static_cast<bool>(scene.find("plain").bind("text", input));
    if (scene.find("rich").bind("text", braced)) {
        is_bound = true;
        scene.find("entry").bind("text", braced);
        for (const char* key : {"width", "color", "visible", "padding", "rotation", "display", "font_size"})
            scene.find("plain").bind(key, input);
        scene.find("bag/0/name").bind("text", braced);
        scene.find("slot/count").bind("text", braced);
        scene.find("slot").bind("params.count", input);
        scene.find("other").bind("items", input);
    }
    if (!is_bound) return;
    rig.show();
    scene.find("entry").focus();
    rig.ui.text_input("1");
    rig.ui.data().set("player.hp", -0.5);
    rig.ui.data().set("selected", 1e18);
    rig.ui.data().erase("bag.0");
    rig.show();
}

void run_markup(std::string_view input) {
    Rig rig{Rig::Types::built_in};
    const Scene scene = open_seed(rig, "rich.json");
    for (const Node node : scene.layers().front().children()) node.set_text(input);
    scene.find("escaped").set_text(escape_markup(input));
    const Vec2 gap = scene.find("escaped").rect().size() - scene.find("plain").rect().size();
    require(std::abs(gap.x) < 0.5F && std::abs(gap.y) < 0.5F, "escaped text has the size of plain text");
    scene.add_strings("en", Json::Object{{"message", input}});
    scene.find("message").set(prop::text, localized("message", Json::Object{{"n", 2}, {"who", "[b]"}}));
    visit(rig, input);
}

/// The input is the four lists of tracks and then the lines of each child, with `;` between.
void run_grid(std::string_view input) {
    constexpr const char* lists[] = {"grid_template_columns", "grid_template_rows", "grid_auto_columns",
                                     "grid_auto_rows"};
    Rig rig{Rig::Types::built_in};
    const Scene scene = open_seed(rig, "grid.json");
    const Node grid = scene.find("grid");
    const std::vector<Node> children = grid.children();
    const Seeds parts = split(input, ';');
    for (std::size_t at = 0; at < parts.size(); ++at) {
        if (at < std::size(lists)) {
            grid.set_json(lists[at], parts[at]);
        } else {
            children[at / 2 % children.size()].set_json(at % 2 ? "grid_row" : "grid_column", parts[at]);
        }
    }
    rig.show();
    grid.set(prop::width, 150);
    grid.set(prop::height, percent(100));
    grid.set_json("grid_auto_flow", "column");
    rig.play();
}

void run_script(std::string_view input) {
    Result<Json> json = Json::parse(input);
    if (!json) return;
    Rig rig{Rig::Types::all};
    Json::Array events;
    open_seed(rig, "controls_scene.json");
    app::on_reported_events(rig.ui, [&](Json event) { events.push_back(std::move(event)); });
    rig.ui.update(0);
    app::run_script(rig.ui, app::JsonFile{"input.json", std::string{input}, *std::move(json)});
    rig.show();
    must(Json::parse(app::state_of(rig.ui, events).compact()), "a dump is JSON");
}

/// The input is an export or, if it names a `file`, an entry of `sheets`.
void run_sheet(std::string_view input) {
    Rig rig{Rig::Types::built_in};
    rig.files->write("input.json", input);
    const Scene scene = rig.ui.add_scene();
    const Result<Json> entry = Json::parse(input);
    if (!scene.set_sheet("art", entry && entry->find("file") ? *entry : Json::Object{{"file", "input.json"}})) return;
    const SheetInfo sheet = must(scene.sheet("art"), "a sheet is listed");
    const Node layer = scene.add_layer();
    const auto add = [&](Property<String> property, const String& name) {
        if (rig.ui.stats().nodes > 16) return;
        const Node node = layer.add("image");
        node.set(property, name);
        node.set_json("hit_mask", "image");
        node.set_json("on_click", "poke");
    };
    add(prop::sequence, "art");
    for (const std::string& name : scene.sequence_names()) {
        for (const double seconds : {0.0, 0.25, 1e9}) (void)scene.frame_at(name, seconds);
        add(prop::sequence, name);
    }
    for (const SheetFrame& slice : sheet.slices) add(prop::image, slice.image);
    for (const SheetFrame& frame : sheet.frames) add(prop::image, frame.image);
    if (scene.set_mask("hole", "art#0")) layer.first_child().set(prop::mask, "hole");
    visit(rig, input);
}

void run_map(std::string_view input) {
    Rig rig{Rig::Types::all};
    rig.files->write("input.json", input);
    const Node layer = rig.ui.add_scene().add_layer();
    layer.set(prop::space, LayerSpace::world);
    const Node node = layer.add("tilemap");
    if (!node.set(prop::map, "input.json")) return;
    const std::shared_ptr<const TiledMap> map = TileMap{node}.map();
    for (const TiledLayer& each : map->layers) {
        map->tile_at(each.name, TileMap{node}.tile_at({20, 20}));
        for (const TiledObject& object : each.objects) map->property(object, "health");
    }
    visit(rig, input);
    const View view = World{layer.scene()}.view();
    view.set_focus(map->bounds().center());
    view.set_zoom(0.5);
    if (!map->layers.empty()) node.set_json("map_layers", Json::Array{map->layers.back().name});
    rig.show(0.1);
}

/// Each run of three steps.
Seeds script_seeds() {
    const Json steps = must(Json::parse(sample_files().at("steps.json")), "a seed is JSON");
    Seeds seeds;
    for (std::size_t at = 2; at < steps.items().size(); ++at)
        seeds.push_back(Json{Json::Array{steps[at - 2], steps[at - 1], steps[at]}}.compact());
    return seeds;
}

Seeds sheet_seeds() {
    Seeds seeds = documents_with("frames");
    seeds.emplace_back(R"({"file": "a.png", "columns": 4, "rows": 2, "density": 2})");
    seeds.emplace_back(R"({"file": "a.png", "cell": [8, 6], "margin": 1, "spacing": 2})");
    seeds.emplace_back(R"({"file": "aseprite.json", "image": "a.png"})");
    return seeds;
}

constexpr Target all_targets[] = {
    {"scene", [] { return documents_with("stage"); }, run_scene},
    {"expression", [] { return lines_of("expressions.txt"); }, run_expression},
    {"markup", [] { return lines_of("markup.txt"); }, run_markup},
    {"grid", [] { return lines_of("tracks.txt"); }, run_grid},
    {"script", script_seeds, run_script},
    {"sheet", sheet_seeds, run_sheet},
    {"map", [] { return documents_with("tilesets"); }, run_map},
    {"calls", call_seeds, run_calls},
};

} // namespace

std::span<const Target> targets() {
    return all_targets;
}

} // namespace stage::fuzz
