#pragma once

#include "flight.hpp"

#include <stage/stage.hpp>

namespace demo {

enum class Screen { title, flying, paused, ended };

/// All of the game's state. The UI's actions change it, and the UI is made to show it.
struct Game {
    Screen screen = Screen::title;
    Flight flight;
    bool shows_guide = false;
    bool rising = false;
    bool wants_to_quit = false;

    void use(Item item) {
        if (screen == Screen::flying) flight.use(item);
    }
    void advance(float seconds) {
        if (screen != Screen::flying) return;
        flight.advance(seconds, rising);
        if (flight.flame == 0) screen = Screen::ended;
    }
};

/// Gives a meaning to each action that the scenes name. The game must outlive the stage.
void connect_actions(stage::Stage& ui, Game& game);

/// Writes the game's state into the scenes. A setter that changes nothing costs next to nothing, so this is called
/// every frame, which also keeps a scene right after it is reloaded.
void show(stage::Stage& ui, const Game& game);

} // namespace demo
