#include "widgets/popups_fixture.hpp"

namespace stage::test {
namespace {

constexpr std::string_view dropdown = R"({"id": "clip", "overflow": "hidden", "height": 40, "children": [
    {"type": "dropdown", "id": "d", "options": ["Low", "Medium", "High"], "bind": {"value": "quality"}}]},
    {"type": "button", "id": "b", "text": "Other", "height": 40})";

constexpr std::string_view menu = R"({"type": "button", "id": "b", "opens": "m", "width": 80, "height": 40},
    {"id": "p", "background": "red", "flex_grow": 1, "context_menu": "m", "focusable": true},
    {"type": "menu", "id": "m", "children": [{"type": "label", "id": "use", "text": "Use", "on_click": "use"}, {},
        {"type": "label", "text": "Split", "disabled": true}, {"type": "label", "text": "No", "visible": false},
        {"type": "label", "id": "drop", "text": "Drop", "on_click": "discard"}]})";

} // namespace

TEST_CASE("a dropdown opens outside its parent's clip, and a choice writes back") {
    Screen screen{dropdown, R"({"quality": 1})"};
    const Json saved = screen.scene.to_json();
    const std::size_t closed = screen.nodes();
    screen.click("d");
    CHECK(screen.ui.focused() == screen["d.1"]);
    CHECK(screen.rests());
    CHECK(screen.scene.to_json() == saved);
    screen.click(screen.at("d.2"), finger(1));
    CHECK(screen.heard() == "click:d change:d ");
    CHECK(screen["d"].narration().value == "High");
    CHECK(screen.nodes() == closed);
    CHECK(screen.ui.focused() == screen["d"]);
}

TEST_CASE("a dropdown is one player's, and closes with nothing chosen") {
    Screen screen{dropdown, R"({"quality": 0})"};
    screen["b"].focus(0);
    screen["d"].focus(1);
    screen.nav({Nav::accept, Nav::up}, 1);
    CHECK(screen.ui.focused(0) == screen["b"]);
    screen.nav({Nav::accept}, 1);
    CHECK(screen["d"].get(prop::value) == 2);
    CHECK(screen.ui.focused(1) == screen["d"]);

    screen.click("d");
    screen.heard();
    SUBCASE("back") {
        screen.press(Key::escape);
    }
    SUBCASE("a press outside") {
        screen.click("b");
    }
    SUBCASE("hidden") {
        screen["clip"].set(prop::visible, false);
    }
    SUBCASE("disabled") {
        screen["clip"].set(prop::disabled, true);
    }
    SUBCASE("removed") {
        screen["clip"].remove();
    }
    SUBCASE("unloaded") {
        screen.scene.unload();
    }
    screen.ui.update(0);
    CHECK(!screen["d.0"]);
    CHECK(!screen["d"].get(prop::checked));
    CHECK(screen.heard().empty());
    must(screen.ui.validate());
}

TEST_CASE("an open dropdown survives a reload") {
    Screen screen{dropdown, R"({"quality": 0})"};
    screen.click("d");
    must(screen.scene.replace(must(Json::parse(screen.text))));
    screen.ui.update(0);
    screen.click("d.1");
    CHECK(screen["d"].get(prop::value) == 1);
}

TEST_CASE("a long dropdown stays on screen in every corner, scale and direction, and shows what is chosen") {
    Json::Array options;
    for (int i = 0; i < 40; ++i) options.emplace_back(fmt::format("An option with a long name {}", i));
    for (int variant = 0; variant < 16; ++variant) {
        CAPTURE(variant);
        Screen screen{fmt::format(R"({{"type": "dropdown", "id": "d", "width": 90, "value": 30, "options": {},
                                      "position": "absolute", "{}": 0, "{}": 0}})",
                                  Json{options}.compact(), variant & 1 ? "left" : "right",
                                  variant & 2 ? "top" : "bottom")};
        screen.ui.set_scale(variant & 4 ? 2 : 1);
        must(screen.ui.set_locale(variant & 8 ? "ar" : "en"));
        screen.click("d");
        const Node list = screen["d.30"].parent();
        CHECK(screen.is_on_screen(list));
        CHECK(screen.ui.pick(screen.at("d.30")) == screen["d.30"]);
        CHECK(!list.bounds().contains(screen.at("d")));
    }
}

TEST_CASE("a menu opens from a button, the secondary button, a long press, keys and code") {
    Screen screen{menu};
    std::string opener = "p";
    SUBCASE("button") {
        screen.click(opener = "b");
        CHECK(screen["m.0"].bounds().y > 40);
        CHECK(screen["m.0"].parent().rect().width == 180);
    }
    SUBCASE("secondary") {
        screen.click({795, 595}, mouse, Button::secondary);
    }
    SUBCASE("long press") {
        screen.ui.pointer_down({400, 300}, finger(0));
        screen.ui.update(0.6);
        screen.ui.pointer_up({400, 300}, finger(0));
    }
    SUBCASE("pad") {
        screen["p"].focus();
        CHECK(screen.ui.pad_down(PadButton::north));
    }
    SUBCASE("property") {
        screen["m"].set(prop::open, true);
        opener = "layer";
    }
    screen.ui.update(0);
    REQUIRE(screen["m"].get(prop::open));
    CHECK(screen.is_on_screen(screen["m.0"].parent()));
    screen.heard();
    screen.nav({Nav::down, Nav::accept});
    CHECK(screen.heard() == "change:m click:drop>discard<" + opener + " ");
    CHECK(!screen["m.0"]);
}

TEST_CASE("a dialog traps input, writes its open back, and returns focus") {
    Screen screen{R"({"type": "button", "id": "b", "opens": "q", "width": 80, "height": 40},
        {"type": "dialog", "id": "q", "bind": {"open": "asking"}, "children": [{"id": "card", "class": "card", "children": [
            {"type": "button", "id": "ok", "text": "OK", "closes": true},
            {"type": "dropdown", "id": "d", "options": [1, 2]}]}]},
        {"id": "echo", "bind": {"checked": "asking"}})",
                  R"({"asking": false})"};
    screen["b"].focus();
    screen.nav({Nav::accept});
    CHECK(screen.ui.focused() == screen["ok"]);
    CHECK(screen["q"].bounds() == Rect{0, 0, 800, 600});
    screen.click(screen["card"].bounds().position() + Vec2{12, 12});
    screen.click("d");
    screen.press(Key::escape);
    CHECK(screen["echo"].get(prop::checked));
    CHECK(screen.rests());
    screen.heard();
    SUBCASE("back") {
        screen.nav({Nav::back});
    }
    SUBCASE("outside") {
        screen.click("b");
    }
    SUBCASE("its button") {
        screen.click("ok");
    }
    SUBCASE("only by data") {
        screen["q"].set(prop::dismissible, false);
        screen.nav({Nav::back});
        screen.click("b");
        CHECK(screen["q"].get(prop::open));
        screen.ui.data().set("asking", false);
    }
    CHECK(!screen["echo"].get(prop::checked));
    CHECK(screen.heard().find("click:b") == std::string::npos);
    CHECK(screen.ui.focused() == screen["b"]);
}

TEST_CASE("a tooltip shows after its delay, takes no pointer, and goes") {
    Screen screen{R"({"type": "button", "id": "b", "tooltip": "Saves the game", "width": 80, "height": 40})"};
    const auto bubble = [&] { return screen.ui.pick_any({30, 56}); };
    SUBCASE("hover") {
        screen.ui.pointer_move({10, 10});
    }
    SUBCASE("hover while disabled") {
        screen["b"].set(prop::disabled, true);
        screen.ui.pointer_move({10, 10});
    }
    SUBCASE("another player's focus") {
        screen["b"].focus(2);
    }
    SUBCASE("long press") {
        screen.ui.pointer_down({10, 10}, finger(3));
    }
    screen.ui.update(0.4);
    CHECK(!bubble());
    CHECK(screen.ui.is_animating());
    screen.ui.update(0.2);
    REQUIRE(bubble().text() == "Saves the game");
    CHECK(screen.is_on_screen(bubble()));
    CHECK(!screen.ui.pick({30, 56}));
    CHECK(screen.rests());

    screen.ui.pointer_up({10, 10}, finger(3));
    screen.ui.pointer_move({400, 400});
    screen.ui.clear_focus(2);
    screen.ui.update(0);
    CHECK(!bubble());
    CHECK(screen.heard().empty());
}

TEST_CASE("a click shows no tooltip, and one goes with its owner") {
    Screen screen{R"({"type": "button", "id": "b", "tooltip": "Saves", "width": 80, "height": 40})"};
    const std::size_t nodes = screen.nodes();
    screen.click("b");
    screen.ui.update(1);
    CHECK(screen.nodes() == nodes);
    screen.ui.pointer_move({400, 400});
    screen.ui.pointer_move({10, 10});
    screen.ui.update(1);
    CHECK(screen.nodes() > nodes);
    screen["b"].remove();
    screen.ui.update(0);
    CHECK(screen.nodes() == nodes - 1);
}

TEST_CASE("toasts come from code and bindings, let the pointer through, and time out") {
    Screen screen{R"({"type": "toasts", "id": "t", "duration": 2, "max_toasts": 3, "bind": {"message": "{news}"}})",
                  R"({"news": ""})"};
    const std::size_t nodes = screen.nodes();
    const Node first = post_toast(screen["t"], "Saved");
    screen.ui.update(1);
    CHECK(screen.is_on_screen(first));
    CHECK(!screen.ui.pick(first.bounds().center()));
    screen.ui.data().set("news", "Level up");
    screen.ui.update(0);
    CHECK(screen.nodes() == nodes + 2);
    screen.ui.update(1.1);
    CHECK(!first);
    CHECK(screen.nodes() == nodes + 1);
    for (int i = 0; i < 9; ++i) post_toast(screen["t"], "More");
    CHECK(screen.nodes() == nodes + 3);

    const Node undo = screen["t"].add("button");
    screen.ui.pointer_move(undo.bounds().center());
    screen.ui.update(5);
    CHECK(screen.ui.hovered() == undo);
    screen.ui.pointer_move({0, 0});
    screen.ui.update(2);
    CHECK(screen.nodes() == nodes);
    CHECK(screen.rests());
}

TEST_CASE("a key binding takes the next press, which does nothing else") {
    Screen screen{R"({"type": "key_binding", "id": "k", "bind": {"binding": "jump"}},
        {"type": "button", "id": "b", "width": 80, "height": 40, "on_back": "leave"},
        {"type": "label", "id": "echo", "bind": {"text": "{jump}"}})",
                  R"({"jump": "w"})"};
    Stage& ui = screen.ui;
    ui.on("leave", [&](const Event&) { screen.log += "left "; });
    screen["k"].focus();
    ui.key_down(Key::enter);
    ui.key_down(Key::enter, {}, true);
    ui.key_up(Key::enter);
    CHECK(screen["k"].get(prop::checked));
    CHECK(screen.rests());
    screen.heard();
    std::string name;
    const auto hold = [&](Key key) {
        CHECK(ui.key_down(key));
        CHECK(ui.text_input(" "));
        CHECK(ui.key_down(key, {}, true));
        CHECK(ui.key_up(key));
    };
    SUBCASE("arrow") {
        hold(Key::right), name = "right";
    }
    SUBCASE("space") {
        hold(Key::space), name = "space";
    }
    SUBCASE("escape") {
        hold(Key::escape), name = "w";
    }
    SUBCASE("mouse") {
        screen.click("b"), name = "mouse_left";
    }
    SUBCASE("finger") {
        screen.click(screen.at("b"), finger(0)), name = "w";
    }
    SUBCASE("accept") {
        screen.nav({Nav::accept}), name = "pad_south";
    }
    SUBCASE("back") {
        screen.nav({Nav::back}), name = "pad_east";
    }
    SUBCASE("another device") {
        screen["k"].set(prop::device, Device::keyboard);
        screen.nav({Nav::back});
        name = "w";
    }
    CHECK(screen["echo"].text() == name);
    CHECK(screen.heard() == (name == "w" ? "" : "change:k "));
    CHECK(!screen["k"].get(prop::checked));
    CHECK(ui.focused() == screen["k"]);
}

TEST_CASE("each joystick follows its own finger past a dead zone, and springs back") {
    // The knob's reach is 0.6 of the radius of 100.
    Screen screen{R"({"type": "joystick", "id": "l", "width": 200, "height": 200, "dead_zone": 0.2, "focusable": true},
        {"type": "joystick", "id": "r", "width": 200, "height": 200})"};
    Stage& ui = screen.ui;
    ui.pointer_down({110, 100}, finger(1));
    CHECK(screen.heard().empty());
    ui.pointer_move({136, 100}, finger(1));
    CHECK(joystick_vector(screen["l"]).x == doctest::Approx(0.5));
    ui.pointer_down({300, 100}, finger(2));
    ui.pointer_move({600, 500}, finger(2));
    CHECK(screen.heard() == "change:l change:r ");
    CHECK(joystick_vector(screen["r"]).x == doctest::Approx(0.6));
    CHECK(joystick_vector(screen["r"]).y == doctest::Approx(0.8));
    screen.click({40, 100}, finger(3));
    CHECK(joystick_vector(screen["l"]).x == doctest::Approx(0.5));
    ui.pointer_up({136, 100}, finger(1));
    screen["r"].set(prop::disabled, true);
    ui.update(0);
    CHECK(screen.rests());
    CHECK(screen.heard() == "change:l change:r ");
    CHECK(joystick_vector(screen["l"]) == Vec2{});
    CHECK(joystick_vector(screen["r"]) == Vec2{});

    screen["l"].focus(1);
    screen.nav({Nav::accept}, 1);
    ui.pad_down(PadButton::up, 1);
    CHECK(joystick_vector(screen["l"]) == Vec2{0, -1});
    screen.nav({Nav::back}, 1);
    CHECK(joystick_vector(screen["l"]) == Vec2{});
}

} // namespace stage::test
