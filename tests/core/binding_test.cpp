#include "support/support.hpp"

#include <fmt/core.h>

namespace stage::test {
namespace {

struct Bound {
    Stage ui;
    Data data = ui.data();
    std::vector<std::string> problems;

    Bound() {
        ui.on_problem([this](const Problem& problem) { problems.push_back(problem.text()); });
        must(data.merge(must(Json::parse(R"({"hp": 80, "max": 100, "name": "Ann", "none": null, "at": 1,
            "bag": [{"count": 3}, {"count": 12}], "größe": 2})"))));
    }

    Node label(std::string_view text) {
        const Node node = ui.add_scene().add_layer().add("label");
        must(node.bind(prop::text, text));
        return node;
    }
};

} // namespace

TEST_CASE_FIXTURE(Bound, "expressions and templates give what arithmetic gives") {
    const std::pair<const char*, std::string_view> cases[] = {
        {"{hp} / {max}", "80 / 100"},
        {"{{{name}}}", "{Ann}"},
        {"{1 + 2 * 3 - 8 / 4 % 3} {-(1 - 3)} {10 - 4 - 3}", "5 2 3"},
        {"{0.1 + 0.2} {1 / 3} {1e3}", "0.3 0.333333333333 1000"},
        {"{hp < 20 ? 'low' : hp < 90 ? \"hurt\" : 'well'}", "hurt"},
        {"{hp >= 80 && !(name == 'Bob')} {hp != 80 or not true} {'a' < 'b'}", "true false true"},
        {"{bag[1].count} {bag.0.count} {bag[at].count} {len(bag)} {größe}", "12 3 12 2 2"},
        {"{absent ?? 'none'} {none ?? 1} {0 ?? 1} {none || name}[{none}]", "none 1 0 Ann[]"},
        {"{false && absent} {true ? 1 : absent}", "false 1"},
        {"{name + ': ' + hp + '}'}", "Ann: 80}"},
        {"{fixed(2.5, 0)} {fixed(-0.001, 2)} {percent(hp / max)} {pad(7, 3)} {grouped(1234567)}",
         "3 0.00 80% 007 1,234,567"},
        {"{clock(65.9)} {clock(3601)} {clamp(hp, 0, 50)} {min(3, 1, 2)} {round(1.25, 1)}", "1:05 1:00:01 50 1 1.3"},
    };
    for (const auto& [source, text] : cases) CHECK(label(source).text() == text);
    ui.update(0);
    CHECK(problems.empty());
}

TEST_CASE_FIXTURE(Bound, "a malformed expression is refused with its cause") {
    const Node node = label("kept");
    const std::pair<std::string, std::string_view> cases[] = {
        {"hp +", "expected a value at the end"},
        {"{hp}", "only a text has braces around its expressions; leave out the one at character 1"},
        {"hp = 2", "expected an operator at character 4"},
        {"(hp", R"x(expected ")")x"},
        {"'open", "a quote is not closed"},
        {"flor(hp)", R"(did you mean "floor"?)"},
        {"clamp(hp)", "expected clamp(x, least, most)"},
        {std::string(10'000, '(') + "1", "nests past the limit"},
        {std::string(10'000, '-') + "1", "nests past the limit"},
        {std::string(100'000, '1'), "over the limit of 64 KiB"},
    };
    for (const auto& [source, message] : cases)
        CHECK_MESSAGE(node.bind(prop::x, source).error().text().find(message) != std::string::npos, message);
    std::string sum = "1";
    for (int i = 0; i < 10'000; ++i) sum += "+1";
    CHECK_FALSE(node.bind(prop::x, sum));
    CHECK_FALSE(node.bind(prop::text, "{hp"));
    CHECK_FALSE(node.bind("widht", "hp"));
    CHECK(node.text() == "kept");
}

TEST_CASE_FIXTURE(Bound,
                  "a binding outranks the node's own value and states, which show again while its path is missing") {
    const std::string layer =
        R"({"type":"label","id":"n","text":"own","x":1,"width":10,"states":{"over":{"width":20}},)"
        R"("bind":{"text":"{p.name}","x":"p.hp","width":"p.hp"}})";
    load_layer(ui, "\"children\": [\n" + layer + "]");
    const Node node = ui.find("n");
    ui.pointer_move({5, 5});
    for (int i = 0; i < 2; ++i) {
        ui.update(0);
        CHECK(node.text() == "own");
        CHECK(node.get(prop::x) == 1);
        data.set("p.name", "bound");
        data.set("p.hp", 3);
        CHECK(node.text() == "bound");
        CHECK(node.get(prop::x) == 3);
        CHECK(node.rect().width == 3);
        CHECK(node.to_json() == must(Json::parse(layer)));
        data.erase("p");
    }
    REQUIRE(problems.size() == 3);
    CHECK(problems[0] == R"(<memory>:2:102: cannot bind text: the data has no "p.name")");

    data.set("p.name", "bound");
    ui.update(0);
    node.set_text("newer");
    CHECK(node.text() == "bound");
    must(node.bind(prop::text, ""));
    CHECK(node.text() == "newer");
}

TEST_CASE_FIXTURE(Bound, "a value is fitted to its property, or reported") {
    load_layer(
        ui, R"x("children": [{"id": "n", "bind": {"visible": "len(bag)", "opacity": "hp", "width": "percent(hp / max)",
        "background": "hp < 20 ? 'red' : '$accent'", "x": "name", "y": "hp / (max - 100)"}}])x");
    const Node node = ui.find("n");
    CHECK(node.get(prop::visible));
    CHECK(node.get(prop::opacity) == 1);
    CHECK(node.get(prop::width) == percent(80));
    data.set("hp", -5);
    data.set("bag", Json::Array{});
    CHECK_FALSE(node.get(prop::visible));
    CHECK(node.get(prop::width) == percent(0));
    CHECK(node.get(prop::background).color() == rgb(0xff0000));
    ui.update(0);
    CHECK(problems.size() == 2);
    CHECK(node.get(prop::y) == 0);
}

TEST_CASE_FIXTURE(Bound, "only what reads a changed value is evaluated, with no allocation") {
    const Node layer = ui.add_scene().add_layer();
    for (int i = 0; i < 50; ++i) {
        must(data.append("slots", Json::Object{{"count", i}}));
        must(layer.add("label").bind(prop::text, fmt::format("{{slots.{}.count}}", i)));
    }
    const auto evaluated = [&](const auto& change) {
        ui.update(0);
        const std::uint64_t before = ui.stats().bindings_evaluated;
        change();
        ui.update(0);
        return ui.stats().bindings_evaluated - before;
    };
    CHECK(evaluated([&] { data.set("slots.7.count", 7); }) == 0);
    CHECK(evaluated([&] { data.set("slots[7].count", 8); }) == 1);
    CHECK(evaluated([&] { data.set("slots.7.other", 8); }) == 0);
    Json copy = data.get("slots");
    copy.array()[3].set("count", 99);
    CHECK(evaluated([&] { data.set("slots", copy); }) == 1);
    CHECK(evaluated([&] { data.insert("slots", 48, Json::Object{{"count", 5}}); }) == 2);
    CHECK(layer.children()[49].text() == "48");

    const Data count = data.at("slots.9.count");
    CHECK(evaluated([&] { count.set(1); }) == 1);
    const std::uint64_t allocated = allocations();
    count.set(2);
    data.set("slots.9.count", 3);
    ui.update(0);
    CHECK(allocations() == allocated);
    CHECK_FALSE(data.set("slots.99.count", 1));
    CHECK_FALSE(data.insert("hp", 0, 1));
}

TEST_CASE_FIXTURE(Bound, "bound values stay text: never an expression, a token or markup") {
    data.set("name", "{hp} $accent [b]");
    const Node node = label("[i]{name}");
    CHECK(node.text() == "[i]{hp} $accent [b]");
    node.set(prop::rich, true);
    CHECK(node.text() == "[i]{hp} $accent [[b]");

    must(node.scene().add_strings("en",
                                  Json::Object{{"hi", "[b]{who}[/b] has {n, plural, one {# coin} other {# coins}}"}}));
    must(node.scene().add_strings("fr", Json::Object{{"hi", "Salut"}}));
    must(node.bind(prop::text, "{t('hi', 'who', name, 'n', at)}"));
    CHECK(node.text() == "[b]{hp} $accent [[b][/b] has 1 coin");
    must(ui.set_locale("fr"));
    CHECK(node.text() == "Salut");
}

TEST_CASE_FIXTURE(Bound, "the player's change is written back through a lone path, also by way of a param") {
    must(ui.load_text(R"({"stage": 1, "data": {"options": {"music": false}},
        "prefabs": {"option": {"params": {"on": false}, "node": {"children": [{"id": "box", "bind": {"checked": "params.on"}}]}}},
        "layers": [{"children": [{"prefab": "option", "id": "music", "bind": {"params.on": "options.music"}},
                                 {"id": "derived", "bind": {"checked": "!options.music"}}]}]})"));
    int changes = 0;
    ui.on(EventType::change, [&](const Event& event) { changes += event.target.get(prop::checked) ? 1 : 100; });
    ui.find("music/box").change(prop::checked, true);
    ui.find("music/box").change(prop::checked, true);
    CHECK(data.get("options.music") == Json{true});
    CHECK(changes == 1);
    ui.find("derived").change(prop::checked, true);
    CHECK(data.get("options.music") == Json{true});
}

TEST_CASE_FIXTURE(Bound, "a scene's data gives way to the game's, but for what a reload changes") {
    const auto with = [](const char* values) {
        return must(Json::parse(fmt::format(R"({{"stage": 1, "data": {}}})", values)));
    };
    const Scene scene = must(ui.load_text(with(R"({"hp": 1, "p": {"a": 1, "b": 1}})").compact()));
    CHECK(data.get("hp") == Json{80});
    data.set("p.a", 5);
    must(scene.replace(with(R"({"hp": 2, "p": {"a": 2, "b": 2}})")));
    CHECK(data.get("p").compact() == R"({"a":5,"b":2})");
}

TEST_CASE_FIXTURE(Bound, "a field writes through a subscript, keeps a number a number, and shows it again when left") {
    load_layer(ui, R"("children": [{"type": "field", "id": "f", "bind": {"text": "{bag[at].count}"}}])");
    ui.find("f").focus();
    ui.key_down(Key::end);
    ui.text_input("5");
    CHECK(data.get("bag.1.count") == Json{125});
    ui.text_input("x");
    CHECK(ui.find("f").text() == "125x");
    ui.clear_focus();
    CHECK(ui.find("f").text() == "125");
}

TEST_CASE_FIXTURE(Bound, "a param that depends on itself is reported and does not hang") {
    must(ui.load_text(R"({"stage": 1, "prefabs": {"p": {"params": {"n": 0}, "node": {}}},
        "layers": [{"children": [{"prefab": "p", "bind": {"params.n": "params.n + 1"}}]}]})"));
    ui.update(0);
    REQUIRE(problems.size() == 1);
    CHECK(problems[0].ends_with("it depends on its own result"));
}

TEST_CASE("styles follow the size and shape of the layout area, and padding the safe area") {
    Stage ui;
    const Json text = must(Json::parse(R"({"stage": 1, "styles": {"menu": {"width": 400,
        "when": [{"if": {"max_width": 800}, "width": 200}, {"if": {"min_aspect": 2}, "width": 600}]}},
        "layers": [{"padding": 4, "safe_area": true, "children": [{"id": "n", "class": "menu"}]}]})"));
    const Scene scene = must(ui.load_text(text.compact()));
    CHECK(ui.find("n").rect() == Rect{4, 4, 400, 712});
    ui.set_scale(2);
    ui.set_safe_area(10, 0, 30, 20);
    CHECK(ui.find("n").rect() == Rect{14, 9, 200, 332});
    ui.set_viewport(1440, 720);
    CHECK(ui.find("n").get(prop::width) == Length{600});
    CHECK(scene.to_json() == text);
}

} // namespace stage::test
