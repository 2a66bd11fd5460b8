#include <stage/software_renderer.hpp>
#include <stage/widgets.hpp>

#include <doctest/doctest.h>

TEST_CASE("the potion can be drunk, but not from behind the pause menu") {
    stage::Stage ui;
    stage::add_widgets(ui);
    ui.use_system_fonts(false);
    ui.on_problem([](const stage::Problem& problem) { FAIL_CHECK(problem.text()); });
    REQUIRE(ui.load(UI_FOLDER "/hud.json"));
    int drunk = 0;
    ui.on("drink", [&](const stage::Event&) { ++drunk; });
    const auto click = [&](const char* id) {
        const stage::Vec2 middle = ui.find(id).bounds().center();
        ui.pointer_down(middle);
        ui.pointer_up(middle);
        ui.update(1);
    };

    click("drink");
    click("pause");
    const auto picture = stage::SoftwareRenderer{}.draw_to_bitmap(ui.frame(), stage::rgb(0xffffff));
    CHECK(picture->at(5, 360).r < 128); // the game is dimmed
    click("drink");
    CHECK(drunk == 1);
}
