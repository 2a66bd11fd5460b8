// The editor's shell, with no window.

#include "editor/rig.hpp"

using namespace stage;
using namespace stage::editor;
using namespace stage::test;

TEST_CASE("a click on the canvas selects, and shortcuts reach their commands") {
    Rig rig{R"({"stage": 1, "layers": [{"children": [{"flex_grow": 1, "background": "#00c800"}]}]})"};
    CHECK(rig.screenshot().at(580, 400) == rgb(0x00c800));
    rig.click({580, 400});
    CHECK(rig.document().selection() == NodePath{0, 0});
    rig.press("Delete");
    CHECK(rig.screenshot().at(580, 400) != rgb(0x00c800));
    rig.run("Undo");
    CHECK_FALSE(rig.document().modified());
}
