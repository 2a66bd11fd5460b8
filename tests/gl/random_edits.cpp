#include "gl/random_edits.hpp"

#include "support/support.hpp"

#include <stage/widgets.hpp>
#include <stage/world.hpp>

namespace stage::test {
namespace {

// No state moves a box, so that what is hovered does not depend on what was.
constexpr const char* start = R"({"stage": 1, "tokens": {"hue": "teal"}, "data": {"n": 20, "word": "some"},
    "prefabs": {"badge": {"params": {"n": 1}, "node": {"class": "framed", "children": [
        {"type": "label", "id": "count", "bind": {"text": "x{params.n}", "font_size": "params.n"}}]}}},
    "styles": {"lit": {"background": "$hue", "states": {"over": {"background": "orange", "opacity": 0.7}}},
               "framed": {"border_width": 2, "padding": 4, "radius": 7, "states": {"disabled": {"tint": "gray"}}}},
    "layers": [{"flex_wrap": "wrap", "gap": 3}, {"display": "free"}]})";

constexpr const char* values = R"({
    "width": [0, 30, 61.5, 120, "50%"], "height": [12, 40, 90.25, "30%"], "min_width": [25], "max_height": [50],
    "margin": [3, [0, "auto"], -4], "padding": [2, [6, 1], "5%"], "border_width": [1, [0, 3, 5, 1]], "gap": [4],
    "flex_grow": [1, 2], "flex_shrink": [0], "flex_basis": [0, 40], "aspect_ratio": [2],
    "flex_direction": ["column", "row-reverse"], "flex_wrap": ["wrap"], "direction": ["rtl", "ltr"],
    "align_items": ["center", "baseline", "start"], "justify_content": ["center", "space-between"],
    "grid_template_columns": ["1fr 2fr", "auto 40px 25%"], "grid_column": ["span 2", 2], "grid_row": [1],
    "display": ["none", "free", "flex", "grid"], "position": ["absolute"], "left": [10, "20%"], "bottom": [5],
    "overflow": ["hidden", "scroll", "scroll"], "scrollbar_color": ["red", "#0000"],
    "x": [0, 17, 40.5, 130], "y": [0, 23, 80.25], "rotation": [0, 20, 90, -135], "scale_x": [1, 1.5, -1, 0.6, 0],
    "scale_y": [1, 1.5, 0.6], "origin_x": [0, "100%"],
    "background": ["red", "#00ff0080", "$hue", {"gradient": "linear", "angle": 40, "stops": ["blue", "#ffff0080"]},
                   {"gradient": "radial", "stops": ["white", "$hue"]}],
    "border_color": ["white"], "radius": [5, "50%", [0, 12, 3, 20]], "outline_color": ["magenta"],
    "shadow": [{"x": 3, "y": 4, "blur": 8, "color": "#00ffffc0"}, {"spread": 4, "color": "white"}],
    "opacity": [0.5, 1], "tint": ["#80ff80"], "visible": [false, true, true], "disabled": [true], "pointer": ["none", "block"],
    "color": ["yellow", "$hue"], "font_size": [9, 21], "font_weight": [700], "text_align": ["center", "right"],
    "text": ["", "7", "1234567", "Wrap these few words", "two\nlines", "אב é soft\u00adly",
             "[b]Rich[/b] [color=$hue][u]and [size=24]large[/u] [icon=small]"],
    "rich": [true, true, false], "font_style": ["italic"], "letter_spacing": [2], "text_wrap": ["anywhere", "nowrap"],
    "max_lines": [1, 2], "text_overflow": ["ellipsis"], "min_font_size": [7], "reveal": [0.4, 1],
    "text_outline_width": [1.5], "text_outline_color": ["navy"], "text_shadow": [{"y": 2, "blur": 3, "color": "red"}],
    "image": ["small", "large"], "fit": ["contain", "cover", "tile"], "slice": [3], "filter": ["nearest"],
    "placeholder": ["Name"], "multiline": [true, false], "placeholder_color": ["$hue"],
    "transition": [0.3, 0.3, 0], "transition_easing": ["out-back"],
    "value": [0, 0.4, 1, 2, -3], "max": [0, 4], "checked": [true, false], "vertical": [true], "radial": [true],
    "options": [[], ["One", 2, "Three"]], "binding": ["page_up", ""], "drag": ["gem"], "accepts": ["*"],
    "class": ["lit", "framed", "framed lit", ""], "states": [{"over": {"color": "lime", "outline_color": "red"}}, {}]
})";

constexpr const char* world_values = R"({
    "sort": ["tree", "depth", "y"], "depth": [0, 5, 60, -2], "parallax": [1, 0.5, 0], "fog_density": [0, 0.4],
    "cue_haze": [0, 0.6], "cue_scale": [1, 0.5], "blur": [0, 0, 5], "layer": ["near", "far", ""], "emission": [0, 0.5, 2],
    "blend": ["normal", "add", "multiply"], "backdrop_blur": [0, 14], "opacity": [0.5, 1], "sway": [0, 8],
    "hdr": ["auto", "on", "off"], "range": [30, 120], "power": [0.5, 2], "x": [-300, 20, 90.5, 600], "y": [5, 70]
})";

Bitmap pattern(int width, int height) {
    Bitmap bitmap{width, height, {}};
    for (int i = 0; i < width * height; ++i) {
        bitmap.pixels.push_back({static_cast<std::uint8_t>(i % width * 255 / width),
                                 static_cast<std::uint8_t>(i / width * 255 / height), 90, 220});
    }
    return bitmap;
}

Scene load_start(Stage& ui, bool with_world) {
    prepare_for_random_edits(ui);
    const Scene scene = must(ui.load_text(start));
    if (!with_world) return scene;
    for (const char* id : {"far", "near"}) {
        const Node layer = scene.add_layer();
        must(layer.set_id(id));
        must(layer.set(prop::space, LayerSpace::world));
    }
    return scene;
}

} // namespace

void prepare_for_random_edits(Stage& ui) {
    must(add_widgets(ui));
    // Each of the many stages would read the system's list of fonts again.
    ui.use_system_fonts(false);
    must(ui.add_image("small", pattern(12, 9)));
    must(ui.add_image("large", pattern(100, 140)));
}

RandomEdits::RandomEdits(Stage& ui, unsigned seed, bool with_world)
    : random_(seed), ui_(ui), with_world_(with_world), scene_(load_start(ui, with_world)),
      values_(must(Json::parse(values))), snapshot_(scene_.to_json()) {
    ui.pointer_move(mouse_);
    // A missing path is one of the edits.
    ui.on_problem([](const Problem&) {});
    ui.on(EventType::pointer_enter, [this](const Event& event) {
        if (random_() % 8 == 0 && event.target.parent() && !event.target.is_generated()) event.target.remove();
    });
    for (int i = 0; i < 8; ++i) add_subtree(one_of(scene_.layers()), 2);
}

void RandomEdits::copy_surroundings(Stage& other) const {
    other.set_viewport(static_cast<int>(ui_.viewport().x), static_cast<int>(ui_.viewport().y));
    other.set_scale(scale_);
    other.on_problem([](const Problem&) {});
    must(other.data().set(ui_.data().get()));
    other.pointer_move(mouse_);
}

Node RandomEdits::some_node() {
    std::vector<Node> nodes = scene_.layers();
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        for (const Node child : nodes[i].children()) {
            if (!child.is_generated()) nodes.push_back(child);
        }
    }
    return one_of(nodes);
}

/// Some of these are refused, such as text on a panel, which must then change nothing.
void RandomEdits::set_property(Node node) {
    const Json::Member property = one_of(values_.members());
    node.set_json(property.key, one_of(property.value.items()));
}

void RandomEdits::add_subtree(Node parent, int depth) {
    constexpr std::array plain{"panel", "panel", "label", "image", "button", "field"};
    constexpr std::array controls{"checkbox", "toggle", "radio",       "radio",    "radio_group", "slider",  "progress",
                                  "stepper",  "tabs",   "scroll_view", "dropdown", "key_binding", "joystick"};
    const std::vector<Node> siblings = parent.children();
    const Node node = parent.add(random_() % 4 == 0 ? one_of(controls) : one_of(plain),
                                 siblings.empty() || random_() % 2 == 0 ? Node{} : one_of(siblings));
    for (const char* key : {"text", "class", "value", "options", node.type() == "image" ? "image" : "background"})
        node.set_json(key, one_of(values_[key].items()));
    for (auto count = random_() % 5; count > 0; --count) set_property(node);
    if (random_() % 4 == 0) node.set_id("n" + std::to_string(random_() % 20));
    for (auto count = depth > 0 ? random_() % 3 : 0; count > 0; --count) add_subtree(node, depth - 1);
}

void RandomEdits::scroll(Node node) {
    switch (random_() % 4) {
    case 0: node.scroll_into_view(); break;
    case 1: ui_.wheel({0, one_of(std::array{-0.5F, 0.25F, 1.0F})}); break;
    default:
        // Few nodes overflow by chance.
        for (const char* key : {"overflow", "height"}) node.set_json(key, one_of(values_[key].items()));
        node.scroll_to({one_of(std::array{0.0, 9.0, 500.0}), one_of(std::array{0.0, 6.5, 500.0})});
    }
}

/// Tweens to another node's value, which is refused for a property that cannot move.
void RandomEdits::animate(Node node) {
    const std::string name =
        random_() % 2 == 0 ? one_of(values_.members()).key : one_of(std::array{"x", "rotation", "opacity"});
    if (const std::optional<Value> to = some_node().get_value({name}))
        node.tween_value({name}, *to, 0.4, one_of(std::array{Easing::linear, Easing::in_out_elastic}));
    ui_.update(0.1);
    if (random_() % 3 == 0) node.cancel_tweens();
}

void RandomEdits::bind(Node node) {
    constexpr std::pair<const char*, const char*> bindings[] = {{"text", "{word} {n}"},
                                                                {"text", ""},
                                                                {"width", "n * 3"},
                                                                {"x", "n"},
                                                                {"x", ""},
                                                                {"visible", "n > 10"},
                                                                {"background", "n > 10 ? 'red' : '$hue'"},
                                                                {"value", "n / 30"},
                                                                {"checked", "n > 20"},
                                                                {"params.n", "n"}};
    const auto roll = random_() % 10;
    if (roll < 5) {
        const auto [key, source] = one_of(bindings);
        node.bind(key, source);
    } else if (roll < 7) {
        must(ui_.data().set("n", one_of(std::array{9, 15, 24})));
    } else if (roll < 9) {
        random_() % 2 == 0 ? ui_.data().erase("word")
                           : must(ui_.data().set("word", one_of(std::array{"a", "[b]long words"})));
    } else {
        must(node.spawn("badge", Json::Object{{"n", 12}}));
    }
}

void RandomEdits::edit_world(Node node) {
    static const Json choices = must(Json::parse(world_values));
    const World world{scene_};
    const auto roll = random_() % 20;
    if (roll < 12) {
        // Each is refused by a node that lacks it.
        const Json::Member property = one_of(choices.members());
        const Json value = one_of(property.value.items());
        if (!node.set_json(property.key, value)) one_of(scene_.layers()).set_json(property.key, value);
    } else if (roll < 14) {
        node.add("light").set_json("range", 90);
    } else if (roll < 17) {
        one_of(world.views()).set_camera({one_of(std::array{0.0, -30.0, 12.5, 500.0}), one_of(std::array{0.0, 20.25})});
    } else if (roll < 18) {
        std::vector<ViewSettings> views{{.zoom = one_of(std::array{1.0, 1.5}), .snap = random_() % 2 == 0}};
        if (random_() % 2 == 0) views.push_back({.rect = {150, 10, 80, 60}, .zoom = 0.5, .background = rgb(0x203040)});
        must(world.set_views(views));
    } else {
        must(world.set_lighting({.ambient = {one_of(std::array{1.0F, 0.3F}), 0.5F, 1},
                                 .mode = one_of(std::array{LightMode::pixel, LightMode::sprite}),
                                 .hdr = random_() % 3 == 0}));
    }
}

void RandomEdits::edit() {
    const Node node = some_node();
    if (with_world_ && random_() % 2 == 0) return edit_world(node);
    const auto roll = random_() % 100;
    if (roll < 23) {
        set_property(node);
    } else if (roll < 30) {
        bind(node);
    } else if (roll < 37) {
        animate(node);
    } else if (roll < 45) {
        scroll(node);
    } else if (roll < 55) {
        const Json own = node.to_json();
        if (!own.members().empty()) node.reset({one_of(own.members()).key});
    } else if (roll < 65) {
        if (ui_.stats().nodes < 80) add_subtree(node, 2);
    } else if (roll < 71) {
        if (node.parent()) node.remove();
    } else if (roll < 83) {
        const Node other = some_node();
        random_() % 2 == 0 ? node.move_to(other) : node.move_to(other.parent(), other);
    } else if (roll < 91) {
        mouse_ = node.bounds().center();
        ui_.pointer_move(mouse_);
    } else if (roll < 94) {
        ui_.update(0);
    } else if (roll < 95) {
        ui_.set_viewport(one_of(std::array{240, 301}), one_of(std::array{160, 200}));
    } else if (roll < 96) {
        ui_.set_scale(scale_ = one_of(std::array{1.0F, 1.25F, 0.5F}));
    } else if (roll < 98) {
        must(scene_.set_token("hue", one_of(std::array{"teal", "purple"})));
    } else {
        must(scene_.replace(std::exchange(snapshot_, scene_.to_json())));
    }
}

} // namespace stage::test
