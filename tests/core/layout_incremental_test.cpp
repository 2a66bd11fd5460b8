#include "support/support.hpp"

#include <random>

using namespace stage;
using namespace stage::test;

namespace {

/// The values that random edits choose from.
constexpr const char* choices = R"css({
    "width": [0, 37, 120, 400, "30%", "100%"], "height": [0, 23, 90, 300, "45%", "100%"],
    "min_width": [0, 50, "20%"], "min_height": [0, 40, "20%"], "max_width": [70, "80%"], "max_height": [60, "70%"],
    "aspect_ratio": [0.5, 2], "margin": [3, "auto", [-4, "5%"], [0, "auto", 2, 1]], "padding": [2, [1, 7.5], "3%"],
    "border_width": [1], "gap": [4, "5%"], "left": [5, "10%"], "top": [-3, "10%"], "right": [8], "bottom": [2, "5%"],
    "flex_basis": [0, 60, "40%"], "flex_grow": [1, 0.5], "flex_shrink": [0, 3],
    "display": ["none", "free", "flex", "grid"], "position": ["absolute"], "overflow": ["hidden"], "direction": ["rtl", "ltr"],
    "flex_direction": ["column", "row-reverse", "column", "column-reverse"], "flex_wrap": ["wrap", "wrap-reverse"],
    "justify_content": ["center", "end", "space-between"], "align_content": ["center", "space-around"],
    "align_items": ["baseline", "center", "start"], "align_self": ["baseline", "end", "stretch"],
    "grid_template_columns": ["1fr 2fr", "auto 30% minmax(10px, 50px)", "repeat(auto-fit, minmax(40px, 1fr))"],
    "grid_template_rows": ["1fr auto", "25% min-content", "repeat(auto-fill, 30px)"], "grid_auto_rows": ["20px 1fr"],
    "grid_column": [2, "span 2", "1 / 3"], "grid_row": [1, "2 / span 2"], "grid_auto_flow": ["column"],
    "justify_items": ["center", "baseline"], "justify_self": ["end", "stretch"],
    "font_size": [11, 24], "background": ["red"]
})css";

void collect(Node node, std::vector<Node>& nodes) {
    nodes.push_back(node);
    for (const Node child : node.children()) collect(child, nodes);
}

std::vector<Node> nodes_of(Scene scene) {
    std::vector<Node> nodes;
    for (const Node layer : scene.layers()) collect(layer, nodes);
    return nodes;
}

class Editor {
public:
    Editor(Stage& ui, Scene scene, unsigned seed) : ui_(ui), scene_(scene), random_(seed), uses_grids_(seed % 2 == 1) {}

    void edit() {
        const std::vector<Node> nodes = nodes_of(scene_);
        const Node node = pick(nodes);
        const std::size_t roll = below(100);
        if (roll < 25) return nodes.size() < 40 ? add_to(node) : void();
        if (roll < 29) return node.parent() ? node.remove() : void();
        // A move into itself is refused, and that is as good an edit as any.
        if (roll < 37) return node.parent() ? static_cast<void>(node.move_to(pick(nodes))) : void();
        if (roll < 42) return ui_.set_viewport(static_cast<int>(200 + below(500)), static_cast<int>(200 + below(3)));
        if (roll < 44) return must(ui_.add_image("art", solid_bitmap(static_cast<int>(10 + below(40)), 20, {})));
        if (roll < 60 && node.type() == "label") return write_in(node);
        if (roll < 64) return node.reset(prop::display);
        if (roll < 68 && uses_grids_) return must(node.set(prop::display, Display::grid));
        restyle(node);
    }

    std::size_t below(std::size_t count) { return random_() % count; }

private:
    auto pick(const auto& list) -> decltype(list[0]) { return list[below(std::size(list))]; }

    void add_to(Node parent) {
        constexpr const char* types[] = {"panel", "panel", "label", "label", "image"};
        const Node node = parent.add(pick(types), below(2) == 0 ? parent.first_child() : Node{});
        if (node.type() == "label") write_in(node);
        if (node.type() == "image") must(node.set(prop::image, "art"));
        for (std::size_t count = below(4); count > 0; --count) restyle(node);
    }

    void write_in(Node label) {
        constexpr const char* texts[] = {"", "12", "34", "two words", "enough words to wrap in a narrow box"};
        must(label.set_text(pick(texts)));
    }

    void restyle(Node node) {
        const Json::Member& property = pick(choices_.members());
        if (below(3) == 0) return node.reset({property.key});
        must(node.set_json(property.key, pick(property.value.items())));
    }

    Stage& ui_;
    Scene scene_;
    std::mt19937 random_;
    const bool uses_grids_;
    const Json choices_ = must(Json::parse(choices));
};

std::vector<Rect> rects_of(Scene scene) {
    std::vector<Rect> rects;
    for (const Node node : nodes_of(scene)) rects.push_back(node.rect());
    return rects;
}

/// How many nodes are measured or arranged because of `edit`.
std::uint64_t cost_of(Stage& ui, const auto& edit) {
    ui.update(0);
    const std::uint64_t before = ui.stats().nodes_laid_out;
    edit();
    ui.update(0);
    return ui.stats().nodes_laid_out - before;
}

/// Fills a layer with copies of a node, and gives them.
std::vector<Node> fill(Stage& ui, std::string_view layer_text, int count, std::string_view node_text) {
    const Node layer = load_layer(ui, layer_text).layers()[0];
    const Json node = must(Json::parse(node_text));
    for (int i = 0; i < count; ++i) must(layer.add_json(node));
    return layer.children();
}

} // namespace

TEST_CASE("after random edits, layout is exactly that of the same scene loaded afresh") {
    Stage ui;
    must(ui.add_image("art", solid_bitmap(30, 20, {})));
    for (unsigned seed = 0; seed < 50; ++seed) {
        const Scene scene = ui.add_scene();
        scene.add_layer();
        Editor editor{ui, scene, seed};
        for (int step = 0; step < 150; ++step) {
            for (std::size_t count = 1 + editor.below(4); count > 0; --count) editor.edit();
            ui.update(0);
            const std::vector<Rect> edited = rects_of(scene);
            const std::string text = scene.to_json().compact();
            const Scene fresh = must(ui.load_text(text));
            INFO("seed ", seed, ", step ", step, ": ", text);
            REQUIRE(rects_of(fresh) == edited);
            fresh.unload();
        }
        scene.unload();
    }
}

TEST_CASE("a grid of fixed slots") {
    Stage ui;
    ui.set_viewport(1920, 1080);
    const std::vector<Node> slots = fill(ui, R"("flex_wrap": "wrap", "gap": 4, "align_content": "start")", 100, R"(
        {"width": 56, "height": 60, "flex_direction": "column", "children": [
            {"width": 32, "height": 32}, {"type": "label", "text": "1"}]})");
    const auto count_up = [&] {
        for (const Node slot : slots) must(slot.first_child().next_sibling().set_text("250"));
    };

    SUBCASE("rewraps without a look inside them") {
        CHECK(cost_of(ui, [&] { ui.set_viewport(600, 1080); }) == 1);
        CHECK(slots[10].rect() == Rect{0, 64, 56, 60});
    }
    SUBCASE("measures only the labels when their text changes") {
        CHECK(cost_of(ui, count_up) == slots.size());
    }
    SUBCASE("does nothing for a colour or a transform") {
        CHECK(cost_of(ui, [&] { must(slots[3].set(prop::background, rgb(0xff0000))); }) == 0);
        CHECK(cost_of(ui, [&] { must(slots[3].set(prop::x, 5)); }) == 0);
    }
    SUBCASE("arranges one slot when a child of it is resized") {
        CHECK(cost_of(ui, [&] { must(slots[3].first_child().set(prop::width, 20)); }) == 1);
    }
    SUBCASE("allocates nothing once it has been through the same before") {
        const auto resize = [&](int width) {
            ui.set_viewport(width, 1080);
            return slots.back().rect();
        };
        for (const int width : {900, 600, 900}) {
            resize(width);
            ui.update(0);
        }
        const std::uint64_t before = allocations();
        resize(600);
        CHECK(allocations() == before);
    }
}

TEST_CASE("a grid of flexible cells") {
    Stage ui;
    ui.set_viewport(1000, 1080);
    const std::vector<Node> cells = fill(ui, R"css("display": "grid", "align_content": "start",
        "grid_template_columns": "repeat(auto-fill, minmax(90px, 1fr))")css",
                                         500, R"(
        {"height": 60, "children": [{"width": 32, "height": 32}]})");

    SUBCASE("is arranged once on a resize, and so is each cell") {
        CHECK(cost_of(ui, [&] { ui.set_viewport(570, 1080); }) == 1 + cells.size());
        CHECK(cells[7].rect() == Rect{95, 60, 95, 60});
    }
    SUBCASE("arranges one cell when a child of it is resized") {
        CHECK(cost_of(ui, [&] { must(cells[3].first_child().set(prop::width, 20)); }) == 1);
    }
    SUBCASE("allocates nothing once it has been through the same before") {
        for (const int width : {1000, 570, 1000}) {
            ui.set_viewport(width, 1080);
            ui.update(0);
        }
        const std::uint64_t before = allocations();
        ui.set_viewport(570, 1080);
        CHECK(cells[1].rect().x == 95);
        CHECK(allocations() == before);
    }
}

TEST_CASE("a node outside the flow is laid out without its siblings or its parent") {
    Stage ui;
    const bool absolute = [] {
        SUBCASE("absolute") {
            return true;
        }
        SUBCASE("in a free parent") {}
        return false;
    }();
    const std::vector<Node> nodes = fill(ui, absolute ? R"("gap": 1)" : R"("display": "free")", 50, R"(
        {"position": "absolute", "width": 10, "height": 10, "children": [{"flex_grow": 1}]})");
    CHECK(cost_of(ui, [&] { must(nodes[7].set(prop::height, 30)); }) == 1);
    CHECK(nodes[7].first_child().rect() == Rect{0, 0, 10, 30});
}

TEST_CASE("a change to one leaf costs its depth, and a resize one visit to each container") {
    Stage ui;
    const Node layer = ui.add_scene().add_layer();
    const Json box = must(Json::parse(R"({"flex_grow": 1, "flex_basis": 0, "padding": 1})"));
    std::vector<Node> level{layer};
    for (int depth = 0; depth < 4; ++depth) {
        for (const Node parent : std::exchange(level, {})) {
            must(parent.set(prop::flex_direction, depth % 2 == 0 ? FlexDirection::row : FlexDirection::column));
            for (int i = 0; i < 4; ++i) level.push_back(must(parent.add_json(box)));
        }
    }
    // Each of its four ancestors is asked at most two things twice, and arranged.
    CHECK(cost_of(ui, [&] { must(level[100].set(prop::width, 9)); }) <= 4 * 5);
    CHECK(cost_of(ui, [&] { ui.set_viewport(1000, 720); }) == 1 + 4 + 16 + 64);
}

TEST_CASE("text that is not displayed is not measured") {
    Stage ui;
    load_layer(ui, R"("children": [{"id": "menu", "children": [{"id": "clock", "type": "label", "text": "1"}]}])");
    ui.update(0);
    must(ui.find("menu").set(prop::display, Display::none));
    CHECK(cost_of(ui, [&] { must(ui.find("clock").set_text("200")); }) == 0);
}

TEST_CASE("a change reaches a parent that remembers more widths than its child does") {
    struct TallAtOneWidth : Behavior {
        float width = -1;
        Vec2 measure(Node, float max_width) override { return {10, max_width == width ? 50.0F : 10.0F}; }
    };
    for (const int width : {100, 200, 300}) {
        Stage ui;
        must(ui.add_type({.name = "probe", .make_behavior = [] { return std::make_unique<TallAtOneWidth>(); }}));
        load_layer(ui, R"("flex_direction": "column", "children": [
            {"children": [{"id": "probe", "type": "probe", "flex_grow": 1}]}])");
        const Node probe = ui.find("probe");
        for (const int earlier : {100, 200, 300}) {
            ui.set_viewport(earlier, 400);
            ui.update(0);
        }
        static_cast<TallAtOneWidth*>(probe.behavior())->width = static_cast<float>(width);
        probe.remeasure();
        ui.update(0);
        ui.set_viewport(width, 400);
        CHECK(probe.parent().rect().height == 50);
    }
}
