#include "base/easing.hpp"
#include "support/support.hpp"

#include <stage/node_type.hpp>

#include <cmath>
#include <numbers>

namespace stage::test {
namespace {

using doctest::Approx;

/// A stage that has shown one frame of `a`, which holds the label `b`.
struct Shown {
    explicit Shown(const std::string& properties = R"("width": 100, "height": 50)") {
        scene = must(ui.load_text(R"({"stage": 1, "tokens": {"far": 80, "ink": "#ff0000"},
            "styles": {"wide": {"width": 200}, "slow": {"transition": 1, "transition_easing": "linear"}},
            "layers": [{"align_items": "start", "children": [{"id": "a", )" +
                                  properties + R"(, "children": [{"id": "b", "type": "label"}]}]}]})"));
        a = ui.find("a");
        b = ui.find("b");
        ui.update(0);
    }

    Stage ui;
    Scene scene;
    Node a;
    Node b;
};

TEST_CASE("easings follow their formulas") {
    constexpr double pi = std::numbers::pi;
    constexpr double back = 1.70158;
    using Formula = double (*)(double);
    static constexpr Formula bounce = [](double t) {
        const auto arc = [t](double middle) { return 7.5625 * std::pow(t - middle / 2.75, 2); };
        if (t < 2 / 2.75) return t < 1 / 2.75 ? arc(0) : arc(1.5) + 0.75;
        return t < 2.5 / 2.75 ? arc(2.25) + 0.9375 : arc(2.625) + 0.984375;
    };
    const Formula ins[] = {
        [](double t) { return 1 - std::cos(t * pi / 2); },
        [](double t) { return std::pow(t, 2); },
        [](double t) { return std::pow(t, 3); },
        [](double t) { return std::pow(t, 4); },
        [](double t) { return std::pow(t, 5); },
        [](double t) { return std::pow(2, 10 * t - 10); },
        [](double t) { return 1 - std::sqrt(1 - t * t); },
        [](double t) { return (back + 1) * t * t * t - back * t * t; },
        [](double t) { return -std::pow(2, 10 * t - 10) * std::sin((10 * t - 10.75) * 2 * pi / 3); },
        [](double t) { return 1 - bounce(1 - t); },
    };
    int number = static_cast<int>(Easing::in_sine);
    for (const Formula in : ins) {
        const auto first = static_cast<Easing>(number);
        Formula half = in;
        if (first == Easing::in_back) half = [](double t) { return t * t * ((back * 1.525 + 1) * t - back * 1.525); };
        if (first == Easing::in_elastic)
            half = [](double t) { return -std::pow(2, 10 * t - 10) * std::sin((10 * t - 11.125) * 2 * pi / 4.5); };
        for (const double t : {0.03, 0.1, 0.2, 0.45, 0.6, 0.8, 0.95}) {
            CHECK(ease(first, t) == Approx(in(t)));
            CHECK(ease(static_cast<Easing>(number + 1), t) == Approx(1 - in(1 - t)));
            CHECK(ease(static_cast<Easing>(number + 2), t) ==
                  Approx(t < 0.5 ? half(2 * t) / 2 : 1 - half(2 - 2 * t) / 2));
        }
        number += 3;
    }
    for (const double s : {0.01, 0.3, 0.5, 0.99}) {
        const auto bezier = [s](double p, double q) { return 3 * s * (1 - s) * ((1 - s) * p + s * q) + s * s * s; };
        CHECK(ease(Easing::ease, bezier(0.25, 0.25)) == Approx(bezier(0.1, 1)));
    }
    CHECK(ease(Easing::step, 0.99) == 0);
    CHECK(ease(Easing::step, 1) == 1);
}

TEST_CASE_FIXTURE(Shown, "a tween starts from the present value, and can be replaced and cancelled") {
    for (const std::string name : {"x", "outline_offset"}) {
        const Property<float> property{name};
        must(a.tween(property, 100, 2));
        ui.update(0.5);
        CHECK(a.get(property) == 25);
        must(a.set(property, -1));
        CHECK(a.get(property) == 25);
        must(a.tween(property, 125, 1, Easing::in_quad));
        CHECK(ui.stats().tweens == 1);
        ui.update(0.5);
        CHECK(a.get(property) == 50);
        CHECK(a.is_tweening(property));
        CHECK(ui.is_animating());
        a.cancel_tweens();
        ui.update(1);
        CHECK(a.to_json()[name] == Json{50});
        CHECK(!a.is_tweening(property));
        CHECK(!ui.is_animating());
    }
}

TEST_CASE_FIXTURE(Shown, "small steps end a tween exactly, after its delay") {
    must(a.tween(prop::y, 0.3F, 1, Easing::out_elastic, 0.5));
    for (int step = 0; step < 15; ++step) ui.update(1.0 / 30);
    CHECK(a.get(prop::y) == Approx(0));
    for (int step = 0; step < 29; ++step) ui.update(1.0 / 30);
    CHECK(ui.is_animating());
    ui.update(1.0 / 30);
    CHECK(a.get(prop::y) == 0.3F);
    CHECK(!ui.is_animating());
}

TEST_CASE_FIXTURE(Shown, "every kind of value can be tweened") {
    const auto halfway = [&]<class T>(Property<T> property, const std::type_identity_t<T>& to) {
        must(a.tween(property, to, 1));
        ui.update(0.5);
        return a.get(property);
    };
    CHECK(halfway(prop::width, 200) == Length{150});
    CHECK(a.rect().width == 150);
    CHECK(halfway(prop::padding, {4, percent(10)}) == Edges{2, percent(5)});
    CHECK(halfway(prop::radius, 8) == Corners{4});
    CHECK(halfway(prop::gap, {2, 6}) == Gap{1, 3});
    CHECK(halfway(prop::background, rgb(0xff8000)) == Fill{rgba(0xff800080)});
    CHECK(halfway(prop::shadow, {2, 4, 6, 8, rgb(0x0000ff)}) == Shadow{1, 2, 3, 4, rgba(0x0000ff80)});
    must(a.set(prop::background, Gradient{.stops = {{rgb(0), 0}, {rgb(0), 1}}, .angle = 0}));
    CHECK(halfway(prop::background, Gradient{.stops = {{rgb(0x202020), 0.5}, {rgb(0), 1}}, .angle = 90}) ==
          Fill{Gradient{.stops = {{rgb(0x101010), 0.25}, {rgb(0), 1}}, .angle = 45}});

    must(a.set(prop::color, rgb(0)));
    halfway(prop::color, rgb(0x808080));
    CHECK(b.get(prop::color) == rgb(0x404040));
    CHECK(a.to_json()["color"] == Json{"#000000"});

    must(ui.add_property({"heat", 10.0F}));
    CHECK(halfway(Property<float>{"heat"}, 20) == 15);
}

TEST_CASE_FIXTURE(Shown, "tweens of lengths in other units, of tokens, and past the domain") {
    must(b.tween(prop::height, 150, 1));
    must(a.tween(prop::width, percent(50), 1));
    must(a.tween_value(prop::x, token("far"), 1));
    must(a.tween(prop::opacity, 0, 1, Easing::in_back));
    must(a.tween(prop::padding, 10, 1, Easing::in_back));
    ui.update(0.25);
    CHECK(b.rect().height == 75);
    CHECK(a.get(prop::width) == Length{100});
    CHECK(a.get(prop::x) == 20);
    CHECK(a.get(prop::opacity) == 1);
    CHECK(a.get(prop::padding) == Edges{0});
    ui.update(0.25);
    CHECK(a.get(prop::width) == percent(50));
    ui.update(9);
    CHECK(a.to_json()["x"] == Json{"$far"});
}

TEST_CASE_FIXTURE(Shown, "a tween outranks states, keeps its side when mirrored, and ends with its node") {
    must(a.set(prop::x, 40, State::driven));
    must(ui.set_locale("ar"));
    must(a.tween(prop::x, 0, 1));
    must(a.set(prop::margin, {0, 0, 0, 10}));
    must(a.tween(prop::margin, {0, 0, 0, 30}, 1));
    ui.update(0.5);
    CHECK(a.get(prop::x) == 20);
    CHECK(a.get(prop::margin) == Edges{0, 20, 0, 0});
    const Node layer = a.parent();
    a.remove();
    CHECK(!ui.is_animating());
    ui.frame();
    const Node heir = layer.add();
    ui.update(0.1);
    CHECK(heir.get(prop::x) == 0);
    CHECK(heir.get(prop::margin) == Edges{});
}

TEST_CASE_FIXTURE(Shown, "a bad tween is refused") {
    CHECK(!a.tween(prop::visible, false, 1));
    CHECK(!a.tween(prop::opacity, 2, 1));
    CHECK(!a.tween(prop::reveal, 0, 1));
    CHECK(!a.tween(prop::x, 1, -1));
    CHECK(!a.tween(prop::x, 1, NAN));
    CHECK(!a.tween(prop::x, 1, 1, Easing::linear, INFINITY));
    CHECK(!ui.is_animating());
}

TEST_CASE("any change starts a transition when it is made") {
    Shown it{R"("class": "slow", "color": "$ink", "height": 50, "min_width": 10, "states": {"over": {"y": 8}})"};
    auto& [ui, scene, a, b] = it;
    CHECK(!ui.is_animating());
    must(a.set(prop::x, 40));
    must(a.set(prop::height, 90));
    must(a.set_classes("slow wide"));
    must(scene.set_token("ink", "#030000"));
    ui.pointer_move({5, 20});
    CHECK(a.get(prop::x) == 0);
    CHECK(ui.is_animating());
    ui.update(0.25);
    CHECK(a.get(prop::x) == 10);
    CHECK(a.get(prop::height) == Length{60});
    CHECK(a.get(prop::width) == Length{200});
    CHECK(a.get(prop::y) == 2);
    CHECK(b.get(prop::color) == rgb(0xc00000));
    CHECK(a.to_json()["x"] == Json{40});
    ui.pointer_move({900, 600});
    ui.update(0.75);
    CHECK(a.get(prop::x) == 40);
    CHECK(!ui.is_animating());
    const Stats rested = ui.stats();
    ui.update(1);
    CHECK(ui.stats().nodes_styled == rested.nodes_styled);
}

TEST_CASE_FIXTURE(Shown, "a bound value transitions") {
    ui.data().set("far", 0);
    must(a.set_classes("slow"));
    must(a.bind(prop::x, "far"));
    ui.update(0);
    ui.data().set("far", 40);
    ui.update(0.5);
    CHECK(a.get(prop::x) == 20);
}

TEST_CASE_FIXTURE(Shown, "a transition turns back in the time that it has run") {
    must(a.set_classes("slow"));
    must(a.set(prop::x, 100));
    ui.update(0.25);
    a.reset(prop::x);
    ui.update(0.125);
    CHECK(a.get(prop::x) == 12.5);
    ui.update(0.125);
    CHECK(a.get(prop::x) == 0);
    CHECK(!ui.is_animating());
}

TEST_CASE_FIXTURE(Shown, "nothing transitions as it appears, while hidden, or twice over") {
    const Node late = must(a.add_json(Json::Object{{"class", "slow"}}));
    CHECK(late.get(prop::x) == 0);
    must(late.set(prop::x, 5));
    CHECK(late.get(prop::x) == 5);
    ui.update(0);
    must(late.set(prop::x, 9));
    CHECK(ui.is_animating());
    must(a.set(prop::visible, false));
    CHECK(late.get(prop::x) == 9);
    ui.update(0);
    must(a.set(prop::visible, true));
    must(late.set(prop::x, 1));
    CHECK(late.get(prop::x) == 1);
    ui.update(0);

    must(late.tween(prop::x, 7, 0));
    CHECK(late.get(prop::x) == 7);
    must(late.tween(prop::flex_grow, 1, 1));
    must(a.tween(prop::font_size, 32, 1));
    ui.update(0.5);
    CHECK(late.get(prop::font_size) == 24);
    ui.update(0.5);
    CHECK(late.get(prop::font_size) == 32);
    CHECK(!ui.is_animating());
}

TEST_CASE("a leaf that moves, turns or fades has the quad that a rebuild gives it") {
    const auto quads = [](Stage& ui) {
        std::vector<Quad> drawn;
        for (Quad quad : ui.frame().quads) {
            quad.tag -= quad.space();
            if (quad.kind() != QuadKind::empty) drawn.push_back(quad);
        }
        return drawn;
    };
    const std::pair<Property<float>, float> tweens[] = {
        {prop::x, 33.3F},   {prop::rotation, 200}, {prop::opacity, 0.1F}, {prop::scale_x, 2},
        {prop::scale_x, 1}, {prop::y, -7},         {prop::opacity, 1},    {prop::rotation, 0}};
    for (const std::string paint :
         {R"("background": "#ff800080", "tint": "#80ff80")", R"("border_width": 2)", R"("outline_color": "red")",
          R"("background": {"gradient": "linear", "stops": ["red", "blue"]})", R"("shadow": {"color": "red"})",
          R"("image": "icon")", R"("image": "icon", "fit": "contain")"}) {
        Stage ui;
        must(ui.add_image("icon", solid_bitmap(4, 4, rgb(0xffffff))));
        const Scene scene = load_layer(
            ui, R"("padding": 0.7, "children": [{"children": [{"id": "a", "width": 9, "height": 5, )" + paint + "}]}]");
        for (const auto& [property, to] : tweens) {
            must(ui.find("a").tween(property, to, 1));
            if (property.id == PropertyId::y) must(ui.find("a").parent().tween(prop::x, 5, 1));
            for (int step = 0; step < 2; ++step) {
                ui.update(0.6);
                Stage rebuilt;
                must(rebuilt.add_image("icon", solid_bitmap(4, 4, rgb(0xffffff))));
                must(rebuilt.load_text(scene.to_json().compact()));
                CHECK_MESSAGE(quads(ui) == quads(rebuilt), paint, property.name);
            }
        }
    }
}

TEST_CASE_FIXTURE(Shown, "running tweens and transitions allocate nothing and lay out nothing") {
    must(a.set_classes("slow"));
    must(a.set(prop::background, rgb(0xff0000)));
    must(a.tween(prop::x, 100, 10));
    must(a.tween(prop::tint, rgb(0), 10));
    for (int frame = 0; frame < 4; ++frame) ui.update(0.05);
    const std::uint64_t laid_out = ui.stats().nodes_laid_out;
    const std::uint64_t before = allocations();
    for (int frame = 0; frame < 10; ++frame) ui.update(0.05);
    CHECK(allocations() == before);
    CHECK(ui.stats().nodes_laid_out == laid_out);
}

} // namespace
} // namespace stage::test
