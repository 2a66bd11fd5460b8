#include "core/navigation_support.hpp"

#include <cmath>
#include <set>

namespace stage::test {

TEST_CASE_FIXTURE(Couch, "directions keep to the rows and columns of a grid, over holes, and stop at its edges") {
    load({box(R"("flex_wrap": "wrap", "width": 300)", buttons("g", 11))});
    CHECK(walk("drrrdddlluuuu") == "g0 g1 g2 g2 g5 g8 g10 g9 g9 g6 g3 g0 g0");
    ui.find("g4").set(prop::disabled, true);
    CHECK(walk_from("g1", "du") == "g7 g1");
    CHECK(walk_from("g3", "rl") == "g5 g3");

    // A focused cell that grows overlaps all eight around it.
    ui.find("g4").reset(prop::disabled);
    for (const auto scale : {prop::scale_x, prop::scale_y}) ui.find("g4").set(scale, 1.3F, State::focused);
    CHECK(walk_from("g4", "udduldrurl") == "g1 g4 g7 g4 g3 g6 g7 g4 g5 g4");
}

TEST_CASE_FIXTURE(Couch, "in ragged columns, what is in line comes before what is near") {
    load({column(R"("gap": 60, "align_items": "start")", {button("a"), button("wide", R"("width": 260)"), button("b")}),
          column(R"("padding": [45, 0])", {button("x"), button("y", R"("height": 150)")})});
    CHECK(walk_from("a", "ddu") == "wide b wide");
    CHECK(walk_from("a", "rd") == "x y");
    CHECK(walk_from("b", "rl") == "y wide");
}

TEST_CASE_FIXTURE(Couch, "down a column no row is skipped, however far to the side its control is") {
    load(
        {column(R"("width": 600)", {button("a"), box(R"("justify_content": "end")", {button("aside")}), button("b")})});
    CHECK(walk_from("a", "dduu") == "aside b aside a");
}

TEST_CASE_FIXTURE(Couch, "named neighbors come first, and those that cannot take focus are passed through") {
    load({button("a", R"("nav_right": "c", "nav_left": "group")"),
          button("b", R"("nav_right": "b", "nav_left": "nowhere")"),
          box(R"("id": "wrap")", {button("c", R"("nav_right": "e")")}), button("d"),
          box(R"("id": "group")", {button("e", R"("nav_right": "c")")})});
    CHECK(walk_from("a", "rr") == "c e");
    CHECK(walk_from("a", "l") == "e");
    CHECK(walk_from("b", "rl") == "b a");
    show("wrap", false);
    CHECK(walk_from("a", "r") == "e");
    // Now c and e lead only to each other.
    ui.find("e").set(prop::disabled, true);
    CHECK(walk_from("a", "r") == "b");
}

TEST_CASE_FIXTURE(Couch, "a neighbor's id is looked for in the same instance first") {
    must(ui.load_text(R"({"stage": 1, "styles": {"button": {"width": 100, "height": 40}},
        "prefabs": {"pair": {"node": {"children": [
            {"type": "button", "id": "one", "nav_up": "two"}, {"type": "button", "id": "two", "nav_up": "top"}]}}},
        "layers": [{"children": [{"type": "button", "id": "top"}, {"type": "button", "id": "two"},
                                 {"prefab": "pair", "id": "p"}, {"prefab": "pair", "id": "q"}]}]})"));
    CHECK(walk_from("q/one", "uu") == "q/two top");
}

TEST_CASE_FIXTURE(Couch, "arrow keys walk the rows of a scaled scroll view, and each comes wholly into view") {
    load({column(R"("padding": 100, "gap": 40)",
                 {column(R"("id": "view", "height": 130, "overflow": "scroll", "scale_x": 1.5, "scale_y": 1.5)",
                         buttons("r", 12)),
                  button("below")})});
    const auto is_in_view = [&] {
        const Rect row = ui.focused().bounds();
        const Rect view = ui.find("view").bounds().grown(0.01F);
        return row.y >= view.y && row.bottom() <= view.bottom();
    };
    ui.find("r0").focus();
    for (int row = 1; row < 12; ++row) {
        CHECK(press(Key::down));
        CHECK(at() == fmt::format("r{}", row));
        CHECK(is_in_view());
    }
    CHECK(walk("du") == "below r11");
    ui.find("r0").focus();
    CHECK(is_in_view());
    // From outside, the last row that shows is the nearest; the ones after it are clipped away.
    CHECK(walk_from("below", "u") == "r3");
    press(Key::tab);
    CHECK(is_in_view());
}

TEST_CASE_FIXTURE(Couch, "a scope remembers where focus was, and a trap keeps it in") {
    load({column("", buttons("m", 3)), column(R"("id": "side", "focus_scope": "remember")", buttons("s", 3))});
    CHECK(walk_from("m0", "rddluur") == "s0 s1 s2 m2 m1 m0 s2");
    ui.find("side").set(prop::focus_scope, FocusScope::trap);
    CHECK(walk("l") == "s2");
    press(Key::tab);
    CHECK(at() == "s0");
    ui.find("s0").remove();
    CHECK(at() == "s1");
    show("side", false);
    CHECK(at() == "");
}

TEST_CASE_FIXTURE(Couch, "a control that stops a direction keeps the focus, and a handler may remove it") {
    load({column("", buttons("m", 3)), button("side")});
    ui.find("m0").on(EventType::nav, [&](const Event& event) {
        log += fmt::format("{} ", event.player);
        if (event.nav == Nav::right) event.stop();
    });
    ui.find("m1").on(EventType::nav, [&](const Event& event) { event.target.scene().unload(); });
    ui.find("m0").focus(2);
    CHECK(walk("rdd", 2) == "m0 m1 ");
    CHECK(log == "2 2 ");
    must(ui.validate());
}

TEST_CASE_FIXTURE(Couch, "a HUD with buttons leaves the arrows, the d-pad and the sticks to the game") {
    load({column("", buttons("m", 3))});
    CHECK_FALSE(press(Key::down));
    for (const PadButton button : {PadButton::down, PadButton::south, PadButton::east, PadButton::start}) {
        CHECK_FALSE(ui.pad_down(button));
        CHECK_FALSE(ui.pad_up(button));
    }
    CHECK_FALSE(ui.pad_stick(Stick::left, {0, 1}));
    CHECK_FALSE(ui.pad_stick(Stick::right, {0, 1}));
    CHECK_FALSE(ui.key_down(Key::down));
    CHECK_FALSE(ui.is_animating());
    CHECK(at() == "");

    // What the game was holding stays its own when a menu opens.
    ui.find("m0").focus();
    CHECK_FALSE(ui.key_down(Key::down, {}, true));
    CHECK_FALSE(ui.pad_stick(Stick::left, {0, 0.9F}));
    ui.update(1);
    CHECK(at() == "m0");
    CHECK_FALSE(ui.pad_down(PadButton::down, 1));
    CHECK_FALSE(ui.nav(Nav::down, limits::players));
}

TEST_CASE_FIXTURE(Couch, "a stick held over moves focus once, then repeats on a timer") {
    load({column("", buttons("m", 12)), button("side")});
    ui.find("m0").focus();
    CHECK_FALSE(ui.pad_stick(Stick::left, {0, 0.45F}));
    // It trembles about the threshold, and drifts to the diagonal.
    for (const Vec2 position : {Vec2{0, 0.55F}, {0, 0.45F}, {0, 0.55F}, {0.72F, 0.68F}, {0, 1}})
        CHECK(ui.pad_stick(Stick::left, position));
    CHECK(ui.is_animating());
    ui.update(0.39);
    CHECK(at() == "m1");
    // Repeats fall at 0.4, 0.5, 0.6 and 0.7 seconds.
    for (int frame = 0; frame < 12; ++frame) ui.update(0.03);
    CHECK(at() == "m5");
    ui.update(5);
    CHECK(at() == "m6");
    CHECK_FALSE(ui.pad_stick(Stick::left, {NAN, 0}));
    CHECK_FALSE(ui.is_animating());

    ui.pad_down(PadButton::up);
    ui.update(0.45);
    CHECK(at() == "m4");
    ui.cancel_input();
    CHECK_FALSE(ui.is_animating());
    ui.update(1);
    CHECK(at() == "m4");
}

TEST_CASE_FIXTURE(Couch, "the right stick scrolls what is around the focus") {
    load({column(R"("id": "view", "height": 100, "overflow": "scroll")", buttons("r", 30))});
    ui.find("r0").focus();
    CHECK(ui.pad_stick(Stick::right, {0, 1}));
    ui.update(0.25);
    CHECK(ui.find("view").scroll().y == doctest::Approx(350));
    CHECK(ui.is_animating());
    CHECK_FALSE(ui.pad_stick(Stick::right, {0.1F, 0.1F}));
    CHECK_FALSE(ui.is_animating());
}

TEST_CASE_FIXTURE(Couch, "accept holds a control down and clicks on release, for each player") {
    load({button("a"), button("b")});
    CHECK(ui.nav(Nav::accept));
    ui.find("b").focus(1);
    CHECK(ui.pad_down(PadButton::south, 0));
    CHECK(ui.pad_down(PadButton::south, 1));
    CHECK(ui.find("a").state() == UiState::down);
    CHECK(ui.pad_up(PadButton::south, 1));
    CHECK(ui.find("a").state() == UiState::down);
    CHECK(ui.find("b").state() == UiState::normal);
    ui.cancel_pad(0);
    ui.pad_up(PadButton::south, 0);
    CHECK(ui.find("a").state() == UiState::normal);

    ui.pad_down(PadButton::south);
    ui.nav(Nav::right);
    ui.pad_up(PadButton::south);
    CHECK(log == "b:1 ");
}

TEST_CASE_FIXTURE(Couch, "players have their own focus and ring, and autofocus takes all who have joined") {
    load({button("a", R"("autofocus": true, "focus_ring": "red")"), button("b"),
          button("late", R"("autofocus": true, "visible": false)")});
    const auto rings = [&] {
        std::set<std::tuple<int, int, int>> colors;
        for (const Quad& quad : ui.frame().quads) {
            if (quad.kind() != QuadKind::box || quad.rect.height <= 40) continue;
            if (const Color color = quad.as<BoxDetail>().border_color; color.a == 255)
                colors.emplace(color.r, color.g, color.b);
        }
        return colors;
    };
    CHECK(at(1) == "");
    CHECK(rings() == std::set{std::tuple{255, 0, 0}});
    CHECK(ui.pad_down(PadButton::right, 1));
    CHECK(at(1) == "a");
    CHECK(rings().size() == 2);
    CHECK(walk("r", 1) == "b");
    CHECK(at(0) == "a");
    show("late");
    CHECK(at(0) + at(1) + at(2) == "latelate");
}

TEST_CASE_FIXTURE(Couch, "in split screen each player keeps to a subtree, with modal nodes of their own") {
    load({column(R"("player": 0)", buttons("a", 2)),
          column(R"("player": 1)",
                 {button("b0"), button("b1"), box(R"("id": "ask", "modal": true, "visible": false)", {button("yes")})}),
          button("shared")});
    CHECK(walk("ddrl", 1) == "b0 b1 b1 b1");
    CHECK(walk("dr", 0) == "a0 a0");
    show("ask");
    CHECK(walk("u", 1) == "yes");
    CHECK(walk("d", 0) == "a1");
    show("ask", false);
    CHECK(at(1) == "b1");
}

TEST_CASE("narration gives a control's role, name, value and whether it is disabled") {
    struct Dial : Behavior {
        std::optional<std::string> spoken_value(Node /*node*/) override { return "loud"; }
    };
    Stage ui;
    must(ui.add_type({.name = "tick", .content = Content::text, .checkable = true}));
    must(ui.add_type({.name = "gauge", .properties = {{"value", 0.0F}}}));
    must(ui.add_type({.name = "dial", .make_behavior = [] { return std::make_unique<Dial>(); }}));
    must(ui.add_type({.name = "secret",
                      .content = Content::text,
                      .properties = {{"password", true}, {"placeholder", String{"PIN"}}}}));
    load_layer(ui, R"("children": [
        {"type": "field", "id": "field", "text": "Ann", "placeholder": "Name"},
        {"type": "tick", "id": "tick", "text": "Subtitles", "checked": true, "disabled": true},
        {"type": "gauge", "id": "gauge", "value": 0.3, "spoken": "Health"}, {"type": "dial", "id": "dial"},
        {"type": "button", "id": "card", "children": [{"type": "label", "text": "[b]Sword[/b]", "rich": true},
            {"type": "label", "text": "cursed", "visible": false}, {"type": "image", "spoken": "rare"},
            {"type": "secret", "id": "secret", "text": "1234"}]}])");
    const auto said = [&](const char* id) {
        const Narration narration = ui.find(id).narration();
        return fmt::format("{}|{}|{}|{}", narration.role, narration.name, narration.value, narration.disabled);
    };
    CHECK(said("tick") == "tick|Subtitles|checked|true");
    CHECK(said("field") == "field|Name|Ann|false");
    CHECK(said("gauge") == "gauge|Health|0.3|false");
    CHECK(said("dial") == "dial||loud|false");
    CHECK(said("card") == "button|Sword rare||false");
    CHECK(said("secret") == "secret|PIN||false");
    CHECK(said("absent") == "|||false");
}

} // namespace stage::test
