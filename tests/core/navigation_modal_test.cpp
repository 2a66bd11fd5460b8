#include "core/navigation_support.hpp"

#include <random>

namespace stage::test {
namespace {

/// A menu of three at the top left with the focus on its second, and two hidden dialogs, one inside the other.
struct Dialogs : Couch {
    Scene scene = load({column(R"("id": "menu", "on_back": "quit")", buttons("m", 3)),
                        column(R"("id": "outer", "modal": true, "visible": false, "on_back": "close", "x": 200)",
                               {button("o0"), button("o1", R"("autofocus": true)"), button("o2"),
                                box(R"("id": "inner", "modal": true, "visible": false)", buttons("i", 2))})});
    static constexpr Vec2 on_menu{50, 20};

    Dialogs() { ui.find("m1").focus(); }
};

} // namespace

TEST_CASE_FIXTURE(Dialogs, "a modal node takes each player's focus, keeps it in, and gives it back") {
    ui.find("m2").focus(1);
    show("outer");
    CHECK(at(0) + at(1) + at(2) == "o1o1");
    CHECK(walk("luu") == "o1 o0 o0");
    press(Key::tab, {.shift = true});
    ui.find("m0").focus();
    CHECK(at() == "o2");

    show("inner");
    CHECK(walk("ur") == "i0 i1");
    show("inner", false);
    CHECK(at(0) + at(1) == "o2o1");
    show("inner");
    ui.update(0);
    ui.find("outer").remove();
    CHECK(at(0) + at(1) == "m1m2");
}

TEST_CASE_FIXTURE(Dialogs, "focus comes back through dialogs that replace each other, and to a menu that was hidden") {
    ui.find("m0").set(prop::autofocus, true);
    ui.find("m1").focus();
    show("menu", false);
    show("outer");
    ui.update(0);
    show("outer", false);
    const Node next = must(scene.layers()[0].add_json(must(Json::parse(box(R"("modal": true)", {button("n")})))));
    CHECK(at() == "n");
    next.remove();
    show("menu");
    CHECK(at() == "m1");
}

TEST_CASE_FIXTURE(Dialogs, "the game's own choice of focus outranks a modal node's, with no events between") {
    ui.on(EventType::focus, [&](const Event& event) { log += event.target.id(); });
    show("outer");
    ui.find("o2").focus();
    ui.update(0);
    show("outer", false);
    ui.find("m0").focus();
    ui.update(0);
    CHECK(log == "o2m0");
}

TEST_CASE_FIXTURE(Dialogs, "a press outside a modal node goes to it alone, and overlays in front of it still work") {
    ui.pointer_down(on_menu);
    show("outer");
    ui.find("outer").on(EventType::pointer_down, [&](const Event& event) { log += event.target.id(); });
    CHECK(ui.pointer_up(on_menu));
    CHECK(ui.find("m0").state() == UiState::normal);
    CHECK(click(on_menu));
    CHECK(click({1000, 600}));
    CHECK(ui.wheel({0, 1}));
    CHECK(at() == "o1");
    CHECK(std::exchange(log, "") == "outerouter");

    const Node option = must(scene.add_overlay().add_json(must(Json::parse(button("option")))));
    click(on_menu);
    CHECK(log == "option:0 ");
    option.remove();
    CHECK(at() == "");
    show("outer", false);
    ui.update(0);
    CHECK(ui.find("m0").state() == UiState::over);
}

TEST_CASE_FIXTURE(Dialogs, "back goes to the topmost modal node and no further") {
    for (const char* action : {"quit", "close"})
        ui.on(action, [&](const Event& event) { log += fmt::format("{}:{} ", event.action, event.player); });
    ui.find("inner").on(EventType::back, [&](const Event&) { log += "inner "; });
    show("outer");
    CHECK(ui.nav(Nav::back, 3));
    show("inner");
    CHECK(press(Key::escape));
    show("outer", false);
    CHECK(ui.nav(Nav::back));
    CHECK(log == "close:3 inner quit:0 ");
}

TEST_CASE_FIXTURE(Dialogs, "in a modal node, focus passes to a neighbor of the control that is lost") {
    show("outer");
    ui.update(0);
    ui.find("o1").remove();
    CHECK(at() == "o2");
    ui.find("o2").set(prop::disabled, true);
    CHECK(at() == "o0");
    show("o0", false);
    CHECK(at() == "");
    CHECK(press(Key::down));
    CHECK(press(Key::tab));
    CHECK(at() == "");
}

TEST_CASE_FIXTURE(Dialogs, "a held stick in a modal node allocates nothing between steps") {
    show("outer");
    ui.pad_stick(Stick::left, {0, 1});
    for (int frame = 0; frame < 3; ++frame) ui.update(0.01);
    const std::uint64_t before = allocations();
    for (int frame = 0; frame < 10; ++frame) ui.update(0.01);
    CHECK(allocations() == before);
}

TEST_CASE("under random input and edits, inside handlers too, focus is usable and inside the topmost modal node") {
    const Json edits = must(Json::parse(R"([["visible", false], ["visible", true], ["visible", true], ["modal", true],
        ["modal", false], ["disabled", true], ["disabled", false], ["autofocus", true], ["focus_scope", "trap"],
        ["focus_scope", "remember"], ["nav_down", "n3"], ["nav_left", "n5"], ["overflow", "scroll"], ["height", 50]])"));
    for (unsigned seed = 0; seed < 20; ++seed) {
        std::mt19937 random{seed};
        Couch couch;
        Stage& ui = couch.ui;
        const Node layer = couch.load({}).layers()[0];
        // In paint order.
        const auto all_nodes = [&] {
            std::vector<Node> nodes;
            for (std::vector<Node> stack{layer}; !stack.empty();) {
                const std::vector<Node> children = nodes.emplace_back(stack.back()).children();
                stack.pop_back();
                stack.insert(stack.end(), children.rbegin(), children.rend());
            }
            return nodes;
        };
        const auto is_shown = [](Node node) {
            while (node && node.get(prop::visible)) node = node.parent();
            return !node;
        };
        const auto edit = [&] {
            const std::vector<Node> nodes = all_nodes();
            const Node node = nodes[random() % nodes.size()];
            const Json& change = edits[random() % edits.items().size()];
            const auto roll = random() % 12;
            if (roll < 4 || node == layer)
                node.add(roll % 2 ? "button" : "panel").set_id(fmt::format("n{}", random() % 9));
            else if (roll == 4)
                node.remove();
            else if (roll == 5)
                node.move_to(nodes[random() % nodes.size()]);
            else
                must(node.set_json(change[0].string(), change[1]));
        };
        for (const EventType type :
             {EventType::nav, EventType::click, EventType::back, EventType::focus, EventType::blur})
            ui.on(type, [&](const Event&) { random() % 4 == 0 ? edit() : void(); });

        for (int step = 0; step < 300; ++step) {
            CAPTURE(seed);
            CAPTURE(step);
            edit();
            ui.nav(static_cast<Nav>(random() % 6), static_cast<int>(random() % 2));
            if (step % 5 == 0) couch.press(Key::tab);
            if (step % 7 == 0) couch.click({static_cast<float>(random() % 400), 20});
            ui.update(0.1);
            const std::array focused{ui.focused(0), ui.focused(1)};
            Node modal;
            for (const Node node : all_nodes()) {
                if (node.get(prop::modal) && is_shown(node)) modal = node;
            }
            for (Node node : focused) {
                if (!node) continue;
                REQUIRE((is_shown(node) && node.state() != UiState::disabled));
                while (node && node != modal) node = node.parent();
                REQUIRE(node == modal);
            }
        }
        must(ui.validate());
    }
}

} // namespace stage::test
