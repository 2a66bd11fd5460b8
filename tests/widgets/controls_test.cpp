#include "support/input.hpp"
#include "support/support.hpp"

#include <stage/widgets.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace stage::test {
namespace {

/// A stage with the widgets, one layer of `children`, and the ids of the nodes that have sent `change`.
struct Panel {
    explicit Panel(std::string_view children, std::string_view rest = R"("data": {})") {
        must(add_widgets(ui));
        scene =
            must(ui.load_text(fmt::format(R"({{"stage": 1, {}, "layers": [{{"children": [{}]}}]}})", rest, children)));
        ui.on(EventType::change, [this](const Event& event) { changes += event.target.id(); });
        ui.update(0);
    }

    Node operator[](std::string_view id) const { return ui.find(id); }
    float value(std::string_view id) const { return ui.find(id).get(prop::value); }
    bool checked(std::string_view id) const { return ui.find(id).get(prop::checked); }
    void click(Vec2 at, PointerId pointer = mouse) {
        test::click(ui, at, pointer);
        ui.update(0);
    }
    void click(std::string_view id) { click(ui.find(id).bounds().center()); }
    void press(Key key) { test::press(ui, key); }
    std::vector<Quad> quads(QuadKind kind, Color color) {
        std::vector<Quad> found;
        for (const Quad& quad : ui.frame().quads) {
            if (quad.kind() == kind && quad.color == color) found.push_back(quad);
        }
        return found;
    }

    Stage ui;
    Scene scene;
    std::string changes;
};

} // namespace

TEST_CASE("each control has a size of its own in a parent that stretches") {
    Panel panel{R"({"type": "checkbox", "id": "c"}, {"type": "toggle", "id": "t"}, {"type": "slider", "id": "s"},
        {"type": "slider", "id": "v", "vertical": true, "height": 90}, {"type": "progress", "id": "p"},
        {"type": "progress", "id": "r", "radial": true, "width": 40},
        {"type": "checkbox", "id": "big", "width": 48, "height": 48}, {"type": "slider", "id": "thick", "height": 50})"};
    const std::pair<const char*, Vec2> sizes[] = {{"c", {24, 24}},   {"t", {44, 24}},     {"s", {164, 22}},
                                                  {"v", {22, 90}},   {"p", {160, 12}},    {"r", {40, 40}},
                                                  {"big", {48, 48}}, {"thick", {164, 50}}};
    for (const auto& [id, size] : sizes) CHECK(panel[id].rect().size() == size);
}

TEST_CASE("a checkbox and a toggle flip by every device and write to their binding") {
    for (const char* type : {"checkbox", "toggle"}) {
        Panel panel{fmt::format(R"({{"type": "{}", "id": "c", "bind": {{"checked": "on"}}}},
                                   {{"id": "echo", "bind": {{"visible": "on"}}}})",
                                type),
                    R"("data": {"on": false})"};
        panel.click("c");
        CHECK(panel["echo"].get(prop::visible));
        panel.click({5, 5}, finger(1));
        CHECK(!panel["echo"].get(prop::visible));
        panel.press(Key::space);
        CHECK(panel.checked("c"));
        panel["c"].focus(2);
        panel.ui.nav(Nav::accept, 2);
        CHECK(!panel.checked("c"));
        panel["c"].set(prop::disabled, true);
        panel.click("c");
        CHECK(panel.changes == "cccc");
    }
}

TEST_CASE("a caption stands beside the box and follows the text") {
    Panel panel{R"({"type": "checkbox", "id": "c"}, {"type": "label", "id": "same", "text": "Subtitles"})"};
    panel["c"].set_text("Subtitles");
    CHECK(panel["c"].rect().width == doctest::Approx(24 + 10 + panel["same"].rect().width));
    CHECK(panel.quads(QuadKind::glyph, panel["c"].get(prop::color)).size() == 2 * 9);
    CHECK(panel["c"].narration().name == "Subtitles");
    panel["c"].set_text("");
    CHECK(panel["c"].rect().width == 24);
}

TEST_CASE("radios exclude each other, in a group at any depth or as siblings") {
    Panel panel{R"({"type": "radio_group", "id": "g", "children": [{"type": "radio", "id": "a", "checked": true},
                       {"children": [{"type": "radio", "id": "b", "text": "Hard"}]}]},
                   {"type": "radio", "id": "x", "checked": true}, {"type": "radio", "id": "y"})"};
    CHECK(panel.checked("a"));
    panel.click("b");
    panel.click("b");
    CHECK(panel.value("g") == 1);
    CHECK((panel.checked("b") && !panel.checked("a")));
    CHECK(panel["g"].narration().value == "Hard");
    panel.click("y");
    panel.click("y");
    CHECK((panel.checked("y") && !panel.checked("x")));
    CHECK(panel.changes == "gxy");
    panel["g"].set(prop::value, 7);
    CHECK((!panel.checked("a") && !panel.checked("b")));
}

TEST_CASE("a slider follows a press in proportion, and a drag beyond its ends") {
    Panel panel{R"({"type": "slider", "id": "s", "width": 200, "max": 100})"};
    panel.ui.set_scale(2);
    panel.ui.pointer_move({300, 10});
    panel.ui.pointer_down({120, 10});
    CHECK(panel.value("s") == 30);
    panel.ui.pointer_move({900, 400});
    CHECK(panel.value("s") == 100);
    panel.ui.pointer_up({200, 400});
    panel.ui.pointer_move({40, 10});
    CHECK(panel.value("s") == 50);
    CHECK(panel.changes == "sss");

    panel["s"].set(prop::direction, Direction::rtl);
    panel.click({100, 10});
    CHECK(panel.value("s") == 75);
    panel.press(Key::left);
    CHECK(panel.value("s") == 80);
    panel["s"].set(prop::vertical, true);
    panel["s"].set(prop::height, 100);
    panel.click({10, 150});
    panel.ui.nav(Nav::down);
    CHECK(panel.value("s") == 20);
}

TEST_CASE("a slider steps by keys, keeps focus at its ends, and takes any range") {
    Panel panel{R"({"type": "slider", "id": "s", "step": 0.3, "value": 0.1}, {"type": "button", "text": "Next"})"};
    panel["s"].focus();
    for (const float expected : {0.3F, 0.6F, 0.9F, 1.0F, 1.0F}) {
        panel.ui.nav(Nav::right);
        CHECK(panel.value("s") == expected);
    }
    panel.ui.nav(Nav::left);
    CHECK(panel.value("s") == 0.9F);
    panel["s"].set(prop::min, 10);
    panel.press(Key::home);
    panel.press(Key::right);
    CHECK(panel.value("s") == 9.7F);
    panel["s"].set(prop::max, 10);
    panel.click("s");
    panel.press(Key::right);
    CHECK(panel.value("s") == 10);
    must(panel.ui.validate());
}

TEST_CASE("a slider that its handler hides and shows lets go at the release") {
    Panel panel{R"({"type": "slider", "id": "s", "width": 200})"};
    bool waits = false;
    panel["s"].on(EventType::change, [&](const Event& event) {
        event.target.set(prop::visible, false);
        if (!waits) event.target.set(prop::visible, true);
    });
    for (const bool for_a_frame : {false, true}) {
        waits = for_a_frame;
        panel.ui.pointer_down({20, 10});
        panel.ui.update(0);
        panel["s"].set(prop::visible, true);
        panel.ui.pointer_move({100, 10});
        panel.ui.pointer_up({100, 10});
        panel.ui.pointer_move({180, 10});
        CHECK(panel.value("s") == (for_a_frame ? 0.1F : 0.5F));
    }
}

TEST_CASE("a finger on a slider does not scroll the view around it") {
    Panel panel{R"({"type": "scroll_view", "id": "view", "width": 218, "height": 100, "children": [
        {"type": "slider", "id": "s", "flex_shrink": 0}, {"height": 900, "flex_shrink": 0}]})"};
    panel.ui.pointer_down({20, 20}, finger(0));
    panel.ui.pointer_move({159, -60}, finger(0));
    CHECK(panel.value("s") == 0.75F);
    CHECK(panel["view"].scroll().y == 0);
    CHECK(panel["view"].scroll_range().y > 800);
}

TEST_CASE("progress fills its share with its color and lays nothing out") {
    Panel panel{R"({"type": "progress", "id": "p", "width": 200, "height": 20, "color": "red", "min": 10, "max": 50},
                   {"type": "progress", "id": "r", "radial": true, "color": "lime", "value": 0.25})"};
    const auto laid_out = panel.ui.stats().nodes_laid_out;
    CHECK(panel.quads(QuadKind::box, rgb(0xff0000)).empty());
    for (const auto& [value, width] : {std::pair{20.0F, 50.0F}, {900.0F, 200.0F}}) {
        panel["p"].set(prop::value, value);
        CHECK(panel.quads(QuadKind::box, rgb(0xff0000)).at(0).rect == Rect{0, 0, width, 20});
    }
    CHECK(float{panel.quads(QuadKind::arc, rgb(0x00ff00)).at(0).as<ArcDetail>().sweep} == 0.25F);
    CHECK(panel["r"].narration().value == "25%");
    CHECK(panel.ui.stats().nodes_laid_out == laid_out);
}

TEST_CASE("a stepper walks its options, which may be bound and translated") {
    Panel panel{R"({"type": "stepper", "id": "s", "bind": {"options": "modes"}})",
                R"("data": {"modes": ["Low", 60, {"string": "high"}]},
                   "strings": {"en": {"high": "High"}, "fr": {"high": "Haute"}})"};
    const auto shown = [&] { return panel["s"].narration().value; };
    panel.click({190, 20});
    CHECK(shown() == "60");
    panel.click({10, 20});
    panel.ui.nav(Nav::left);
    CHECK(shown() == "High");
    must(panel.ui.set_locale("fr"));
    CHECK(shown() == "Haute");
    panel["s"].set(prop::wrap, false);
    panel.press(Key::enter);
    panel.ui.data().set("modes", Json::Array{});
    panel.ui.nav(Nav::left);
    CHECK(shown().empty());
    CHECK(panel.changes == "sss");
}

TEST_CASE("tabs show one page, by pointer, directions and shoulder buttons") {
    Panel panel{R"({"type": "tabs", "id": "t", "width": 300, "options": ["A", "B", "C"], "children": [
        {"type": "button", "id": "a"}, {"type": "button", "id": "b"}, {"type": "button", "id": "c"}]})"};
    const auto shown = [&] {
        std::string ids;
        for (const Node page : panel["t"].children()) ids += page.get(prop::display) == Display::none ? "" : page.id();
        return ids;
    };
    CHECK(shown() == "a");
    panel.click({280, 20});
    CHECK(shown() == "c");
    panel.ui.nav(Nav::left);
    panel.ui.nav(Nav::down);
    CHECK(panel["b"].focused());
    panel.ui.pad_down(PadButton::left_shoulder);
    CHECK(shown() == "a");
    CHECK(panel.ui.focused().narration().name == "A");
    CHECK(panel.changes == "ttt");
    must(panel["c"].move_to(panel["t"].parent()));
    CHECK(panel["c"].get(prop::display) == Display::flex);
}

TEST_CASE("the gallery rests, and is the same after a reload and after saving") {
    Stage ui;
    must(add_widgets(ui));
    const Scene scene = must(ui.load(STAGE_SOURCE_DIR "/assets/samples/gallery.json"));
    const auto picture = [&] {
        ui.update(1);
        std::vector<std::array<float, 4>> rects;
        for (const Quad& quad : ui.frame().quads) {
            if (quad.kind() != QuadKind::empty)
                rects.push_back({quad.rect.x, quad.rect.y, quad.rect.width, quad.rect.height});
        }
        return rects;
    };
    const auto first = picture();
    const Stats before = ui.stats();
    const std::uint64_t allocated = allocations();
    ui.update(1);
    CHECK(allocations() == allocated);
    CHECK(ui.stats().nodes_styled == before.nodes_styled);
    CHECK(!ui.is_animating());

    const Json saved = scene.to_json();
    CHECK(ui.find("hints").to_json() == must(Json::parse(R"({"type": "checkbox", "id": "hints", "text": "Hints"})")));
    must(scene.reload());
    CHECK(picture() == first);
    must(scene.replace(saved));
    CHECK(picture() == first);
    CHECK(ui.stats().nodes == before.nodes);
    must(ui.validate());
}

TEST_CASE("a transition eases a progress bar, and never a value that the player steps through") {
    Panel panel{R"({"type": "slider", "id": "s", "max": 100, "step": 1, "transition": 1, "bind": {"value": "n"}},
                   {"type": "progress", "id": "p", "max": 100, "transition": 1, "bind": {"value": "n"}})",
                R"("data": {"n": 0})"};
    panel["s"].focus();
    for (int i = 0; i < 10; ++i) {
        panel.ui.nav(Nav::right);
        panel.ui.update(0.02);
    }
    CHECK(panel.ui.data().get("n") == Json{10});
    CHECK(panel.value("p") < 5);
}

TEST_CASE("a radio in a list stands for its item") {
    Panel panel{
        R"({"type": "radio_group", "id": "g", "children": [{"type": "list", "id": "bag", "width": 200, "height": 100,
                    "bind": {"items": "items"}, "children": [{"type": "radio", "height": 25}]}]})",
        R"("data": {"items": []})"};
    must(panel.ui.data().set("items", Json::Array(100)));
    panel["bag"].scroll_to({0, 800});
    panel.click("bag/33");
    CHECK(panel.value("g") == 33);
    CHECK(panel.checked("bag/33"));
}

} // namespace stage::test
