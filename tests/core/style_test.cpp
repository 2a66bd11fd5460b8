#include "support/support.hpp"

namespace stage::test {

TEST_CASE("values are ordered: type, classes, own, each followed by its own states") {
    Stage ui;
    must(ui.load_text(R"({"stage": 1,
        "styles": {
            "button": {"left": 1, "top": 1, "right": 1, "bottom": 1, "states": {"over": {"left": 2, "top": 2}}},
            "a": {"top": 3, "right": 3, "states": {"over": {"right": 4, "bottom": 4, "x": 4, "y": 4, "text": "class"}}},
            "b": {"right": 5}},
        "layers": [{"children": [{"type": "button", "id": "n", "class": "a  b", "width": 100, "bottom": 6, "x": 6, "y": 6,
                                  "text": "own", "states": {"over": {"y": 7}}}]}]})"));
    const Node node = ui.find("n");
    ui.pointer_move({50, 50});
    CHECK(node.get(prop::left) == Length{2});
    CHECK(node.get(prop::top) == Length{3});
    CHECK(node.get(prop::right) == Length{5});
    CHECK(node.get(prop::bottom) == Length{6});
    CHECK(node.get(prop::x) == 6);
    CHECK(node.get(prop::y) == 7);
    CHECK(node.text() == "own");

    node.reset(prop::x);
    node.reset(prop::text);
    CHECK(node.get(prop::x) == 4);
    CHECK(node.text() == "class");
    ui.pointer_leave();
    CHECK(node.get(prop::left) == Length{1});
    CHECK(node.get(prop::y) == 6);
}

TEST_CASE("states go from focused to disabled, whatever order the file has them in") {
    Stage ui;
    load_layer(ui,
               R"("children": [{"id": "n", "width": 50, "focusable": true, "states": {"disabled": {"flex_shrink": 6},
        "down": {"flex_shrink": 5}, "over": {"flex_shrink": 4}, "checked": {"flex_shrink": 3}, "focused": {"flex_shrink": 2}}}])");
    const Node node = ui.find("n");
    node.focus();
    CHECK(node.get(prop::flex_shrink) == 2);
    node.set(prop::checked, true);
    CHECK(node.get(prop::flex_shrink) == 3);
    ui.pointer_move({5, 5});
    CHECK(node.get(prop::flex_shrink) == 4);
    ui.pointer_down({5, 5});
    CHECK(node.get(prop::flex_shrink) == 5);
    node.parent().set(prop::disabled, true);
    CHECK(node.get(prop::flex_shrink) == 6);
}

TEST_CASE("text properties are inherited, and follow a change or a move") {
    Stage ui;
    load_layer(ui, R"("children": [{"id": "a", "color": "red", "font_size": 30, "background": "red", "children": [
        {"children": [{"type": "label", "id": "n", "font_weight": 700}]}]}, {"id": "b", "color": "blue"}])");
    const Node label = ui.find("n");
    CHECK(label.get(prop::color) == rgb(0xff0000));
    CHECK(label.get(prop::font_size) == 30);
    CHECK_FALSE(label.get(prop::background).paints());
    ui.find("a").set(prop::font_size, 12);
    CHECK(label.get(prop::font_size) == 12);
    must(label.move_to(ui.find("b")));
    CHECK(label.get(prop::color) == rgb(0x0000ff));
    CHECK(label.get(prop::font_size) == 16);
}

TEST_CASE("tokens are read anywhere in a value but never in text, and nodes follow them") {
    Stage ui;
    const Scene scene = must(ui.load_text(R"({"stage": 1, "tokens": {"gap": 4, "wide": ["$gap", 8], "hot": "#f00"},
        "layers": [{"children": [{"type": "label", "id": "n", "text": "$gap", "padding": "$wide", "x": "$gap",
                                  "shadow": {"color": "$hot"}}]}]})"));
    const Node node = ui.find("n");
    CHECK(node.text() == "$gap");
    CHECK(node.get(prop::padding) == Edges{4, 8});
    CHECK(node.get(prop::shadow).color == rgb(0xff0000));

    must(scene.set_token("gap", 6));
    CHECK(node.get(prop::padding) == Edges{6, 8});
    CHECK(node.get(prop::x) == 6);
    CHECK_FALSE(scene.set_token("gap", "red"));
    CHECK_FALSE(scene.set_token("gap", "$wide"));
    CHECK_FALSE(node.set(prop::width, token("hot")));
    CHECK(node.get(prop::padding) == Edges{6, 8});

    node.set(prop::x, 1);
    CHECK(node.get(prop::x) == 1);
    must(node.set(prop::x, token("gap")));
    CHECK(node.get(prop::x) == 6);
    CHECK(node.to_json()["x"] == Json{"$gap"});
}

TEST_CASE("a scene adjusts the theme's type styles and tokens, and replaces its classes") {
    Stage ui;
    must(ui.load_text(R"({"stage": 1, "tokens": {"accent": "lime", "corner": "not a radius"},
        "styles": {"button": {"width": 9}, "title": {"color": "red"}},
        "layers": [{"children": [{"type": "button", "id": "b"}, {"type": "label", "id": "t", "class": "title"}]}]})"));
    const Node themed = ui.add_scene().add_layer().add("button");
    CHECK(ui.find("b").get(prop::width) == Length{9});
    CHECK(ui.find("b").get(prop::padding) == themed.get(prop::padding));
    CHECK(ui.find("b").get(prop::radius) == themed.get(prop::radius));
    CHECK(ui.find("b").get(prop::focus_ring) == rgb(0x00ff00));
    CHECK(themed.get(prop::focus_ring) != rgb(0x00ff00));
    CHECK(ui.find("t").get(prop::font_size) == 16);
}

TEST_CASE("the default theme is a valid scene") {
    Stage ui;
    must(ui.load(STAGE_SOURCE_DIR "/assets/theme.json"));
}

TEST_CASE("a style made in C++ is used, replaced and saved") {
    Stage ui;
    const Scene scene = ui.add_scene();
    must(scene.set_style("slot", Style{}.set(prop::width, 56).set(prop::tint, token("accent"), State::over)));
    const Node node = scene.add_layer().add();
    must(node.set_classes("slot"));
    CHECK(node.rect().width == 56);
    CHECK(scene.to_json()["styles"].compact() == R"({"slot":{"width":56,"states":{"over":{"tint":"$accent"}}}})");
    CHECK_FALSE(scene.set_style("slot", Style{}.set(prop::width, -1)));
    must(scene.set_style("slot", Style{}.set(prop::width, 64)));
    CHECK(node.rect().width == 64);
}

TEST_CASE("nodes that look alike share a style, and one that changes leaves none behind") {
    Stage ui;
    const Node layer = ui.add_scene().add_layer();
    for (int i = 0; i < 100; ++i) {
        const Node label = layer.add("label");
        label.set(prop::width, 10);
        label.set(prop::x, static_cast<float>(i));
        label.set_text(std::to_string(i));
    }
    ui.update(0);
    CHECK(ui.stats().styles == 2);
    for (std::uint32_t i = 0; i < 100; ++i) {
        layer.first_child().set(prop::color, rgb(i));
        ui.update(0);
    }
    CHECK(ui.stats().styles == 3);
}

} // namespace stage::test
