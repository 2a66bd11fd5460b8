#include "list/extents.hpp"
#include "support/input.hpp"
#include "support/support.hpp"

#include <stage/list.hpp>
#include <stage/world.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <random>

namespace stage::test {
namespace {

constexpr std::string_view fixed_size = R"("width": 200, "height": 100)";
/// Each is as tall as its item's `h`.
constexpr std::string_view plain_row = R"({"focusable": true, "background": "teal", "bind": {"height": "item.h"},
    "children": [{"type": "label", "id": "name", "font_size": 8, "bind": {"text": "{item.id}"}}]})";

Json item(int id, int height = 20) {
    return Json::Object{{"id", id}, {"h", height}};
}

Json items(int count, const std::function<int(int)>& height = [](int) { return 20; }) {
    Json::Array all;
    for (int i = 0; i < count; ++i) all.push_back(item(i, height(i)));
    return all;
}

/// A list `bag` at the top left.
struct Bag {
    Stage ui;
    Data data = ui.data();
    Node list;

    explicit Bag(Json all, std::string_view own = fixed_size, std::string_view row = plain_row) {
        ui.on_problem([](const Problem& problem) { FAIL_CHECK(problem.text()); });
        must(data.set("bag", std::move(all)));
        load_layer(ui, fmt::format(R"("align_items": "start", "children": [{{"type": "list", "id": "bag", {},
            "bind": {{"items": "bag"}}, "children": [{}]}}])",
                                   own, row));
        list = ui.find("bag");
        ui.update(0);
    }
    Node row(std::size_t index) const { return ui.find(fmt::format("bag/{}", index)); }
    std::string name_at(float y) { return shown_by(ui.pick({150, y})); }
    static std::string shown_by(Node row) { return row.find("name").text(); }
    void press(Key key) {
        test::press(ui, key);
        ui.update(0);
    }
};

TEST_CASE("extents agree with a plain sum through any edits") {
    std::mt19937 random{1};
    Extents extents;
    std::vector<float> model;
    for (int step = 0; step < 2000; ++step) {
        const std::size_t line = random() % (model.size() + 1);
        const auto place = model.begin() + static_cast<std::ptrdiff_t>(line);
        if (const auto roll = random() % 10; roll < 3 || line == model.size()) {
            extents.insert(line);
            model.insert(place, 0);
        } else if (roll < 5) {
            extents.erase(line);
            model.erase(place);
        } else {
            extents.measure(line, *place = static_cast<float>(step < 300 ? 30 : 10 + random() % 50));
            const double estimate = std::accumulate(model.begin(), model.end(), 0.0) /
                                    static_cast<double>(std::ranges::count_if(model, std::identity{}));
            const auto add = [&](double sum, float pitch) { return sum + (pitch > 0 ? pitch : estimate); };
            // Measuring a line as it was changes nothing, the estimate included.
            extents.measure(line, *place + 1);
            extents.measure(line, *place);
            const double start = std::accumulate(model.begin(), place, 0.0, add);
            REQUIRE(extents.start(line) == doctest::Approx(start));
            REQUIRE(extents.line_at(start + 1) == line);
        }
    }
}

TEST_CASE("a list has rows for what is in sight, with its gap and padding") {
    Bag bag{items(1000), R"("width": 200, "height": 100, "gap": 5, "padding": 10)"};
    CHECK(bag.list.children().size() == 5);
    CHECK(bag.row(2).rect() == Rect{10, 60, 180, 20});
    CHECK(bag.list.scroll_range() == Scroll{0, 1000 * 25 - 5 + 20 - 100});
    bag.list.scroll_to({0, 1e9});
    CHECK(bag.row(999).bounds() == Rect{10, 70, 180, 20});
    CHECK(bag.ui.find("bag/998/name").text() == "998");
    CHECK(!bag.row(0));
    CHECK(bag.list.to_json()["children"].items().size() == 1);
}

TEST_CASE("a million rows are exact, and scrolling costs only the rows that arrive") {
    Bag bag{Json::Array(1'000'000, 0), fixed_size,
            R"({"height": 36, "background": "teal", "children": [{"type": "label", "bind": {"text": "{index}"}}]})"};
    bag.list.scroll_to({0, 36.0 * 999'000 + 0.25});
    CHECK(bag.row(999'001).bounds().y == 35.75F);
    const auto step = [&] {
        bag.list.scroll_to({0, bag.list.scroll().y + 7});
        bag.ui.update(0);
        bag.ui.frame();
    };
    for (int i = 0; i < 36; ++i) step();
    const Stats before = bag.ui.stats();
    // These pass 7 rows. Each is two nodes, and each frame moves the thumb.
    for (int i = 0; i < 36; ++i) step();
    CHECK(bag.row(999'015).bounds().y == 35.75F);
    CHECK(bag.ui.stats().nodes == before.nodes);
    CHECK(bag.ui.stats().nodes_painted - before.nodes_painted <= 36 + 7 * 2);
    CHECK(bag.ui.stats().nodes_laid_out - before.nodes_laid_out <= 7 * 6);
    CHECK(bag.ui.validate());

    const std::uint64_t frame = bag.ui.frame().number;
    bag.ui.update(1);
    CHECK(bag.ui.frame().number == frame);
}

TEST_CASE("rows of varying height never jump, and the end is the true end") {
    const auto height = [](int i) { return 10 + i * 7 % 31; };
    Bag bag{items(300, height)};
    bag.list.scroll_to(bag.list.scroll_range());
    CHECK(bag.row(299).bounds().bottom() == 100);
    while (bag.list.scroll().y > 100) {
        const Node top = bag.ui.pick({150, 0});
        const float y = top.bounds().y;
        bag.list.scroll_to({0, bag.list.scroll().y - 30});
        REQUIRE(top.bounds().y == doctest::Approx(y + 30).epsilon(0.001));
    }
    bag.list.scroll_to({});
    CHECK(bag.row(0).bounds().y == 0);
    int total = 0;
    for (int i = 0; i < 300; ++i) total += height(i);
    CHECK(bag.list.scroll_range().y == total - 100);
}

TEST_CASE("focus, selection and scroll stay with their items") {
    Bag bag{items(100), R"("width": 200, "height": 100, "key": "item.id")"};
    must(bag.data.set("pick", -1));
    must(bag.list.bind(list_prop::selected, "pick"));
    std::vector<std::optional<std::size_t>> clicks;
    int changes = 0;
    bag.ui.on(EventType::click, [&](const Event& event) { clicks.push_back(event.index); });
    bag.ui.on(EventType::change, [&](const Event&) { ++changes; });
    bag.list.scroll_to({0, 1000});
    bag.ui.pointer_down({150, 50});
    bag.ui.pointer_up({150, 50});
    const Node row = bag.ui.focused();
    const auto check_at = [&](int index) {
        bag.ui.update(0);
        CHECK(bag.ui.focused() == row);
        CHECK(bag.row(index) == row);
        CHECK(Bag::shown_by(row) == "52");
        CHECK(row.get(prop::checked));
        CHECK(row.bounds().y == 40);
        CHECK(bag.data.get("pick") == index);
    };
    check_at(52);
    must(bag.data.insert("bag", 0, item(-1)));
    must(bag.data.insert("bag", 7, item(-2)));
    check_at(54);
    bag.data.erase("bag.3");
    check_at(53);
    Json shorter = items(100);
    shorter.array().erase(shorter.array().begin(), shorter.array().begin() + 10);
    must(bag.data.set("bag", shorter));
    check_at(42);
    CHECK(clicks == std::vector<std::optional<std::size_t>>{52});
    CHECK(changes == 1);

    bag.data.erase("bag.42");
    CHECK(Bag::shown_by(bag.ui.focused()) == "53");
    CHECK(bag.data.get("pick") == -1);
    CHECK(!bag.ui.focused().get(prop::checked));
    must(bag.data.set("pick", 80));
    CHECK(bag.row(80).bounds().bottom() == 100);
}

TEST_CASE("a row that holds focus or capture is not recycled") {
    Bag bag{items(1000)};
    bag.ui.pointer_down({150, 10});
    const Node pressed = bag.row(0);
    const Node focused = bag.row(3);
    focused.focus();
    bag.list.scroll_to({0, 10'000});
    bag.ui.update(0);
    CHECK(bag.row(0) == pressed);
    CHECK(bag.row(3) == focused);
    bag.data.erase("bag.0");
    CHECK(!bag.ui.captured());
    bag.press(Key::down);
    CHECK(Bag::shown_by(bag.ui.focused()) == "4");
    CHECK(bag.ui.focused().bounds().y == 0);
}

TEST_CASE("arrow keys and Tab walk all the rows of a scaled list, each wholly into view") {
    Bag bag{items(60, [](int i) { return 10 + i * 7 % 31; })};
    bag.ui.set_scale(1.5F);
    bag.row(0).focus();
    const auto walk = [&](Key key, int index) {
        bag.press(key);
        REQUIRE(bag.ui.focused() == bag.row(index));
        CHECK(bag.ui.focused().bounds().y >= -0.01);
        CHECK(bag.ui.focused().bounds().bottom() <= 150.01);
    };
    for (int i = 1; i < 60; ++i) walk(i < 30 ? Key::down : Key::tab, i);
    for (int i = 58; i >= 0; --i) walk(Key::up, i);
}

TEST_CASE("a list sticks to its end until it is scrolled away") {
    Bag bag{items(50), R"("width": 200, "height": 100, "stick_to_end": true)"};
    CHECK(bag.name_at(99) == "49");
    must(bag.data.append("bag", item(50, 70)));
    CHECK(bag.row(50).bounds().bottom() == 100);
    bag.list.scroll_to({0, bag.list.scroll().y - 10});
    must(bag.data.append("bag", item(51)));
    bag.data.erase("bag.0");
    CHECK(bag.row(49).bounds().bottom() == 110);
}

TEST_CASE("cells wrap or fill columns, and a row runs sideways") {
    constexpr std::string_view cell = R"({"width": 40, "height": 30})";
    Bag wrapped{items(1000), R"("width": 200, "height": 100, "flex_wrap": "wrap", "gap": 10)", cell};
    CHECK(wrapped.row(5).rect() == Rect{50, 40, 40, 30});
    CHECK(wrapped.list.scroll_range().y == 250 * 40 - 10 - 100);
    wrapped.list.scroll_to({0, 400});
    must(wrapped.list.set(prop::width, 90));
    CHECK(wrapped.row(40).bounds() == Rect{0, 0, 40, 30});

    Bag grid{items(1000), R"j("width": 210, "height": 100, "display": "grid", "gap": 10, "direction": "rtl",
        "grid_template_columns": "repeat(auto-fill, minmax(80px, 1fr))", "grid_auto_rows": "25px")j",
             "{}"};
    CHECK(grid.row(2).rect() == Rect{110, 35, 100, 25});

    Bag strip{items(1000), R"("width": 200, "flex_direction": "row")", cell};
    CHECK(strip.list.rect().height == 30);
    CHECK(strip.list.scroll_range() == Scroll{39'800, 0});
    must(strip.list.set(prop::direction, Direction::rtl));
    strip.list.scroll_to({40, 0});
    CHECK(strip.row(1).bounds() == Rect{160, 0, 40, 30});
}

TEST_CASE("a list with no size is as large as its content, up to the layout area") {
    Bag bag{items(3), R"("padding": 1)", R"({"width": 50, "height": 20})"};
    CHECK(bag.list.rect() == Rect{0, 0, 52, 62});
    must(bag.list.set(prop::padding, 0));
    must(bag.data.set("bag", Json::Array(100'000, 0)));
    CHECK(bag.list.rect() == Rect{0, 0, 50, 720});
    CHECK(bag.list.children().size() <= 39);
    must(bag.data.set("bag", Json::Array{}));
    CHECK(bag.list.rect().height == 0);
    CHECK(bag.list.children().empty());
}

TEST_CASE("lists nest, and survive hiding and reloading") {
    Json::Array groups(50, Json::Object{{"parts", items(3)}});
    groups[40] = Json::Object{{"parts", items(1)}};
    Bag bag{groups, fixed_size,
            fmt::format(R"({{"type": "list", "bind": {{"items": "item.parts"}}, "children": [{}]}})", plain_row)};
    CHECK(bag.ui.find("bag/1/1/name").bounds().y == 80);
    bag.list.scroll_to({0, 60 * 40});
    CHECK(bag.ui.find("bag/41/0").bounds().y == 20);
    must(bag.list.set(prop::display, Display::none));
    CHECK(bag.list.children().empty());
    bag.list.reset(prop::display);
    CHECK(bag.ui.find("bag/41/0").bounds().y == 20);
    must(bag.list.scene().replace(bag.list.scene().to_json()));
    CHECK(bag.ui.find("bag/41/0").bounds().y == 20);
}

constexpr std::string_view keyed = R"("width": 200, "height": 100, "key": "item.id")";

/// The items whose ids run from `first` up to but without `end`.
Json items_between(int first, int end) {
    Json::Array all;
    for (int id = first; id < end; ++id) all.push_back(item(id));
    return all;
}

TEST_CASE("a hold on a removed item clicks nothing, and focus moves to its successor") {
    Bag bag{items(3), keyed};
    int clicks = 0;
    bag.ui.on(EventType::click, [&](const Event&) { ++clicks; });
    bag.row(0).focus();
    std::vector<std::string> focused;
    bag.ui.on(EventType::focus, [&](const Event& event) { focused.push_back(Bag::shown_by(event.target)); });
    bag.ui.pad_down(PadButton::south);
    must(bag.data.set("bag", items_between(1, 3)));
    bag.ui.pad_up(PadButton::south);
    bag.ui.key_down(Key::space);
    bag.data.erase("bag.0");
    bag.ui.key_up(Key::space);
    CHECK(clicks == 0);
    CHECK(focused == std::vector<std::string>{"1", "2"});
}

TEST_CASE("a field's composition and history stay with its item") {
    Json::Array all;
    for (int id = 0; id < 100; ++id) all.push_back(Json::Object{{"id", id}, {"text", id == 0 ? "" : "x"}});
    Bag bag{all, keyed,
            R"({"height": 20, "children": [{"type": "field", "id": "f", "bind": {"text": "{item.text}"}}]})"};
    const Node field = bag.ui.find("bag/0/f");
    field.focus();
    bag.ui.text_input("x");
    SUBCASE("removed") {
        bag.ui.compose("y");
        bag.data.erase("bag.0");
        bag.ui.update(0);
        CHECK(bag.ui.focused() == bag.ui.find("bag/0/f"));
        bag.press(Key::tab);
        CHECK(bag.data.get("bag.0.text") == "x");
    }
    SUBCASE("recycled") {
        bag.ui.find("bag/5/f").focus();
        bag.list.scroll_to({0, 1000});
        bag.ui.update(0);
        REQUIRE(field.row_index() > 40U);
        field.focus();
        bag.ui.key_down(Key{'z'}, {.ctrl = true});
        CHECK(field.text() == "x");
    }
}

TEST_CASE("focus returns from a modal node to the successor of a removed item") {
    Bag bag{items(5), keyed};
    bag.row(2).focus();
    const Node dialog = bag.list.parent().add();
    must(dialog.set(prop::modal, true));
    bag.ui.update(0);
    bag.data.erase("bag.2");
    SUBCASE("later") {
        bag.ui.update(0);
    }
    SUBCASE("at once") {}
    dialog.remove();
    bag.ui.update(0);
    CHECK(Bag::shown_by(bag.ui.focused()) == "3");
}

TEST_CASE("focus in a row survives a reload, in sight or not") {
    Bag bag{items(100), keyed, R"({"height": 20, "children": [{"focusable": true}, {"id": "b", "focusable": true}]})"};
    bag.ui.find("bag/2/b").focus();
    bag.list.scroll_to({0, 1000});
    must(bag.list.scene().replace(bag.list.scene().to_json()));
    bag.ui.update(0);
    CHECK(bag.ui.focused().id() == "bag/2/b");
    CHECK(bag.list.scroll().y == 1000);
}

TEST_CASE("a click selects at once under a transition, and change has the index") {
    Bag bag{items(9), R"("width": 200, "height": 100, "selectable": true, "transition": 1)"};
    bag.ui.frame();
    std::optional<std::size_t> index;
    bag.list.on(EventType::change, [&](const Event& event) { index = event.index; });
    bag.ui.pointer_down({150, 70});
    bag.ui.pointer_up({150, 70});
    bag.ui.update(0.1);
    CHECK(index == 3U);
    CHECK(bag.row(3).get(prop::checked));
}

TEST_CASE("autofocus in a row applies only when the list appears or is first filled") {
    Bag bag{items(0), keyed, R"({"height": 20, "focusable": true, "bind": {"autofocus": "index % 10 == 2"}})"};
    const auto focused_row = [&] {
        bag.ui.update(0);
        return bag.ui.focused().row_index();
    };
    must(bag.data.set("bag", items(100)));
    CHECK(focused_row() == 2U);
    bag.list.scroll_to({0, 1000});
    CHECK(focused_row() == 2U);
    must(bag.data.insert("bag", 0, item(-1)));
    CHECK(focused_row() == 3U);
    must(bag.list.set(prop::display, Display::none));
    bag.ui.update(0);
    bag.list.reset(prop::display);
    CHECK(focused_row() == 52U);
}

TEST_CASE("directions and Tab cross a long run of rows that take no focus, with bounded work") {
    Json::Array all(100'000, true);
    all[0] = all[300] = false;
    Bag bag{all, fixed_size, R"({"height": 20, "focusable": true, "bind": {"disabled": "item"}})"};
    bag.row(0).focus();
    for (const auto& [key, index] : {std::pair{Key::down, 300U}, {Key::up, 0U}, {Key::tab, 300U}}) {
        bag.press(key);
        CHECK(bag.ui.focused().row_index() == index);
    }
    const Stats before = bag.ui.stats();
    bag.press(Key::down);
    CHECK(bag.ui.focused().row_index() == 300U);
    CHECK(bag.ui.stats().nodes_laid_out - before.nodes_laid_out < 20'000);
    CHECK(bag.list.children().size() < 12);
}

TEST_CASE("a hidden list keeps its place by its keys") {
    Bag bag{items(100), keyed};
    bag.list.scroll_to({0, 1000});
    bag.ui.update(0);
    must(bag.list.set(prop::display, Display::none));
    for (const int first : {-10, -25}) {
        bag.ui.update(0);
        must(bag.data.set("bag", items_between(first, 100)));
    }
    bag.ui.update(0);
    bag.data.erase("bag.0");
    bag.list.reset(prop::display);
    CHECK(bag.name_at(1) == "50");
}

TEST_CASE("a behavior hears that its row shows another item") {
    struct Numbered : Behavior {
        std::optional<std::size_t> index;
        void changed(Node node) override { index = node.row_index(); }
    };
    Stage ui;
    must(ui.add_type({.name = "numbered", .make_behavior = [] { return std::make_unique<Numbered>(); }}));
    must(ui.data().set("bag", items(100)));
    load_layer(ui, R"("children": [{"type": "list", "id": "bag", "width": 200, "height": 100, "bind": {"items": "bag"},
        "children": [{"height": 20, "children": [{"type": "numbered", "id": "n"}]}]}])");
    ui.update(0);
    ui.find("bag").scroll_to({0, 1000});
    ui.update(0);
    CHECK(static_cast<Numbered*>(ui.find("bag/52/n").behavior())->index == 52U);
}

TEST_CASE("after random edits, rows show their items in order and fill the list") {
    for (unsigned seed = 0; seed < 12; ++seed) {
        std::mt19937 random{seed};
        Bag bag{items(40), fmt::format(R"({}, "key": "{}", "stick_to_end": {}, "selectable": true)", fixed_size,
                                       seed % 2 == 0 ? "id" : "", seed % 3 == 0)};
        // Clicking a row removes its item.
        bag.list.on(EventType::click, [&](const Event& event) { bag.data.erase(fmt::format("bag.{}", *event.index)); });
        for (int step = 0; step < 400; ++step) {
            CAPTURE(seed);
            CAPTURE(step);
            Json::Array all = Json{bag.data.get("bag")}.array();
            const std::size_t index = random() % (all.size() + 1);
            const int height = 5 + static_cast<int>(random() % 60);
            const Vec2 point{150, static_cast<float>(random() % 100)};
            switch (random() % 12) {
            case 0:
            case 1:
            case 2: must(bag.data.insert("bag", index, item(100 + step, height))); break;
            case 3: bag.data.erase(fmt::format("bag.{}", index)); break;
            case 4: bag.data.set(fmt::format("bag.{}", index), item(100 + step, height)); break;
            case 5:
                std::ranges::shuffle(all, random);
                all.resize(all.size() - index / 8);
                must(bag.data.set("bag", all));
                break;
            case 6: bag.list.scroll_to({0, static_cast<double>(random() % 1500)}); break;
            case 7: bag.ui.pointer_down(point); break;
            case 8: bag.ui.pointer_up(point); break;
            case 9: bag.ui.key_down(random() % 2 == 0 ? Key::down : Key::up); break;
            case 10: bag.list.first_child().remove(); break;
            default: bag.list.set(prop::width, 200 + random() % 2);
            }
            if (random() % 2 == 0) continue;
            bag.ui.update(0);
            must(bag.ui.validate());

            const std::span now = bag.data.get("bag").items();
            float covered = 0;
            std::size_t next = 0;
            for (const Node row : bag.list.children()) {
                const std::size_t at = std::stoul(std::string{row.id().substr(4)});
                REQUIRE(at >= std::exchange(next, at + 1));
                REQUIRE(Bag::shown_by(row) == now[at]["id"].compact());
                REQUIRE(row.rect().height == now[at]["h"].number());
                REQUIRE(row.get(prop::checked) == (bag.list.get(list_prop::selected) == static_cast<float>(at)));
                const Rect box = row.bounds();
                covered += std::clamp(box.bottom(), 0.0F, 100.0F) - std::clamp(box.y, 0.0F, 100.0F);
            }
            const auto add = [](double sum, const Json& each) { return sum + each["h"].number(); };
            REQUIRE(covered == doctest::Approx(std::min(std::accumulate(now.begin(), now.end(), 0.0, add), 100.0)));
        }
    }
}

} // namespace
TEST_CASE("a node in a row whose item has just gone is absent to the call that finds that out") {
    Stage ui;
    must(ui.data().set("bag", Json::Array{1, 2}));
    load_layer(ui, R"("children": [{"type": "list", "id": "bag", "bind": {"items": "bag"},
                                    "children": [{"type": "label", "id": "name", "height": 9, "disabled": true}]}])");
    const Node name = ui.find("bag/1/name");
    REQUIRE(name);
    ui.data().erase("bag.1");
    SUBCASE("text") {
        must(name.append_text("a"));
    }
    SUBCASE("a box") {
        CHECK(name.rect() == Rect{});
    }
    SUBCASE("its JSON") {
        CHECK(name.to_json().is_null());
    }
    SUBCASE("its haze") {
        CHECK(World{ui.scenes().front()}.haze_of(name) == 0);
    }
    SUBCASE("its sway") {
        CHECK(World{ui.scenes().front()}.sway_of(name) == 0);
    }
    SUBCASE("a transform") {
        CHECK(name.to_screen() == Affine{});
    }
    CHECK_FALSE(name);
}

} // namespace stage::test
