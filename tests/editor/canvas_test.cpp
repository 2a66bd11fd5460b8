// The canvas, driven as a designer drives it.

#include "canvas/canvas_panel.hpp"
#include "canvas/preview_camera.hpp"
#include "editor/rig.hpp"

#include <stage/vector.hpp>

#include <fmt/core.h>

using namespace stage;
using namespace stage::editor;
using namespace stage::test;

namespace {

using Paths = std::vector<NodePath>;

/// A scene of 500 by 400 at its actual size, so that points are in its own units.
class Desk : public Rig {
public:
    /// `layer` and `tables` are members of its one layer and of the scene.
    explicit Desk(std::string_view layer, std::string_view tables = "")
        : Rig(fmt::format(R"({{"stage": 1, "size": [500, 400], {} "layers": [{{{}}}]}})", tables, layer)) {
        run("Actual size");
        state().snapping.to_nodes = false;
    }

    CanvasPanel& canvas() { return panel<CanvasPanel>(); }
    CanvasState& state() { return canvas().state(); }
    template <class T>
    T& panel() {
        T* found = nullptr;
        for (const auto& each : context().panels()) found = found ? found : dynamic_cast<T*>(each.get());
        REQUIRE(found);
        return *found;
    }
    Node node(std::string_view id) { return context().stage.find(id); }
    std::string selected() {
        std::string ids;
        for (const NodePath& path : document().selected()) ids += document().live().node(path).id();
        return ids;
    }
    void select(std::string_view ids) {
        Paths paths;
        for (const char id : ids) paths.push_back(document().live().path_of(node({&id, 1})));
        document().select_all(paths);
        frames();
    }
    /// Those of a node's own values, as `x=1 y=-`.
    std::string values(std::string_view id, std::initializer_list<const char*> keys) {
        std::string text;
        for (const char* key : keys) {
            const Json* value = document().value(document().live().path_of(node(id)), {key});
            text += fmt::format("{}{}={}", text.empty() ? "" : " ", key, value ? value->compact() : "-");
        }
        return text;
    }
    std::string order(std::string_view id) {
        std::string ids;
        for (const Node child : node(id).children()) ids += child.id();
        return ids;
    }

    ImVec2 at(Vec2 point) { return canvas().board().box().Min + ImVec2{point.x, point.y}; }
    Color color_at(Vec2 point) { return screenshot().at(static_cast<int>(at(point).x), static_cast<int>(at(point).y)); }
    void tap(Vec2 point, Modifiers modifiers = {}) {
        host().modifiers = modifiers;
        click(at(point));
        host().modifiers = {};
    }
    void pull(Vec2 from, Vec2 to, Modifiers modifiers = {}) {
        move(at(from));
        down();
        host().modifiers = modifiers;
        move(at((from + to) / 2));
        move(at(to));
        up();
        host().modifiers = {};
    }
    /// As the palette does.
    void drop(std::string_view json, Vec2 point) {
        move(at(point));
        for (int i = 0; i < 5; ++i) {
            host().buttons[0] = i < 4;
            host().frame({}, [&] {
                if (i < 4 && ImGui::BeginDragDropSource(ImGuiDragDropFlags_SourceExtern)) {
                    ImGui::SetDragDropPayload("stage.node", json.data(), json.size());
                    ImGui::EndDragDropSource();
                }
                workspace().draw({});
            });
        }
        frames();
    }
};

constexpr Modifiers shift{.shift = true};
constexpr Modifiers ctrl{.ctrl = true};
constexpr Modifiers alt{.alt = true};

constexpr std::string_view boxes = R"("display": "free", "children": [
    {"id": "a", "x": 20, "y": 20, "width": 100, "height": 60, "background": "#c80000"},
    {"id": "b", "x": 200, "y": 120, "width": 40, "height": 40, "background": "#00c800"},
    {"id": "c", "x": 400, "y": 300, "width": 60, "height": 20, "background": "#0000c8"}])";

constexpr std::string_view row = R"("align_items": "start", "children": [
    {"id": "r", "gap": 10, "padding": 20, "children": [
        {"id": "a", "width": 60, "height": 60, "background": "red"},
        {"id": "b", "width": 60, "height": 60, "background": "lime"},
        {"id": "c", "width": 60, "height": 60, "background": "blue"}]},
    {"id": "f", "display": "free", "width": 200, "height": 300, "background": "gray"}])";

} // namespace

TEST_CASE("clicks go from the outside in, and see through what is bare, locked or hidden") {
    Desk desk{R"("display": "free", "children": [
        {"id": "g", "x": 0, "y": 0, "width": 300, "height": 300, "background": "#00c800"},
        {"id": "p", "x": 50, "y": 50, "padding": 20, "background": "#c80000", "children": [
            {"children": [{"id": "k", "width": 80, "height": 80, "background": "#0000c8"}]}]},
        {"id": "o", "width": 400, "height": 350}])"};
    desk.tap({100, 100});
    CHECK(desk.selected() == "p");
    desk.tap({100, 100});
    CHECK(desk.selected() == "k");
    desk.tap({250, 250}, shift);
    CHECK(desk.selected() == "kg");
    desk.tap({250, 250}, shift);
    CHECK(desk.selected() == "k");
    desk.tap({450, 380});
    CHECK(desk.selected() == "");
    desk.tap({100, 100}, ctrl);
    CHECK(desk.selected() == "k");
    desk.tap({350, 320});
    CHECK(desk.selected() == "o");

    desk.select("");
    desk.context().view.locked = {{0, 1}};
    desk.tap({100, 100});
    CHECK(desk.selected() == "g");
    desk.context().view.hidden = {{0, 1}};
    desk.document().reload();
    desk.frames();
    CHECK(desk.color_at({100, 100}) == rgb(0x00c800));
    desk.context().view.hidden = {};
    desk.frames();
    CHECK(desk.color_at({100, 100}) == rgb(0x0000c8));
    CHECK_FALSE(desk.document().modified());
}

TEST_CASE("a box selects, a drag is one undo step, and Escape takes it back") {
    Desk desk{boxes};
    const std::string before = desk.document().text();
    desk.pull({300, 200}, {100, 60});
    CHECK(desk.selected() == "ab");
    desk.pull({60, 50}, {93, 61});
    CHECK(desk.values("a", {"x", "y"}) == "x=53 y=31");
    CHECK(desk.values("b", {"x", "y"}) == "x=233 y=131");
    desk.run("Undo");
    CHECK(desk.document().text() == before);

    desk.move(desk.at({60, 50}));
    desk.down();
    desk.move(desk.at({160, 150}));
    CHECK(desk.document().modified());
    desk.press("Escape");
    desk.move(desk.at({170, 150}));
    desk.up();
    CHECK_FALSE(desk.document().modified());
    CHECK(desk.selected() == "ab");

    desk.pull({60, 50}, {70, 150}, shift);
    CHECK(desk.values("a", {"x", "y"}) == "x=20 y=120");
    desk.press("Left");
    desk.press("Shift+Down");
    CHECK(desk.values("b", {"x", "y"}) == "x=199 y=230");
}

TEST_CASE("a drag with Alt moves a copy, in the same undo step") {
    Desk desk{boxes};
    desk.pull({220, 140}, {250, 240}, alt);
    CHECK(desk.values("b", {"x", "y"}) == "x=200 y=120");
    CHECK(desk.values("b_2", {"x", "y"}) == "x=230 y=220");
    desk.run("Undo");
    CHECK_FALSE(desk.document().modified());
}

TEST_CASE("drags snap to siblings and to the grid, unless Ctrl is held") {
    Desk desk{boxes};
    desk.state().snapping.to_nodes = true;
    desk.pull({220, 140}, {143, 42});
    CHECK(desk.values("b", {"x", "y"}) == "x=120 y=20");
    desk.pull({140, 40}, {144, 42}, ctrl);
    CHECK(desk.values("b", {"x", "y"}) == "x=124 y=22");
    desk.pull({164, 42}, {397, 42});
    CHECK(desk.values("b", {"width", "height"}) == "width=276 height=40");
    desk.state().snapping = {false, true, 16};
    desk.pull({60, 50}, {75, 139});
    CHECK(desk.values("a", {"x", "y"}) == "x=32 y=112");
}

TEST_CASE("handles work in a node's own units under a turned and scaled parent") {
    // A point (x, y) of the parent is seen at (300 - 2y, 50 + 2x).
    Desk desk{R"("display": "free", "children": [
        {"display": "free", "x": 300, "y": 50, "rotation": 90, "scale_x": 2, "scale_y": 2, "children": [
            {"id": "a", "x": 10, "y": 20, "width": 60, "height": 40, "background": "red"}]}])"};
    const auto box = [&] { return desk.values("a", {"x", "y", "width", "height"}); };
    desk.select("a");
    desk.pull({220, 130}, {200, 160});
    CHECK(box() == "x=25 y=30 width=60 height=40");
    desk.pull({240, 100}, {260, 80});
    CHECK(box() == "x=15 y=20 width=70 height=50");
    desk.run("Undo");
    desk.pull({200, 220}, {200, 240}, alt);
    CHECK(box() == "x=15 y=30 width=80 height=40");
    desk.run("Undo");
    desk.pull({160, 220}, {150, 280}, shift);
    CHECK(box() == "x=25 y=30 width=90 height=60");
    desk.run("Undo");

    const Rect seen = desk.node("a").bounds();
    desk.press("O");
    desk.tap({202, 158});
    desk.press("V");
    CHECK(desk.values("a", {"x", "y", "origin_x", "origin_y"}) == R"(x=55 y=50 origin_x="50%" origin_y="50%")");
    CHECK(desk.node("a").bounds() == seen);
    desk.pull({260, 160}, {262, 219}, shift);
    CHECK(desk.values("a", {"x", "y", "rotation"}) == "x=55 y=50 rotation=45");
}

TEST_CASE("an absolute node keeps its anchors and its percentages") {
    Desk desk{R"("children": [
        {"id": "a", "position": "absolute", "right": 20, "top": "10%", "width": "20%", "height": 50, "background": "red"},
        {"id": "b", "position": "absolute", "left": 50, "right": 50, "bottom": 40, "height": 40, "background": "red"},
        {"id": "c", "position": "absolute", "margin": 10, "width": 40, "height": 40, "background": "red"}])"};
    desk.pull({430, 65}, {400, 85});
    CHECK(desk.values("a", {"left", "right", "top", "x"}) == R"(left=- right=50 top="15%" x=-)");
    desk.pull({350, 85}, {300, 85});
    CHECK(desk.values("a", {"right", "width"}) == R"(right=50 width="30%")");
    desk.select("b");
    desk.pull({450, 320}, {400, 300});
    CHECK(desk.values("b", {"left", "right", "bottom", "width", "height"}) ==
          "left=50 right=100 bottom=40 width=- height=60");
    desk.pull({30, 30}, {55, 30});
    CHECK(desk.values("c", {"left", "top"}) == "left=25 top=-");
}

TEST_CASE("several nodes are resized, turned, aligned and spaced together") {
    Desk desk{boxes};
    desk.select("ab");
    desk.pull({240, 60}, {460, 60});
    CHECK(desk.values("a", {"x", "width"}) == "x=20 width=200");
    CHECK(desk.values("b", {"x", "width", "y"}) == "x=380 width=80 y=120");
    desk.run("Undo");
    // Half a turn about (130, 90).
    desk.pull({130, 0}, {130, 200});
    CHECK(desk.node("a").bounds() == Rect{140, 100, 100, 60});
    CHECK(desk.node("b").bounds() == Rect{20, 20, 40, 40});
    desk.run("Undo");

    desk.select("abc");
    desk.run("Distribute across");
    CHECK(desk.values("b", {"x"}) == "x=240");
    desk.press("Alt+S");
    CHECK(desk.values("a", {"y"}) + desk.values("b", {"y"}) == "y=260y=280");
    desk.select("a");
    desk.run("Align centers");
    CHECK(desk.values("a", {"x"}) == "x=200");
}

TEST_CASE("a drag in a flex or grid reorders, and can leave it") {
    Desk desk{row};
    const std::string before = desk.document().text();
    desk.pull({50, 50}, {140, 50});
    CHECK(desk.order("r") == "bac");
    desk.press("Right");
    CHECK(desk.order("r") == "bca");
    desk.select("bc");
    desk.pull({50, 50}, {215, 50});
    CHECK(desk.order("r") == "abc");
    CHECK(desk.selected() == "bc");
    CHECK(desk.document().text() == before);

    must(desk.document().set({0, 0}, "flex_direction", "row-reverse"));
    desk.pull({190, 50}, {25, 50});
    CHECK(desk.order("r") == "bca");
    must(desk.document().set({0, 0}, "display", "grid"));
    must(desk.document().set({0, 0}, "grid_template_columns", "60px 60px"));
    desk.select("");
    desk.pull({50, 120}, {95, 50});
    CHECK(desk.order("r") == "bac");

    desk.pull({120, 50}, {270, 200});
    CHECK(desk.order("f") == "a");
    CHECK(desk.node("a").bounds() == Rect{240, 170, 60, 60});
    desk.run("Undo");
    CHECK(desk.order("r") == "bac");
    CHECK(desk.values("a", {"x", "y"}) == "x=- y=-");
}

TEST_CASE("resizing a flex item takes its size from its parent's hands") {
    Desk desk{R"("children": [{"id": "a", "flex_grow": 1, "background": "red"}, {"width": 100}])"};
    desk.select("a");
    desk.pull({400, 200}, {250, 200});
    CHECK(desk.node("a").rect() == Rect{0, 0, 250, 400});
    CHECK(desk.values("a", {"height", "x"}) == "height=- x=-");
}

TEST_CASE("a dropped node lands at the mark or the point") {
    Desk desk{row};
    desk.drop(R"({"id": "n", "width": 20, "height": 20})", {155, 50});
    CHECK(desk.order("r") == "abnc");
    desk.drop(R"({"id": "m", "width": 20, "height": 40})", {400, 200});
    CHECK(desk.order("f") == "m");
    CHECK(desk.node("m").bounds() == Rect{390, 180, 20, 40});
    desk.run("Undo");
    desk.run("Undo");
    CHECK_FALSE(desk.document().modified());
    desk.drop("{", {400, 200});
    CHECK(desk.context().notice.is_failure);
    CHECK_FALSE(desk.document().modified());
}

TEST_CASE("a world is edited through each view and parallax, wherever the camera is scrubbed to") {
    // In the second view, a point (x, y) is seen at (250 + 2 (x - 50), 2y).
    Desk desk{R"("space": "world", "parallax": 0.5, "children": [
        {"id": "a", "x": 80, "y": 40, "width": 30, "height": 30, "background": "red"},
        {"id": "l", "type": "light", "x": 150, "y": 150},
        {"id": "z", "x": 5000, "y": 40, "width": 30, "height": 30, "background": "red"}])",
              R"("views": [{"rect": [0, 0, 250, 400]}, {"rect": [250, 0, 250, 400], "camera": [100, 0], "zoom": 2}],)"};
    desk.pull({340, 110}, {360, 150});
    CHECK(desk.values("a", {"x", "y"}) == "x=90 y=60");
    desk.pull({150, 150}, {170, 140});
    CHECK(desk.values("l", {"x", "y"}) == "x=170 y=140");
    desk.run("Undo");
    desk.run("Undo");

    desk.press("C");
    desk.pull({200, 300}, {100, 300});
    desk.press("V");
    CHECK(desk.node("a").bounds().x == 30);
    desk.document().reload();
    desk.frames();
    CHECK(desk.node("a").bounds().x == 30);
    CHECK_FALSE(desk.document().modified());
    desk.run("Reset the camera");
    CHECK(desk.node("a").bounds().x == 80);

    desk.select("z");
    desk.press("F");
    desk.run("Actual size");
    CHECK(desk.node("z").bounds().center() == Vec2{125, 200});
    desk.run("Keep the camera");
    CHECK(desk.document().json()["views"][0]["camera"].compact() == "[9780,-290]");
    CHECK_FALSE(desk.context().shared<PreviewCamera>().is_scrubbed());
}

TEST_CASE("text is edited in place, and the rest of it stays as it was") {
    const std::string text = "👩‍🚀 مرحبا\t你好\r\ne\u0301\u0007";
    Desk desk{fmt::format(R"("display": "free", "children": [
        {{"id": "t", "type": "label", "x": 50, "y": 50, "text": {}}},
        {{"id": "m", "type": "label", "x": 50, "y": 200, "text": {{"string": "menu.play"}}}}])",
                          Json{text}.compact()),
              R"("strings": {"en": {"menu": {"play": "Play"}}},)"};
    const auto written = [&] { return std::string{desk.document().value({0, 0}, {"text"})->string()}; };
    desk.tap({60, 60});
    desk.tap({60, 60});
    desk.press("Ctrl+End");
    desk.type(U"v😀é界");
    desk.press("Backspace");
    desk.press("Shift+Enter");
    desk.press("Enter");
    CHECK(written() == text + "v😀é\n");
    desk.run("Undo");
    CHECK(written() == text);

    desk.press("F2");
    desk.press("Ctrl+X");
    CHECK(written() == "");
    CHECK(ImGui::GetClipboardText() == text);
    desk.press("Escape");
    CHECK_FALSE(desk.document().modified());
    CHECK(desk.selected() == "t");

    desk.select("m");
    desk.press("Enter");
    desk.type(U"Go");
    desk.tap({400, 350});
    CHECK(desk.document().json()["strings"].compact() == R"({"en":{"menu":{"play":"Go"}}})");
    CHECK(desk.node("m").text() == "Go");
}

TEST_CASE("play mode sends real input and logs events, and leaving it restores everything") {
    Desk desk{R"("display": "free", "children": [
        {"id": "b", "type": "button", "x": 20, "y": 20, "width": 100, "text": "Go", "on_click": "start"},
        {"id": "f", "type": "field", "x": 20, "y": 100, "bind": {"text": "{name}"}},
        {"id": "s", "x": 300, "y": 20, "width": 100, "height": 100, "overflow": "scroll", "sway": 4,
         "children": [{"width": 100, "height": 900}]}])",
              R"("data": {"name": ""},)"};
    const auto wants_frame = [&] {
        bool wants = false;
        desk.host().frame({}, [&] { wants = desk.workspace().draw({}); });
        return wants;
    };
    CHECK_FALSE(wants_frame());
    desk.select("b");
    desk.press("F5");
    desk.tap({60, 35});
    desk.tap({60, 115});
    desk.type(U"vé");
    desk.press("Delete");
    desk.move(desk.at({350, 50}));
    ImGui::GetIO().MouseWheel = -1;
    desk.frames(30);
    CHECK(desk.context().stage.data().get("name") == Json{"vé"});
    CHECK(desk.node("s").scroll().y > 0);
    CHECK(wants_frame());
    std::string log;
    for (const PlayPanel::Entry& entry : desk.panel<PlayPanel>().log()) {
        if (entry.type != EventType::focus && (entry.type != EventType::click || entry.node != "f"))
            log += fmt::format("{} {} {}{};", name_of(entry.type), entry.node, entry.action, entry.detail);
    }
    CHECK(log == R"(click b start;change f "v";change f "vé";)");

    desk.press("F5");
    CHECK(desk.context().stage.data().get("name") == Json{""});
    CHECK(desk.node("f").text() == "");
    CHECK(desk.node("s").scroll().y == 0);
    CHECK_FALSE(desk.context().stage.focused());
    CHECK_FALSE(desk.document().modified());
    CHECK(desk.selected() == "b");
    CHECK_FALSE(wants_frame());
}

TEST_CASE("the preview lays the scene out for another window and UI scale") {
    Desk desk{R"("id": "l")"};
    desk.state().preview = {Vec2{400, 600}, 2};
    desk.frames();
    CHECK(desk.node("l").rect().size() == Vec2{200, 300});
    CHECK_FALSE(desk.document().modified());
}

TEST_CASE("an image that is dropped on another may replace its picture") {
    Desk desk{R"("display": "free", "children": [{"id": "i", "type": "image", "width": 200, "height": 200}])"};
    for (const bool replaces : {true, false}) {
        desk.drop(R"({"type": "image", "image": "new.png"})", {100, 100});
        CHECK_FALSE(desk.document().modified());
        desk.tap({140, replaces ? 120.0F : 146.0F});
        CHECK(desk.values("i", {"image"}) == (replaces ? R"(image="new.png")" : "image=-"));
        CHECK(desk.document().json()["layers"][0]["children"].items().size() == (replaces ? 1 : 2));
        desk.run("Undo");
    }
}

TEST_CASE("solo hides the other layers, and a binding has its say again afterwards") {
    Desk desk{R"("id": "a"}, {"id": "b"}, {"id": "c", "bind": {"visible": "shown"})", R"("data": {"shown": false},)"};
    const auto shown = [&] {
        desk.frames();
        return fmt::format("{:d}{:d}{:d}", desk.node("a").get(prop::visible), desk.node("b").get(prop::visible),
                           desk.node("c").get(prop::visible));
    };
    desk.context().view.solo = {{1}};
    CHECK(shown() == "010");
    desk.context().view.solo = {};
    CHECK(shown() == "110");
}

TEST_CASE("a step of a drag lays out and paints nothing but what is dragged") {
    std::string layer = R"("display": "free", "children": [)";
    for (int i = 0; i < 2000; ++i)
        layer += fmt::format(R"({{"x": {}, "y": {}, "width": 8, "height": 8, "background": "red"}},)", i % 50 * 10,
                             i / 50 * 10);
    Desk desk{layer + R"({"id": "a", "x": 100, "y": 100, "width": 40, "height": 40, "background": "blue"}])"};
    desk.state().snapping.to_nodes = true;
    desk.move(desk.at({120, 120}));
    desk.down();
    const Stats before = desk.context().stage.stats();
    desk.move(desk.at({220, 220}));
    CHECK(desk.values("a", {"x", "y"}) == "x=200 y=200");
    CHECK(desk.context().stage.stats().nodes_laid_out == before.nodes_laid_out);
    CHECK(desk.context().stage.stats().nodes_painted - before.nodes_painted <= 2);
}

TEST_CASE("a shape is drawn point by point, and its points are dragged, added and removed") {
    Desk desk{R"("id": "layer")"};
    desk.run("Draw a shape");
    for (const Vec2 point : {Vec2{100, 100}, {300, 100}, {300, 300}, {101, 101}}) desk.tap(point);
    must(desk.document().set(desk.document().selection(), "id", Json{"s"}));
    desk.document().end_gesture();
    CHECK(desk.values("s", {"points", "closed"}) == "points=[[0,0],[200,0],[200,200]] closed=-");
    desk.pull({300, 300}, {340, 320});
    desk.pull({200, 100}, {200, 60});
    desk.tap({300, 100}, alt);
    CHECK(desk.values("s", {"points"}) == "points=[[0,0],[100,-40],[240,220]]");
    desk.run("Undo");
    desk.run("Undo");
    CHECK(desk.values("s", {"points"}) == "points=[[0,0],[200,0],[240,220]]");
    desk.select("");
    CHECK(desk.color_at({200, 100}).r > 150);
}

TEST_CASE("a selected emitter plays on the canvas, and writes nothing to the document") {
    Desk desk{R"("children": [{"type": "emitter", "id": "e", "particle_count": 7}])"};
    const Emitter emitter{desk.node("e")};
    CHECK(emitter.size() == 0);
    desk.select("e");
    CHECK(emitter.size() == 7);
    desk.select("");
    CHECK(emitter.size() == 0);
    CHECK_FALSE(desk.document().modified());
}

TEST_CASE("a click goes through the holes of masks, to what is lifted in front, and to a hairline nearby") {
    Desk desk{R"("display": "free", "id": "ground", "children": [
        {"id": "l", "layer": "sky", "x": 200, "width": 50, "height": 50, "background": "red"},
        {"id": "b", "width": 300, "height": 100, "background": "blue"},
        {"id": "m", "width": 100, "height": 100, "background": "red", "hit_mask": "half"},
        {"id": "h", "y": 200, "width": 300, "height": 1, "background": "red"}]}, {"id": "sky")",
              R"("masks": {"half": {"coverage": ["00ff"]}},)"};
    for (const auto& [point, id] :
         {std::pair{Vec2{25, 50}, "b"}, {{75, 50}, "m"}, {{225, 25}, "l"}, {{100, 202}, "h"}, {{100, 206}, ""}}) {
        desk.select("");
        desk.tap(point);
        CHECK(desk.selected() == id);
    }
}

TEST_CASE("a closed dialog shows while the selection is in it, and stays closed in the file and in play") {
    Desk desk{R"("children": [{"type": "dialog", "id": "d", "children": [
        {"id": "c", "width": 100, "height": 100, "background": "#00c800"}]}])"};
    const auto is_seen = [&] { return desk.color_at({240, 190}) == rgb(0x00c800); };
    CHECK_FALSE(is_seen());
    desk.select("c");
    CHECK(is_seen());
    desk.press("F5");
    CHECK_FALSE(desk.node("d").get_json("open").boolean());
    desk.press("F5");
    CHECK(is_seen());
    desk.select("");
    CHECK_FALSE(is_seen());
    CHECK_FALSE(desk.document().modified());
}
