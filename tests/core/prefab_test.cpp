#include "support/support.hpp"

#include <fmt/core.h>

namespace stage::test {
namespace {

struct WithPrefabs {
    std::shared_ptr<MemoryFiles> disk = std::make_shared<MemoryFiles>();
    Stage ui{disk};

    WithPrefabs() {
        disk->contents["kit/gem.png"] = must(solid_bitmap(4, 4, rgb(0xff0000)).encode_png());
        disk->contents["kit/kit.json"] =
            R"({"stage": 1, "styles": {"panel": {"left": 1, "top": 1}, "wide": {"width": 70}, "inner": {"height": 2}},
            "prefabs": {
                "card": {"params": {"n": 1}, "node": {"children": [
                    {"prefab": "slot", "id": "item", "bind": {"params.count": "params.n * 2"}, "overrides": {"icon": {"x": 3}}},
                    {"id": "body", "slot": true}]}},
                "slot": {"params": {"count": 0}, "node": {"class": "inner", "width": 50, "height": 40, "top": 2, "children": [
                    {"type": "image", "id": "icon", "image": "gem.png", "x": 1, "y": 1},
                    {"type": "label", "id": "count", "bind": {"text": "x{params.count}"}}]}},
                "gold": {"node": {"prefab": "slot", "params": {"count": 7}}}}})";
    }

    static std::string scene_of(std::string_view children) {
        return fmt::format(R"({{"stage": 1, "import": ["kit/kit.json"], "layers": [{{"children": [{}]}}]}})", children);
    }
    Scene load(std::string_view children) { return must(ui.load_text(scene_of(children), "s.json")); }
};

} // namespace

TEST_CASE_FIXTURE(WithPrefabs,
                  "an instance has the prefab's values over its type's, and its own classes and values over those") {
    load(R"({"prefab": "slot", "id": "s1", "class": "wide", "params": {"count": 5}, "overrides": {"icon": {"x": 9}}},
            {"prefab": "slot", "id": "s2"}, {"prefab": "gold", "id": "g"})");
    CHECK(ui.find("s1").get(prop::left) == Length{1});
    CHECK(ui.find("s1").get(prop::top) == Length{2});
    CHECK(ui.find("s1").rect().size() == Vec2{70, 40});
    CHECK(ui.find("s1/icon").get(prop::x) == 9);
    CHECK(ui.find("s2/icon").get(prop::x) == 1);
    CHECK(ui.find("s2/icon").get_json("image") == Json{"kit/gem.png"});
    CHECK(ui.find("s1/count").text() == "x5");
    CHECK(ui.find("s2/count").text() == "x0");
    CHECK(ui.find("g/count").text() == "x7");

    ui.find("s1/icon").reset(prop::x);
    CHECK(ui.find("s1/icon").get(prop::x) == 1);
    must(ui.find("s2").set_param("count", 6));
    CHECK(ui.find("s2/count").text() == "x6");
    CHECK_FALSE(ui.find("s2").set_param("cuont", 6));
}

TEST_CASE_FIXTURE(WithPrefabs,
                  "prefabs nest, pass params down, take children in their slot, and are saved as they were written") {
    const std::string children = R"({"prefab": "card", "id": "c", "bind": {"params.n": "gems"},
        "overrides": {"item/icon": {"y": 4}}, "children": [{"type": "label", "id": "mine"}]})";
    const Scene scene = load(children);
    ui.data().set("gems", 4);
    CHECK(ui.find("c/item/count").text() == "x8");
    CHECK(ui.find("c/item/icon").get(prop::x) == 3);
    CHECK(ui.find("c/item/icon").get(prop::y) == 4);
    CHECK(ui.find("mine").parent() == ui.find("c/body"));
    CHECK(ui.find("c/body").is_generated());
    CHECK(scene.to_json() == must(Json::parse(scene_of(children))));

    const Node count = ui.find("c/item/count");
    count.set(prop::width, 12);
    must(scene.replace(scene.to_json()));
    CHECK(count.get(prop::width) == Length{12});
    ui.data().set("gems", 5);
    CHECK(count.text() == "x10");
    must(ui.validate());
}

TEST_CASE_FIXTURE(WithPrefabs, "C++ spawns instances, which share their styles and leave nothing behind") {
    const Node layer = load("").layers()[0];
    ui.update(0);
    const Stats before = ui.stats();
    for (int i = 0; i < 50; ++i)
        CHECK(must(layer.spawn("slot", Json::Object{{"count", i}})).find("count").text() == fmt::format("x{}", i));
    CHECK(ui.stats().styles == before.styles + 3);
    CHECK(layer.spawn("solt").error().text().ends_with(R"(did you mean "slot"?)"));
    for (const Node child : layer.children()) child.remove();
    ui.update(0);
    CHECK(ui.stats().styles == before.styles);

    must(layer.scene().set_prefab(
        "pair", must(Json::parse(R"({"node": {"image": "kit/gem.png", "children": [{"prefab": "gold"}]}})"))));
    must(layer.spawn("pair"));
    must(layer.scene().save("else/where.json"));
    must(ui.load("else/where.json"));
}

TEST_CASE_FIXTURE(WithPrefabs, "what is wrong with a prefab or an instance is named") {
    const auto with_prefabs = [](std::string_view prefabs) {
        return fmt::format(R"({{"stage": 1, "prefabs": {{{}}}}})", prefabs);
    };
    std::string doubling = R"("p0": {"node": {}})";
    std::string chain = doubling;
    for (int i = 1; i < 60; ++i)
        doubling += fmt::format(R"(, "p{}": {{"node": {{"children": [{{"prefab": "p{}"}}, {{"prefab": "p{}"}}]}}}})", i,
                                i - 1, i - 1);
    for (int i = 1; i < 300; ++i)
        chain += fmt::format(R"(, "p{}": {{"node": {{"children": [{{"prefab": "p{}"}}]}}}})", i, i - 1);
    const std::pair<std::string, std::string_view> cases[] = {
        {scene_of(R"({"prefab": "slot", "params": {"cout": 1}})"), R"(unknown param "cout"; did you mean "count"?)"},
        {scene_of(R"({"prefab": "slot", "bind": {"params.size": "1"}})"), R"(unknown param "size")"},
        {scene_of(R"({"prefab": "slot", "overrides": {"icn": {}}})"),
         R"(unknown inner id "icn"; did you mean "icon"?)"},
        {scene_of(R"({"prefab": "slot", "overrides": {"icon": {"text": "x"}}})"),
         R"(type "image" has no property "text")"},
        {scene_of(R"({"prefab": "slot", "type": "label"})"), "the prefab decides the type"},
        {scene_of(R"({"slot": true})"), "only a node of a prefab"},
        {with_prefabs(R"("a": {"node": {"prefab": "b"}}, "b": {"node": {"children": [{"prefab": "a"}]}})"),
         R"(prefabs form a cycle: "a" -> "b" -> "a")"},
        {with_prefabs(R"("unused": {"node": {"widht": 1}})"), R"(unknown key "widht")"},
        {with_prefabs(doubling), "past the limit of 4000000 nodes"},
        {with_prefabs(chain), "nesting is too deep"},
    };
    for (const auto& [text, message] : cases)
        CHECK_MESSAGE(ui.load_text(text).error().text().find(message) != std::string::npos, message);
    CHECK(ui.stats().nodes == 0);
}

TEST_CASE_FIXTURE(WithPrefabs, "a prefab that is built on another can pass on a param of the same name") {
    must(ui.load_text(R"({"stage": 1, "import": ["kit/kit.json"], "data": {"n": 3},
        "prefabs": {"twice": {"params": {"count": 1},
                              "node": {"prefab": "slot", "bind": {"params.count": "params.count * 2"}}}},
        "layers": [{"children": [{"prefab": "twice", "id": "s", "bind": {"params.count": "n"}}]}]})",
                      "s.json"));
    CHECK(ui.find("s/count").text() == "x6");
    must(ui.find("s").bind("params.count", "n + 1"));
    CHECK(ui.find("s/count").text() == "x8");
    must(ui.find("s").bind("params.count", ""));
    CHECK(ui.find("s/count").text() == "x2");
}

} // namespace stage::test
