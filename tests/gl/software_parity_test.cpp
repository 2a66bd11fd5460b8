#include "gl/random_edits.hpp"
#include "gl/screen.hpp"

#include <stage/software_renderer.hpp>
#include <stage/view3d.hpp>
#include <stage/widgets.hpp>
#include <stage/world.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

namespace stage::test {
namespace {

// The tolerance that docs/software.md states. A pixel whose center lies on a hard edge, or between two texels that are
// not filtered, may go either way; those are the strays.
constexpr int tolerance = 3;
/// Each renderer's blur is within 3 of the Gaussian.
constexpr int blurred_tolerance = 6;
constexpr std::size_t pixels_per_stray = 500;

/// Empty if the two renderers agree on the stage's frame.
std::string disagreement(Stage& ui, GlRenderer& gl) {
    ui.update(0);
    const Frame& frame = ui.frame();
    constexpr Color backdrop = rgb(0x203040);
    must(gl.draw_to_texture(frame, backdrop));
    const Bitmap expected = gl.read_texture();
    SoftwareRenderer software;
    const Bitmap seen = must(software.draw_to_bitmap(frame, backdrop));
    CHECK(software.not_drawn().empty());

    const bool blurs = std::ranges::any_of(frame.effects, [](const Effects& one) { return one.blur > 0 || one.post; });
    std::size_t strays = 0;
    for (std::size_t i = 0; i < seen.pixels.size(); ++i) {
        const Color a = seen.pixels[i];
        const Color b = expected.pixels[i];
        strays += std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b), std::abs(a.a - b.a)}) >
                  (blurs ? blurred_tolerance : tolerance);
    }
    if (strays * pixels_per_stray <= seen.pixels.size()) return {};
    return fmt::format("{} pixels differ; in software, {}", strays, difference(seen, expected));
}

unsigned runs(unsigned usual) {
    const char* longer = std::getenv("STAGE_RANDOM_RUNS");
    return longer ? std::stoul(longer) : usual;
}

/// The values that each key may take.
constexpr const char* choices = R"({
    "scene": {"masks": [{"holes": "holes"}], "views": [[{}], [{"camera": [-9, 4]}],
        [{"camera": [-20.3, 10.6], "zoom": 1.3, "snap": false}], [{"focus": [90, 70], "zoom": 2}],
        [{"rect": [0, 0, "50%", "100%"], "background": "#402010"}, {"rect": ["50%", 0, "50%", "100%"], "camera": [77, 9]}],
        [{"camera": [5, 5]}, {"rect": [150, 10, 80, 60], "zoom": 0.31, "background": "#00000080", "lit": false}]]},
    "lighting": {"ambient": [0.3, "#6070a0", 0.7], "mode": ["pixel", "sprite"], "hdr": [true, false],
        "exposure": [0.7, 1.5], "bloom": [0, 1], "bloom_threshold": [0.5], "bloom_radius": [5, 60],
        "tone_map": ["none", "reinhard", "aces"]},
    "layer": {"parallax": [0.5, 1.25], "fog_color": ["teal"], "fog_density": [0.3], "blur": [0, 0, 3, 30], "sort": ["depth", "y"],
        "cue_haze": [0.6], "cue_scale": [0.7], "cue_color": ["plum"], "opacity": [0.8, 1], "blend": ["add", "normal"]},
    "light": {"range": [30, 70, 150], "color": ["orange", "#40a0ff"], "power": [0.5, 2]},
    "node": {"rotation": [20, 90, 180, -135], "scale_x": [1.5, -1, 0.6], "scale_y": [1.5, -1], "depth": [20, 70],
        "radius": [6, "50%", [0, 12, 3, 20]], "border_width": [1, [0, 3, 5, 1]], "overflow": ["hidden"],
        "shadow": [{"x": 3, "y": 4, "blur": 8, "color": "#00ffffc0"}, {"spread": 3, "color": "white"}],
        "opacity": [0.5], "tint": ["#80ff80"], "blend": ["add", "multiply"], "backdrop_blur": [0, 4, 22],
        "emission": [0.5, 3], "hdr": ["on", "off"], "sway": [6], "sway_from": ["top", "none"], "filter": ["nearest"],
        "mask": ["holes"]},
    "panel": {"background": ["red", "#00ff0080", "#ddd", {"gradient": "linear", "angle": 40, "stops": ["blue", "#ffff0080"]},
                             {"gradient": "radial", "stops": ["white", "teal"]}]},
    "image": {"image": ["small", "large"], "fit": ["fill", "fill", "contain", "cover", "tile"]},
    "label": {"text": ["Wrap these words", "42"], "font_size": [11, 21]},
    "progress": {"value": [0.3, 0.8], "radial": [true]},
    "flock": {}
})";

/// Sprites, and images that are flipped and turned.
class Flock : public Behavior {
    void paint(Node /*node*/, Canvas& canvas) override {
        static constexpr Sprite sprites[] = {
            {6, 4.5F}, {20.3F, 9.1F, 30, 1.7F, rgba(0xffc080c0)}, {9.2F, 24.4F, 90, 2}, {33, 30, 0, 1.3F, white, 0, 1}};
        const String frames[] = {"small"};
        canvas.sprites(sprites, frames);
        canvas.image({40, 0, 24, 18}, ImagePaint{.name = "small", .flipped = true});
        canvas.image({40, 24, 12, 12}, ImagePaint{.name = "large", .part = {3, 5, 12, 12}, .rotation = 270});
    }
};

class RandomWorld {
public:
    explicit RandomWorld(unsigned seed) : random_(seed), choices_(must(Json::parse(choices))) {}

    Json scene() {
        Json::Array layers;
        for (const char* space : {"world", "world", "screen"}) {
            Json::Object layer = with("layer", 4, {{"space", space}, {"display", "free"}});
            Json::Array children = nodes(5, 2, 200);
            for (int i = 0; i < 2; ++i) children.emplace_back(with("light", 1, placed("light", 200)));
            layer.push_back({"children", std::move(children)});
            layers.emplace_back(std::move(layer));
        }
        return with("scene", 1, {{"stage", 1}, {"lighting", with("lighting", 2, {})}, {"layers", std::move(layers)}});
    }

private:
    /// Adds each key of a group with a chance of one in `rarity`.
    Json::Object with(const char* group, unsigned rarity, Json::Object object) {
        for (const Json::Member& choice : choices_[group].members()) {
            const auto values = choice.value.items();
            if (random_() % rarity == 0) object.push_back({choice.key, values[random_() % values.size()]});
        }
        return object;
    }
    double length(unsigned most) {
        const auto whole = static_cast<double>(random_() % most);
        return random_() % 2 == 0 ? whole : whole + 0.37;
    }
    Json::Object placed(const char* type, unsigned room) {
        return {{"type", type}, {"x", length(room)}, {"y", length(room * 2 / 3)}};
    }
    Json::Array nodes(unsigned count, int depth, unsigned room) {
        constexpr std::array types{"panel", "panel", "panel", "image", "image", "label", "progress", "flock"};
        Json::Array made;
        for (; count > 0; --count) {
            const char* type = types[random_() % types.size()];
            Json::Object node = with("node", 7, with(type, 1, placed(type, room)));
            node.insert(node.end(), {{"width", 12 + length(80)}, {"height", 12 + length(60)}});
            if (depth > 0 && type == std::string_view{"panel"})
                node.insert(node.end(), {{"display", "free"}, {"children", nodes(random_() % 3, depth - 1, 40)}});
            made.emplace_back(std::move(node));
        }
        return made;
    }

    std::mt19937 random_;
    const Json choices_;
};

} // namespace

TEST_CASE("software and GL agree through random edits, and a refresh is exactly a full redraw") {
    Screen screen;
    for (unsigned seed = 0; seed < runs(4); ++seed) {
        Stage ui;
        ui.set_viewport(240, 160);
        RandomEdits edits{ui, seed};
        SoftwareRenderer renderer;
        Bitmap kept;
        for (int round = 0; round < 60; ++round) {
            CAPTURE(seed);
            CAPTURE(round);
            edits.edit();
            ui.update(0);
            const Frame& frame = ui.frame();
            const Bitmap whole = must(SoftwareRenderer{}.draw_to_bitmap(frame, black));
            if (kept.width != whole.width || kept.height != whole.height)
                kept = solid_bitmap(whole.width, whole.height, red);
            must(renderer.refresh(frame, {kept.pixels.data(), kept.width, kept.height}, black));
            if (kept != whole) FAIL(difference(kept, whole));
            if (round % 10 == 0) CHECK(disagreement(ui, screen.renderer) == "");
        }
    }
}

TEST_CASE("software and GL agree on random worlds") {
    Screen screen{240, 160};
    Stage& ui = screen.ui;
    prepare_for_random_edits(ui);
    must(ui.add_image("holes", {3, 2, {white, {}, white, rgba(0xffffff60), white, {}}}));
    must(ui.add_type({.name = "flock", .make_behavior = [] { return std::make_unique<Flock>(); }}));
    for (unsigned seed = 0; seed < runs(12); ++seed) {
        CAPTURE(seed);
        const Scene scene = must(ui.load_text(RandomWorld{seed}.scene().compact()));
        ui.set_scale(seed % 4 == 3 ? 1.25F : 1);
        World{scene}.set_time(0.6 * seed);
        CHECK(disagreement(ui, screen.renderer) == "");
        scene.unload();
    }
}

TEST_CASE("software and GL agree on the samples") {
    Screen screen{960, 540};
    must(add_widgets(screen.ui));
    must(add_view3d(screen.ui));
    screen.ui.use_system_fonts(false);
    screen.ui.on_problem([](const Problem&) {});
    int shown = 0;
    for (const auto& file : std::filesystem::directory_iterator{STAGE_SOURCE_DIR "/assets/samples"}) {
        // Only GL draws line art.
        if (file.path().extension() != ".json" || file.path().stem() == "arcade") continue;
        INFO(file.path().string());
        const Scene scene = must(screen.ui.load(file.path().string()));
        // The same goes for 3D views.
        for (const char* id : {"turntable", "room"}) scene.find(id).remove();
        screen.ui.update(0);
        screen.ui.update(1);
        if (!scene.layers().empty()) {
            CHECK(disagreement(screen.ui, screen.renderer) == "");
            ++shown;
        }
        scene.unload();
    }
    CHECK(shown >= 6);
}

} // namespace stage::test
