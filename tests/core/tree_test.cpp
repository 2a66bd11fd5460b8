#include "support/support.hpp"

#include <cmath>

namespace stage::test {
namespace {

std::string ids_in(Node parent) {
    std::string ids;
    for (const Node child : parent.children()) ids += child.id();
    return ids;
}

/// A bar whose length is `heat`.
constexpr Property<float> heat{"heat"};

struct Gauge : Behavior {
    int* paints;
    explicit Gauge(int* counter) : paints(counter) {}

    Vec2 measure(Node node, float /*max_width*/) override { return {node.get(heat), 10}; }
    void paint(Node node, Canvas& canvas) override {
        ++*paints;
        CHECK_FALSE(node.set(prop::width, 5));
        canvas.box(canvas.content(), {.fill = rgb(0xff0000)});
    }
    void handle(Node node, const Event& event) override {
        if (event.type == EventType::click) node.set(heat, node.get(heat) + 1);
    }
};

NodeType gauge_type(int* paints) {
    return {
        .name = "gauge",
        .reacts = true,
        .properties = {{.name = "heat", .initial = 20.0F, .domain = {.min = 0, .max = 100}, .effect = Effect::layout}},
        .defaults = Style{}.set(prop::align_self, Align::start),
        .make_behavior = [paints] { return std::make_unique<Gauge>(paints); }};
}

} // namespace

TEST_CASE("nodes are added, reordered, moved and removed") {
    Stage ui;
    const Node layer = load_layer(ui, R"("children": [{"id": "a"}, {"id": "b"}, {"id": "c"}])").layers()[0];
    must(layer.add("label", ui.find("b")).set_id("d"));
    CHECK(ids_in(layer) == "adbc");
    must(ui.find("c").move_to(layer, ui.find("a")));
    CHECK(ids_in(layer) == "cadb");
    must(ui.find("c").move_to(layer, ui.find("c")));
    must(ui.find("a").move_to(ui.find("b")));
    CHECK(ids_in(layer) == "cdb");
    CHECK(ui.find("a").parent() == ui.find("b"));

    CHECK_FALSE(ui.find("b").move_to(ui.find("a")));
    CHECK_FALSE(ui.find("b").move_to(layer, ui.find("a")));
    CHECK_FALSE(layer.move_to(ui.find("a")));
    CHECK_FALSE(layer.add("no_such_type"));
    CHECK_FALSE(ui.find("a").set_id("c"));

    ui.find("b").remove();
    CHECK(ids_in(layer) == "cd");
    CHECK_FALSE(ui.find("a"));
    CHECK(ui.stats().nodes == 3);
    must(ui.validate());
}

TEST_CASE("a stale handle reads as absent and ignores writes, also once its index is used again") {
    Stage ui;
    const Node layer = ui.add_scene().add_layer();
    const Node old = layer.add("label");
    old.remove();
    ui.update(0);
    const Node fresh = layer.add("label");
    must(fresh.set_text("fresh"));

    for (const Node absent : {old, Node{}}) {
        absent.set_text("stale");
        absent.set(prop::width, 7);
        absent.remove();
        absent.focus();
        CHECK_FALSE(absent);
        CHECK_FALSE(absent.add());
        CHECK_FALSE(absent.parent());
        CHECK(absent.text().empty());
        CHECK(absent.bounds() == Rect{});
    }
    CHECK(fresh.text() == "fresh");
    CHECK(fresh.get(prop::width) == automatic);

    Stage other;
    CHECK_FALSE(fresh.move_to(other.add_scene().add_layer()));
}

TEST_CASE("a bad value is refused with its reason and changes nothing") {
    Stage ui;
    const Node node = ui.add_scene().add_layer().add();
    must(node.set(prop::width, 10));
    CHECK(node.set(prop::width, -1).error().text().starts_with("width must be a number from 0"));
    CHECK_FALSE(node.set(prop::width, NAN));
    CHECK_FALSE(node.set(prop::x, INFINITY));
    CHECK_FALSE(node.set(prop::opacity, 2));
    CHECK_FALSE(node.set(prop::padding, automatic));
    CHECK_FALSE(node.set(prop::align_items, Align::space_between));
    CHECK_FALSE(node.set(prop::background, Gradient{}));
    CHECK_FALSE(node.set(prop::image, "missing.png"));
    CHECK_FALSE(node.set(prop::font, "missing"));
    CHECK_FALSE(node.set(prop::user, "{not json"));
    CHECK_FALSE(node.set(prop::disabled, true, State::over));
    CHECK_FALSE(node.set_value(prop::width, true));
    CHECK_FALSE(node.set_classes("missing"));
    CHECK(node.set_text("x").error().text().starts_with(R"(type "panel" has no property "text")"));
    CHECK_FALSE(node.add("label").set_text(std::string(limits::text_bytes + 1, 'x')));
    node.first_child().remove();
    CHECK(node.to_json().compact() == R"({"width":10})");
}

TEST_CASE("adding and moving are held to the limit on nesting") {
    Stage ui;
    const Node layer = ui.add_scene().add_layer();
    Node deepest = layer;
    for (int depth = 0; depth < limits::depth; ++depth) deepest = deepest.add();
    REQUIRE(deepest);
    CHECK_FALSE(deepest.add());
    CHECK_FALSE(deepest.add_json(Json::Object{}));

    const Node pair = layer.add();
    pair.add();
    CHECK(pair.move_to(deepest.parent()).error().text().find("256") != std::string::npos);
    must(pair.move_to(deepest.parent().parent()));
    must(ui.validate());

    Stage again;
    must(again.load_text(ui.scenes()[0].to_json().pretty()));
    CHECK(again.stats().nodes == ui.stats().nodes);
}

TEST_CASE("a node moves to another scene only if its id is free and its names are known there") {
    Stage ui;
    const Scene first = must(ui.load_text(R"({"stage": 1, "styles": {"wide": {"width": 10}, "own": {}},
        "layers": [{"children": [{"id": "a", "class": "wide"}, {"id": "b"}, {"id": "c", "class": "own"}]}]})"));
    const Scene second =
        must(ui.load_text(R"({"stage": 1, "styles": {"wide": {"width": 20}}, "layers": [{"id": "b"}]})"));
    const Node target = second.layers()[0];
    CHECK_FALSE(first.find("b").move_to(target));
    CHECK_FALSE(first.find("c").move_to(target));
    must(first.find("a").move_to(target));
    CHECK_FALSE(first.find("a"));
    first.unload();
    CHECK(second.find("a").rect().width == 20);
}

TEST_CASE("a node type of the game's is measured, painted, clicked, loaded and saved like any other") {
    int paints = 0;
    Stage ui;
    must(ui.add_type(gauge_type(&paints)));
    CHECK_FALSE(ui.add_type(gauge_type(&paints)));
    CHECK_FALSE(ui.add_type({.name = "bad", .properties = {{.name = "width", .initial = 0.0F}}}));
    CHECK_FALSE(ui.load_text(R"({"stage": 1, "layers": [{"children": [{"type": "gauge", "heat": 101}]}]})"));

    load_layer(ui, R"("children": [{"type": "gauge", "id": "g", "heat": 30}])");
    const Node gauge = ui.find("g");
    CHECK(ui.frame().quads[0].rect == Rect{0, 0, 30, 10});
    ui.frame();
    CHECK(paints == 1);

    ui.pointer_down({5, 5});
    ui.pointer_up({5, 5});
    CHECK(ui.frame().quads[0].rect == Rect{0, 0, 31, 10});
    CHECK(gauge.to_json().compact() == R"({"type":"gauge","id":"g","heat":31})");

    must(ui.add_property({.name = "sound", .initial = String{}}));
    Stage tool;
    must(tool.import_types(ui.export_types()));
    CHECK(tool.export_types() == ui.export_types());
    CHECK(tool.schema() == ui.schema());
    CHECK(must(tool.load_text(gauge.scene().to_json().pretty())).find("g").get(heat) == 31);
    CHECK_FALSE(tool.import_types(Json::Array{}));
}

TEST_CASE("transforms follow the origin, which a free parent puts at x and y") {
    Stage ui;
    must(ui.load_text(R"({"stage": 1, "layers": [
        {"padding": 100, "children": [{"id": "flow", "width": 40, "height": 20, "x": 5, "rotation": 90}]},
        {"display": "free", "children": [
            {"id": "corner", "x": 100, "y": 50, "width": 40, "height": 20, "scale_x": 2},
            {"id": "feet", "x": 100, "y": 50, "width": 40, "height": 20, "origin_x": "50%", "origin_y": "100%", "scale_y": 3}]}]})"));
    CHECK(ui.find("flow").rect() == Rect{100, 100, 40, 20});
    CHECK(ui.find("flow").bounds() == Rect{115, 90, 20, 40});
    CHECK(ui.find("flow").to_screen()(Vec2{0, 0}) == Vec2{135, 90});
    CHECK(ui.find("corner").bounds() == Rect{100, 50, 80, 20});
    CHECK(ui.find("feet").bounds() == Rect{80, -10, 40, 60});
}

TEST_CASE("the UI scale and each scale mode size the layout area") {
    Stage ui;
    ui.set_viewport(1000, 500, 2);
    ui.set_scale(1.25F);
    const auto layer_with = [&](const std::string& keys) {
        return must(ui.load_text(R"({"stage": 1, "layers": [{}])" + keys + "}")).layers()[0];
    };
    const Node plain = layer_with("");
    CHECK(plain.rect() == Rect{0, 0, 400, 200});
    CHECK(plain.bounds() == Rect{0, 0, 1000, 500});
    CHECK(layer_with(R"(, "size": [200, 200], "scale_mode": "fit")").rect() == Rect{0, 0, 400, 200});
    CHECK(layer_with(R"(, "size": [200, 200], "scale_mode": "fit_scaled")").rect() == Rect{0, 0, 320, 160});
    CHECK(layer_with(R"(, "size": [200, 200], "scale_mode": "integer")").rect() == Rect{0, 0, 500, 250});
    CHECK(layer_with(R"(, "size": [2000, 200], "scale_mode": "integer")").rect() == Rect{0, 0, 1000, 500});
    ui.set_viewport(0, 0);
    must(ui.validate());
    CHECK(plain.rect() == Rect{});
}

TEST_CASE("every type takes every keyword and flag of every property") {
    Stage ui;
    const Node layer = ui.add_scene().add_layer();
    for (const std::string& type : ui.type_names()) {
        for (const PropertyInfo* row : ui.properties_of(type)) {
            std::vector<Value> values;
            values.reserve(row->domain.choices.size() + 1);
            for (const Domain::Choice& choice : row->domain.choices) values.emplace_back(choice.keyword);
            if (const bool* flag = std::get_if<bool>(&row->initial)) values.emplace_back(!*flag);
            for (const Value& value : values) {
                const Node node = type == "layer" ? layer.scene().add_layer() : layer.add(type);
                node.set_text("Some text");
                must(node.set_value({row->name}, value));
                ui.pointer_move({5, 5});
                CHECK(node.scroll() == Scroll{});
                must(ui.validate());
                node.remove();
            }
        }
    }
}

} // namespace stage::test
