#pragma once

#include <memory>

struct _SDL_GameController; // NOLINT(bugprone-reserved-identifier): SDL's name.
struct SDL_Window;
union SDL_Event;

namespace stage {

class Stage;

/// Feeds an SDL2 window's input, size and density to a stage, and gives it the system's clipboard, for as long as it
/// lives. Text input is on while the stage wants text, and off otherwise, so that an input method leaves the game's
/// keys alone. In relative mode the mouse is the game's. Destroy it before the window and the stage.
class SdlInput {
public:
    SdlInput(Stage& stage, SDL_Window* window);
    ~SdlInput();
    SdlInput(const SdlInput&) = delete;
    SdlInput& operator=(const SdlInput&) = delete;

    /// Give it every event. Says whether the UI took it, so that the game should ignore it. It never takes another
    /// window's event, or the release of a press that it did not take.
    /// When it takes an SDL_TEXTEDITING_EXT, it frees the text and leaves a null.
    bool handle(SDL_Event& event);
    /// Call it each frame, after `Stage::update`: the input method follows a focus or caret that the game has moved.
    void update();
    /// The player's `SDL_GameController`, or null. If the game has started SDL_INIT_GAMECONTROLLER, the adapter opens
    /// each pad that connects and gives it the first player who has none.
    _SDL_GameController* gamepad(int player) const;

private:
    class Adapter;
    std::shared_ptr<Adapter> adapter_;
};

} // namespace stage
