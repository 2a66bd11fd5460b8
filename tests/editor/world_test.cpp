// Layers, views, lights, masks and sequences, edited as a designer would.

#include "canvas/canvas_panel.hpp"
#include "canvas/preview_camera.hpp"
#include "document/art_edits.hpp"
#include "document/mask_edits.hpp"
#include "document/table_actions.hpp"
#include "editor/rig.hpp"
#include "support/json_of.hpp"

#include <fmt/core.h>

#include <filesystem>

using namespace stage;
using namespace stage::editor;
using namespace stage::test;

namespace {

constexpr std::array frame_colors{rgb(0xe01010), rgb(0x10e010), rgb(0x1010e0), rgb(0xe0e010)};

/// Four frames of 16 by 16, each clear in its left quarter.
std::string strip() {
    Bitmap bitmap{64, 16, {}};
    for (int i = 0; i < 64 * 16; ++i) bitmap.pixels.push_back(i % 16 < 4 ? Color{} : frame_colors[i % 64 / 16]);
    return must(bitmap.encode_png());
}

/// A scene of 500 by 400 at its actual size, beside `strip.png`.
class Studio : public Rig {
public:
    explicit Studio(std::string_view members) : Rig(R"({"stage": 1})") {
        folder.write("strip.png", strip());
        restart(folder.write("level.json", fmt::format(R"({{"stage": 1, "size": [500, 400], {}}})", members)));
        run("Actual size");
        original = document().text();
    }

    const Json& json() { return document().json(); }
    Node node(std::string_view id) { return context().stage.find(id); }
    void select(NodePath path) {
        document().select(std::move(path));
        frames();
    }
    /// Of the canvas.
    ImVec2 at(float x, float y) {
        for (const auto& panel : context().panels()) {
            if (auto* canvas = dynamic_cast<CanvasPanel*>(panel.get())) return canvas->board().box().Min + ImVec2{x, y};
        }
        return {};
    }
    Color color_at(ImVec2 point) { return screenshot().at(static_cast<int>(point.x), static_cast<int>(point.y)); }
    /// Of the outermost ImGui window that has this among the parts of its name.
    static ImRect box_of(const std::string& name) {
        for (const ImGuiWindow* window : ImGui::GetCurrentContext()->Windows) {
            if (window->Active && std::string_view{window->Name}.find("/" + name + "_") != std::string_view::npos)
                return window->Rect();
        }
        FAIL("no window is named ", name);
        return {};
    }
    /// A point in the top area of that color in a panel.
    ImVec2 find(const std::string& panel, Color color) {
        const Bitmap shot = screenshot();
        const ImRect box = box_of(panel);
        for (auto y = static_cast<int>(box.Min.y); y < static_cast<int>(box.Max.y); ++y) {
            for (auto x = static_cast<int>(box.Min.x); x < static_cast<int>(box.Max.x); ++x) {
                if (shot.at(x, y) == color) return {static_cast<float>(x + 12), static_cast<float>(y + 30)};
            }
        }
        FAIL("the panel does not show ", color);
        return {};
    }
    void enter(ImVec2 field, std::u32string_view text) {
        click(field);
        press("Ctrl+A");
        type(text);
        press("Enter");
    }
    /// Undoes all, which must give the scene as it was, and says how many steps that took.
    int steps() {
        int count = 0;
        for (; document().can_undo(); ++count) document().undo();
        CHECK(document().text() == original);
        return count;
    }

    std::string original;
};

constexpr std::string_view one_sprite = R"("sheets": {"strip": {"file": "strip.png", "columns": 4}},
    "layers": [{"space": "world", "children": [{"type": "image", "id": "hero", "image": "strip#1", "filter": "nearest",
                "x": 100, "y": 100, "width": 160, "height": 160, "on_click": "poke"}]}])";

} // namespace

TEST_CASE("layers are added, dragged into order, hidden and soloed, and the camera is scrubbed past them") {
    Studio studio{R"("layers": [{"id": "hud"}])"};
    const auto order = [&] {
        std::string ids;
        for (const Json& layer : studio.json()["layers"].items()) ids += std::string{layer["id"].string()} + ' ';
        return ids;
    };
    studio.run("Add a world layer");
    studio.run("Add a world layer");
    CHECK(order() == "world world_2 hud ");

    const ImRect list = Studio::box_of("layers");
    const float pitch = ImGui::GetFrameHeightWithSpacing();
    const auto row = [&](float index, float x = 80) { return list.Min + ImVec2{x, (index + 0.4F) * pitch}; };
    studio.drag(row(2), row(0.6F));
    CHECK(order() == "world_2 world hud ");
    studio.click(row(2, list.GetWidth() - 46));
    CHECK(studio.context().view.solo == std::set<NodePath>{{0}});
    studio.click(row(2, list.GetWidth() - 46));
    studio.click(row(0, list.GetWidth() - 22));
    CHECK(studio.context().view.solo.empty());
    CHECK(studio.context().view.hidden == std::set<NodePath>{{2}});

    // The pad moves the world four times as far as the pointer.
    const ImVec2 pad = Studio::box_of("Layers").GetBL() + ImVec2{150, -24};
    studio.drag(pad, pad - ImVec2{50, 0});
    CHECK(World{studio.document().live().scene()}.view().shown().x == 200);
    CHECK(studio.steps() == 3);
}

TEST_CASE("a view is added beside the one that a scene has by default, or to those that it names") {
    Studio plain{R"("layers": [{"space": "world"}])"};
    plain.run("Add a view");
    CHECK(plain.json()["views"][0] == json_of("{}"));
    CHECK(World{plain.document().live().scene()}.view(1).rect() == Rect{365, 12, 125, 100});
    const ImRect list = Studio::box_of("views");
    plain.click(list.Min + ImVec2{list.GetWidth() - 22, 12});
    CHECK(plain.json()["views"].items().size() == 1);
    CHECK(plain.steps() == 2);

    must(plain.document().set_value({}, {"views"}, json_of(R"({"view": {"zoom": 2}})")));
    plain.run("Add a view");
    CHECK(plain.json()["views"]["view_2"]["zoom"] == Json{0.25});
    CHECK(plain.document().live().problems().empty());
}

TEST_CASE("a light is placed by a click, in a world layer that is made for it") {
    Studio studio{R"("layers": [{"id": "hud"}])"};
    studio.press("L");
    studio.click(studio.at(120, 90));
    CHECK(studio.json()["layers"][0] == json_of(R"({"id": "world", "space": "world", "children": [
        {"type": "light", "id": "light", "x": 120, "y": 90, "range": 200}]})"));
    CHECK(studio.context().notice.text.find("hides the lights") != std::string::npos);
    studio.run("Dim the ambient light");
    CHECK(World{studio.document().live().scene()}.advice().empty());
    CHECK_FALSE(studio.context().commands.choose("Dim the ambient light"));
    CHECK(studio.steps() == 2);
}

TEST_CASE("a light's place and range are in its layer's units, through the camera and parallax") {
    Studio studio{R"("views": [{"camera": [100, 40], "zoom": 2}], "layers": [{"space": "world", "parallax": 0.5}])"};
    studio.press("L");
    studio.drag(studio.at(200, 200), studio.at(260, 280));
    const auto light = [&] { return studio.json()["layers"][0]["children"][0]; };
    CHECK(light() == json_of(R"({"type": "light", "id": "light", "x": 150, "y": 120, "range": 50})"));

    studio.drag(studio.at(100, 200), studio.at(60, 200));
    CHECK(light()["range"] == Json{70});
    studio.move(studio.at(340, 200));
    studio.down();
    studio.move(studio.at(400, 200));
    CHECK(light()["range"] == Json{100});
    studio.press("Escape");
    studio.up();
    CHECK(light()["range"] == Json{70});
    CHECK(studio.steps() == 2);
}

TEST_CASE("a stroke is the same however the pointer's way is cut up, and fades outside its hard part") {
    const Coverage solid{40, 20, std::vector<std::uint8_t>(800, 255)};
    Stroke whole{solid, {8, 8}, 0.5F, 0};
    Stroke pieces = whole;
    CHECK(whole.line({-20, 10.5F}, {30.5F, 10.5F}));
    for (const float x : {-20.0F, 0.5F, 10.5F}) pieces.line({x, 10.5F}, {std::min(x + 21, 30.5F), 10.5F});
    CHECK(pieces.coverage().bytes == whole.coverage().bytes);
    CHECK(whole.coverage().at(5, 14) == 0);
    CHECK(whole.coverage().at(5, 16) == 128);
    CHECK(whole.coverage().at(5, 18) == 255);
    CHECK(whole.coverage().at(38, 10) == 255);
    CHECK_FALSE(whole.line({1e20F, 0}, {1e20F, -1e20F}));
}

TEST_CASE("a mask is made from a frame's alpha, painted stroke by stroke, and saved with the scene") {
    Studio studio{one_sprite};
    const auto is_picked = [&](float x, float y) { return studio.context().stage.pick({x, y}) == studio.node("hero"); };
    studio.select({0, 0});
    studio.run("New mask from the picture");
    CHECK(studio.json()["masks"] == json_of(R"({"hero": "masks/hero.png"})"));
    const Coverage made = must(read_mask(studio.document(), "hero"));
    REQUIRE(made.bytes.size() == 16 * 16);
    for (std::size_t i = 0; i < made.bytes.size(); ++i) CHECK(made.bytes[i] == (i % 16 < 4 ? 0 : 255));
    CHECK_FALSE(is_picked(120, 205));

    studio.press("E");
    studio.drag(studio.at(165, 135), studio.at(245, 135));
    studio.press("B");
    studio.click(studio.at(115, 205));
    CHECK_FALSE(is_picked(205, 135));
    CHECK(is_picked(115, 205));
    CHECK(studio.color_at(studio.at(205, 135)).r > 100);
    CHECK(studio.color_at(studio.at(205, 225)) == frame_colors[1]);

    // Escape takes back the stroke that is under way.
    studio.move(studio.at(205, 135));
    studio.down();
    CHECK(is_picked(205, 135));
    studio.press("Escape");
    studio.up();
    CHECK_FALSE(is_picked(205, 135));

    studio.press("Ctrl+Z");
    CHECK_FALSE(is_picked(115, 205));
    CHECK_FALSE(is_picked(205, 135));
    CHECK_FALSE(std::filesystem::exists(studio.folder.path("masks")));
    studio.press("Ctrl+S");
    const Bitmap saved = must(Bitmap::decode(read_file(studio.folder.path("masks/hero.png"))));
    CHECK(saved.at(10, 3).a == 0);
    CHECK(saved.at(10, 12).a == 255);
    CHECK(studio.steps() == 2);
}

TEST_CASE("painting a mask that is a piece of art leaves that file alone") {
    Studio studio{R"("masks": {"cut": "strip.png", "rows": {"coverage": ["00ff80", "ff0000"]}},
        "layers": [{"display": "free", "children": [
            {"id": "box", "width": 320, "height": 80, "background": "white", "mask": "cut"}]}])"};
    CHECK(must(read_mask(studio.document(), "rows")).bytes == std::vector<std::uint8_t>{0, 255, 128, 255, 0, 0});
    studio.folder.write("masks/cut.png", "another scene's");
    studio.select({0, 0});
    studio.press("E");
    studio.click(studio.at(50, 40));
    studio.press("Ctrl+S");
    CHECK(studio.json()["masks"]["cut"] == Json{"masks/cut_2.png"});
    CHECK(read_file(studio.folder.path("strip.png")) == strip());
    CHECK(read_file(studio.folder.path("masks/cut.png")) == "another scene's");
    CHECK(must(read_mask(studio.document(), "cut")).at(10, 8) == 0);

    must(rename_entry(studio.document(), "masks", "cut", "hole"));
    CHECK(studio.json()["layers"][0]["children"][0]["mask"] == Json{"hole"});
    must(delete_entry(studio.document(), "masks", "hole"));
    CHECK_FALSE(studio.json()["layers"][0]["children"][0].find("mask"));
    CHECK(studio.steps() == 3);
}

TEST_CASE("a sheet is added and sliced, its frames are picked, and the sequence is given to the selection") {
    Studio studio{R"("layers": [{"children": [{"type": "image", "id": "hero", "image": "strip.png"}]}])"};
    studio.select({0, 0});
    studio.run("Add a sheet…");
    studio.frames();
    studio.type(U"strip");
    studio.press("Enter");
    CHECK(studio.json()["sheets"] == json_of(R"({"strip": {"file": "strip.png", "columns": 4}})"));

    std::array<ImVec2, 4> cells;
    for (std::size_t i = 0; i < 4; ++i) cells[i] = studio.find("Sequences", frame_colors[i]);
    const auto entry = [&] { return studio.json()["sequences"]["strip_idle"]; };
    studio.click(cells[1]);
    studio.host().modifiers.shift = true;
    studio.click(cells[3]);
    studio.host().modifiers = {};
    CHECK(entry() == json_of(R"({"sheet": "strip", "first": 1, "count": 3})"));
    studio.click(cells[2]);
    studio.click(cells[0]);
    CHECK(entry() == json_of(R"({"sheet": "strip", "frames": [1, 3, 0]})"));

    studio.run("Apply the sequence");
    CHECK(studio.json()["layers"][0]["children"][0] ==
          json_of(R"({"type": "image", "id": "hero", "sequence": "strip_idle"})"));
    must(rename_entry(studio.document(), "sheets", "strip", "elf"));
    must(rename_entry(studio.document(), "sequences", "strip_idle", "elf_walk"));
    CHECK(studio.node("hero").sequence_state()->name == "elf_walk");
    CHECK(studio.steps() == 8);
}

TEST_CASE("a sequence's frames and length are read from any way of writing it") {
    SheetInfo sheet{"", {}, {}, {{"swing", {2, 1, 0}, true}}};
    for (const char* name : {"a.png", "b.png", "c.png"}) sheet.frames.push_back({.name = name, .seconds = 0.25});
    const auto run = [&](std::string_view entry) { return Run::of(json_of(entry), sheet); };
    CHECK(run(R"({"first": 1})").frames == std::vector{1, 2});
    CHECK(run(R"({"frames": ["c", 0, "b.png", 9, "z"]})").frames == std::vector{2, 0, 1});
    CHECK(run(R"({"first": 1e30, "count": -4})").frames.empty());
    CHECK(run(R"({"tag": "swing"})").seconds == 1);
    CHECK(run(R"({"tag": "swing", "mode": "once", "fps": 2})").seconds == 1.5);
    CHECK(action_in("fire_elf_walk_north", "fire_elf") == "walk");
    CHECK(action_in("elf_west", "elf").empty());
}

TEST_CASE("the Lights panel lists a light inside an instance, and leads to that instance") {
    Studio studio{R"("prefabs": {"lamp": {"node": {"children": [{"type": "light", "color": "#10e010"}]}}},
        "lighting": {"ambient": 0.5}, "layers": [{"space": "world", "children": [{}, {"prefab": "lamp"}]}])"};
    studio.run("Show Lights");
    studio.click(Studio::box_of("lights").Min + ImVec2{60, 12});
    CHECK(studio.document().selection() == NodePath{0, 1});
}
