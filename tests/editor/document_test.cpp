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
        owner = must(Document::open(ui, {*files, "ui/a.json"}));
    }

    Document* operator->() const { return owner.get(); }
    std::string node(const NodePath& path) const { return find_node(owner->json(), path)->compact(); }

    std::shared_ptr<MemoryFiles> files = std::make_shared<MemoryFiles>();
    Stage ui{files};
    std::unique_ptr<Document> owner;
};

constexpr std::string_view sound_scene = R"({"tokens": {"room": 6}, "stage": 1, "layers": [
    {"gap": 4, "id": "hud", "children": [
        {"width": 80, "type": "button", "id": "play", "text": "Play", "states": {"over": {"tint": "red"}}},
        {"display": "free", "width": 200, "children": [{"id": "pin", "x": 30, "y": 20, "width": 10, "height": 10}]},
        {"children": [], "user": {"id": 12345678901234567890}}]},
    {}]})";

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
                                   node.get_json("background").compact(), static_cast<int>(node.state()));
    for (const Node child : node.children()) text += describe(child);
    return text + ")";
}

std::string describe(Scene scene) {
    std::string text = scene.to_json().compact();
    for (const Node layer : scene.layers()) text += describe(layer);
    std::multiset<std::string> problems;
    for (const Problem& problem : scene.problems()) problems.insert(problem.message);
    for (const std::string& problem : problems) text += '\n' + problem;
    return text;
}

void edit_at_random(Document& document, std::mt19937& random) {
    static const Json values = json(R"({
        "width": [40, "50%", "auto", -1, "$room"], "padding": [0, [2, "$room"], "x"], "x": [0, 9, "$room"],
        "background": ["$accent", "red", {"gradient": "linear", "stops": ["red", "blue"]}], "text": ["", "Go 😀"],
        "id": ["twin", "play", "a", "a/b", ""], "class": ["card", "title primary", "nope"], "disabled": [true, false],
        "display": ["flex", "free", "none"], "image": ["dot.png", "gone.png"], "range": [1], "glow": [2],
        "font_size": [9, 30], "user": [null, [1]]})");
    static const char* const types[] = {"panel", "label", "button", "image", "layer"};
    std::vector<NodePath> nodes;
    list_nodes(document.json(), {}, nodes);
    const auto any_node = [&] { return nodes.empty() ? NodePath{} : nodes[random() % nodes.size()]; };
    if (random() % 3 == 0) document.select(any_node());

    const Json::Member& property = values.members()[random() % values.members().size()];
    const Json& value = property.value[random() % property.value.items().size()];
    const State state = random() % 4 == 0 ? State::over : State::always;
    const std::string before = document.text();
    Result<> done;
    switch (random() % 16) {
    case 0: done = add_node(document, types[random() % std::size(types)]); break;
    case 1: done = nodes.size() < 30 ? duplicate_selection(document) : delete_selection(document); break;
    case 2: done = delete_selection(document); break;
    case 3: done = reorder_selection(document, random() % 2 == 0 ? 1 : -1); break;
    case 4: done = document.move(any_node(), any_node()); break;
    case 5: done = document.move(any_node(), child_of(any_node(), 0)); break;
    case 6:
    case 7: document.undo(); break;
    case 8: document.redo(); break;
    case 9: document.cancel_gesture(); break;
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
        Opened document{seed % 2 == 0 ? sound_scene : faulty_scene};
        Stage fresh{document.files};
        const std::string original = document->text();
        for (int step = 0; step < 200; ++step) {
            CAPTURE(step);
            edit_at_random(*document.owner, random);
            const Scene loaded = must(fresh.load_text(document->text(), "ui/a.json", {.lenient = true}));
            REQUIRE(describe(document->live().scene()) == describe(loaded));
            REQUIRE(document.ui.stats().nodes == fresh.stats().nodes);
            REQUIRE(find_node(document->json(), document->selection()) != nullptr);
            loaded.unload();
        }
        must(document.ui.validate());
        const std::string edited = document->text();
        int steps = 0;
        for (; document->can_undo(); ++steps) document->undo();
        CHECK(document->text() == original);
        CHECK_FALSE(document->modified());
        for (; steps > 0; --steps) document->redo();
        CHECK(document->text() == edited);
    }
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
    CHECK(document.files->contents["ui/a.json"] == json(expected).pretty() + '\n');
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
    CHECK(outline.rows().size() == 6);
    outline.set_open({0, 1}, false);
    must(document->move({0, 1}, {1, 0}));
    CHECK(outline.rows().size() == 5);
    CHECK(outline.path_of(4) == NodePath{1, 0});
    CHECK_FALSE(outline.row_of({1, 0, 0}));
    outline.reveal({1, 0, 0});
    CHECK(outline.row_of({1, 0, 0}) == 5);
}
