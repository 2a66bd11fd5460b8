// The short ways that large or busy scenes take, each held to what the long way gives.

#include "core/world_support.hpp"

#include <fmt/core.h>

#include <random>

namespace stage::test {
namespace {

Color color_drawn(Stage& ui) {
    const std::vector drawn = drawn_in(ui.frame());
    REQUIRE(!drawn.empty());
    return drawn.front().quad.color;
}

class CountingFiles : public MemoryFiles {
public:
    Result<std::string> read(const std::string& path, std::size_t max_bytes) override {
        ++reads[path];
        return MemoryFiles::read(path, max_bytes);
    }

    std::map<std::string, int> reads;
};

} // namespace

TEST_CASE("a step of a color's animation styles nothing, and outlasts a restyle") {
    Stage ui;
    const Scene scene = load_scene(ui, R"("timelines": {"glow": {"tracks": [{"target": "n", "property": "background",
            "keys": [{"time": 0, "value": "#000000"}, {"time": 1, "value": "#c80064"}]}]}},
        "layers": [{"children": [{"id": "n", "class": "box", "background": "#000000"}]}])");
    const Node node = scene.find("n");
    SUBCASE("a sprite") {}
    SUBCASE("a container") {
        node.add();
    }
    for (int way = 0; way < 3; ++way) {
        CAPTURE(way);
        node.set(prop::transition, 0);
        node.set(prop::background, rgb(0));
        ui.update(0);
        if (way == 0) must(node.tween(prop::background, rgb(0xc80064), 1));
        if (way == 1) must(scene.play("glow"));
        if (way == 2) {
            node.set(prop::transition, 1);
            node.set(prop::transition_easing, Easing::linear);
            node.set(prop::background, rgb(0xc80064));
        }
        ui.update(0);
        const std::uint64_t styled = ui.stats().nodes_styled;
        ui.update(0.25);
        CHECK(color_drawn(ui) == Color{50, 0, 25, 255});
        const std::uint64_t allocated = allocations();
        ui.update(0.25);
        CHECK(allocations() == allocated);
        CHECK(ui.stats().nodes_styled == styled);

        node.set(prop::radius, static_cast<float>(way + 1));
        CHECK(node.get(prop::background).color() == Color{100, 0, 50, 255});
        CHECK(color_drawn(ui) == Color{100, 0, 50, 255});
        ui.update(1);
        CHECK(color_drawn(ui) == rgb(0xc80064));
    }
}

TEST_CASE("a color's tween outlasts a timeline of the same color that stops, and then a restyle") {
    Stage ui;
    const Scene scene = load_scene(ui, R"("timelines": {
        "drift": {"autoplay": true, "tracks": [{"target": "n", "property": "x", "keys": [{"time": 0}, {"time": 9, "value": 9}]}]},
        "glow": {"autoplay": true, "tracks": [{"target": "n", "property": "background", "keys": [{"time": 0}, {"time": 9}]}]}},
        "layers": [{"children": [{"id": "n", "class": "box", "background": "#000000"}]}])");
    const Node node = scene.find("n");
    must(node.tween(prop::background, rgb(0xc80064), 1));
    ui.update(0.25);
    scene.stop("glow");
    ui.frame();
    ui.update(0.25);
    node.set(prop::radius, 2);
    CHECK(color_drawn(ui) == Color{100, 0, 50, 255});
}

TEST_CASE("a masked sprite that fades in from nothing is masked") {
    Stage ui;
    const Scene scene =
        load_scene(ui, R"("layers": [{"children": [{"id": "n", "class": "box", "background": "red"}]}])");
    must(scene.set_mask("half", 2, std::array<std::uint8_t, 2>{0, 255}));
    const Node node = scene.find("n");
    must(node.set(prop::mask, "half"));
    node.set(prop::opacity, 0);
    ui.frame();
    node.set(prop::opacity, 0.5F);
    CHECK(drawn_in(ui.frame()).at(0).nesting == 1);
}

TEST_CASE("a swarm that moves in every frame, and is edited now and then, is drawn exactly as a fresh load of it") {
    std::mt19937 random{4};
    const auto number = [&](int end) { return static_cast<float>(random() % (end * 7U)) / 7; };
    Stage ui;
    Stage fresh;
    const Scene scene =
        load_scene(ui, R"("layers": [{"space": "world", "children": [{"id": "in", "margin": 3.3}]}, {}])");
    const std::array parents{scene.layers()[0], scene.find("in"), scene.layers()[1]};
    std::vector<Node> nodes(150);
    for (int i = 0; i < 150; ++i) nodes[i] = add_box(parents[i / 50], i + 1, {});
    for (int round = 0; round < 300; ++round) {
        Node& edited = nodes[random() % nodes.size()];
        switch (random() % 16) {
        case 0: edited.set(prop::origin_x, number(20)); break;
        case 1: edited.set(prop::width, 1 + number(30)); break;
        case 2: edited.set(prop::opacity, number(1)); break;
        case 3: edited.set(prop::scale_y, 1 + random() % 2); break;
        case 4: edited.move_to(parents[random() % 3]); break;
        case 5: std::swap(edited, nodes[random() % nodes.size()]); break;
        case 6: parents[1].set(prop::margin, number(9)); break;
        case 7: edited.reset(prop::x); break;
        case 8: std::exchange(edited, add_box(parents[random() % 3], 200, {})).remove(); break;
        case 9: edited.set(prop::shadow, Shadow{.blur = 2, .color = random() % 2 == 0 ? Color{} : rgb(0)}); break;
        default: break;
        }
        const std::size_t moving = round % 5 == 0 ? random() % nodes.size() : nodes.size();
        for (const Node node : std::span{nodes}.first(moving))
            node.set_pose({number(600), number(400)}, random() % 4 == 0 ? 0 : number(720));
        const Scene copy = must(fresh.load_text(scene.to_json().compact()));
        const auto placed = [](const Drawn& drawn) {
            return std::tuple{drawn.quad.rect, drawn.quad.turn, drawn.quad.color, drawn.space.to_screen};
        };
        // A list may keep a quad that has drifted past its margin, where a new one would not.
        const auto in_reach = [](Stage& shown) {
            std::vector drawn = drawn_in(shown.frame());
            std::erase_if(drawn, [](const Drawn& one) { return one.space.world != 0 && one.bounds().x > 1500; });
            return drawn;
        };
        CAPTURE(round);
        REQUIRE(std::ranges::equal(in_reach(ui), in_reach(fresh), {}, placed, placed));
        copy.unload();
    }
}

TEST_CASE("a zoom paints a world's image again only where it is halved another number of times") {
    Stage ui;
    must(ui.add_image("tree", solid_bitmap(64, 64, rgb(0x00ff00))));
    const Scene scene = load_scene(ui, R"("layers": [{"space": "world", "children": [
        {"children": [{"type": "image", "image": "tree", "width": 16, "height": 16}]}]}])");
    ui.frame();
    for (const auto& [zoom, texels, is_painted] :
         {std::tuple{0.6, 16, false}, {1.5, 32, true}, {1.9, 32, false}, {3.0, 64, true}, {0.4, 8, true}}) {
        CAPTURE(zoom);
        const std::uint64_t painted = ui.stats().nodes_painted;
        must(World{scene}.view().set_zoom(zoom));
        CHECK(drawn_in(ui.frame()).at(0).quad.as<ImageDetail>().width == texels);
        CHECK((ui.stats().nodes_painted > painted) == is_painted);
    }
}

TEST_CASE("giving hundreds of nodes new colors and bound values in each frame allocates nothing") {
    Stage ui;
    const Node layer = load_scene(ui, R"("layers": [{"flex_wrap": "wrap"}])").layers().front();
    for (int i = 0; i < 300; ++i) must(add_box(layer, 0, {}).bind(prop::width, fmt::format("{} + n", i)));
    const std::vector<Node> nodes = layer.children();
    std::uint64_t allocated = 0;
    for (int frame = 0; frame < 20; ++frame) {
        if (frame == 10) allocated = allocations();
        ui.data().set("n", 1 + frame % 2);
        for (std::size_t i = 0; i < nodes.size(); ++i) nodes[i].set(prop::background, rgb(frame * 1000 + i));
        ui.update(1.0 / 60);
        ui.frame();
    }
    CHECK(allocations() == allocated);
}

TEST_CASE("a scroller's range follows a node that leaves the flow's end behind, and comes back") {
    Stage ui;
    const Scene scene =
        load_scene(ui, R"("layers": [{"children": [{"id": "port", "width": 50, "height": 30, "overflow": "scroll",
        "flex_direction": "column", "children": [{"flex_shrink": 0, "children": [{"id": "n", "class": "box"}]}, {"height": 80, "flex_shrink": 0}]}]}])");
    for (const auto& [x, y, range] : {std::tuple{0.0F, 40.0F, Scroll{0, 70}},
                                      {0, 100, {0, 90}},
                                      {0, 90, {0, 80}},
                                      {45, 0, {15, 70}},
                                      {10, 0, {0, 70}}}) {
        ui.frame();
        scene.find("n").set_pose({x, y}, 0);
        CHECK(scene.find("port").scroll_range() == range);
    }
}

TEST_CASE("among hundreds of children that come, go and move, a pick finds the front one") {
    std::mt19937 random{3};
    const auto below = [&](std::size_t end) { return random() % end; };
    const auto place = [&] { return Vec2{static_cast<float>(below(200)), static_cast<float>(below(200))}; };
    Stage ui;
    const std::vector<Node> layers = load_scene(ui, R"("layers": [{"display": "free"}, {"display": "free"}])").layers();
    std::vector<Node> nodes;
    int hits = 0;
    for (int round = 0; round < 1500; ++round) {
        // Now and then, more than is worth following one by one.
        for (std::size_t edits = round % 300 == 0 ? 900 : below(4); edits > 0; --edits) {
            std::erase_if(nodes, [](Node node) { return !node; });
            const Node layer = layers[below(2)];
            const std::size_t choice = nodes.size() < 300 ? 0 : below(7);
            if (choice == 0) nodes.push_back(add_box(layer, 1, place()));
            const Node node = nodes[below(nodes.size())];
            const std::vector<Node> others = layer.children();
            if (choice == 1) node.remove();
            if (choice == 2) node.move_to(layer, others.empty() ? Node{} : others[below(others.size())]);
            if (choice == 3) node.move_to(layer);
            if (choice == 4) node.set(prop::pointer, below(2) == 0 ? Pointer::none : Pointer::block);
            if (choice > 4) node.set_pose(place(), 0);
        }
        if (below(2) == 0) ui.frame();
        for (std::size_t tries = below(4); tries > 0; --tries) {
            const Vec2 pixel = place() + Vec2{0.5F, 0.5F};
            Node front;
            for (const Node layer : layers) {
                for (const Node node : layer.children()) {
                    const Rect box{node.get(prop::x), node.get(prop::y), 20, 20};
                    if (box.contains(pixel) && node.get(prop::pointer) == Pointer::block) front = node;
                }
            }
            REQUIRE(ui.pick(pixel) == front);
            hits += front ? 1 : 0;
        }
    }
    CHECK(hits > 1000);
}

TEST_CASE("large objects in the data read as a map does, whatever is written") {
    std::mt19937 random{5};
    Stage ui;
    const Node label = load_layer(ui, R"("children": [{"type": "label", "id": "n", "text": "none"}])").find("n");
    ui.on_problem([](const Problem& /*problem*/) {});
    must(label.bind(prop::text, "{o1.k7}"));
    std::map<std::string, int> model[2];
    for (int round = 0; round < 20'000; ++round) {
        const std::size_t which = random() % 2;
        const Data object = ui.data().at(fmt::format("o{}", which));
        const std::string key = fmt::format("k{}", random() % 150);
        const auto choice = random() % 400;
        if (choice < 2) {
            Json made = Json::Object{};
            if (choice == 0) model[which].clear();
            for (auto count = random() % 70; count > 0; --count) {
                const std::string each = fmt::format("k{}", random() % 150);
                made.set(each, model[which][each] = round);
            }
            must(choice == 0 ? object.set(made) : object.merge(made));
        } else if (choice < 8) {
            object.erase(key);
            model[which].erase(key);
        } else if (choice < 100) {
            must(object.set(key, model[which][key] = round));
        }
        REQUIRE(object.get().members().size() == model[which].size());
        REQUIRE(object.get(key) == (model[which].contains(key) ? Json{model[which][key]} : Json{}));
        REQUIRE(label.text() == (model[1].contains("k7") ? std::to_string(model[1]["k7"]) : "none"));
    }
}

TEST_CASE("a preloaded scene shows nothing, and its images are read once however often it opens") {
    const auto files = std::make_shared<CountingFiles>();
    files->contents["a.png"] = must(solid_bitmap(2, 2, rgb(0xff0000)).encode_png());
    files->contents["bad.json"] = R"({"stage": 1, "layers": [{"image": "b.png"}]})";
    files->contents["menu.json"] =
        R"({"stage": 1, "data": {"n": "c.png"}, "layers": [{"children": [{"type": "image", "image": "a.png"},
        {"type": "image", "bind": {"image": "n"}}]}]})";
    files->contents["c.png"] = files->contents["a.png"];
    Stage ui{files};
    CHECK(ui.preload("bad.json").error().text().starts_with("bad.json:1:"));
    must(ui.preload("menu.json"));
    CHECK(ui.scenes().empty());
    CHECK(ui.data().get("n").is_null());
    const auto open_and_close = [&] {
        const Scene menu = must(ui.load("menu.json"));
        CHECK(drawn_in(ui.frame()).size() == 2);
        menu.unload();
        ui.frame();
    };
    open_and_close();
    open_and_close();
    CHECK(files->reads["a.png"] == 1);
    CHECK(files->reads["c.png"] == 1);
    ui.forget_preloaded("menu.json");
    ui.frame();
    open_and_close();
    CHECK(files->reads["a.png"] == 2);
}

TEST_CASE("new pixels for an image of the same size are drawn, and lay nothing out") {
    Stage ui;
    must(ui.add_image("map", solid_bitmap(4, 4, rgb(0xff0000))));
    load_layer(ui, R"("children": [{"type": "image", "image": "map"}])");
    ui.frame();
    const std::uint64_t laid_out = ui.stats().nodes_laid_out;
    must(ui.add_image("map", solid_bitmap(4, 4, rgb(0x00ff00))));
    const Frame& frame = ui.frame();
    CHECK(!frame.damage.empty());
    CHECK(!frame.textures[frame.quads[0].resource].changed.empty());
    CHECK(ui.stats().nodes_laid_out == laid_out);
}

} // namespace stage::test
