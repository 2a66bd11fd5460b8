// Compiled with no RTTI, as many games are.

#include "support/support.hpp"

#include <stage/view3d.hpp>
#include <stage/widgets.hpp>

namespace stage::test {

TEST_CASE("a game's own node type can stand inside a view, around a box, and in place of a menu") {
    struct Marker : Behavior {};
    Stage ui;
    must(add_view3d(ui));
    must(ui.add_type({.name = "marker", .make_behavior = [] { return std::make_unique<Marker>(); }}));
    const Scene scene = load_layer(ui, R"("children": [{"type": "view3d", "id": "view", "width": 9, "children": [
        {"type": "marker", "id": "marker", "children": [{"type": "box3d"}]}, {"type": "box3d"}]}])");
    ui.frame();
    View3d{scene.find("view")}.clear();
    CHECK(scene.find("view").children() == std::vector{scene.find("marker")});
    open_menu(scene.find("marker"), {});
    CHECK_FALSE(post_toast(scene.find("marker"), "Hello"));
}

} // namespace stage::test
