#include <stage/sdl_input.hpp>

#include "host/common/keys.hpp"
#include "host/sdl/gamepads.hpp"
#include "host/sdl/text_input.hpp"
#include "host/sdl/translate.hpp"

#include <stage/stage.hpp>

#include <SDL_clipboard.h>

#include <utility>

namespace stage {
namespace {

using host::Action;
using SdlText = std::unique_ptr<char, decltype(&SDL_free)>;

Clipboard system_clipboard() {
    return {.get = [] { return std::string{SdlText{SDL_GetClipboardText(), SDL_free}.get()}; },
            .set = [](const std::string& text) { SDL_SetClipboardText(text.c_str()); }};
}

Vec2 point(int x, int y) {
    return {static_cast<float>(x), static_cast<float>(y)};
}

/// A trackpad's fingers are not on the screen, and SDL can make a finger of the mouse.
bool is_touchscreen(SDL_TouchID device) {
    if (device == SDL_MOUSE_TOUCHID) return false;
    const SDL_TouchDeviceType type = SDL_GetTouchDeviceType(device);
    return type != SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE && type != SDL_TOUCH_DEVICE_INDIRECT_RELATIVE;
}

} // namespace

/// Each `on_` function says whether the UI took the event.
class SdlInput::Adapter {
public:
    Adapter(Stage& stage, SDL_Window* window) : stage_(stage), window_(window), text_(stage) {
        stages_.add(stage);
        stage.set_clipboard(system_clipboard());
        fit();
        text_.follow_stage(stages_);
    }

    /// The adapter outlives this if a handler destroys its owner.
    void detach() {
        text_.restore();
        gamepads_.close_all();
        stage_.set_clipboard({});
        stages_.remove(stage_);
    }

    void end_frame() {
        text_.flush();
        follow_stage();
    }

    void follow_stage() {
        if (!stages_.empty() && SDL_GetKeyboardFocus() == window_) text_.follow_stage(stages_);
    }

    bool on_event(SDL_Event& event) {
        stages_.lock_mouse(SDL_GetRelativeMouseMode());
        switch (event.type) {
        case SDL_WINDOWEVENT: return is_ours(event.window) && on_window(event.window);
        case SDL_MOUSEMOTION: return is_ours(event.motion) && on_motion(event.motion);
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: return is_ours(event.button) && on_button(event.button);
        case SDL_MOUSEWHEEL:
            return is_ours(event.wheel) &&
                   stages_.wheel({event.wheel.preciseX, -event.wheel.preciseY}, (SDL_GetModState() & KMOD_SHIFT) != 0);
        case SDL_FINGERDOWN:
        case SDL_FINGERMOTION:
        case SDL_FINGERUP: return is_ours(event.tfinger) && on_finger(event.tfinger);
        case SDL_KEYDOWN:
        case SDL_KEYUP: return is_ours(event.key) && on_key(event.key);
        case SDL_TEXTINPUT: return is_ours(event.text) && text_.commit(event.text.text);
        case SDL_TEXTEDITING:
            return is_ours(event.edit) && text_.compose(event.edit.text, event.edit.start, event.edit.length);
        case SDL_TEXTEDITING_EXT: return is_ours(event.editExt) && on_long_composition(event.editExt);
        default: return gamepads_.on_event(event);
        }
    }

    const sdl::Gamepads& gamepads() const { return gamepads_; }

private:
    bool is_ours(const auto& event) const { return event.windowID == SDL_GetWindowID(window_); }

    void fit() {
        SDL_GetWindowSize(window_, &size_.width, &size_.height);
        SDL_GetWindowSizeInPixels(window_, &size_.pixel_width, &size_.pixel_height);
        size_.density = static_cast<float>(size_.pixel_width) / static_cast<float>(std::max(size_.width, 1));
        stages_.resize(size_);
    }

    bool on_window(const SDL_WindowEvent& event) {
        switch (event.event) {
        case SDL_WINDOWEVENT_SIZE_CHANGED:
        case SDL_WINDOWEVENT_DISPLAY_CHANGED: fit(); break;
        case SDL_WINDOWEVENT_ENTER: stages_.set_mouse_inside(true); break;
        case SDL_WINDOWEVENT_LEAVE: stages_.set_mouse_inside(false); break;
        case SDL_WINDOWEVENT_FOCUS_GAINED: modifiers_ = sdl::to_modifiers(SDL_GetModState()); break;
        case SDL_WINDOWEVENT_FOCUS_LOST:
            text_.forget_state();
            stages_.cancel_input();
            break;
        default: break;
        }
        return false;
    }

    // SDL makes a mouse of the first finger. The stage has the finger itself, and the game must not hear through the
    // copy what the UI takes.

    bool on_motion(const SDL_MouseMotionEvent& event) {
        if (event.which == SDL_TOUCH_MOUSEID) return touch_mouse_.any_hidden();
        return stages_.move(mouse, point(event.x, event.y));
    }

    bool on_button(const SDL_MouseButtonEvent& event) {
        const Vec2 position = point(event.x, event.y);
        const Action action = event.state == SDL_PRESSED ? Action::press : Action::release;
        if (event.which == SDL_TOUCH_MOUSEID) {
            const bool taken = action == Action::release || stage_.pick(stages_.to_pixels(position));
            return !touch_mouse_.reaches_game(event.button, action, taken);
        }
        const std::optional<Button> button = sdl::to_button(event.button);
        if (!button) return false;
        const bool taken = stages_.button(mouse, position, *button, action, modifiers_);
        return !buttons_.reaches_game(event.button, action, taken);
    }

    bool on_finger(const SDL_TouchFingerEvent& event) {
        if (!is_touchscreen(event.touchId)) return false;
        const PointerId pointer = finger(event.fingerId);
        const Vec2 position{event.x * static_cast<float>(size_.width), event.y * static_cast<float>(size_.height)};
        if (event.type == SDL_FINGERMOTION) return stages_.move(pointer, position);
        const Action action = event.type == SDL_FINGERDOWN ? Action::press : Action::release;
        const bool taken = stages_.button(pointer, position, Button::primary, action, modifiers_);
        return !fingers_.reaches_game(event.fingerId, action, taken);
    }

    bool on_key(const SDL_KeyboardEvent& event) {
        modifiers_ = sdl::to_modifiers(event.keysym.mod);
        const Action press = event.repeat ? Action::repeat : Action::press;
        const Action action = event.state == SDL_PRESSED ? press : Action::release;
        const SDL_Scancode code = event.keysym.scancode;
        if (!text_.composing()) text_.flush();
        // Some input methods let through the key that edits or ends their composition.
        const bool for_composition = text_.composing() && !host::is_shortcut(modifiers_);
        if (!composition_keys_.reaches_game(code, action, action == Action::release || for_composition)) return true;
        return !keys_.reaches_game(code, action, stages_.key(sdl::to_key(event.keysym), action, modifiers_));
    }

    bool on_long_composition(SDL_TextEditingExtEvent& event) {
        if (!event.text || !text_.compose(event.text, event.start, event.length)) return false;
        SDL_free(std::exchange(event.text, nullptr));
        return true;
    }

    Stage& stage_;
    SDL_Window* window_;
    host::StageStack stages_;
    sdl::Gamepads gamepads_{stages_};
    host::WindowSize size_;
    sdl::TextInput text_;
    /// As of the event being handled; asking SDL would give later ones.
    Modifiers modifiers_ = sdl::to_modifiers(SDL_GetModState());
    host::Presses keys_;
    host::Presses composition_keys_;
    host::Presses buttons_;
    host::Presses fingers_;
    host::Presses touch_mouse_;
};

SdlInput::SdlInput(Stage& stage, SDL_Window* window) : adapter_(std::make_shared<Adapter>(stage, window)) {}

SdlInput::~SdlInput() {
    adapter_->detach();
}

bool SdlInput::handle(SDL_Event& event) {
    const std::shared_ptr<Adapter> adapter = adapter_;
    const bool taken = adapter->on_event(event);
    adapter->follow_stage();
    return taken;
}

SDL_GameController* SdlInput::gamepad(int player) const {
    return adapter_->gamepads().controller(player);
}

void SdlInput::update() {
    std::shared_ptr {
        adapter_
    } -> end_frame();
}

} // namespace stage
