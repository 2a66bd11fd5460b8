#include <stage/stage.hpp>

using namespace stage;

void build_menu(Stage& ui) {
    const Scene scene = ui.add_scene();
    scene.set_style("wide", Style{}.set(prop::width, 240).set(prop::background, token("accent"), State::over));

    const Node card = scene.add_layer().add("panel");
    card.set_classes("card");
    card.set(prop::margin, automatic);

    const Node quit = card.add("button");
    quit.set_classes("wide");
    quit.set_text("Close");
    quit.on(EventType::click, [scene](const Event&) { scene.unload(); });
}

constexpr Property<float> charge{"charge"};

struct Battery : Behavior {
    Vec2 measure(Node, float) override { return {48, 20}; }
    void paint(Node node, Canvas& canvas) override {
        Rect level = canvas.content();
        level.width *= node.get(charge);
        canvas.box(level, {.fill = node.get(prop::color), .radius = 3});
    }
};

Result<> add_battery(Stage& ui) {
    return ui.add_type({.name = "battery",
                        .properties = {{.name = "charge", .initial = 1.0F, .domain = {.min = 0, .max = 1}}},
                        .make_behavior = [] { return std::make_unique<Battery>(); }});
}

void feed_data(Stage& ui, Node effects) {
    ui.data().set("player.name", "Ann");
    const Data hp = ui.data().at("player.hp"); // the path is parsed once
    hp.set(80);
    ui.data().append("chat", Json::Object{{"from", "Ann"}, {"text", "Hello"}});

    if (auto number = effects.spawn("damage", Json::Object{{"amount", 12}})) number->set(prop::x, 200);
}

void speak_polish(Stage& ui, Node label) {
    ui.set_locale("pl");
    label.set(prop::text, localized("coins", Json::Object{{"n", 5}}));
}
