#include "game.hpp"

#include <cmath>
#include <string>

namespace demo {
namespace {

namespace prop = stage::prop;

/// The ids of the hotbar's slots, by `Item`.
constexpr const char* slot_ids[item_count] = {"oil", "feather", "lodestone", "hourglass"};

void show_if(stage::Node node, bool shown) {
    node.set(prop::display, shown ? stage::Display::flex : stage::Display::none);
}

void show_flight(stage::Stage& ui, const Flight& flight) {
    const int flame = static_cast<int>(std::ceil(flight.flame * 100));
    const std::string score = std::to_string(flight.score);
    const std::string distance = std::to_string(flight.meters()) + " m";
    ui.find("flame_bar").set(prop::width, stage::percent(flight.flame * 100));
    ui.find("flame_percent").set_text(std::to_string(flame) + "%");
    ui.find("score").set_text(score);
    ui.find("distance").set_text(distance);
    ui.find("result").set_text(score + " points over " + distance);

    for (int item = 0; item < item_count; ++item) {
        const auto [count, active] = flight.slots[item];
        const std::string id = slot_ids[item];
        ui.find(id).set(prop::checked, active > 0);
        ui.find(id).set(prop::disabled, count == 0 && active == 0);
        ui.find(id + "_count").set_text(std::to_string(count));
    }
}

} // namespace

void connect_actions(stage::Stage& ui, Game& game) {
    using stage::Event;
    ui.on("start_game", [&](const Event&) { game = {.screen = Screen::flying, .flight = {}}; });
    ui.on("pause", [&](const Event&) { game.screen = Screen::paused; });
    ui.on("resume", [&](const Event&) { game.screen = Screen::flying; });
    ui.on("show_title", [&](const Event&) { game.screen = Screen::title; });
    ui.on("toggle_guide", [&](const Event&) { game.shows_guide = !game.shows_guide; });
    ui.on("quit", [&](const Event&) { game.wants_to_quit = true; });
    for (int item = 0; item < item_count; ++item)
        ui.on(std::string{"use_"} + slot_ids[item], [&game, item](const Event&) { game.use(static_cast<Item>(item)); });
}

void show(stage::Stage& ui, const Game& game) {
    show_if(ui.find("backdrop"), false);
    show_if(ui.find("menu"), game.screen == Screen::title);
    show_if(ui.find("guide"), game.shows_guide);
    show_if(ui.find("hud"), game.screen != Screen::title);
    show_if(ui.find("paused"), game.screen == Screen::paused);
    show_if(ui.find("ended"), game.screen == Screen::ended);
    ui.find("help").set(prop::checked, game.shows_guide);
    show_flight(ui, game.flight);
}

} // namespace demo
