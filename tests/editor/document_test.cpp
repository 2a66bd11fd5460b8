// The document: patches, history, the live scene that follows, and the file.

#include "document/node_actions.hpp"
#include "document/outline.hpp"
#include "support/support.hpp"

#include <fmt/core.h>

#include <sys/resource.h>

#include <csignal>
#include <filesystem>
#include <random>

using namespace stage;
using namespace stage::editor;
using namespace stage::test;

namespace {

Json json(std::string_view text) {
    return must(Json::parse(text));
}

struct Opened {
    explicit Opened(std::string_view text) {
        files->contents["ui/a.json"] = text;
        files->contents["ui/dot.png"] = must(solid_bitmap(3, 2, rgb(0xff0000)).encode_png());
        ui.on_problem([](const Problem&) {});
        owner = must(Document::open(ui, {*files, "ui/a.json"}, drafts));
    }

    Document* operator->() const { return owner.get(); }
    std::string node(const NodePath& path) const { return find_node(owner->json(), path)->compact(); }

    std::shared_ptr<MemoryFiles> files = std::make_shared<MemoryFiles>();
    std::shared_ptr<DraftFiles> drafts = std::make_shared<DraftFiles>(files);
    Stage ui{drafts};
    std::unique_ptr<Document> owner;
};

constexpr std::string_view sound_scene = R"({"tokens": {"room": 6}, "stage": 1, "layers": [
    {"gap": 4, "id": "hud", "children": [
        {"width": 80, "type": "button", "id": "play", "text": "Play", "states": {"over": {"tint": "red"}}},
        {"display": "free", "width": 200, "children": [{"id": "pin", "x": 30, "y": 20, "width": 10, "height": 10}]},
        {"children": [], "user": {"id": 12345678901234567890}}]},
    {}]})";

constexpr std::string_view themed_scene =
    R"({"stage": 1, "tokens": {"room": 6, "ink": "#123"}, "data": {"rows": [1, 2]},
    "styles": {"card": {"padding": "$room", "background": "$ink"}, "wide": {"width": 70}},
    "prefabs": {"frame": {"params": {"n": 1}, "node": {"class": "card", "children": [
        {"id": "title", "type": "label", "bind": {"text": "{params.n}"}}, {"slot": true}]}}},
    "sheets": {"dots": {"file": "dot.png", "columns": 3}}, "sequences": {"blink": {"sheet": "dots", "fps": 8}},
    "timelines": {"pulse": {"tracks": [{"target": "pin", "property": "x", "keys": [{"time": 0, "value": 1}]}]}},
    "layers": [{"children": [
        {"prefab": "frame", "id": "play", "children": [{"class": "wide", "children": [{"id": "pin"}]}, {}]},
        {"type": "list", "height": 50, "width": 40, "bind": {"items": "rows"}, "children": [{"height": 9, "children": [{}]}]},
        {"class": "card wide", "prefab": "frame"}]}]})";

constexpr std::string_view faulty_scene = R"({"stage": 1, "quests": [1], "layers": [
    {"id": "", "children": [
        {"type": "radar", "id": "twin", "range": 5, "text": "?", "children": [{"type": "label", "text": "N"}]},
        {"id": "twin", "class": "card nope", "width": "wide", "states": {"over": {"glow": 1, "tint": "red"}}},
        7,
        {"children": "none", "image": "gone.png"}]}]})";

void list_nodes(const Json& scene, const NodePath& path, std::vector<NodePath>& into) {
    for (std::size_t i = 0; find_node(scene, child_of(path, i)); ++i) {
        into.push_back(child_of(path, i));
        list_nodes(scene, child_of(path, i), into);
    }
}

/// The own values and the place of every node, and what is wrong.
std::string describe(Node node) {
    const Rect box = node.bounds();
    std::string text = fmt::format("({} {} {} {} {} {}", box.x, box.y, box.width, box.height,
                                   node.get_json("background").compact() + node.text(), static_cast<int>(node.state()));
    for (const Node child : node.children()) text += describe(child);
    return text + ")";
}

std::string describe(Scene scene) {
    // The stage writes the data that the scene was loaded with, and not what it holds now.
    Json written = scene.to_json();
    written.erase("data");
    std::string text = written.compact();
    for (const Node layer : scene.layers()) text += describe(layer);
    std::multiset<std::string> problems;
    for (const Problem& problem : scene.problems()) problems.insert(problem.message);
    for (const std::string& problem : problems) text += '\n' + problem;
    return text;
}

/// Sets, erases, inserts or renames a value of a table or inside a node. Most of them are sound.
Result<> edit_value_at_random(Document& document, std::mt19937& random) {
    static const Json cases = json(R"([
        [false, ["tokens", "room"], [2, 9, 14, -1]], [false, ["tokens", "ink"], ["#f00", "#00ff0080", "#12345"]],
        [false, ["styles", "card", "padding"], [3, "$room", [1, 2], "x"]], [false, ["styles", "wide", "width"], [5, "9%"]],
        [false, ["styles", "card", "states", "disabled", "background"], ["red", "$ink"]],
        [false, ["data", "rows", 1], [5, 6]], [false, ["data", "a", "b"], [1, {}]], [false, ["user", 0, "k"], [1, 2]],
        [false, ["prefabs", "frame", "node", "gap"], [1, 8]], [false, ["timelines", "pulse", "duration"], [1, 2]],
        [false, ["lighting", "ambient"], [0.5, "#404868", "dim"]], [false, ["views", 0, "zoom"], [1, 2]],
        [false, ["sequences", "blink", "fps"], [4, 12, -1]], [false, ["sheets", "dots", "columns"], [1, 3]],
        [false, ["timelines", "pulse", "tracks", 0, "target"], ["play/title", "twin", "pin"]],
        [false, ["size"], [[640, 360], 3]],
        [false, ["masks", "cut"], ["dot.png", "dots#2"]], [false, ["styles", "wide", "image"], ["dots#2", "dot.png"]],
        [false, ["data"], [{"rows": [7]}, {}]], [false, ["styles", "wide"], [{}, {"height": "$room"}]],
        [true, ["bind", "width"], ["rows.1", "20"]], [true, ["params", "n"], [3, 400]],
        [true, ["overrides", "title", "font_size"], [8, 30]], [true, ["states", "over", "x"], [1, 2]],
        [true, ["margin", 0], [1, 2]]])");
    const Json& picked = cases[random() % cases.items().size()];
    const NodePath node = picked[0].boolean() ? document.selection() : NodePath{};
    ValuePath path;
    for (const Json& step : picked[1].items())
        path.push_back(step.is_string() ? Subscript{step.string()} : Subscript{static_cast<int>(step.number())});
    const Json& value = picked[2][random() % picked[2].items().size()];
    switch (random() % 12) {
    case 0: return document.set_value(node, path, std::nullopt);
    case 1: return document.insert_value(node, path, value);
    case 2: return document.rename_key(node, path, "opacity");
    default: return document.set_value(node, path, value);
    }
}

void edit_at_random(Document& document, std::mt19937& random) {
    static const Json values = json(R"({
        "width": [40, "50%", "auto", -1, "$room"], "padding": [0, [2, "$room"], "x"], "x": [0, 9, "$room"],
        "background": ["$accent", "red", {"gradient": "linear", "stops": ["red", "blue"]}], "text": ["", "Go 😀"],
        "id": ["twin", "play", "a", "a/b", ""], "class": ["card", "title primary", "nope"], "disabled": [true, false],
        "display": ["flex", "free", "none"], "image": ["dot.png", "gone.png"], "range": [1], "glow": [2],
        "font_size": [9, 30], "space": ["world", "screen"], "parallax": [0.5], "user": [null, [1]]})");
    static const char* const types[] = {"panel", "label", "button", "image", "layer", "light"};
    std::vector<NodePath> nodes;
    list_nodes(document.json(), {}, nodes);
    const auto any_node = [&] { return nodes.empty() ? NodePath{} : nodes[random() % nodes.size()]; };
    if (random() % 3 == 0) document.select(any_node());
    if (random() % 6 == 0) document.select_all({any_node(), any_node(), any_node(), any_node()});

    const Json::Member& property = values.members()[random() % values.members().size()];
    const Json& value = property.value[random() % property.value.items().size()];
    const State state = random() % 4 == 0 ? State::over : State::always;
    const std::string before = document.text();
    Result<> done;
    switch (random() % 24) {
    case 0: done = add_node(document, types[random() % std::size(types)]); break;
    case 1: done = nodes.size() < 30 ? duplicate_selection(document) : delete_selection(document); break;
    case 2: done = delete_selection(document); break;
    case 3: done = reorder_selection(document, random() % 2 == 0 ? 1 : -1); break;
    case 4: done = move_nodes(document, document.selected_tops(), any_node()); break;
    case 5: done = document.move(any_node(), child_of(any_node(), 0)); break;
    case 6:
    case 7: document.undo(); break;
    case 8: document.redo(); break;
    case 9: document.cancel_gesture(); break;
    case 16:
    case 17:
    case 18:
    case 19: done = edit_value_at_random(document, random); break;
    case 20:
        done = document.transact([&] {
            const Result<> first = edit_value_at_random(document, random);
            return first ? document.set(document.selection(), property.key, value) : first;
        });
        break;
    case 21: done = document.set_file("dot.png", must(solid_bitmap(1 + random() % 9, 2, rgb(0)).encode_png())); break;
    case 22: document.toggle_selected(any_node()); break;
    case 23:
        // As a designer would not leave them, problems are often undone.
        while (!document.live().problems().empty() && document.can_undo()) document.undo();
        break;
    case 10:
    case 11: done = document.set(document.selection(), property.key, std::nullopt, state); break;
    default: done = document.set(document.selection(), property.key, value, state); break;
    }
    if (!done) REQUIRE(document.text() == before);
}

} // namespace

TEST_CASE("after any edits the live scene equals a fresh load, and undoing all gives the original bytes") {
    for (unsigned seed = 0; seed < 24; ++seed) {
        CAPTURE(seed);
        std::mt19937 random{seed};
        const std::string_view original = std::array{sound_scene, themed_scene, faulty_scene, themed_scene}[seed % 4];
        Opened document{original};
        for (int step = 0; step < 200; ++step) {
            CAPTURE(step);
            edit_at_random(*document.owner, random);
            const std::string text = document->text();
            CAPTURE(text);
            REQUIRE(json(text).compact() == document->json().compact());
            Stage fresh{document.drafts};
            fresh.on_problem([](const Problem&) {});
            const Scene loaded = must(fresh.load_text(text, "ui/a.json", {.lenient = true}));
            REQUIRE(describe(document->live().scene()) == describe(loaded));
            REQUIRE(document.ui.stats().nodes == fresh.stats().nodes);
            for (const NodePath& path : document->selected()) {
                REQUIRE(find_node(document->json(), path) != nullptr);
                if (const Node node = document->live().node(path)) REQUIRE(document->live().path_of(node) == path);
            }
        }
        must(document.ui.validate());
        const std::string edited = document->text();
        int steps = 0;
        for (; document->can_undo(); ++steps) document->undo();
        CHECK(document->text() == original);
        CHECK_FALSE(document->modified());
        CHECK(document.drafts->drafts().empty());
        for (; steps > 0; --steps) document->redo();
        CHECK(document->text() == edited);
    }
}

TEST_CASE("editing tables, files, or a node in an instance loads nothing") {
    Opened document{themed_scene};
    REQUIRE(document->live().problems().empty());
    must(document->set_value({}, {"tokens", "room"}, 10));
    must(document->set_value({}, {"tokens", "ink"}, "#ff0000"));
    must(document->set_value({}, {"styles", "wide", "width"}, 90));
    must(document->set_value({}, {"data", "rows", 2}, 3));
    must(document->set_value({}, {"lighting", "ambient"}, 0.25));
    must(document->set_value({}, {"sequences", "blink", "fps"}, 2));
    must(document->set_value({0, 0}, {"params", "n"}, 7));
    must(document->set({0, 0, 0, 0}, "height", 5));
    must(document->set({0, 1, 0}, "height", 4));
    must(document->set_value({}, {"tokens", "word"}, "center"));
    must(document->set_value({}, {"styles", "wide", "image"}, "dots#1"));
    must(document->set_value({}, {"sequences", "blink", "mode"}, "once"));
    must(document->set_value({}, {"timelines", "pulse", "tracks", 0, "keys", 0, "value"}, 40));
    must(document->set_value({}, {"strings", "en", "hi"}, "Hello"));
    must(document->set_value({}, {"views", 0, "zoom"}, 2));
    must(document->set_value({}, {"data", "spare"}, 1));
    must(document->set_value({}, {"data", "spare"}, std::nullopt));
    must(document->set_value({}, {"masks", "cut"}, "dot.png"));
    must(document->set_file("dot.png", must(solid_bitmap(6, 2, rgb(0)).encode_png())));
    // No track names these.
    must(document->set({0, 0}, "id", "start"));
    must(document->set({0, 0}, "id", "play"));
    must(document->insert({0, 3}, json(R"({"id": "spare"})")));
    must(document->remove({0, 3}));
    CHECK(document->live().loads() == 1);
    CHECK(document.ui.find("play").get_json("padding") == Json{10});
    CHECK(document.ui.find("play/title").text() == "7");
    CHECK(document.ui.find("pin").parent().rect().width == 90);
    CHECK(document->live().node({0, 1}).children().size() == 3);
    CHECK(document.ui.data().get("spare").is_null());
    CHECK(must(document->live().scene().translate("hi")) == "Hello");
    CHECK(must(document->live().scene().sheet("dots")).frames[0].source.width == 2);
    must(document->live().scene().seek("pulse", 0));
    CHECK(document.ui.find("pin").get(prop::x) == 40);
    must(document->set_value({}, {"tokens", "room"}, -1));
    CHECK(document->live().problems().size() == 1);
}

TEST_CASE("a table that spoils the template of a list with no rows is a problem at once") {
    Opened document{R"({"stage": 1, "tokens": {"room": 6}, "layers": [{"children": [
        {"type": "list", "children": [{"padding": "$room"}]}]}]})"};
    must(document->set_value({}, {"tokens", "room"}, "wide"));
    CHECK(document->live().problems().size() == 1);
}

TEST_CASE("a timeline that no longer plays by itself leaves nothing in its nodes") {
    Opened document{themed_scene};
    must(document->set_value({}, {"timelines", "pulse", "autoplay"}, true));
    CHECK(document.ui.find("pin").get(prop::x) == 1);
    document->undo();
    CHECK(document.ui.find("pin").get(prop::x) == 0);
}

TEST_CASE("an edit of many siblings is one patch, and a drag of them keeps one inverse for each value") {
    Json::Array children;
    for (int i = 0; i < 8; ++i) children.emplace_back(Json::Object{{"id", std::string(1, 'a' + i)}, {"x", 0}});
    Json scene = json(R"({"stage": 1, "layers": [{}, {"children": [{"id": "z"}]}]})");
    scene.find("layers")->array()[0].set("children", children);
    Opened document{scene.compact()};
    int patches = 0;
    const Subscription counting = document->listen([&](const Patch& /*patch*/) { ++patches; });
    const auto order = [&] {
        std::string ids;
        for (const Node layer : document->live().scene().layers()) {
            for (const Node child : layer.children()) ids += child.id();
            ids += '|';
        }
        return ids;
    };
    const std::vector<NodePath> adfh{{0, 0}, {0, 3}, {0, 5}, {0, 7}};
    const auto check = [&](const std::function<Result<>(Document&)>& edit, std::string_view expected) {
        document->select_all(adfh);
        patches = 0;
        must(edit(*document.owner));
        CHECK(order() == expected);
        document->undo();
        CHECK(order() == "abcdefgh|z|");
        CHECK(patches == 2);
    };
    check(delete_selection, "bceg|z|");
    check(duplicate_selection, "abcdefgha_2d_2f_2h_2|z|");
    check([](Document& it) { return reorder_selection(it, 1); }, "bacedgfh|z|");
    check([](Document& it) { return reorder_selection(it, -1); }, "abdcfehg|z|");
    check([&](Document& it) { return move_nodes(it, adfh, {0, 4}); }, "bcadfheg|z|");
    check([&](Document& it) { return move_nodes(it, adfh, {1, 0}); }, "bceg|adfhz|");

    document->select_all({{0, 1}, {0, 2}, {1, 0}});
    must(duplicate_selection(*document.owner));
    CHECK(order() == "abb_2cc_2defgh|zz_2|");
    CHECK(document->selected() == std::vector<NodePath>{{0, 2}, {0, 4}, {1, 1}});
    document->undo();

    for (int step = 1; step <= 10; ++step) {
        must(document->transact([&] {
            for (const NodePath& path : adfh) must(document->set(path, "x", step));
            return Result<>{};
        }));
    }
    patches = 0;
    document->undo();
    CHECK(patches == 4);
    CHECK(document->json() == scene);
    CHECK(document->live().loads() == 1);
}

TEST_CASE("text that is written on another thread is that from before the next edit") {
    Opened document{sound_scene};
    const std::shared_future<std::string> text = document->text_soon();
    must(document->remove({0}));
    CHECK(text.get() == sound_scene);
}

TEST_CASE("what holds a value is made and dropped with it, but an entry of a table stays") {
    Opened document{R"({"stage": 1, "layers": [{"children": []}]})"};
    must(document->set_value({}, {"styles", "a", "states", "over", "x"}, 1));
    must(document->set_value({0}, {"bind", "x"}, "2"));
    CHECK(
        document->text() ==
        R"({"stage": 1, "styles": {"a": {"states": {"over": {"x": 1}}}}, "layers": [{"bind": {"x": "2"}, "children": []}]})");
    must(document->set_value({}, {"styles", "a", "states", "over", "x"}, std::nullopt));
    must(document->set_value({0}, {"bind", "x"}, std::nullopt));
    CHECK(document->text() == R"({"stage": 1, "styles": {"a": {}}, "layers": [{"children": []}]})");
    CHECK_FALSE(document->set_value({}, {"stage", "a"}, 1));
    CHECK_FALSE(document->set_value({}, {"user", 1}, 1));
}

TEST_CASE("a save changes only the bytes that the edits concern") {
    const auto scene = [](std::string_view nodes) {
        return fmt::format("\xef\xbb\xbf{{\r\n\t\"stage\" : 1.0,\r\n\r\n\t\"layers\": [{}\r\n\t]\r\n}}", nodes);
    };
    const std::string first = "\r\n\t\t{ \"x\": 1e1, \"note\": \"\\u00e9\\\"\" }";
    const std::string second = "\r\n\t\t{\r\n\t\t\t\"y\": 2.50\r\n\t\t}";
    Opened document{scene(first + "," + second)};
    must(document->move({1}, {0}));
    CHECK(document->text() == scene(second + "," + first));
    must(document->remove({1}));
    must(document->set({0}, "x", 3, State::over));
    CHECK(document->text() == scene("\r\n\t\t{\r\n\t\t\t\"y\": 2.50,\r\n\t\t\t\"states\": {\r\n"
                                    "\t\t\t\t\"over\": {\"x\": 3}\r\n\t\t\t}\r\n\t\t}"));

    Opened formatted{json(sound_scene).pretty() + '\n'};
    must(formatted->move({0, 1}, {1, 0}));
    CHECK(formatted->text() == formatted->json().pretty() + '\n');
}

TEST_CASE("saved in another folder, every relative path stays right, and so do those that undo brings back") {
    const auto scene = [](std::string_view up, std::string_view image) {
        return json(fmt::format(R"({{"stage": 1, "import": ["{0}theme.json"], "fonts": {{"a": ["{0}f é/a.ttf"]}},
            "tokens": {{"icon": "{0}lost.png", "version": "1.5"}}, "data": {{"icons": ["{0}dot.png"], "save": "theme.json"}},
            "strings": {{"en": ["{0}en.json", {{"hint": "dot.png"}}]}}, "user": "dot.png",
            "sheets": {{"text": {{"file": "{0}s.png"}}}}, "masks": {{"m": {{"file": "{0}m.png"}}, "new": {{"file": "new.png"}}}},
            "styles": {{"a": {{"states": {{"over": {{"image": "{0}dot.png"}}}}}}}},
            "layers": [{{"children": [{{"image": "{0}{1}", "text": "dot.png", "id": "dot.png", "bind": {{"x": "dot.png"}}}},
                {{"image": "text#a.png"}}, {{"image": "/art/a.png"}}, {{"image": "$icon"}}, {{"image": "portrait"}},
                {{"type": "tilemap", "map": "{0}a.tmj", "shader": "{0}a.frag", "sound": "{0}hum.ogg", "host": "a.org"}},
                {{"prefab": "p", "params": {{"icon": "{0}dot.png"}}}}]}}]}})",
                                up, image));
    };
    Opened document{scene("", "dot.png").compact()};
    document.files->contents["ui/theme.json"] = R"({"stage": 1})";
    document.files->contents["ui/hum.ogg"] = "hum";
    must(document->set_file("new.png", "pixels"));
    must(document->set_value({0, 0}, {"image"}, "art\\b.png"));
    must(document->save({*document.files, "levels/one/b.json"}));
    CHECK(json(document.files->contents["levels/one/b.json"]) == scene("../../ui/", "art/b.png"));
    CHECK(document.files->contents["levels/one/new.png"] == "pixels");
    CHECK_FALSE(document.files->contents.contains("ui/new.png"));
    document->undo();
    CHECK(document->json() == scene("../../ui/", "dot.png"));
}

TEST_CASE("a file beside the scene is edited in memory, saved with it, and undone past a save") {
    Opened document{
        R"({"stage": 1, "layers": [{"align_items": "start", "children": [{"type": "image", "image": "dot.png"}]}]})"};
    const std::string before = document.files->contents["ui/dot.png"];
    const std::string after = must(solid_bitmap(8, 2, rgb(0)).encode_png());
    must(document->set_file("dot.png", after));
    CHECK(document->live().node({0, 0}).rect().width == 8);
    CHECK(document.files->contents["ui/dot.png"] == before);
    must(document->save(document->file()));
    CHECK(document.files->contents["ui/dot.png"] == after);
    document->undo();
    CHECK(document->live().node({0, 0}).rect().width == 3);
    must(document->save(document->file()));
    CHECK(document.files->contents["ui/dot.png"] == before);
}

TEST_CASE("a gesture is one step, and a key that is emptied on the way keeps its place") {
    Opened document{sound_scene};
    const std::string original = document->text();
    must(document->set({0, 0}, "width", std::nullopt));
    for (const int width : {1, 12, 120}) must(document->set({0, 0}, "width", width));
    CHECK(document.ui.find("play").get(prop::width) == Length{120});
    CHECK(document.node({0, 0}).starts_with(R"({"width":120,)"));
    document->undo();
    CHECK(document->text() == original);
    CHECK_FALSE(document->can_undo());

    // A gesture that ends where it began is no step, and leaves what can be redone.
    must(document->set({0, 0}, "width", 5));
    must(document->set({0, 0}, "width", 80));
    document->end_gesture();
    CHECK_FALSE(document->modified());
    CHECK(document->can_redo());
}

TEST_CASE("a default that is written differs from one that is absent") {
    Opened document{sound_scene};
    must(document->set({1}, "opacity", 1));
    must(document->set({1}, "opacity", 1, State::down));
    CHECK(document.node({1}) == R"({"opacity":1,"states":{"down":{"opacity":1}}})");
    must(document->set({1}, "opacity", std::nullopt));
    must(document->set({1}, "opacity", std::nullopt, State::down));
    CHECK(document.node({1}) == "{}");
}

TEST_CASE("a bad value is refused with its reason") {
    Opened document{sound_scene};
    CHECK(document->set({0, 0}, "opacity", 2).error().text().find("from 0 to 1") != std::string::npos);
    CHECK(document->set({0, 0}, "id", "pin").error().text().find("duplicate id") != std::string::npos);
    CHECK_FALSE(document->modified());
}

TEST_CASE("edits touch only the nodes concerned") {
    Opened document{sound_scene};
    const Node play = document.ui.find("play");
    const Node pin = document.ui.find("pin");
    must(document->set({0, 0}, "text", "Go"));
    document->select({0, 1});
    must(duplicate_selection(*document.owner));
    CHECK(document.ui.find("pin_2"));
    must(delete_selection(*document.owner));
    must(document->move({0, 1}, {1, 0}));
    must(add_node(*document.owner, "layer"));
    while (document->can_undo()) document->undo();
    CHECK(document.ui.find("play") == play);
    CHECK(document.ui.find("pin") == pin);
}

TEST_CASE("undoing a move into a flex container restores parent, position and size") {
    Opened document{sound_scene};
    const Node pin = document.ui.find("pin");
    const Node parent = pin.parent();
    must(document->move({0, 1, 0}, {0, 0}));
    CHECK(pin.bounds() == Rect{30, 20, 10, 10});
    document->undo();
    CHECK(pin.parent() == parent);
    CHECK(pin.bounds() == Rect{80 + 4 + 30, 20, 10, 10});
}

TEST_CASE("instances, lists and transitions do not come between the document and its nodes") {
    const Opened opened{R"({"stage": 1, "data": {"rows": [1, 2]},
        "prefabs": {"frame": {"node": {"children": [{"id": "title"}, {"slot": true, "children": [{}]}]}}},
        "layers": [{"children": [{"prefab": "frame", "id": "f", "transition": 1, "width": 10, "children": [{"id": "mine"}]},
                                 {"type": "list", "bind": {"items": "rows"}, "children": [{"height": 9}]}]}]})"};
    CHECK(opened->live().node({0, 0, 0}) == opened.ui.find("mine"));
    CHECK(opened->live().path_of(opened.ui.find("mine")) == NodePath{0, 0, 0});
    CHECK(opened->live().path_of(opened.ui.find("f/title")) == NodePath{0, 0});
    CHECK_FALSE(opened->live().node({0, 1, 0}));

    must(opened->set({0, 0}, "width", Json{50}));
    CHECK(opened.ui.find("f").rect().width == 50);
    must(opened->set({0, 0}, "id", Json{"g"}));
    must(opened->set({0, 0, 0}, "height", Json{7}));
    CHECK(opened.ui.find("g/title"));
    CHECK(opened.ui.find("mine").rect().height == 7);
}

TEST_CASE("nesting past the limit is refused") {
    Opened document{R"({"stage": 1, "layers": [{}]})"};
    document->select({0});
    for (int depth = 0; depth < limits::depth; ++depth) must(add_node(*document.owner, "panel"));
    CHECK_FALSE(add_node(*document.owner, "panel"));
    must(Stage{}.load_text(document->text()));
}

TEST_CASE("a scene with errors opens, and keeps what the editor does not know") {
    Opened document{faulty_scene};
    CHECK(document->live().problems().front().line == 1);
    const std::size_t problems = document->live().problems().size();
    must(document->set({0, 1}, "width", 20));
    CHECK(document->live().problems().size() == problems - 1);
    must(document->set({0, 1}, "tint", "blue", State::over));
    must(document->save(document->file()));

    std::string expected{faulty_scene};
    expected.replace(expected.find(R"("wide")"), 6, "20");
    expected.replace(expected.find("red"), 3, "blue");
    CHECK(document.files->contents["ui/a.json"] == expected);
}

TEST_CASE("a file that is not a scene of our format is neither opened nor overwritten") {
    for (const char* text : {"", "hello", "[1]", R"({"stage": 2})", R"({"stage": 1} // hi)"}) {
        Opened document{sound_scene};
        document.files->contents["other.json"] = text;
        const SceneFile other{*document.files, "other.json"};
        CHECK(Document::open(document.ui, other).error().text().starts_with("other.json"));
        CHECK_FALSE(document->save(other));
        CHECK(document.files->contents["other.json"] == text);
    }
}

TEST_CASE("saving to disk") {
    const TempFolder folder;
    const std::string path = folder.path("new é.json");
    DiskFiles disk;
    Stage ui;
    const auto document = must(Document::open(ui, {disk, path}));
    must(add_node(*document, "button"));
    CHECK_FALSE(std::filesystem::exists(path));
    must(document->save(document->file()));
    const std::string saved = read_file(path);
    CHECK(must(Stage{}.load(path)));
    CHECK_FALSE(document->modified());
    document->undo();
    CHECK(document->modified());

    SUBCASE("a change by another program is noticed, and the same bytes again are no change") {
        folder.write("new é.json", saved);
        CHECK_FALSE(document->file().has_unseen_contents());
        folder.write("new é.json", saved + ' ');
        CHECK(document->file().has_unseen_contents());
    }
    SUBCASE("when the disk fills, the old file is whole and the work is still unsaved") {
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit full{16, before.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
        const Result<> written = document->save(document->file());
        setrlimit(RLIMIT_FSIZE, &before);
        std::signal(SIGXFSZ, handler);
        CHECK(written.error().text().find("cannot write") != std::string::npos);
        CHECK(read_file(path) == saved);
        CHECK(document->modified());
    }
}

TEST_CASE("a closed node stays closed as it moves") {
    Opened document{sound_scene};
    Outline outline{document->json()};
    const Subscription following = document->listen([&](const Patch& patch) { outline.follow(patch); });
    CHECK(outline.size() == 6);
    outline.set_open({0, 1}, false);
    must(document->move({0, 1}, {1, 0}));
    CHECK(outline.size() == 5);
    CHECK(outline.path_of(4) == NodePath{1, 0});
    CHECK_FALSE(outline.row_of({1, 0, 0}));
    outline.reveal({1, 0, 0});
    CHECK(outline.row_of({1, 0, 0}) == 5);
}
