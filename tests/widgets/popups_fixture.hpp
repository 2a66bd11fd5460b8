#pragma once

#include "support/input.hpp"
#include "support/support.hpp"

#include <stage/widgets.hpp>

#include <fmt/core.h>

namespace stage::test {

/// An 800 by 600 stage with the widgets and one layer of `children`, and a log of what the game hears.
struct Screen {
    explicit Screen(std::string_view children, std::string_view data = "{}")
        : text(fmt::format(R"({{"stage": 1, "data": {}, "layers": [{{"id": "layer", "children": [{}]}}]}})", data,
                           children)) {
        must(add_widgets(ui));
        ui.set_viewport(800, 600);
        scene = must(ui.load_text(text));
        for (const EventType type : {EventType::click, EventType::change, EventType::drop}) {
            ui.on(type, [this](const Event& event) {
                log += fmt::format("{}:{}", name_of(event.type), event.target.id());
                if (!event.action.empty()) log += fmt::format(">{}", event.action);
                if (event.related) log += fmt::format("<{}", event.related.id());
                log += ' ';
            });
        }
        ui.update(0);
    }

    Node operator[](std::string_view id) const { return ui.find(id); }
    Vec2 at(std::string_view id) const { return ui.find(id).bounds().center(); }
    std::string heard() { return std::exchange(log, {}); }
    void click(Vec2 position, PointerId pointer = mouse, Button button = Button::primary) {
        test::click(ui, position, pointer, button);
        ui.update(0);
    }
    void click(std::string_view id) { click(at(id)); }
    void press(Key key) {
        test::press(ui, key);
        ui.update(0);
    }
    void nav(std::initializer_list<Nav> steps, int player = 0) {
        for (const Nav step : steps) {
            ui.nav(step, player);
            ui.update(0);
        }
    }
    std::size_t nodes() const { return ui.stats().nodes; }
    bool is_on_screen(Node node) const {
        const Rect box = node.bounds();
        return !box.empty() && box.x >= 0 && box.y >= 0 && box.right() <= 800 && box.bottom() <= 600;
    }
    /// Whether, once fades have ended, an update does nothing.
    bool rests() {
        ui.update(0.3);
        const Stats before = ui.stats();
        ui.update(0.01);
        const Stats after = ui.stats();
        return !ui.is_animating() && after.nodes_styled == before.nodes_styled &&
               after.nodes_laid_out == before.nodes_laid_out && after.nodes_painted == before.nodes_painted;
    }

    std::string text;
    std::string log;
    Stage ui;
    Scene scene;
};

} // namespace stage::test
