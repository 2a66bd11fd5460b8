// The panels of a scene's tables, driven as a designer would.

#include "editor/rig.hpp"
#include "support/json_of.hpp"

using namespace stage;
using namespace stage::editor;
using namespace stage::test;

namespace {

/// Of the outermost ImGui window that shows, and has this among the parts of its name.
ImRect box_of(std::string_view name) {
    for (const ImGuiWindow* window : ImGui::GetCurrentContext()->Windows) {
        if (window->Active &&
            std::string_view{window->Name}.find("/" + std::string{name} + "_") != std::string_view::npos)
            return window->Rect();
    }
    FAIL("no window is named ", name);
    return {};
}

Node live(Rig& rig, std::string_view id) {
    return rig.document().live().scene().find(id);
}

/// Replaces the text of the field there.
void enter(Rig& rig, ImVec2 at, std::u32string_view text) {
    rig.click(at);
    rig.press("Ctrl+A");
    rig.type(text);
    rig.press("Enter");
}

/// On the ruler (-1) or in a lane, while the ruler spans one second.
ImVec2 at_time(float seconds, int lane) {
    const ImRect lanes = box_of("lanes");
    return {lanes.Min.x + 182 + seconds * (lanes.GetWidth() - 198), lanes.Min.y + 12 + 24 * static_cast<float>(lane)};
}

} // namespace

TEST_CASE("a timeline is made, keyed, dragged and previewed, and leaves the scene at rest") {
    Rig rig{R"({"stage": 1, "layers": [{"children": [{"type": "label", "text": "Hi"}]}]})"};
    Document& document = rig.document();
    document.select({0, 0});
    rig.run("New timeline");
    const ImRect panel = box_of("Timeline");
    rig.click({panel.Max.x - 130, panel.Min.y + 18});
    rig.type(U"rotation");
    rig.press("Enter");
    const auto keys = [&] { return document.json()["timelines"]["timeline"]["tracks"][0]["keys"]; };
    REQUIRE(keys() == json_of(R"([{"time": 0, "value": 0}])"));

    // The preview steps aside for the edit, which K then keys.
    rig.click(at_time(0.4F, -1));
    must(document.set({0, 0}, "rotation", 40));
    rig.frames();
    rig.press("K");
    CHECK(keys()[1] == json_of(R"({"time": 0.4, "value": 40})"));

    rig.drag(at_time(0.4F, 0), at_time(0.8F, 0));
    CHECK(keys()[1]["time"] == Json{0.8});
    const std::uint64_t revision = document.revision();
    rig.click(at_time(0.2F, -1));
    CHECK(live(rig, "label").get(prop::rotation) == 10);
    rig.press("Space");
    rig.frames(6);
    CHECK(live(rig, "label").get(prop::rotation) > 10);
    rig.run("Show Strings");
    CHECK(live(rig, "label").get(prop::rotation) == 40);
    CHECK(document.revision() == revision);

    // Delete is the panel's while it has the focus.
    rig.run("Show Timeline");
    rig.click(at_time(0.8F, 0));
    rig.press("Delete");
    CHECK(keys().items().size() == 1);
    CHECK(live(rig, "label"));
    rig.run("Undo");
    rig.run("Undo");
    CHECK(keys()[1]["time"] == Json{0.4});
}

TEST_CASE("a new style is named by typing, and a token is edited and refused in its row") {
    Rig rig{R"({"stage": 1, "tokens": {"size": 20},
                "layers": [{"children": [{"id": "a", "width": "$size", "height": 5}]}]})"};
    rig.document().select({0, 0});
    rig.run("New style from the selection");
    rig.type(U"tile");
    rig.press("Enter");
    CHECK(rig.document().json()["styles"] == json_of(R"({"tile": {"width": "$size", "height": 5}})"));
    CHECK(live(rig, "a").classes() == "tile");

    rig.run("Show Tokens");
    const ImRect rows = box_of("tokens");
    enter(rig, rows.Min + ImVec2{220, 12}, U"64");
    CHECK(live(rig, "a").rect().width == 64);
    enter(rig, rows.Min + ImVec2{220, 12}, U"7 apples");
    CHECK(live(rig, "a").rect().width == 64);
    CHECK(rig.context().notice.is_failure);
    enter(rig, rows.Min + ImVec2{40, 12}, U"side");
    CHECK(rig.document().json()["styles"]["tile"]["width"] == Json{"$side"});
    rig.run("Undo");
    rig.run("Undo");
    CHECK(live(rig, "a").rect().width == 20);
}

TEST_CASE("a prefab is edited on the canvas with the ordinary commands, and saved from there") {
    Rig rig{R"({"stage": 1, "layers": [{"children": [{"id": "card", "children": [{"id": "dot"}, {"id": "bar"}]}]}]})"};
    Document& scene = rig.document();
    scene.select({0, 0});
    rig.run("Make a prefab");
    rig.run("Edit the prefab");
    REQUIRE(rig.context().outer);
    rig.context().document.select({0, 0, 0});
    rig.press("Delete");
    rig.press("Ctrl+S");
    CHECK(json_of(read_file(rig.folder.path("scene.json")))["prefabs"] ==
          json_of(R"({"card": {"node": {"children": [{"id": "bar"}]}}})"));

    rig.press("Ctrl+Enter");
    REQUIRE(&rig.context().document == &scene);
    CHECK(rig.context().stage.scenes().size() == 1);
    CHECK(live(rig, "card/bar"));
    CHECK_FALSE(live(rig, "card/dot"));
    rig.run("Undo");
    CHECK(live(rig, "card/dot"));
}

TEST_CASE("sample data, messages and the design size are typed in their panels, and the scene follows") {
    Rig rig{R"({"stage": 1, "strings": {"en": {"hi": "Hi"}}, "data": {"n": 1},
                "layers": [{"children": [{"type": "label", "id": "a", "bind": {"text": "{t('hi')} {n}"}}]}]})"};
    rig.run("Show Data");
    enter(rig, box_of("data").Min + ImVec2{220, 12}, U"25");
    rig.run("Show Strings");
    enter(rig, box_of("messages").Min + ImVec2{260, 12}, U"Hello");
    CHECK(live(rig, "a").text() == "Hello 25");

    rig.run("Show Scene");
    enter(rig, box_of("scene_settings").Min + ImVec2{170, 12}, U"640");
    CHECK(rig.document().json()["size"] == json_of("[640, 720]"));
    for (int step = 0; step < 3; ++step) rig.run("Undo");
    CHECK_FALSE(rig.document().can_undo());
    CHECK(live(rig, "a").text() == "Hi 1");
}

TEST_CASE("a new value of the data is named by typing, and a text of digits offers to be a number") {
    Rig rig{R"({"stage": 1, "data": {"n": 1}})"};
    rig.run("Show Data");
    const ImRect panel = box_of("data");
    rig.click(panel.Min + ImVec2{50, 42});
    rig.type(U"meters");
    rig.press("Enter");
    enter(rig, panel.Min + ImVec2{220, 42}, U"640");
    CHECK(rig.document().json()["data"] == json_of(R"({"n": 1, "meters": "640"})"));
    rig.click({panel.Max.x - 40, panel.Min.y + 42});
    CHECK(rig.document().json()["data"] == json_of(R"({"n": 1, "meters": 640})"));
}
