#include "support/input.hpp"

#include <stage/node_type.hpp>

#include <stdexcept>

namespace stage::test {
namespace {

/// A game's code, which throws on one of its calls.
struct Trap {
    int calls = 0;
    int fatal_call = 1;

    void spring() {
        if (++calls == fatal_call) throw std::runtime_error{"the game failed"};
    }
};

class Fickle : public Behavior {
public:
    Fickle(Trap& changes, Trap& ticks) : changes_(changes), ticks_(ticks) {}

    void changed(Node /*node*/) override { changes_.spring(); }
    bool tick(Node /*node*/, double /*seconds*/) override {
        ticks_.spring();
        return false;
    }

private:
    Trap& changes_;
    Trap& ticks_;
};

void check_that_time_passes(Stage& ui, Node node) {
    must(node.tween(prop::x, 100, 1));
    ui.update(2);
    CHECK(node.get(prop::x) == 100);
    ui.frame();
    must(ui.validate());
}

} // namespace

TEST_CASE("time goes on after a marker's handler has thrown") {
    Stage ui;
    must(ui.load_text(R"({"stage": 1, "layers": [{"id": "layer"}], "timelines": {"intro": {"autoplay": true,
        "events": [{"time": 0.25, "action": "cue"}, {"time": 0.5, "action": "cue"}]}}})"));
    Trap trap;
    ui.on("cue", [&](const Event&) { trap.spring(); });
    CHECK_THROWS_AS(ui.update(1), std::runtime_error);
    check_that_time_passes(ui, ui.find("layer"));
    CHECK(trap.calls == 2);
}

TEST_CASE("a timeline removes its node even if the handler of its end throws") {
    Stage ui;
    must(ui.load_text(R"({"stage": 1, "layers": [{"children": [{"id": "toast"}]}],
        "timelines": {"leave": {"duration": 0.5, "remove": true, "on_end": "gone"}}})"));
    Trap trap;
    ui.on("gone", [&](const Event&) { trap.spring(); });
    must(ui.find("toast").play("leave"));
    CHECK_THROWS_AS(ui.update(1), std::runtime_error);
    CHECK_FALSE(ui.find("toast"));
}

TEST_CASE("a behaviour that throws costs the others no call") {
    Trap changes;
    Trap ticks;
    Stage ui;
    must(ui.add_type({.name = "fickle", .make_behavior = [&] { return std::make_unique<Fickle>(changes, ticks); }}));
    const Node layer = ui.add_scene().add_layer();
    for (int i = 0; i < 3; ++i) layer.add("fickle");
    CHECK_THROWS_AS(ui.update(0), std::runtime_error);
    layer.add("fickle");
    ui.update(0);
    CHECK(changes.calls == 4);

    for (const Node node : layer.children()) node.wake();
    CHECK_THROWS_AS(ui.update(0.1), std::runtime_error);
    check_that_time_passes(ui, layer);
    CHECK(ticks.calls == 4);
}

TEST_CASE("input goes on after the handler of any event has thrown") {
    for (const EventType type : {EventType::pointer_enter, EventType::pointer_down, EventType::focus,
                                 EventType::pointer_up, EventType::click, EventType::key_down}) {
        CAPTURE(name_of(type));
        Stage ui;
        load_layer(ui, R"("children": [{"type": "button", "id": "play", "width": 90, "on_click": "start"}])");
        Trap trap;
        ui.find("play").on(type, [&](const Event&) { trap.spring(); });
        const auto use = [&] {
            ui.pointer_move({10, 10});
            click(ui, {10, 10});
            ui.find("play").focus();
            press(ui, Key::enter);
        };
        CHECK_THROWS_AS(use(), std::runtime_error);
        ui.cancel_input();
        int starts = 0;
        ui.on("start", [&](const Event&) { ++starts; });
        use();
        CHECK(starts == 2);
        check_that_time_passes(ui, ui.find("play"));
    }
}

} // namespace stage::test
