#include <stage/stage.hpp>

/// These stand for your game's.
void play_sound(std::string_view name);
void speak(const std::string& words);
void start_game(int player);

void connect_menu(stage::Stage& ui) {
    ui.on("start_game", [](const stage::Event& event) { start_game(event.player); });
    ui.find("map").on(stage::EventType::wheel, [](const stage::Event& event) { event.stop(); });
}

void connect_sounds(stage::Stage& ui) {
    ui.on(stage::EventType::click, [](const stage::Event&) { play_sound("click"); });
    ui.on(stage::EventType::focus, [](const stage::Event&) { play_sound("move"); });
    ui.on(stage::EventType::pointer_enter, [](const stage::Event& event) {
        const stage::Node node = event.target;
        if (node.get(stage::prop::focusable) && node.state() != stage::UiState::disabled) play_sound("hover");
    });
}

void connect_narration(stage::Stage& ui) {
    ui.on(stage::EventType::focus, [](const stage::Event& event) {
        const stage::Narration said = event.target.narration();
        speak(said.name + ", " + said.role + ", " + said.value);
    });
    ui.on(stage::EventType::change, [](const stage::Event& event) { speak(event.target.narration().value); });
}
