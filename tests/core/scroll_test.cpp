#include "support/support.hpp"

#include <fmt/core.h>

namespace stage::test {
namespace {

constexpr PointerId thumb = finger(0);

/// `view` is 200 by 100 at the top left, and holds ten buttons `b0` to `b9` that are 40 tall.
struct Column {
    Stage ui;
    Node view;
    int clicks = 0;

    explicit Column(std::string_view more = "") {
        load_layer(ui, fmt::format(R"("align_items": "start", "children": [{{"id": "view", "width": 200, "height": 100,
            "overflow": "scroll", "flex_direction": "column" {}}}])",
                                   more));
        view = ui.find("view");
        for (int i = 0; i < 10; ++i) add(i);
        ui.on(EventType::click, [this](const Event&) { ++clicks; });
        ui.update(0);
    }
    void add(int i) const {
        must(view.add_json(
            must(Json::parse(fmt::format(R"({{"type": "button", "id": "b{}", "height": 40, "flex_shrink": 0}})", i)))));
    }
    double y() const { return view.scroll().y; }
    /// Drags a finger up at 600 units a second, and lets go.
    void flick() {
        ui.pointer_down({50, 90}, thumb);
        for (int i = 1; i <= 5; ++i) {
            ui.update(1.0 / 60);
            ui.pointer_move({50, 90 - 10.0F * static_cast<float>(i)}, thumb);
        }
        ui.pointer_up({50, 40}, thumb);
    }
};

Scroll range_of(std::string_view scroller, std::string_view child) {
    Stage ui;
    load_layer(ui, fmt::format(R"("align_items": "start", "children": [{{"id": "view", "width": 100, "height": 100,
        "overflow": "scroll", "padding": 10, "border_width": 5, {} "children": [{{"flex_shrink": 0, {}}}]}}])",
                               scroller, child));
    return ui.find("view").scroll_range();
}

TEST_CASE("the range is CSS's scrollable overflow") {
    // The content box is 70 square and the padding box 90.
    CHECK(range_of("", R"("width": 70, "height": 70)") == Scroll{});
    CHECK(range_of("", R"("width": 200, "height": 300)") == Scroll{130, 230});
    CHECK(range_of("", R"("width": 200, "height": 10, "margin": 7)") == Scroll{144, 0});
    CHECK(range_of(R"("direction": "rtl",)", R"("width": 200, "height": 300)") == Scroll{130, 230});
    CHECK(range_of(R"("flex_direction": "column-reverse",)", R"("width": 20, "height": 300)") == Scroll{0, 230});
    CHECK(range_of("", R"("position": "absolute", "left": 0, "top": -50, "width": 200, "height": 60)") ==
          Scroll{110, 0});
    CHECK(range_of("", R"("width": 10, "height": 10, "x": 200)") == Scroll{130, 0});
    CHECK(range_of("", R"("width": 10, "height": 10, "children": [{"width": 5, "height": 200}])") == Scroll{0, 120});
    CHECK(range_of("", R"("width": 10, "height": 10, "overflow": "hidden", "children": [{"height": 200}])") ==
          Scroll{});
}

TEST_CASE("scrolling moves bounds and picks, and neither rects nor quads but the thumb") {
    Column c;
    c.ui.frame();
    const Stats before = c.ui.stats();
    c.view.scroll_to({0, 130});
    const Frame& frame = c.ui.frame();
    REQUIRE(frame.changed_quads.size() == 1);
    CHECK(frame.changed_quads[0].count == 1);
    CHECK(frame.quads[frame.changed_quads[0].first].rect.x == 192);
    CHECK(c.ui.stats().nodes_laid_out == before.nodes_laid_out);
    CHECK(c.ui.find("b4").rect() == Rect{0, 160, 200, 40});
    CHECK(c.ui.find("b4").bounds() == Rect{0, 30, 200, 40});
    CHECK(c.ui.pick({50, 35}) == c.ui.find("b4"));
    CHECK(c.ui.pick_any({50, 35}) == c.ui.find("b4"));

    c.add(10);
    CHECK(c.ui.validate());
    const auto& quads = c.ui.frame().quads;
    const auto is_drawn = [](const Quad& quad) { return quad.kind() != QuadKind::empty; };
    CHECK(std::find_if(quads.rbegin(), quads.rend(), is_drawn)->rect.x == 192);
}

TEST_CASE("the offset is held to the range, and each update announces it once") {
    Column c;
    int events = 0;
    c.view.on(EventType::scroll, [&](const Event&) { ++events; });
    c.view.scroll_to({-5, 100});
    c.view.scroll_to({50, 1e9});
    CHECK(c.view.scroll() == Scroll{0, 300});
    c.ui.update(0);
    CHECK(events == 1);
    c.ui.find("b9").remove();
    CHECK(c.ui.find("b8").bounds().bottom() == 100);
    c.ui.update(0);
    c.ui.update(0);
    CHECK(events == 2);

    must(c.view.set(prop::display, Display::none));
    c.ui.update(0);
    c.view.reset(prop::display);
    CHECK(c.y() == 260);
    must(c.view.set(prop::overflow, Overflow::visible));
    c.ui.update(0);
    must(c.view.set(prop::overflow, Overflow::hidden));
    CHECK(c.y() == 0);
    c.ui.pointer_move({50, 50});
    c.ui.wheel({0, 1});
    CHECK(c.y() == 0);
    c.view.scroll_to({0, 20});
    CHECK(c.ui.find("b1").bounds().y == 20);
}

TEST_CASE("content that starts at the bottom scrolls from there") {
    Column c;
    must(c.view.set(prop::flex_direction, FlexDirection::column_reverse));
    c.ui.pointer_move({50, 50});
    c.ui.wheel({0, -1});
    CHECK(c.y() == 60);
    CHECK(c.ui.find("b0").bounds().y == 120);
}

TEST_CASE("a bar that first appears takes no room, so layout settles at once") {
    Column c;
    must(c.view.set(prop::height, 400));
    c.ui.update(0);
    CHECK(c.ui.pick({195, 20}) == c.ui.find("b0"));
    c.add(10);
    c.ui.update(0);
    const Stats settled = c.ui.stats();
    CHECK(c.ui.pick({195, 20}) == c.view);
    CHECK(c.ui.find("b0").rect().width == 200);
    c.ui.update(0);
    CHECK(c.ui.stats().nodes_laid_out == settled.nodes_laid_out);
    CHECK(c.ui.stats().nodes_painted == settled.nodes_painted);
}

TEST_CASE("the thumb drags and the track pages") {
    Column c;
    // The thumb is 28 of 100.
    CHECK(c.ui.pointer_down({195, 10}));
    c.ui.pointer_move({500, 46});
    CHECK(c.y() == 150);
    CHECK(c.ui.pointer_up({500, 46}));
    c.ui.pointer_move({195, 95});
    CHECK(c.y() == 150);
    c.ui.pointer_down({195, 95});
    c.ui.pointer_up({195, 95});
    CHECK(c.y() == 237.5);
    CHECK(c.clicks == 0);
}

TEST_CASE("a finger presses until it has moved, and then scrolls") {
    Column c;
    c.ui.pointer_down({50, 70}, thumb);
    c.ui.pointer_move({50, 66}, thumb);
    c.ui.pointer_up({50, 66}, thumb);
    CHECK(c.clicks == 1);
    c.ui.pointer_down({50, 70}, thumb);
    c.ui.pointer_move({50, 45}, thumb);
    CHECK(c.ui.find("b1").state() == UiState::normal);
    c.ui.pointer_up({50, 45}, thumb);
    CHECK(c.y() == 25);
    CHECK(c.clicks == 1);
    CHECK(!c.ui.is_animating());

    for (const EventType type : {EventType::pointer_down, EventType::pointer_move}) {
        const Listener slider = c.ui.find("b2").on(type, [](const Event& event) { event.stop(); });
        c.ui.pointer_down({50, 70}, thumb);
        c.ui.pointer_move({50, 5}, thumb);
        c.ui.pointer_up({50, 5}, thumb);
        CHECK(c.y() == 25);
        c.ui.off(slider);
    }
}

TEST_CASE("a flick coasts as far at any frame rate, and a touch stops it") {
    for (const double step : {1.0 / 240, 0.5}) {
        Column c;
        c.flick();
        for (int i = 0; i < 1000 && c.ui.is_animating(); ++i) c.ui.update(step);
        CHECK(!c.ui.is_animating());
        CHECK(c.y() == doctest::Approx(50 + (600 - 12) * 0.325));
    }
    Column c;
    c.flick();
    c.ui.update(0.1);
    const double reached = c.y();
    c.ui.pointer_down({50, 50}, thumb);
    c.ui.pointer_up({50, 50}, thumb);
    c.ui.update(1);
    CHECK(c.y() == reached);
    CHECK(c.clicks == 0);
}

TEST_CASE("nested scrollers share the wheel and the finger") {
    Column c;
    const Node strip = must(c.view.add_json(must(Json::parse(R"({"overflow": "scroll", "height": 80, "flex_shrink": 0,
        "children": [{"width": 290, "flex_shrink": 0}, {"id": "far", "width": 10, "flex_shrink": 0}]})")),
                                            c.ui.find("b0")));
    const auto drag = [&](Vec2 by) {
        c.ui.pointer_down({100, 40}, thumb);
        c.ui.pointer_move(Vec2{100, 40} + by, thumb);
        c.ui.pointer_up(Vec2{100, 40} + by, thumb);
    };
    drag({-30, -5});
    drag({-5, -20});
    CHECK(strip.scroll() == Scroll{30, 0});
    CHECK(c.y() == 20);

    c.ui.pointer_move({50, 10});
    for (int i = 0; i < 3; ++i) c.ui.wheel({0, 1});
    CHECK(strip.scroll() == Scroll{100, 0});
    CHECK(c.y() == 80);
    c.view.on(EventType::wheel, [](const Event& event) { event.stop(); });
    c.ui.wheel({0, 1});
    CHECK(c.y() == 80);

    strip.scroll_to({});
    c.ui.find("far").scroll_into_view();
    CHECK(c.ui.find("far").bounds() == Rect{190, 0, 10, 80});
}

TEST_CASE("keys scroll around the focus") {
    Column c;
    CHECK(!c.ui.key_down(Key::end));
    c.ui.find("b0").focus();
    const std::pair<Key, double> steps[] = {
        {Key::page_down, 87.5}, {Key::end, 300}, {Key::page_up, 212.5}, {Key::home, 0}};
    for (const auto& [key, offset] : steps) {
        CHECK(c.ui.key_down(key));
        CHECK(c.y() == offset);
    }
}

TEST_CASE("each row of a scaled scroller comes wholly into view") {
    Column c{R"(, "scale_x": 1.5, "scale_y": 1.5, "origin_x": 0, "origin_y": 0)"};
    c.ui.set_scale(2);
    for (int i = 2; i < 10; ++i) {
        const Node row = c.ui.find(fmt::format("b{}", i));
        row.scroll_into_view();
        CHECK(row.bounds() == Rect{0, 180, 600, 120});
    }
    c.ui.find("b3").scroll_into_view();
    CHECK(c.y() == 120);
}

} // namespace
} // namespace stage::test
