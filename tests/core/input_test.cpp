#include "support/input.hpp"
#include "support/support.hpp"

#include <fmt/core.h>

#include <random>

namespace stage::test {
namespace {

/// Three buttons of 100 by 40 in a row from the top left; `log` notes each click.
struct Menu {
    Stage ui;
    Scene scene = must(ui.load_text(text));
    Node a = ui.find("a");
    Node b = ui.find("b");
    Node c = ui.find("c");
    std::string log;

    static constexpr const char* text =
        R"({"stage": 1, "styles": {"button": {"width": 100, "height": 40, "padding": 0}},
        "layers": [{"children": [{"id": "row", "children": [
            {"type": "button", "id": "a", "on_click": "go", "children": [{"type": "label", "id": "inside", "text": "inside"}]},
            {"id": "wrap", "children": [{"type": "button", "id": "b"}]},
            {"type": "button", "id": "c"}]}]}]})";
    static constexpr Vec2 on_a{15, 20};
    static constexpr Vec2 on_label{50, 20};
    static constexpr Vec2 on_b{150, 20};
    static constexpr Vec2 outside{600, 300};

    Menu() {
        ui.on(EventType::click, [this](const Event& event) { log += event.target.id(); });
    }

    void click(Vec2 position) { test::click(ui, position); }

    bool press(Key key, Modifiers modifiers = {}) { return test::press(ui, key, modifiers); }

    bool shows_ring() {
        const Color ring = a.get(prop::focus_ring);
        for (const Quad& quad : ui.frame().quads) {
            if (quad.kind() == QuadKind::box && quad.as<BoxDetail>().border_color == ring) return true;
        }
        return false;
    }
};

} // namespace

TEST_CASE_FIXTURE(Menu, "a click is a release over the pressed control") {
    CHECK(ui.pointer_down(on_label));
    CHECK(ui.captured() == a);
    CHECK(a.state() == UiState::down);
    CHECK(log.empty());
    CHECK(ui.pointer_move(on_b));
    CHECK(a.state() == UiState::normal);
    CHECK(b.state() == UiState::normal);
    ui.pointer_move(on_a);
    CHECK(a.state() == UiState::down);
    CHECK(ui.pointer_up(on_a));
    CHECK(a.state() == UiState::over);
    CHECK(log == "a");

    ui.pointer_down(on_a);
    CHECK(ui.pointer_up(on_b));
    CHECK(b.state() == UiState::over);
    ui.pointer_down(on_a, mouse, Button::secondary);
    ui.pointer_up(on_a, mouse, Button::secondary);
    CHECK(log == "a");
    CHECK_FALSE(ui.captured());
}

TEST_CASE_FIXTURE(Menu, "a drag that starts on the game stays the game's") {
    CHECK_FALSE(ui.pointer_move(outside));
    CHECK_FALSE(ui.wheel({0, 1}));
    CHECK_FALSE(ui.pointer_down(outside));
    CHECK_FALSE(ui.pointer_move(on_a));
    CHECK(a.state() == UiState::normal);
    CHECK_FALSE(ui.pointer_up(on_a));
    CHECK(log.empty());
    CHECK(ui.wheel({0, 1}));
}

TEST_CASE_FIXTURE(Menu, "disabled outranks the rest, covers the subtree, and still takes the pointer") {
    ui.pointer_down(on_b);
    ui.find("wrap").set(prop::disabled, true);
    CHECK(b.state() == UiState::disabled);
    CHECK_FALSE(b.focused());
    CHECK(ui.pointer_up(on_b));
    CHECK(ui.pointer_down(on_b));
    CHECK(ui.pointer_up(on_b));
    CHECK(log.empty());
    ui.find("wrap").reset(prop::disabled);
    CHECK(b.state() == UiState::over);
}

TEST_CASE_FIXTURE(Menu, "fingers press on their own, and never hover") {
    ui.pointer_down(on_a, finger(7));
    ui.pointer_down(on_b, finger(8));
    CHECK(a.state() == UiState::down);
    CHECK(b.state() == UiState::down);
    ui.pointer_up(on_b, finger(8));
    CHECK(b.state() == UiState::normal);
    CHECK(a.state() == UiState::down);
    ui.pointer_move(on_b, finger(7));
    CHECK(b.state() == UiState::normal);
    ui.pointer_move(on_a, finger(7));
    ui.pointer_leave(finger(7));
    ui.pointer_up(on_a, finger(7));
    CHECK(a.state() == UiState::normal);
    CHECK(log == "b");
}

TEST_CASE_FIXTURE(Menu, "hover follows what moves under a still mouse, with one enter and one leave") {
    for (const EventType type : {EventType::pointer_enter, EventType::pointer_leave}) {
        b.on(type, [&](const Event& event) { log += fmt::format("{} ", name_of(event.type)); });
    }
    ui.pointer_move(on_a);
    a.set(prop::display, Display::none);
    ui.pick(outside);
    ui.update(0);
    CHECK(b.state() == UiState::over);
    ui.pointer_move(on_label);
    b.set(prop::y, 100);
    ui.update(0);
    CHECK(b.state() == UiState::normal);
    CHECK(log == "pointer_enter pointer_leave ");
}

TEST_CASE_FIXTURE(Menu, "events bubble, then reach the stage and the action, unless stopped") {
    bool stops = false;
    a.on(EventType::click, [&](const Event&) { log += "1"; });
    ui.find("row").on(EventType::click, [&](const Event& event) {
        log += fmt::format("2{}", event.current.id());
        if (stops) event.stop();
    });
    const Listener action = ui.on("go", [&](const Event& event) { log += event.action; });
    click(on_a);
    CHECK(std::exchange(log, "") == "12rowago");
    ui.off(action);
    click(on_a);
    CHECK(std::exchange(log, "") == "12rowa");
    stops = true;
    click(on_a);
    CHECK(log == "12row");
}

TEST_CASE_FIXTURE(Menu, "Tab follows the tree, wraps, and skips what is hidden or disabled") {
    const auto order = [&](Modifiers modifiers) {
        std::string ids;
        for (int i = 0; i < 4; ++i) {
            press(Key::tab, modifiers);
            ids += ui.focused().id();
        }
        ui.clear_focus();
        return ids;
    };
    CHECK(order({}) == "abca");
    CHECK(order({.shift = true}) == "cbac");
    ui.find("wrap").set(prop::visible, false);
    CHECK(order({}) == "acac");
    c.set(prop::disabled, true);
    CHECK(order({}) == "aaaa");
    a.set(prop::display, Display::none);
    CHECK_FALSE(press(Key::tab));
}

TEST_CASE_FIXTURE(Menu, "Enter and Space click the focused control once; other keys are the game's") {
    CHECK_FALSE(press(Key::enter));
    b.focus();
    CHECK(ui.key_down(Key::enter));
    CHECK(ui.key_down(Key::enter, {}, true));
    ui.key_up(Key::enter);
    CHECK(log == "b");
    ui.key_down(Key::space);
    CHECK(b.state() == UiState::down);
    ui.key_up(Key::space);
    CHECK(log == "bb");

    ui.key_down(Key::space);
    c.focus();
    ui.key_up(Key::space);
    CHECK(b.state() == UiState::normal);
    CHECK_FALSE(press(Key::enter, {.alt = true}));
    CHECK_FALSE(press(Key{'w'}));
    CHECK_FALSE(press(Key::escape));
    CHECK(log == "bb");

    ui.find("wrap").set(prop::on_back, "close");
    ui.on("close", [&](const Event&) { log += "!"; });
    CHECK(press(Key::escape));
    CHECK(log == "bb!");
}

TEST_CASE_FIXTURE(Menu, "the focus ring shows for keys and not for the mouse") {
    click(on_a);
    CHECK(a.focused());
    CHECK_FALSE(shows_ring());
    press(Key::tab);
    CHECK(shows_ring());
    click(on_b);
    CHECK_FALSE(shows_ring());
    click(outside);
    CHECK_FALSE(ui.focused());
}

TEST_CASE_FIXTURE(Menu, "each player has a focus, and a node that cannot take it clears it") {
    a.focus(0);
    a.focus(1);
    ui.focus_next(1);
    CHECK(ui.focused(0) == a);
    CHECK(ui.focused(1) == b);
    CHECK(a.focused());
    ui.find("row").focus(0);
    CHECK_FALSE(ui.focused(0));
    CHECK_FALSE(ui.focused(99));

    c.set(prop::autofocus, true);
    CHECK(ui.focused() == c);
    c.set(prop::visible, false);
    CHECK_FALSE(ui.focused());
    c.reset(prop::visible);
    CHECK(ui.focused() == c);
}

TEST_CASE_FIXTURE(Menu, "a click handler unloads and reloads its own screen, twice over") {
    const auto alive = std::make_shared<int>();
    a.on(EventType::click, [&, alive](const Event&) {
        for (int i = 0; i < 2; ++i) {
            scene.unload();
            scene = must(ui.load_text(text));
            ui.update(0);
        }
        CHECK(alive.use_count() == 2);
    });
    ui.find("row").on(EventType::click, [&](const Event&) { log += "dead"; });
    ui.on("go", [&](const Event&) { log += "go"; });
    click(on_a);
    ui.update(0);
    CHECK(log == "go");
    CHECK(alive.use_count() == 1);
    CHECK_FALSE(ui.focused());
    CHECK_FALSE(ui.captured());
    CHECK(ui.hovered() == ui.find("a"));
    must(ui.validate());
}

TEST_CASE_FIXTURE(Menu, "a control hidden during a drag lets go, and hears no more of it") {
    int drags = 0;
    a.on(EventType::pointer_cancel, [&](const Event&) { log += "cancel"; });
    a.on(EventType::pointer_move, [&](const Event&) {
        drags += ui.captured() == a ? 1 : 0;
        a.set(prop::visible, false);
    });
    ui.pointer_down(on_a);
    ui.pointer_move(on_label);
    ui.update(0);
    a.set(prop::visible, true);
    CHECK(ui.pointer_up(on_a));
    ui.pointer_move(on_label);
    CHECK(drags == 1);
    CHECK(log == "cancel");
}

TEST_CASE_FIXTURE(Menu, "when the window loses focus nothing stays held and nothing fires") {
    ui.pointer_down(on_a);
    ui.pointer_down(on_b, finger(0));
    ui.key_down(Key::space);
    ui.key_down(Key::alt, {.alt = true});
    ui.cancel_input();
    CHECK(a.state() == UiState::normal);
    CHECK(b.state() == UiState::normal);
    ui.pointer_up(on_a);
    ui.pointer_up(on_b, finger(0));
    ui.key_up(Key::space);
    CHECK(log.empty());
    CHECK(press(Key::tab));
}

TEST_CASE_FIXTURE(Menu, "a control that a handler disables hears no more, and two fingers click a button once") {
    a.on(EventType::pointer_up, [&](const Event&) { a.set(prop::disabled, true); });
    click(on_a);
    for (const int number : {0, 1}) ui.pointer_down(on_b, finger(number));
    for (const int number : {0, 1}) CHECK(ui.pointer_up(on_b, finger(number)));
    CHECK(log == "b");
}

TEST_CASE("any handler may add, move and remove nodes") {
    for (unsigned seed = 0; seed < 40; ++seed) {
        std::mt19937 random{seed};
        Stage ui;
        const Node layer = load_layer(ui, R"("flex_wrap": "wrap", "overflow": "scroll")").layers()[0];
        std::vector<Node> nodes;
        const auto some = [&] { return nodes[random() % nodes.size()]; };
        const auto add = [&](Node parent) {
            nodes.push_back(parent.add(std::array{"button", "field", "label"}[random() % 3]));
            nodes.back().set(prop::min_height, 400);
            nodes.back().set(prop::min_width, 300);
        };
        for (int i = 0; i < 12; ++i) add(layer);
        int edits = 0;
        for (int type = 0; type <= static_cast<int>(EventType::blur); ++type) {
            const Handler edit = [&](const Event& event) {
                if (random() % 3 != 0 || ++edits > 150) return;
                const Node node = random() % 2 == 0 && event.target != layer ? event.target : some();
                const auto choice = random() % 5;
                if (choice < 2) add(choice == 0 ? layer : node);
                if (choice == 2) node.move_to(layer.add());
                if (choice == 3) node.remove();
                if (choice == 4) node.set(prop::disabled, true);
            };
            ui.on(static_cast<EventType>(type), edit);
            for (const Node node : nodes) node.on(static_cast<EventType>(type), edit);
        }
        for (int step = 0; step < 150; ++step) {
            const Vec2 point{static_cast<float>(random() % 1280), static_cast<float>(random() % 720)};
            const PointerId pointer = random() % 2 == 0 ? mouse : finger(0);
            switch (random() % 7) {
            case 0: ui.pointer_down(point, pointer); break;
            case 1: ui.pointer_up(point, pointer); break;
            case 2: ui.pointer_move(point, pointer); break;
            case 3: ui.key_down(std::array{Key::tab, Key::enter, Key::down, Key::escape}[random() % 4]); break;
            case 4: ui.text_input("a"); break;
            case 5: ui.wheel({0, 1}); break;
            default: ui.update(0.1);
            }
        }
        CHECK(edits > 0);
        must(ui.validate());
    }
}

TEST_CASE("picking follows paint order, transforms, corners and clips; bare containers let the game through") {
    Stage ui;
    load_layer(ui, R"("display": "free", "children": [
        {"id": "bare", "width": 900, "height": 700},
        {"id": "under", "width": 100, "height": 100, "background": "red"},
        {"id": "round", "width": 100, "height": 100, "background": "red", "radius": 50},
        {"id": "tip", "width": 100, "height": 100, "background": "red", "pointer": "none", "children": [
            {"type": "label", "text": "a tooltip"}, {"id": "close", "width": 10, "height": 10, "on_click": "x", "position": "absolute", "right": 0}]},
        {"id": "turned", "x": 300, "y": 100, "width": 100, "height": 10, "rotation": 45, "pointer": "block"},
        {"id": "flat", "x": 400, "width": 100, "height": 100, "scale_x": 0, "pointer": "block"},
        {"x": 500, "width": 50, "height": 50, "overflow": "hidden", "display": "free", "children": [
            {"id": "cut", "x": 25, "width": 50, "height": 50, "background": "red"}]}])");
    const std::pair<Vec2, std::string_view> cases[] = {{{50, 50}, "round"}, {{2, 2}, "under"},  {{0, 99.9F}, "under"},
                                                       {{100, 50}, ""},     {{95, 5}, "close"}, {{330, 135}, "turned"},
                                                       {{350, 105}, ""},    {{400, 50}, ""},    {{540, 10}, "cut"},
                                                       {{560, 10}, ""},     {{510, 10}, ""}};
    for (const auto& [point, id] : cases) CHECK_MESSAGE(ui.pick(point).id() == id, point);
    CHECK(ui.pick_any({560, 10}).id() == "bare");
}

TEST_CASE("picking among many moving children agrees with a search of them all") {
    std::mt19937 random{1};
    const auto coordinate = [&] { return static_cast<float>(random() % 400); };
    Stage ui;
    const Node layer = load_layer(ui, R"("display": "free")").layers()[0];
    const Json box = must(Json::parse(R"({"width": 40, "height": 30, "pointer": "block"})"));
    for (int step = 0; step < 3000; ++step) {
        const std::vector<Node> nodes = layer.children();
        const Node some = nodes.empty() ? Node{} : nodes[random() % nodes.size()];
        const bool grows = step % 1000 < 500;
        if (random() % 4 == 0) some.remove();
        const Node moved = random() % (grows ? 2 : 50) == 0 ? must(layer.add_json(box, some)) : some;
        moved.set(prop::x, coordinate());
        moved.set(prop::y, coordinate());
        if (step % 3 == 0) ui.update(0);

        const Vec2 point{coordinate(), coordinate()};
        Node expected;
        for (const Node node : layer.children()) {
            if (node.bounds().contains(point)) expected = node;
        }
        REQUIRE(ui.pick(point) == expected);
    }
}

} // namespace stage::test
