#include "game.hpp"

#include "common/report.hpp"
#include "menus.hpp"

#include <stage/widgets.hpp>

#include <algorithm>
#include <cmath>
#include <filesystem>

namespace demo {
namespace {

using stage::Event;
using stage::EventType;
using stage::Json;

/// As the scenes name each `Item`.
constexpr std::array<std::string_view, item_count> item_names = {"oil", "feather", "lodestone", "hourglass"};

} // namespace

Game::Game(stage::Stage& ui, std::string folder) : ui_(ui), folder_(std::move(folder)) {
    data_.set("preview", false);
    connect_screens();
    connect_controls();
    connect_menus(ui);
    // So that no screen drops a frame as it opens. One that is broken says so then.
    for (const std::string_view screen : {"hud", "guide", "settings", "inventory", "chat", "pause"})
        ui_.preload(path_of(screen));
    for (const Extra& extra : extras) ui_.preload(path_of(extra.name));
    open("menu");
}

std::string Game::path_of(std::string_view screen) const {
    return folder_ + "/" + std::string{screen} + ".json";
}

void Game::connect_screens() {
    for (const std::string screen : {"guide", "settings", "inventory", "chat", "pause"})
        ui_.on("open_" + screen, [this, screen](const Event&) { open(screen); });
    for (const Extra& extra : extras)
        ui_.on("open_" + std::string{extra.name}, [this, &extra](const Event&) { open_extra(extra.name); });
    ui_.on("close", [this](const Event&) { ui_.pop_screen(); });
    ui_.on("show_title", [this](const Event&) { open_alone("menu"); });
    ui_.on("quit", [this](const Event&) { wants_to_quit = true; });
    ui_.on("start_game", [this](const Event&) {
        flight = {};
        data_.set("found", "");
        publish();
        open_alone("hud");
    });
}

void Game::connect_controls() {
    ui_.on("use", [this](const Event& event) { use(event.index.value_or(0)); });
    ui_.on("flare", [this](const Event&) { flight.flare(); });
    for (const EventType type : {EventType::pad_down, EventType::pad_up}) {
        ui_.on(type, [this](const Event& event) {
            press(stage::binding_name(event.pad_button), event.type == EventType::pad_down);
        });
    }
    for (const EventType type : {EventType::key_down, EventType::key_up}) {
        ui_.on(type, [this](const Event& event) {
            if (!event.repeat) press(stage::binding_name(event.key), event.type == EventType::key_down);
        });
    }
}

void Game::open(const std::string& screen) {
    if (const auto scene = ui_.push_screen(path_of(screen)); !scene) stage::app::report(scene.error());
}

void Game::open_alone(const std::string& screen) {
    advance_extra_ = nullptr;
    while (!ui_.screens().empty()) ui_.pop_screen();
    open(screen);
}

bool Game::open_extra(std::string_view name) {
    const auto* extra = std::ranges::find(extras, name, &Extra::name);
    if (extra == extras.end()) return false;
    data_.erase(name);
    const auto scene = ui_.replace_screen(path_of(name));
    if (!scene) stage::app::report(scene.error());
    advance_extra_ = scene ? extra->start(ui_, *scene) : nullptr;
    return is_in_extra();
}

std::string Game::screen() const {
    const std::vector<stage::Scene> screens = ui_.screens();
    return screens.empty() ? "" : std::filesystem::path{screens.back().path()}.stem().string();
}

void Game::press(const std::string& input, bool is_down) {
    const auto means = [&](std::string_view control) {
        return data_.get("settings.keys")[control].string() == input ||
               data_.get("settings.buttons")[control].string() == input;
    };
    if (means("rise") || input == "mouse_left") flight.rising = is_down;
    if (!is_down || screen() != "hud") return;
    if (means("flare")) return flight.flare();
    if (means("inventory")) return open("inventory");
    if (means("chat")) return open("chat");
    if (input == "pad_start") return open("pause");
    if (input.size() == 1 && input >= "1" && input <= "4") use(input[0] - '1');
}

void Game::use(std::size_t belt_slot) {
    const stage::Data stack = data_.at("belt." + std::to_string(belt_slot));
    const auto* name = std::ranges::find(item_names, stack.get("kind").string());
    if (screen() != "hud" || name == item_names.end()) return;
    flight.use(static_cast<Item>(name - item_names.begin()));
    take_one(stack);
}

void Game::advance(float seconds, const Players& players) {
    if (is_in_extra()) advance_extra_(seconds, players);
    if (screen() != "hud") return;
    const int beacons = flight.beacons();
    flight.has_sleet = data_.get("settings.sleet").boolean();
    flight.advance(seconds * static_cast<float>(data_.get("settings.speed").number() / 100),
                   [this](Vec2 place, int flame) { show_hit(place, flame); });
    publish();
    if (flight.beacons() > beacons) light_beacon();
    if (flight.flame == 0) open("ended");
}

/// Only the bindings that read a changed value do any work, so all of it is written in each frame.
void Game::publish() const {
    const int past_beacon = flight.meters() % Flight::meters_per_beacon;
    data_.set("flight.flame", std::ceil(flight.flame));
    data_.set("flight.score", flight.score);
    data_.set("flight.meters", flight.meters());
    data_.set("flight.to_beacon", Flight::meters_per_beacon - past_beacon);
    data_.set("flight.leg", static_cast<double>(past_beacon) / Flight::meters_per_beacon);
    data_.set("flight.charge", 1 - flight.flare_wait / Flight::flare_recharge);
    for (int item = 0; item < item_count; ++item) data_.at("effects").set(item_names[item], flight.effects[item] > 0);
}

void Game::show_hit(Vec2 place, int flame) const {
    const Vec2 size = ui_.viewport();
    const Json::Object params{{"amount", flame}, {"left", place.x * size.y / size.x}, {"top", place.y}};
    if (const auto number = ui_.find("hits").spawn("hit", params)) number->play("float_away");
}

void Game::light_beacon() const {
    data_.append("chat", Json::Object{{"from", data_.get("settings.name")}, {"beacon", flight.beacons()}});
    const std::string kind{item_names[flight.beacons() % item_count]};
    if (add_one(data_.at("bag"), kind)) data_.set("found", kind);
}

} // namespace demo
