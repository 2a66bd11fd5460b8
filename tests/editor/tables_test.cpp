// Edits to a scene's tables, on the document alone.

#include "document/node_actions.hpp"
#include "document/node_names.hpp"
#include "document/node_search.hpp"
#include "document/prefab_bench.hpp"
#include "document/scene_rewrite.hpp"
#include "document/string_tables.hpp"
#include "document/table_actions.hpp"
#include "document/timeline_edits.hpp"
#include "document/timeline_preview.hpp"
#include "support/json_of.hpp"
#include "support/support.hpp"

#include <stage/widgets.hpp>

using namespace stage;
using namespace stage::editor;
using namespace stage::test;

namespace {

/// Each node's type, box and present values, in the order of the tree.
void describe(Node node, Json::Array& nodes) {
    Json& values =
        nodes.emplace_back(Json::Object{{"type", node.type()}, {"place", node.bounds().x + node.bounds().y}});
    for (const PropertyInfo* property : node.stage()->properties_of(node.type()))
        values.set(property->name, node.get_json(property->name));
    for (const Node child : node.children()) describe(child, nodes);
}

struct Opened {
    explicit Opened(std::string_view text, const std::map<std::string, std::string>& others = {}) {
        for (const auto& [name, bytes] : others) folder.write(name, bytes);
        must(add_widgets(stage));
        stage.on_problem([](const Problem&) {});
        const std::string path = text.starts_with('{') ? folder.write("scene.json", text) : std::string{text};
        owner = must(Document::open(stage, {files->disk(), path}, files));
        original = owner->text();
        REQUIRE(owner->live().problems().empty());
    }

    Document* operator->() const { return owner.get(); }
    Document& operator*() const { return *owner; }
    const Json& at(const ValuePath& path) const { return node({}, path); }
    const Json& node(const NodePath& path, const ValuePath& inside = {}) const {
        static const Json none;
        return owner->value(path, inside) ? *owner->value(path, inside) : none;
    }
    Node live(std::string_view id) const { return owner->live().scene().find(id); }
    Json looks() {
        stage.update(0);
        Json::Array nodes;
        for (const Node layer : owner->live().scene().layers()) describe(layer, nodes);
        return nodes;
    }
    /// The last action was one step, and brought no problem.
    void check_undo() const {
        CHECK(owner->live().problems().empty());
        owner->undo();
        CHECK(owner->text() == original);
    }

    TempFolder folder;
    std::shared_ptr<DraftFiles> files = std::make_shared<DraftFiles>();
    Stage stage{files};
    std::unique_ptr<Document> owner;
    std::string original;
};

constexpr std::string_view shop = R"({"stage": 1,
  "tokens": {"gold": "#ffd700", "golden": "#111111", "trim": "$gold"},
  "styles": {"tile": {"width": 40, "border_color": "$gold"}, "wide": {"width": 90}},
  "data": {"potions": 3, "rich": true},
  "prefabs": {
    "slot": {"params": {"count": 0, "name": "none"}, "node": {"class": "tile", "height": 50, "children": [
      {"type": "label", "id": "count", "class": "wide tile", "bind": {"text": "params.count {params.count + 1}"}},
      {"type": "label", "id": "name", "bind": {"text": "{params.name}"}},
      {"id": "badges", "slot": true}]}},
    "shelf": {"node": {"children": [{"prefab": "slot", "id": "first", "overrides": {"count": {"opacity": 0.5}}}]}}},
  "timelines": {"pop": {"tracks": [{"target": "s1/count", "property": "x", "keys": [{"time": 1, "value": 8}]}]}},
  "layers": [{"align_items": "start", "children": [
    {"prefab": "slot", "id": "s1", "x": 4, "class": "wide", "params": {"name": "Oil"}, "bind": {"params.count": "potions"},
     "overrides": {"count": {"color": "$gold", "class": "tile"}}, "children": [{"type": "label", "id": "name", "text": "New"}]},
    {"prefab": "shelf", "id": "s2", "overrides": {"first/count": {"font_size": 30}}},
    {"type": "label", "id": "price", "rich": true, "text": "[color=$gold]5[/color] $gold", "note": "$gold", "tint": "$golden",
     "bind": {"color": "rich ? '$gold' : '$golden'"}}]}]})";

} // namespace

TEST_CASE("a renamed token, style or prefab is followed by all that reads it, and by nothing else") {
    Opened scene{shop};
    const Json before = scene.looks();

    must(rename_entry(*scene, "tokens", "gold", "coin"));
    CHECK(scene.at({"tokens"}).compact() ==
          json_of(R"({"coin": "#ffd700", "golden": "#111111", "trim": "$coin"})").compact());
    CHECK(scene.node({0, 2}, {"text"}) == Json{"[color=$coin]5[/color] $gold"});
    CHECK(scene.node({0, 2}, {"note"}) == Json{"$gold"});
    CHECK(scene.node({0, 2}, {"bind", "color"}) == Json{"rich ? '$coin' : '$golden'"});
    scene.check_undo();

    for (const auto& [table, name] : {std::pair{"styles", "tile"}, {"prefabs", "slot"}}) {
        must(rename_entry(*scene, table, name, "other"));
        CHECK(scene.looks() == before);
        scene.check_undo();
    }
    for (const char* refused : {"wide", "two words", "", "card"})
        CHECK_FALSE(rename_entry(*scene, "styles", "tile", refused));
    CHECK(scene->text() == scene.original);
}

TEST_CASE("deleting an entry leaves a sound scene, or is refused") {
    Opened scene{shop};
    must(delete_entry(*scene, "tokens", "gold"));
    CHECK(scene.live("s1/count").get(prop::color) == rgb(0xffd700));
    CHECK(scene.live("price").get(prop::color) == rgb(0xffd700));
    scene.check_undo();

    must(delete_entry(*scene, "styles", "tile"));
    CHECK(scene.at({"prefabs", "slot", "node", "children", 0, "class"}) == Json{"wide"});
    scene.check_undo();

    CHECK_FALSE(delete_entry(*scene, "prefabs", "slot"));
    CHECK_FALSE(delete_param(*scene, "slot", "count"));
    CHECK_FALSE(set_strictly(*scene, {"tokens", "gold"}, 12));
    CHECK_FALSE(scene->modified());
}

TEST_CASE("a style made from a node takes its look, and leaves it what it says") {
    Opened scene{R"({"stage": 1, "layers": [{"children": [{"type": "button", "id": "go", "text": "Go", "x": 3,
        "on_click": "start", "radius": 2, "states": {"over": {"tint": "red"}}}]}]})"};
    const Json before = scene.looks();
    CHECK(must(make_style(*scene, {0, 0})) == "go");
    CHECK(scene.at({"styles", "go"}) == json_of(R"({"radius": 2, "states": {"over": {"tint": "red"}}})"));
    CHECK(scene.node({0, 0}).members().size() == 6);
    CHECK(scene.looks() == before);
    CHECK(scene->json().members().back().key == "layers");
    scene.check_undo();
}

TEST_CASE("the catalog lists entries by strength, with an import's paths as the scene would write them") {
    const Opened scene{R"({"stage": 1, "import": ["a.json", "lib/b.json"], "tokens": {"accent": "$x"}})",
                       {{"a.json", R"({"stage": 1, "tokens": {"x": 1, "y": 1}})"},
                        {"lib/b.json", R"({"stage": 1, "import": ["c.json"], "tokens": {"x": "red"}})"},
                        {"lib/c.json", R"({"stage": 1, "tokens": {"y": 3}})"}}};
    const Catalog catalog{*scene};
    CHECK(catalog.find("tokens", "accent")->hides == Catalog::theme);
    CHECK(catalog.find("tokens", "x")->source == "lib/b.json");
    CHECK(catalog.find("tokens", "y")->source == "lib/c.json");
    CHECK(*catalog.find("tokens", "corner")->value == Json{8});
    CHECK(catalog.expanded(Json::Array{"$accent", "$y"}) == json_of(R"(["red", 3])"));
    CHECK(catalog.entries("styles").size() == scene->live().scene().style_names().size());
}

TEST_CASE("unpacking an instance keeps its look, its bindings and the tracks that drive it") {
    Opened scene{shop};
    const Json before = scene.looks();
    must(unpack_instance(*scene, {0, 0}));
    CHECK(scene.looks() == before);
    CHECK(scene.node({0, 0, 0}, {"bind", "text"}) == Json{"params.count {potions + 1}"});
    CHECK(scene.node({0, 0, 1}) == json_of(R"({"type": "label", "id": "name_2", "text": "Oil"})"));
    CHECK(scene.at({"timelines", "pop", "tracks", 0, "target"}) == Json{"count"});
    scene.check_undo();

    must(unpack_instance(*scene, {0, 1}));
    CHECK(scene.node({0, 1, 0}, {"overrides"}) == json_of(R"({"count": {"opacity": 0.5, "font_size": 30}})"));
    scene.check_undo();
}

TEST_CASE("each instance in the samples unpacks, and becomes a prefab again, with no change to be seen") {
    for (const char* name : {"menu", "settings", "hud", "gallery"}) {
        Opened scene{std::string{STAGE_SOURCE_DIR "/assets/samples/"} + name + ".json"};
        const Json before = scene.looks();
        std::set<std::string> seen;
        for (const NodePath& path : find_nodes(scene->json(), [&](const Json& node) {
                 return node.find("prefab") && seen.emplace(node["prefab"].string()).second;
             })) {
            INFO(name, " ", scene.node(path).compact());
            must(unpack_instance(*scene, path));
            CHECK((scene.looks() == before));
            must(make_prefab(*scene, path));
            CHECK((scene.looks() == before));
            scene->undo();
            scene.check_undo();
        }
        CHECK_FALSE(seen.empty());
    }
}

TEST_CASE("a prefab made from a node leaves its place to the instance, and tracks reach inside it") {
    Opened scene{R"({"stage": 1,
      "timelines": {"t": {"tracks": [{"target": "dot", "property": "x", "keys": [{"time": 0}]}]}},
      "layers": [{"children": [{"x": 9, "width": 20, "children": [{"id": "dot"}]}]}]})"};
    CHECK(must(make_prefab(*scene, {0, 0})) == "panel");
    CHECK(scene.node({0, 0}) == json_of(R"({"prefab": "panel", "x": 9, "id": "panel"})"));
    CHECK(scene.at({"timelines", "t", "tracks", 0, "target"}) == Json{"panel/dot"});
    scene.check_undo();
}

TEST_CASE("overrides are applied to the prefab or reverted, and a parameter is renamed everywhere") {
    Opened scene{shop};
    const Color plain = scene.live("s2/first/count").get(prop::color);
    must(apply_overrides(*scene, {0, 0}));
    CHECK(scene.live("s2/first/count").get(prop::color) == rgb(0xffd700));
    CHECK(scene.live("s2/first").rect().width == 90);
    CHECK(scene.node({0, 0}, {"overrides"}).is_null());
    CHECK(scene.live("s2/first").get(prop::x) == 0);
    scene.check_undo();

    must(revert_overrides(*scene, {0, 0}, "count"));
    CHECK(scene.live("s1/count").get(prop::color) == plain);
    CHECK(scene.live("s1").rect().width == 90);
    scene.check_undo();

    must(rename_param(*scene, "slot", "count", "amount"));
    CHECK(scene.live("s1/count").text() == "params.count 4");
    scene.check_undo();
}

TEST_CASE("a prefab's child is renamed: overrides in the scene follow, and others are reported and kept") {
    const std::string other = R"({"stage": 1, "import": ["scene.json"],
        "layers": [{"children": [{"prefab": "slot", "overrides": {"count": {"x": 1}}}]}]})";
    Opened scene{shop, {{"other.json", other}}};
    const Json before = scene.looks();
    const auto bench = must(PrefabBench::open(*scene, "slot"));
    Document& prefab = bench->document();
    CHECK(prefab.live().problems().empty());
    CHECK(prefab.live().scene().find("name").text() == "none");

    // As it is typed: emptied first, and then a letter at a time.
    for (const char* id : {"", "n", "nu"}) {
        must(prefab.set({0, 0, 0}, "id", id));
        CHECK(must(bench->write_back(false)).empty());
    }
    CHECK(must(bench->write_back(true)).at(0).from == "count");
    CHECK(other_scenes_overriding(*scene, "slot", "count") == std::vector<std::string>{"other.json"});
    bench->close();
    scene->reload();
    CHECK(scene.looks() == before);
    CHECK(scene.node({0, 1}, {"overrides"}) == json_of(R"({"first/nu": {"font_size": 30}})"));
    CHECK(scene.at({"timelines", "pop", "tracks", 0, "target"}) == Json{"s1/nu"});

    must(scene->save(scene->file()));
    Stage stage;
    DiskFiles disk;
    const auto importer = must(Document::open(stage, {disk, scene.folder.path("other.json")}));
    CHECK(importer->live().problems().at(0).message.find(R"(unknown inner id "count")") != std::string::npos);
    CHECK(importer->value({0, 0}, {"overrides", "count", "x"}));
    scene.check_undo();
}

TEST_CASE("a bench gives the scene its tables, slot and parameters, and keeps overrides of a deleted node") {
    Opened scene{shop};
    auto bench = must(PrefabBench::open(*scene, "slot"));
    must(bench->write_back(true));
    CHECK_FALSE(scene->modified());

    must(bench->set_slot({0, 0}));
    must(bench->rename_param("name", "title"));
    must(bench->document().set_value({}, {"styles", "tile", "width"}, 44));
    must(bench->document().remove({0, 0, 0}));
    must(bench->write_back(true));
    bench.reset();
    scene->reload();
    CHECK(scene.live("s2/first").rect().width == 44);
    CHECK(scene.live("s1/name").text() == "Oil");
    CHECK(scene.live("name").parent() == scene.live("s1"));
    CHECK(scene.at({"styles"}).members().size() == 2);
    CHECK(scene.at({"data"}).members().size() == 2);
    CHECK(scene.node({0, 0}, {"overrides", "count", "color"}) == Json{"$gold"});
    CHECK_FALSE(scene->live().problems().empty());
}

TEST_CASE("keys stay in order, and the duration stays long enough for them") {
    Json timeline = json_of(R"({"duration": 1, "mode": "loop"})");
    put_key(timeline, "a", "x", 0.7, 7);
    const KeyRef first = put_key(timeline, "a", "x", 0.1, 1);
    CHECK(first.index == 0);
    CHECK(put_key(timeline, "a", "x", 0.3 + 0.4, 8).index == 1);
    const KeyRef marker = put_marker(timeline, 0.2, "beep");

    const KeySet moved = shift_keys(timeline, {first, marker}, 1.1);
    CHECK(timeline == json_of(R"({"duration": 1.3, "mode": "loop", "events": [{"time": 1.3, "action": "beep"}],
        "tracks": [{"target": "a", "property": "x", "keys": [{"time": 0.7, "value": 8}, {"time": 1.2, "value": 1}]}]})"));
    CHECK(shift_keys(timeline, moved, -5) == KeySet{first, marker});
    CHECK(timeline["events"][0]["time"] == Json{0.1});
    CHECK(copy_keys(timeline, {first}, 0.5) == KeySet{{0, 1}});
    CHECK(position_after(timeline, 1.5) == doctest::Approx(0.2));

    set_setting(timeline, "duration", std::nullopt);
    remove_keys(timeline, {{0, 0}, {0, 1}, {0, 2}, marker});
    CHECK(timeline == json_of(R"({"mode": "loop", "tracks": [], "duration": 1})"));
}

TEST_CASE("a preview follows edits, writes nothing, and leaves no trace") {
    Opened scene{R"({"stage": 1, "layers": [{"children": [{"id": "a"}]}], "timelines": {"go": {"remove": true,
        "tracks": [{"target": "a", "property": "x", "keys": [{"time": 0}, {"time": 2, "value": 100}]}]}}})"};
    const Json at_rest = scene.looks();
    TimelinePreview preview{*scene};
    must(preview.show("go", 0.5));
    CHECK(scene.live("a").get(prop::x) == 25);
    CHECK(scene->revision() == 0);
    must(scene->set_value({}, {"timelines", "go", "tracks", 0, "keys", 1, "value"}, 200));
    must(preview.show("go", 0.5));
    CHECK(scene.live("a").get(prop::x) == 50);
    must(preview.show("go", 2));
    preview.leave();
    CHECK(scene.looks() == at_rest);
    CHECK_FALSE(preview.show("gone", 0));
}

TEST_CASE("a message is edited where it is written, and its uses follow a rename") {
    Opened scene{
        R"({"stage": 1, "strings": {"en": {"menu": {"play": "Play"}}, "pl": "pl.json"}, "layers": [{"children": [
        {"type": "label", "id": "a", "text": {"string": "menu.play"}},
        {"type": "label", "id": "b", "bind": {"text": "{t('menu.play')}!"}}]}]})",
        {{"pl.json", R"({"menu.play": "Graj"})"}}};
    must(rename_message(*scene, "menu.play", "title.start"));
    CHECK(scene.at({"strings", "en"}) == json_of(R"({"title": {"start": "Play"}})"));
    CHECK(scene.live("b").text() == "Play!");
    scene.check_undo();

    CHECK_FALSE(set_message(*scene, "en", "menu.play", "{n, plural"));
    CHECK_FALSE(set_message(*scene, "en", "menu", "A group"));
    CHECK_FALSE(delete_message(*scene, "menu.play"));
    CHECK_FALSE(move_strings_to_file(*scene, "en", "pl.json"));
    CHECK_FALSE(scene->modified());

    must(set_message(*scene, "pl", "menu.play", "Start"));
    must(move_strings_to_file(*scene, "en", "strings/en.json"));
    must(scene->save(scene->file()));
    CHECK(json_of(read_file(scene.folder.path("pl.json"))) == json_of(R"({"menu.play": "Start"})"));
    const StringTables tables{*scene, Catalog{*scene}};
    CHECK(tables.keys == std::vector<std::string>{"menu.play"});
    CHECK(tables.columns.at(0).messages.at("menu.play").text == "Play");
    CHECK(scene.live("a").text() == "Play");
}

TEST_CASE("a node's rename reaches bindings and tokens, and imports by way of a copy") {
    const std::string import = R"({"stage": 1, "styles": {"back": {"nav_left": "play"}, "plain": {"gap": 1}},
        "timelines": {"enter": {"tracks": [
            {"target": "play", "property": "x", "keys": [{"time": 1, "value": 5}]},
            {"target": "elsewhere", "property": "x", "keys": [{"time": 1, "value": 5}]}]}}})";
    Opened scene{R"({"stage": 1, "import": ["common.json"], "tokens": {"first": "play"}, "data": {"mode": "play"},
        "layers": [{"children": [{"type": "button", "id": "play"},
            {"id": "quit", "nav_down": "$first", "bind": {"nav_up": "mode == 'play' ? 'play' : 'quit'"}}]}]})",
                 {{"common.json", import}}};
    must(rename_node(*scene, {0, 0}, "start"));
    CHECK(scene.node({0, 1}, {"bind", "nav_up"}) == Json{"mode == 'play' ? 'start' : 'quit'"});
    CHECK(scene.at({"tokens", "first"}) == Json{"start"});
    CHECK(scene.at({"styles"}) == json_of(R"({"back": {"nav_left": "start"}})"));
    must(scene->live().scene().seek("enter", 1));
    CHECK(scene.live("start").get(prop::x) == 5);
    CHECK(must(scene->read_file("common.json")) == import);
    scene.check_undo();
}

TEST_CASE("bindings follow the rename of a mask, and of a key of the data as it is typed") {
    Opened scene{R"({"stage": 1, "masks": {"cut": {"coverage": ["ff"]}}, "data": {"hero": {"hp": 3, "hp_max": 4}},
        "layers": [{"children": [{"type": "label", "bind": {
            "text": "hero.hp {hero.hp}/{hero.hp_max} {hero.h}", "mask": "hero.hp > 1 ? 'cut' : ''"}}]}]})"};
    SUBCASE("a mask") {
        must(rename_entry(*scene, "masks", "cut", "hole"));
        CHECK(scene.node({0, 0}, {"bind", "mask"}) == Json{"hero.hp > 1 ? 'hole' : ''"});
    }
    SUBCASE("a key") {
        for (const char* key : {"h", "", "life"})
            must(set_data(*scene, {"data", "hero"}, Json::Object{{key, 3}, {"hp_max", 4}}));
        CHECK(scene.node({0, 0}, {"bind", "text"}) == Json{"hero.hp {hero.life}/{hero.hp_max} {hero.h}"});
        CHECK(scene->live().node({0, 0}).get_json("mask") == Json{"cut"});
    }
    scene.check_undo();
}

TEST_CASE("views and styles go on naming a node that becomes part of a prefab, and leaves it again") {
    Opened scene{R"({"stage": 1, "views": [{"follow": "head"}], "styles": {"a": {"nav_up": "head"}},
        "layers": [{"space": "world", "children": [{"id": "hero", "children": [{"id": "head"}]}]}]})"};
    must(make_prefab(*scene, {0, 0}));
    CHECK(scene.at({"views", 0, "follow"}) == Json{"hero/head"});
    CHECK(scene.at({"styles", "a", "nav_up"}) == Json{"hero/head"});
    must(unpack_instance(*scene, {0, 0}));
    CHECK(scene.at({"views", 0, "follow"}) == Json{"head"});
}

TEST_CASE("a class shows through the values that a node was made with, but not through the designer's") {
    Opened scene{
        R"({"stage": 1, "styles": {"box": {"width": 10, "height": 10, "background": "red"}}, "layers": [{}]})"};
    must(add_node(*scene, "panel"));
    must(scene->set({0, 0}, "height", 50));
    must(set_class_of_selection(*scene, "box", true));
    CHECK(scene.node({0, 0}) == json_of(R"({"height": 50, "class": "box"})"));
}

TEST_CASE("a search finds the instances that have a match inside") {
    const Opened scene{R"({"stage": 1, "prefabs": {"lamp": {"node": {"children": [{"type": "light"}]}},
        "street": {"node": {"children": [{"prefab": "lamp"}]}}, "bench": {"node": {}}},
        "layers": [{"children": [{"prefab": "bench"}, {"prefab": "street"}, {"type": "light"}]}]})"};
    CHECK(search_nodes(scene->json(), Catalog{*scene}, "light") == std::vector<NodePath>{{0, 1}, {0, 2}});
}

TEST_CASE("a preview lets go of a property whose track is removed") {
    Opened scene{R"({"stage": 1, "layers": [{"id": "a"}], "timelines": {"t": {"tracks": [
        {"target": "a", "property": "x", "keys": [{"time": 0, "value": 5}]},
        {"target": "a", "property": "y", "keys": [{"time": 0, "value": 6}]}]}}})"};
    TimelinePreview preview{*scene};
    must(preview.show("t", 0));
    must(scene->set_value({}, {"timelines", "t", "tracks", 1, "keys", 0, "value"}, 7));
    must(preview.show("t", 0));
    CHECK(scene.live("a").get(prop::y) == 7);
    CHECK(scene->live().loads() == 1);
    must(scene->set_value({}, {"timelines", "t", "tracks", 0}, std::nullopt));
    must(preview.show("t", 0));
    CHECK(scene.live("a").get(prop::x) == 0);
}
