#include "widgets/popups_fixture.hpp"

namespace stage::test {
namespace {

constexpr std::string_view slots = R"({"height": 60, "on_drop": "move", "children": [
    {"type": "button", "id": "a", "width": 60, "accepts": "*", "children": [
        {"id": "gem", "drag": "gem", "width": 18, "height": 18, "background": "red"}]},
    {"type": "button", "id": "b", "width": 60, "accepts": "ring gem"},
    {"type": "button", "id": "c", "width": 60, "accepts": "gems"},
    {"id": "bare", "width": 60, "accepts": "gem", "on_drop": "sell"}]})";

void carry(Screen& screen, Vec2 from, Vec2 to, PointerId pointer = mouse) {
    screen.ui.pointer_down(from, pointer);
    screen.ui.pointer_move((from + to) / 2, pointer);
    screen.ui.update(0);
    screen.ui.pointer_move(to, pointer);
    screen.ui.update(0);
}

} // namespace

TEST_CASE("a drag drops on what accepts its kind, and clicks nothing") {
    const std::pair<const char*, const char*> outcomes[] = {
        {"b", "drop:b>move<gem "}, {"bare", "drop:bare>sell<gem "}, {"c", ""}, {"layer", ""}, {"a", ""}};
    for (const PointerId pointer : {mouse, finger(4)}) {
        for (const auto& [target, heard] : outcomes) {
            Screen screen{slots};
            const std::size_t nodes = screen.nodes();
            carry(screen, screen.at("gem"), {700, 500}, pointer);
            CHECK(screen.ui.pick_any({700, 500}).bounds().size() == Vec2{18, 18});
            CHECK(screen.rests());
            screen.ui.pointer_up(screen.at(target), pointer);
            CHECK(screen.heard() == heard);
            CHECK(screen.nodes() == nodes);
        }
    }
}

TEST_CASE("a press within the slop is a click") {
    Screen screen{slots};
    const Vec2 to = screen.at("gem") + Vec2{3, 0};
    carry(screen, screen.at("gem"), to);
    screen.ui.pointer_up(to);
    CHECK(screen.heard() == "click:a ");
}

TEST_CASE("a drag ends with no drop") {
    Screen screen{slots};
    const Vec2 to = screen.at("b");
    carry(screen, screen.at("gem"), to);
    SUBCASE("escape") {
        CHECK(screen.ui.key_down(Key::escape));
    }
    SUBCASE("source removed") {
        screen["gem"].remove();
    }
    SUBCASE("source emptied") {
        screen["gem"].set(prop::drag, "");
    }
    SUBCASE("target disabled") {
        screen["b"].set(prop::disabled, true);
    }
    SUBCASE("window left") {
        screen.ui.cancel_input();
    }
    SUBCASE("unloaded") {
        screen.scene.unload();
    }
    screen.ui.pointer_up(to);
    CHECK(screen.rests());
    CHECK(screen.heard().empty());
    CHECK(!screen.ui.pick_any({to.x, to.y}).is_generated());
    must(screen.ui.validate());
}

TEST_CASE("accept picks up and drops, and back cancels") {
    Screen screen{slots};
    const std::size_t nodes = screen.nodes();
    screen["a"].focus(1);
    screen.nav({Nav::accept, Nav::right, Nav::back, Nav::accept}, 1);
    CHECK(screen.heard() == "click:b ");
    screen.nav({Nav::left, Nav::accept, Nav::right, Nav::accept}, 1);
    CHECK(screen.heard() == "drop:b>move<gem ");
    CHECK(screen.nodes() == nodes);
}

TEST_CASE("in a list, a finger scrolls unless it rests or moves across, and the source's row is kept") {
    Screen screen{R"({"type": "list", "id": "bag", "width": 200, "height": 200, "bind": {"items": "bag"}, "children": [
            {"type": "button", "id": "slot", "height": 50, "drag": "item", "accepts": "item"}]},
        {"id": "bin", "width": 200, "height": 200, "accepts": "item"})",
                  Json{Json::Object{{"bag", Json::Array(100, Json{1})}}}.compact()};
    std::string moves;
    screen.ui.on(EventType::drop, [&](const Event& event) {
        moves += fmt::format("{}>{}", event.related.row_index().value_or(999), event.index.value_or(999));
    });
    const auto drag = [&](Vec2 to, double rest) {
        screen.ui.pointer_down({100, 125}, finger(0));
        screen.ui.update(rest);
        screen.ui.pointer_move(to, finger(0));
        screen.ui.update(0.2);
        screen.ui.pointer_up(to, finger(0));
    };
    SUBCASE("at once") {
        drag({100, 75}, 0);
        CHECK(screen["bag"].scroll().y > 0);
        CHECK(moves.empty());
    }
    SUBCASE("after a rest") {
        drag({100, 75}, 0.3);
        CHECK(screen["bag"].scroll().y == 0);
        CHECK(moves == "2>1");
    }
    SUBCASE("across") {
        drag({300, 100}, 0);
        CHECK(moves == "2>999");
    }
    SUBCASE("at the edge") {
        // Halfway into the band, 0.2 seconds scroll by 70, and the pointer is over the row from 250 to 300.
        drag({100, 184}, 0.3);
        CHECK(screen["bag"].scroll().y == doctest::Approx(70));
        CHECK(moves == "2>5");
    }
    SUBCASE("by gamepad, far out of sight") {
        screen["bag/1/slot"].focus();
        screen.nav({Nav::accept});
        for (int i = 0; i < 40; ++i) screen.nav({Nav::down});
        screen.nav({Nav::accept});
        CHECK(moves == "1>41");
    }
}

} // namespace stage::test
