#pragma once

#include "host/common/pads.hpp"

#include <SDL_events.h>

#include <memory>

namespace stage::sdl {

/// Keeps SDL's game controllers open, and gives their events to the stages.
class Gamepads {
public:
    /// Opens those that are connected already.
    explicit Gamepads(host::StageStack& stages);

    /// Says whether the UI took the event; it passes over all but a controller's.
    bool on_event(const SDL_Event& event);
    SDL_GameController* controller(int player) const;
    void close_all();

private:
    struct Close {
        void operator()(SDL_GameController* controller) const { SDL_GameControllerClose(controller); }
    };

    void open(int device_index);
    void close(SDL_JoystickID device);
    bool on_button(const SDL_ControllerButtonEvent& event);
    bool on_axis(const SDL_ControllerAxisEvent& event);

    host::Pads pads_;
    std::array<std::unique_ptr<SDL_GameController, Close>, limits::players> controllers_;
};

} // namespace stage::sdl
