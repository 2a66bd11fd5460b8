#include <stage/stage.hpp>
#include <stage/world.hpp>

/// These stand for your game's.
void walk_to(stage::Point place);
void hide_in_shadow();

void split_screen(stage::Scene level) {
    const stage::World world{level};
    world.set_views({{.rect = {0, 0, stage::percent(50), stage::automatic}, .follow = "ada"},
                     {.rect = {stage::percent(50), 0, stage::automatic, stage::automatic}, .follow = "bo"}});
}

void steer(stage::Stage& ui, stage::Scene level, stage::Vec2 mouse, double wheel) {
    const stage::View view = stage::World{level}.view_at(mouse);
    view.zoom_about(mouse, view.settings().zoom * (1 + wheel / 10));
    if (!ui.pick(mouse)) walk_to(view.to_world(mouse));
}

void sneak(stage::Scene level, stage::Node thief, stage::Vec2 place) {
    thief.set_pose(place, 0);
    const auto [red, green, blue] = stage::World{level}.light_at({place.x, place.y});
    if (red + green + blue < 1) hide_in_shadow();
}
