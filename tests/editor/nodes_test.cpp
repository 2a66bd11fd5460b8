// The hierarchy, the palette, the assets and the inspector, with no window.

#include "document/node_actions.hpp"
#include "document/node_names.hpp"
#include "document/outline.hpp"
#include "document/starters.hpp"
#include "editor/rig.hpp"
#include "support/json_of.hpp"

#include <random>

using namespace stage;
using namespace stage::editor;
using namespace stage::test;

namespace {

std::string scene_of(const std::string& children, const std::string& tables = "") {
    return R"({"stage": 1, )" + tables + R"("layers": [{"align_items": "start", "children": [)" + children + "]}]}";
}

const Json& at(Rig& rig, const NodePath& path) {
    REQUIRE(find_node(rig.document().json(), path));
    return *find_node(rig.document().json(), path);
}

/// Of the innermost child window with that name.
ImRect pane(std::string_view name) {
    for (const ImGuiWindow* window : ImGui::GetCurrentContext()->Windows) {
        const std::string_view whole = window->Name;
        if (window->Active && whole.substr(whole.rfind('/') + 1).starts_with(name)) return window->InnerRect;
    }
    FAIL("no pane is named " << name);
    return {};
}

/// The middle of a row of the hierarchy.
ImVec2 row(int index) {
    return pane("rows").Min + ImVec2{130, 26.0F * static_cast<float>(index) + 13};
}

/// Types into the first field of the rows that the filter leaves.
void type_into(Rig& rig, std::u32string_view filter, std::u32string_view text) {
    rig.press("Ctrl+F");
    rig.type(filter);
    rig.press("Enter");
    rig.type(text);
    rig.press("Enter");
}

void click_with(Rig& rig, ImVec2 point, Modifiers modifiers) {
    rig.host().modifiers = modifiers;
    rig.click(point);
    rig.host().modifiers = {};
}

void check_near(Rect a, Rect b) {
    for (const float off : {a.x - b.x, a.y - b.y, a.width - b.width, a.height - b.height}) CHECK(std::abs(off) < 0.05F);
}

} // namespace

TEST_CASE("an outline that follows random patches has the rows of the tree") {
    Json scene = json_of(R"({"layers": [{"children": []}, {"children": []}]})");
    Outline outline{scene};
    std::set<NodePath> closed;
    std::mt19937 random{6};
    const auto list = [&](auto& self, const NodePath& path, std::vector<NodePath>& rows) -> void {
        for (std::size_t i = 0; !closed.contains(path) && find_node(scene, child_of(path, i)); ++i) {
            rows.push_back(child_of(path, i));
            self(self, child_of(path, i), rows);
        }
    };
    for (int step = 0; step < 400; ++step) {
        std::vector<NodePath> rows;
        list(list, {}, rows);
        REQUIRE(outline.size() == rows.size());
        for (std::size_t i = 0; i < rows.size(); ++i) {
            REQUIRE(outline.path_of(i) == rows[i]);
            REQUIRE(outline.row_of(rows[i]) == i);
            REQUIRE(outline.next(rows[i]) == (i + 1 < rows.size() ? rows[i + 1] : NodePath{}));
        }
        const NodePath path = rows[random() % rows.size()];
        Patch patch = InsertNodes{child_of(path, 0), {json_of(R"({"children": []})")}};
        if (path.size() > 2 && random() % 3 == 0) patch = MoveNodes{path, NodePath{random() % 2, 0}};
        if (path.size() > 1 && random() % 8 == 0) patch = RemoveNodes{path};
        apply_patch(scene, patch);
        outline.follow(patch);
        follow(closed, patch);
        const NodePath layer{random() % 2};
        const NodePath toggled = find_node(scene, path) && random() % 2 == 0 ? path : layer;
        const bool open = random() % 5 > 0;
        outline.set_open(toggled, open);
        open ? static_cast<void>(closed.erase(toggled)) : static_cast<void>(closed.insert(toggled));
    }
}

TEST_CASE("rows are selected by click, Ctrl, Shift and search, and are hidden and locked") {
    Rig rig{scene_of(R"({"id": "a"}, {"id": "b"}, {"id": "c", "children": [{"type": "label", "text": "Apple"}]})")};
    rig.click(row(1));
    click_with(rig, row(3), {.shift = true});
    CHECK(rig.document().selected() == std::vector<NodePath>{{0, 0}, {0, 1}, {0, 2}});
    click_with(rig, row(2), {.ctrl = true});
    CHECK(rig.document().selected() == std::vector<NodePath>{{0, 0}, {0, 2}});
    rig.press("Ctrl+Shift+L");
    CHECK(rig.context().view.locked == std::set<NodePath>{{0, 0}, {0, 2}});
    rig.click({pane("rows").Max.x - 10, row(2).y});
    CHECK(rig.context().view.hidden == std::set<NodePath>{{0, 1}});

    rig.press("Ctrl+Shift+F");
    rig.type(U"apP");
    rig.press("Enter");
    CHECK(rig.document().selected() == std::vector<NodePath>{{0, 2, 0}});
    CHECK_FALSE(rig.document().modified());
}

TEST_CASE("a hand-placed node that is dragged into a flex container, then undone, has its parent, place and size") {
    Rig rig{R"({"stage": 1, "layers": [{"display": "free", "children": [
        {"id": "box", "x": 300, "y": 200, "width": 200, "height": 100},
        {"type": "label", "id": "hand", "text": "Hi", "x": 40, "y": 50}]}]})"};
    const std::string before = rig.document().text();
    const auto hand = [&] { return rig.document().live().scene().find("hand"); };
    const Rect bounds = hand().bounds();
    rig.drag(row(2), row(1));
    CHECK(at(rig, {0, 0, 0}) == json_of(R"({"type": "label", "id": "hand", "text": "Hi"})"));
    CHECK(hand().rect().height == 100);
    rig.press("Ctrl+Z");
    CHECK(rig.document().text() == before);
    CHECK(hand().parent() == rig.document().live().node({0}));
    CHECK(hand().bounds() == bounds);
}

TEST_CASE("nodes stay where they are on screen when they move to a free parent, are wrapped and are unwrapped") {
    Rig rig{R"({"stage": 1, "layers": [{"display": "free", "children": [
        {"x": 100, "y": 60, "width": 300, "height": 80, "padding": 10, "children": [{"id": "a", "flex_grow": 1}]},
        {"id": "b", "x": 500, "y": 20, "width": 30, "height": 50, "rotation": 20, "scale_x": -1},
        {"display": "free", "x": 400, "y": 300, "rotation": 90, "scale_x": 2, "scale_y": 2}]}]})"};
    Document& document = rig.document();
    const std::string before = document.text();
    const auto bounds = [&](const char* id) { return document.live().scene().find(id).bounds(); };
    const Rect a = bounds("a");
    const Rect b = bounds("b");
    const auto check_unmoved = [&] {
        check_near(bounds("a"), a);
        check_near(bounds("b"), b);
    };
    must(move_nodes(document, {{0, 0, 0}, {0, 1}}, {0, 2, 0}));
    CHECK(document.selected() == std::vector<NodePath>{{0, 1, 0}, {0, 1, 1}});
    // Its corner was at (110, 70), which is (-290, -230) from the new parent's.
    CHECK(at(rig, {0, 1, 0}) == json_of(R"({"id": "a", "flex_grow": 1, "width": 280, "height": 60,
        "scale_x": 0.5, "scale_y": 0.5, "rotation": -90, "x": -115, "y": 145})"));
    check_unmoved();
    must(wrap_selection(document));
    CHECK(at(rig, {0, 1, 0})["children"].items().size() == 2);
    check_unmoved();
    must(unwrap_selection(document));
    check_unmoved();
    CHECK_FALSE(move_nodes(document, {{0, 1}}, {0, 1, 0, 0}));
    for (int step = 0; step < 3; ++step) document.undo();
    CHECK(document.text() == before);
}

TEST_CASE("nodes from before, after and around a place arrive there in order") {
    Rig rig{scene_of(R"({"id": "a"}, {"id": "p", "children": [{"id": "b"}, {"id": "x"}, {"id": "c"},
        {"id": "y", "children": [{"id": "d"}]}, {"id": "e"}]}, {"id": "f"})")};
    must(move_nodes(rig.document(), {{0, 0}, {0, 1, 0}, {0, 1, 2}, {0, 1, 3, 0}, {0, 1, 4}, {0, 2}}, {0, 1, 2}));
    std::string order;
    for (const Json& child : at(rig, {0, 0})["children"].items()) order += child["id"].string();
    CHECK(order == "xabcdefy");
    CHECK(rig.document().selected().front() == NodePath{0, 0, 1});
    CHECK(rig.document().selection() == NodePath{0, 0, 6});
}

TEST_CASE("what names a node follows its renaming, but not where the name means another") {
    const auto scene = [](const std::string& id) {
        std::string text = R"({"stage": 1, "styles": {"s": {"states": {"over": {"nav_up": "@"}}}},
            "prefabs": {"p": {"node": {"nav_up": "@"}}, "own": {"node": {"nav_up": "hero", "children": [{"id": "hero"}]}}},
            "views": [{"follow": "@"}],
            "timelines": {"t": {"tracks": [{"target": "@", "property": "x", "keys": [{"time": 0, "value": 1}]}]}},
            "layers": [{"children": [{"id": "@"}, {"nav_left": "@", "follow": "@/head", "note": "hero", "nav_up": "heroes"},
                {"type": "list", "children": [{"id": "hero", "nav_down": "hero"}]}]}]})";
        for (std::size_t i = 0; (i = text.find('@')) != std::string::npos;) text.replace(i, 1, id);
        return text;
    };
    Rig rig{scene("hero")};
    rig.click(row(1));
    rig.press("F2");
    rig.type(U"knight");
    rig.press("Enter");
    CHECK(rig.document().json() == json_of(scene("knight")));
    rig.press("F2");
    rig.type(U"page");
    rig.press("Escape");
    CHECK(rig.document().json() == json_of(scene("knight")));
    rig.press("Ctrl+Z");
    CHECK(rig.document().json() == json_of(scene("hero")));

    must(rename_node(rig.document(), {0, 2, 0}, "line"));
    CHECK(at(rig, {0, 2, 0}) == json_of(R"({"id": "line", "nav_down": "line"})"));
    CHECK(at(rig, {0, 1})["nav_left"] == Json{"hero"});
    CHECK_FALSE(rename_node(rig.document(), {0, 1}, "hero"));
}

TEST_CASE("copies get ids of their own, and go on naming each other") {
    Rig rig{scene_of(R"({"id": "a", "nav_down": "b", "nav_up": "c"}, {"id": "b"}, {"id": "c"}, {"id": "a_2"})")};
    rig.document().select_all({{0, 0}, {0, 1}});
    rig.press("Ctrl+C");
    rig.press("Ctrl+V");
    CHECK(at(rig, {0, 2}) == json_of(R"({"id": "a_3", "nav_down": "b_2", "nav_up": "c"})"));
    CHECK(rig.document().selected() == std::vector<NodePath>{{0, 2}, {0, 3}});
    rig.press("Alt+Down");
    CHECK(at(rig, {0, 2})["id"] == Json{"c"});
    rig.press("Ctrl+X");
    rig.document().select({0, 1});
    rig.press("Ctrl+V");
    CHECK(at(rig, {0, 1, 1})["id"] == Json{"b_2"});
    ImGui::SetClipboardText("[1, 2]");
    rig.press("Ctrl+V");
    CHECK(rig.context().notice.is_failure);
    CHECK(rig.document().live().problems().empty());
}

TEST_CASE("a node that is pasted into a scene in another folder brings its paths, styles and imports") {
    Rig rig{scene_of("")};
    rig.folder.write("other/art/a.png", must(solid_bitmap(4, 4, rgb(0xff0000)).encode_png()));
    rig.folder.write("other/base.json", R"({"stage": 1, "styles": {"far": {"margin": 3}}})");
    const std::string path = rig.folder.write(
        "other/b.json",
        scene_of(R"({"type": "image", "image": "art/a.png", "class": "near far"})",
                 R"("import": ["base.json"], "tokens": {"r": 5, "unused": 1}, "styles": {"near": {"radius": "$r"}},)"));
    Stage stage;
    DiskFiles disk;
    const std::unique_ptr<Document> source = must(Document::open(stage, {disk, path}));
    source->select({0, 0});
    ImGui::SetClipboardText(copy_selection(*source, stage).c_str());
    rig.press("Ctrl+V");
    CHECK(rig.document().json() ==
          json_of(
              scene_of(R"({"type": "image", "image": "other/art/a.png", "class": "near far"})",
                       R"("import": ["other/base.json"], "tokens": {"r": 5}, "styles": {"near": {"radius": "$r"}},)")));
    CHECK(rig.document().live().problems().empty());
    rig.press("Ctrl+Z");
    CHECK_FALSE(rig.document().can_undo());
}

TEST_CASE("every kind of node is added with no problem, and the palette's and the assets' can be dragged") {
    Rig rig{scene_of("")};
    for (const Command& command : rig.context().commands.all()) {
        // A command with a check mark takes up a tool.
        if (command.menu != "Add" || command.checked) continue;
        INFO(command.name);
        command.run();
        CHECK(rig.document().modified());
        CHECK(rig.document().live().problems().empty());
        rig.frames(1);
        rig.document().undo();
    }
    rig.context().show("Nodes");
    rig.frames();
    rig.drag(pane("entries").Min + ImVec2{40, 12}, row(0));
    CHECK(at(rig, {0, 0}) == starter_node("panel"));

    rig.folder.write("red.png", must(solid_bitmap(8, 8, rgb(0xff0000)).encode_png()));
    rig.context().show("Assets");
    rig.frames(5);
    const ImVec2 tile = pane("tiles").Min + ImVec2{46, 34};
    CHECK(rig.screenshot().at(static_cast<int>(tile.x), static_cast<int>(tile.y)) == rgb(0xff0000));
    rig.drag(tile, row(1));
    CHECK(at(rig, {0, 0, 0}) == json_of(R"({"type": "image", "image": "red.png"})"));

    rig.document().select({0, 0});
    type_into(rig, U"image", U"");
    rig.drag(tile, pane("properties").Min + ImVec2{180, 50});
    CHECK(at(rig, {0, 0})["image"] == Json{"red.png"});
}

TEST_CASE("the inspector edits several nodes in one step, and a list's template with or without rows") {
    Rig rig{scene_of(R"({"width": 10}, {"type": "label", "width": 20},
        {"type": "list", "height": 90, "bind": {"items": "some"}, "children": [{"id": "row"}]},
        {"type": "list", "children": [{"type": "label"}]})",
                     R"("data": {"some": [1, 2]},)")};
    rig.document().select_all({{0, 0}, {0, 1}});
    type_into(rig, U"width", U"75");
    CHECK((at(rig, {0, 0})["width"] == Json{75} && at(rig, {0, 1})["width"] == Json{75}));
    rig.press("Ctrl+Z");
    CHECK_FALSE(rig.document().can_undo());

    for (const NodePath& path : {NodePath{0, 2, 0}, {0, 3, 0}}) {
        rig.document().select(path);
        type_into(rig, U"height", U"33");
        type_into(rig, U"opacity", U"7");
        CHECK(at(rig, path)["height"] == Json{33});
        CHECK_FALSE(at(rig, path).find("opacity"));
    }
    CHECK(rig.document().live().node({0, 2}).first_child().rect().height == 33);
}

TEST_CASE("a filter that is a property's whole name leads to that property") {
    Rig rig{scene_of(R"({"type": "label"})")};
    rig.document().select({0, 0});
    type_into(rig, U"font size", U"34");
    CHECK(at(rig, {0, 0}) == json_of(R"({"type": "label", "font_size": 34})"));
}

TEST_CASE("Enter in the filter leads to a keyword or a switch, and not to the field of another property") {
    Rig rig{scene_of(R"({"type": "label"})")};
    rig.document().select({0, 0});
    type_into(rig, U"text align", U"cen");
    type_into(rig, U"flex wrap", U"wrap");
    rig.press("Ctrl+F");
    rig.type(U"rich");
    rig.press("Enter");
    CHECK(at(rig, {0, 0}) ==
          json_of(R"({"type": "label", "text_align": "center", "flex_wrap": "wrap", "rich": true})"));
    rig.press("Ctrl+Z");
    CHECK(at(rig, {0, 0}) == json_of(R"({"type": "label", "text_align": "center", "flex_wrap": "wrap"})"));
}

TEST_CASE("a new panel gives up its gray for a class's image, and its size when its children outgrow that") {
    Rig rig{scene_of(R"({"width": 10, "height": 60, "flex_shrink": 0})",
                     R"("styles": {"framed": {"image": "red.png", "flex_direction": "column"}},)")};
    rig.folder.write("red.png", must(solid_bitmap(8, 8, rgb(0xff0000)).encode_png()));
    Document& document = rig.document();
    document.reload_files();
    const Json child = at(rig, {0, 0});
    REQUIRE(insert_nodes(document, {0, 1}, {starter_node("panel")}));
    REQUIRE(document.set({0, 1}, "class", "framed"));
    REQUIRE(let_classes_show(document, {0, 1}, Catalog{document}));
    CHECK_FALSE(at(rig, {0, 1}).find("background"));
    REQUIRE(add_nodes(document, {child}));
    CHECK(at(rig, {0, 1})["height"] == Json{96});
    const std::string before = document.text();

    SUBCASE("added") {
        document.select({0, 1});
        REQUIRE(add_nodes(document, {child}));
    }
    SUBCASE("duplicated") {
        REQUIRE(duplicate_selection(document));
    }
    SUBCASE("moved in") {
        REQUIRE(move_nodes(document, {{0, 0}}, {0, 1, 1}));
    }
    CHECK(document.live().node(parent_of(document.selection())).rect().size() == Vec2{160, 120});
    document.undo();
    CHECK(document.text() == before);
}

TEST_CASE("texts in any script stay whole, and options, bindings and params are edited with no JSON") {
    Rig rig{scene_of(
        R"({"type": "label", "text": "👩‍🚀 مرحبا 你好"}, {"type": "stepper", "options": ["a", "b"]},
        {"type": "list", "children": [{}]}, {"prefab": "p"})",
        R"("data": {"bag": []}, "prefabs": {"p": {"params": {"count": 1}, "node": {}}},)")};
    rig.document().select({0, 0});
    rig.press("Ctrl+F");
    rig.type(U"text");
    for (const char* key : {"Enter", "Ctrl+A", "Ctrl+C", "Ctrl+End"}) rig.press(key);
    rig.type(U"!😀");
    rig.press("Enter");
    CHECK(at(rig, {0, 0})["text"] == Json{"👩‍🚀 مرحبا 你好!😀"});

    rig.document().select({0, 1});
    rig.press("Ctrl+F");
    rig.type(U"options");
    for (const char* key : {"Enter", "Ctrl+A"}) rig.press(key);
    rig.type(U"Low");
    rig.press("Enter");
    rig.click(pane("properties").Min + ImVec2{50, 38 + 3 * 30 + 13});
    CHECK(at(rig, {0, 1})["options"] == json_of(R"(["Low", "b", "b"])"));

    rig.document().select({0, 2});
    type_into(rig, U"items", U"bag +");
    CHECK_FALSE(at(rig, {0, 2}).find("bind"));
    type_into(rig, U"items", U"bag");
    CHECK(at(rig, {0, 2})["bind"] == json_of(R"({"items": "bag"})"));

    rig.document().select({0, 3});
    type_into(rig, U"count", U"12");
    CHECK(at(rig, {0, 3})["params"] == json_of(R"({"count": 12})"));
}
