#include "document/node_actions.hpp"
#include "editor/rig.hpp"

#include <algorithm>

namespace stage::test {
namespace {

using editor::NodePath;

/// The middle of the canvas's pixels that have this color.
ImVec2 middle_of(const Bitmap& shot, Color color) {
    Vec2 sum;
    float count = 0;
    for (int y = 0; y < shot.height; ++y) {
        for (int x = 300; x < shot.width - 340; ++x) {
            if (shot.at(x, y) != color) continue;
            sum = sum + Vec2{static_cast<float>(x), static_cast<float>(y)};
            ++count;
        }
    }
    REQUIRE(count > 100);
    return {sum.x / count, sum.y / count};
}

} // namespace

TEST_CASE("the canvas shows a 3D view, picks what is in it, and drags that over the ground") {
    Rig rig{R"({"stage": 1, "layers": [{"children": [
        {"type": "view3d", "width": 900, "height": 600, "eye": [0, 6, 6], "target": [0, 0, 0], "children": [
            {"type": "box3d", "center": [-2, 0, 0], "color": "#ff00ff", "emission": 1},
            {"type": "box3d", "center": [1, 0, 0], "color": "#00ffff", "emission": 1}]}]}]})"};
    rig.frames();
    const ImVec2 first = middle_of(rig.screenshot(), rgb(0xff00ff));
    const ImVec2 second = middle_of(rig.screenshot(), rgb(0x00ffff));
    rig.click(first);
    CHECK(rig.document().selection() == NodePath{0, 0});
    rig.click(second);
    CHECK(rig.document().selection() == NodePath{0, 0, 1});

    const Json before = rig.document().json();
    rig.drag(first, {first.x + 40, first.y - 60});
    CHECK(rig.document().selection() == NodePath{0, 0, 0});
    const Json box = rig.document().json()["layers"][0]["children"][0]["children"][0];
    CHECK((box["center"][0].number() > -2 && box["center"][1] == 0 && box["center"][2].number() < 0));
    CHECK(std::abs(middle_of(rig.screenshot(), rgb(0xff00ff)).x - first.x - 40) < 4);
    rig.press("Ctrl+Z");
    CHECK(rig.document().json() == before);

    rig.document().select({0});
    must(editor::add_node(rig.document(), "light3d"));
    CHECK(rig.document().json()["layers"][0]["children"][1]["children"][0]["type"] == Json{"light3d"});
}

} // namespace stage::test
