// A control of a game's own: five dots that set a rating.

#include <stage/widgets.hpp>

#include <algorithm>

class Rating : public stage::Behavior {
    stage::Vec2 measure(stage::Node /*node*/, float /*max_width*/) override { return {5 * 24, 20}; }

    void paint(stage::Node node, stage::Canvas& canvas) override {
        const stage::Color color = node.get(stage::prop::color);
        stage::Rect dot{canvas.content().x + 2, canvas.content().y, 20, 20};
        for (int i = 0; i < 5; ++i, dot.x += 24) {
            const bool is_lit = static_cast<float>(i) < node.get(stage::prop::value);
            canvas.arc(dot, {.color = color, .thickness = is_lit ? 10.0F : 2.0F});
        }
    }

    void handle(stage::Node node, const stage::Event& event) override {
        const float value = node.get(stage::prop::value);
        if (event.type == stage::EventType::click) {
            node.change(stage::prop::value, value < 5 ? value + 1 : 0, event.player);
        } else if (event.type == stage::EventType::nav && event.nav == stage::Nav::left) {
            node.change(stage::prop::value, std::max(value - 1, 0.0F), event.player);
            event.stop(); // Focus stays here.
        }
    }
};

stage::Result<> add_rating(stage::Stage& ui) {
    return ui.add_type({.name = "rating",
                        .reacts = true,
                        .properties = {{.name = "value", .initial = 0.0F}},
                        .defaults = stage::Style{}.set(stage::prop::focusable, true),
                        .make_behavior = [] { return std::make_unique<Rating>(); }});
}

int main() {
    stage::Stage ui;
    if (!add_rating(ui)) return 1;
    const stage::Node rating = ui.add_scene().add_layer().add("rating");
    rating.focus();
    ui.nav(stage::Nav::accept);
    return rating.get(stage::prop::value) == 1 ? 0 : 1;
}
