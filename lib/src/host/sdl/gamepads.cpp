#include "host/sdl/gamepads.hpp"

#include <SDL.h>

#include <algorithm>
#include <cmath>

namespace stage::sdl {
namespace {

std::optional<PadButton> to_pad_button(int button) {
    switch (button) {
    case SDL_CONTROLLER_BUTTON_A: return PadButton::south;
    case SDL_CONTROLLER_BUTTON_B: return PadButton::east;
    case SDL_CONTROLLER_BUTTON_X: return PadButton::west;
    case SDL_CONTROLLER_BUTTON_Y: return PadButton::north;
    case SDL_CONTROLLER_BUTTON_DPAD_UP: return PadButton::up;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return PadButton::down;
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return PadButton::left;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return PadButton::right;
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return PadButton::left_shoulder;
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return PadButton::right_shoulder;
    case SDL_CONTROLLER_BUTTON_LEFTSTICK: return PadButton::left_stick;
    case SDL_CONTROLLER_BUTTON_RIGHTSTICK: return PadButton::right_stick;
    case SDL_CONTROLLER_BUTTON_BACK: return PadButton::select;
    case SDL_CONTROLLER_BUTTON_START: return PadButton::start;
    default: return std::nullopt;
    }
}

float to_share(Sint16 value) {
    return std::max(static_cast<float>(value) / SDL_JOYSTICK_AXIS_MAX, -1.0F);
}

/// The game always hears an axis come back within this, so that none sticks for it.
constexpr float near_center = 0.25F;

} // namespace

Gamepads::Gamepads(host::StageStack& stages) : pads_(stages) {
    if (SDL_WasInit(SDL_INIT_GAMECONTROLLER) == 0) return;
    for (int index = 0; index < SDL_NumJoysticks(); ++index) open(index);
}

void Gamepads::open(int device_index) {
    std::unique_ptr<SDL_GameController, Close> opened{SDL_GameControllerOpen(device_index)};
    if (!opened) return;
    if (const std::optional<int> player = pads_.connect(SDL_JoystickGetDeviceInstanceID(device_index)))
        controllers_[*player] = std::move(opened);
}

void Gamepads::close(SDL_JoystickID device) {
    if (const std::optional<int> player = pads_.player_of(device)) controllers_[*player].reset();
    pads_.disconnect(device);
}

void Gamepads::close_all() {
    for (int player = 0; player < limits::players; ++player) {
        if (const std::optional<int> device = pads_.device_of(player)) close(*device);
    }
}

SDL_GameController* Gamepads::controller(int player) const {
    return pads_.device_of(player) ? controllers_[player].get() : nullptr;
}

bool Gamepads::on_button(const SDL_ControllerButtonEvent& event) {
    const std::optional<int> player = pads_.player_of(event.which);
    const std::optional<PadButton> button = to_pad_button(event.button);
    if (!player || !button) return false;
    // SDL releases the buttons of a pad that is pulled out before it says that the pad has gone.
    if (!SDL_GameControllerGetAttached(controller(*player))) {
        const bool taken = pads_.is_taken(*player, *button);
        close(event.which);
        return taken;
    }
    return pads_.set(*player, *button, event.state == SDL_PRESSED);
}

bool Gamepads::on_axis(const SDL_ControllerAxisEvent& event) {
    const std::optional<int> player = pads_.player_of(event.which);
    if (!player) return false;
    const float value = to_share(event.value);
    if (event.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT) return pads_.pull(*player, PadButton::left_trigger, value);
    if (event.axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) return pads_.pull(*player, PadButton::right_trigger, value);

    // The other axis is read ahead of its event, or one flick to a diagonal would be two steps.
    const auto read = [&](SDL_GameControllerAxis axis) {
        return axis == event.axis ? value : to_share(SDL_GameControllerGetAxis(controller(*player), axis));
    };
    const bool taken =
        event.axis < SDL_CONTROLLER_AXIS_RIGHTX
            ? pads_.tilt(*player, Stick::left, {read(SDL_CONTROLLER_AXIS_LEFTX), read(SDL_CONTROLLER_AXIS_LEFTY)})
            : pads_.tilt(*player, Stick::right, {read(SDL_CONTROLLER_AXIS_RIGHTX), read(SDL_CONTROLLER_AXIS_RIGHTY)});
    return taken && std::abs(value) > near_center;
}

bool Gamepads::on_event(const SDL_Event& event) {
    switch (event.type) {
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: return on_button(event.cbutton);
    case SDL_CONTROLLERAXISMOTION: return on_axis(event.caxis);
    case SDL_CONTROLLERDEVICEADDED: open(event.cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED: close(event.cdevice.which); break;
    default: break;
    }
    return false;
}

} // namespace stage::sdl
