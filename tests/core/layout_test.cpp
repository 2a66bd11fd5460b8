#include "support/support.hpp"

#include <fmt/core.h>

#include <cmath>

using namespace stage;
using namespace stage::test;

namespace {

/// Each node holds, as `user`, the rectangle that Chromium 156 gives it.
void check_against_browser(Node node) {
    const Json want = node.get_json("user");
    const Rect got = node.rect();
    const float sides[] = {got.x, got.y, got.width, got.height};
    for (std::size_t i = 0; i < 4; ++i) CHECK_MESSAGE(std::abs(sides[i] - want[i].number()) < 0.04, got, want);
    for (const Node child : node.children()) check_against_browser(child);
}

void check_finite(Node node) {
    const Rect rect = node.rect();
    CHECK(std::isfinite(rect.x + rect.y + rect.width + rect.height));
    CHECK(std::min(rect.width, rect.height) >= 0);
    for (const Node child : node.children()) check_finite(child);
}

/// An area of 1200, from 20 to 120 wide.
struct Paragraph : Behavior {
    Vec2 measure(Node, float max_width) override {
        const float width = std::clamp(max_width, 20.0F, 120.0F);
        return {width, 1200 / width};
    }
};

struct Broken : Behavior {
    Vec2 measure(Node, float max_width) override { return {max_width, std::nanf("")}; }
};

} // namespace

TEST_CASE("layout agrees with a browser") {
    Stage ui;
    must(ui.add_image("80x40", solid_bitmap(80, 40, rgb(0xffffff))));
    const Node layer = load_layer(ui, R"("display": "free")").layers()[0];
    for (const std::string file : {"layout_cases.json", "grid_cases.json"}) {
        const Json cases = must(Json::parse(read_file(STAGE_SOURCE_DIR "/tests/core/" + file)));
        REQUIRE(!cases.members().empty());
        for (const Json::Member& entry : cases.members()) {
            INFO(entry.key);
            check_against_browser(must(layer.add_json(entry.value)));
        }
    }
}

TEST_CASE("children of a free parent lie at its corner, at their own size, and do not size it") {
    Stage ui;
    load_layer(ui, R"("align_items": "start", "children": [
        {"display": "free", "width": 200, "height": 100, "padding": 10, "children": [
            {"id": "share", "width": "50%", "height": "25%", "margin": 7},
            {"id": "content", "children": [{"width": 300, "height": 8}]},
            {"id": "clamped", "width": 90, "max_width": 40, "min_height": 6},
            {"id": "absolute", "position": "absolute", "left": 5, "right": 5, "width": 9, "height": 9}]},
        {"id": "bare", "display": "free", "children": [{"width": 50, "height": 50}]}])");
    CHECK(ui.find("share").rect() == Rect{0, 0, 100, 25});
    CHECK(ui.find("content").rect() == Rect{0, 0, 300, 8});
    CHECK(ui.find("clamped").rect() == Rect{0, 0, 40, 6});
    CHECK(ui.find("absolute").rect() == Rect{0, 0, 9, 9});
    CHECK(ui.find("bare").rect() == Rect{200, 0, 0, 0});
}

TEST_CASE("all inside display none has an empty box, until it is displayed again") {
    Stage ui;
    load_layer(ui, R"("padding": 4, "children": [
        {"id": "outer", "padding": 3, "children": [{"id": "inner", "width": 20, "height": 10}]}])");
    const Node outer = ui.find("outer");
    const Node inner = ui.find("inner");
    CHECK(inner.rect() == Rect{3, 3, 20, 10});
    must(outer.set(prop::display, Display::none));
    CHECK(outer.rect() == Rect{});
    must(inner.set(prop::width, 30));
    CHECK(inner.rect() == Rect{});
    outer.reset(prop::display);
    CHECK(inner.rect() == Rect{3, 3, 30, 10});
}

TEST_CASE("a sliced or tiled image has a natural size but no ratio") {
    Stage ui;
    must(ui.add_image("art", solid_bitmap(80, 40, rgb(0xffffff))));
    load_layer(ui, R"("display": "free", "children": [
        {"id": "plain", "type": "image", "image": "art", "width": 20},
        {"id": "sliced", "type": "image", "image": "art", "width": 20, "slice": 4},
        {"id": "tiled", "type": "image", "image": "art", "fit": "tile", "children": [{"width": 10, "height": 70}]}])");
    CHECK(ui.find("plain").rect().size() == Vec2{20, 10});
    CHECK(ui.find("sliced").rect().size() == Vec2{20, 40});
    CHECK(ui.find("tiled").rect().size() == Vec2{80, 70});
    must(ui.add_image("art", solid_bitmap(10, 30, rgb(0xffffff))));
    CHECK(ui.find("plain").rect().size() == Vec2{20, 60});
}

TEST_CASE("a behavior measures its node, which is as large as the greater of that and its children") {
    Stage ui;
    must(ui.add_type({.name = "paragraph", .make_behavior = [] { return std::make_unique<Paragraph>(); }}));
    load_layer(ui, R"("display": "free", "children": [
        {"id": "widest", "type": "paragraph", "padding": 1},
        {"width": 60, "children": [{"id": "shrunk", "type": "paragraph"}]},
        {"width": 5, "children": [{"id": "narrowest", "type": "paragraph"}]},
        {"id": "both", "type": "paragraph", "children": [{"width": 30, "height": 25}]}])");
    CHECK(ui.find("widest").rect().size() == Vec2{122, 12});
    CHECK(ui.find("shrunk").rect().size() == Vec2{60, 20});
    CHECK(ui.find("narrowest").rect().size() == Vec2{20, 60});
    CHECK(ui.find("both").rect().size() == Vec2{120, 25});
}

TEST_CASE("text given its own width stays on one line, however padding rounds") {
    Stage ui;
    const Node layer = load_layer(ui, R"("display": "free", "font_size": 13.7, "line_height": 2)").layers()[0];
    for (int step = 1; step < 100; ++step) {
        const float padding = 0.37F * static_cast<float>(step * step);
        const Node row = layer.add();
        must(row.set(prop::padding, Edges{0, padding}));
        must(row.set(prop::flex_wrap, step % 2 == 0 ? FlexWrap::wrap : FlexWrap::nowrap));
        for (int i = 0; i < 3; ++i) {
            const Node label = row.add("label");
            must(label.set(prop::padding, Edges{0, padding / 7}));
            must(label.set_text(fmt::format("Wave {} of {}", i, step)));
        }
        CHECK(row.rect().height == doctest::Approx(27.4));
    }
}

TEST_CASE("a baseline follows the text within its box") {
    Stage ui;
    load_layer(ui, R"("align_items": "baseline", "line_height": 1.25, "children": [
        {"id": "plain", "type": "label", "text": "a"},
        {"id": "padded", "type": "label", "text": "a", "padding": 6},
        {"id": "centered", "type": "label", "text": "a", "height": 60, "align_items": "center"}])");
    // A line is 20 high, so the centred one starts 20 down.
    CHECK(ui.find("centered").rect().y == 0);
    CHECK(ui.find("plain").rect().y == doctest::Approx(20));
    CHECK(ui.find("padded").rect().y == doctest::Approx(14));
}

TEST_CASE("boxes stay finite whatever multiplies them") {
    Stage ui;
    must(ui.add_type({.name = "broken", .make_behavior = [] { return std::make_unique<Broken>(); }}));
    const Node layer = load_layer(ui, R"("flex_wrap": "wrap")").layers()[0];
    for (
        const char* text : {
            R"({"width": "1000000000%", "height": "1000000000%", "flex_shrink": 0, "gap": "1000000000%"})",
            R"({"padding": "1000000000%", "margin": "-1000000000%", "left": "1000000000%"})",
            R"({"aspect_ratio": 1e-38, "flex_grow": 1e-38, "align_items": "baseline"})",
            R"({"aspect_ratio": 1e9, "flex_grow": 1e9, "flex_direction": "column", "min_height": 1e9})",
            R"({"flex_basis": 1e9, "flex_shrink": 1e9, "min_width": 0})",
            R"({"position": "absolute", "left": "-1000000000%", "right": 0, "top": 0, "bottom": "-1000000000%"})",
            R"({"display": "grid", "grid_template_columns": "1e-30fr 1e9fr 1e9%", "grid_auto_rows": "1e9fr", "gap": 1e9})",
            R"({"type": "broken", "align_items": "baseline"})",
        }) {
        INFO(std::string_view{text});
        const Json json = must(Json::parse(text));
        Node node = layer;
        for (int depth = 0; depth < 12; ++depth) {
            must(node.add_json(json));
            node = must(node.add_json(json));
        }
        check_finite(layer);
    }
}

TEST_CASE("work grows gently with depth") {
    // Each of these makes a container ask its child more than one question.
    for (const char* text : {
             R"({"padding": 1})",
             R"({"display": "grid", "grid_template_columns": "auto 1fr", "padding": 1})",
             R"({"display": "grid", "grid_auto_flow": "column", "grid_auto_rows": "1fr", "align_items": "baseline"})",
             R"({"display": "grid", "grid_auto_flow": "column", "aspect_ratio": 1, "padding": 1})",
             R"({"align_items": "baseline", "flex_wrap": "wrap"})",
             R"({"align_items": "center", "flex_grow": 1, "flex_basis": 0})",
             R"({"aspect_ratio": 1, "padding": 1, "flex_wrap": "wrap"})",
             R"({"max_width": "99%", "max_height": "99%", "padding": "0.1%", "flex_wrap": "wrap"})",
         }) {
        INFO(std::string_view{text});
        Stage ui;
        Node node = ui.add_scene().add_layer();
        const Json json = must(Json::parse(text));
        constexpr int depth = limits::depth - 2;
        for (int level = 0; level < depth; ++level) {
            must(node.add("label").set_text("words that wrap"));
            node = must(node.add_json(json));
            must(node.set(prop::flex_direction, level % 2 == 0 ? FlexDirection::column : FlexDirection::row));
        }
        ui.update(0);
        CHECK(ui.stats().nodes_laid_out < 4 * depth * depth);
    }
}
