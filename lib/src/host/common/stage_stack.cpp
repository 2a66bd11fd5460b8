#include "host/common/stage_stack.hpp"

#include <stage/stage.hpp>

#include <algorithm>

namespace stage::host {

void StageStack::add(Stage& stage) {
    while (!stages_.empty() && !stages_.back()) stages_.pop_back();
    stages_.push_back(&stage);
}

void StageStack::remove(Stage& stage) {
    *std::ranges::find(stages_, &stage) = nullptr;
}

bool StageStack::empty() const {
    return std::ranges::none_of(stages_, std::identity{});
}

/// Front to back.
template <class Visit>
void StageStack::for_each_stage(const Visit& visit) {
    for (std::size_t i = stages_.size(); i-- > 0;)
        if (i < stages_.size() && stages_[i]) visit(*stages_[i]);
}

template <class Offer>
bool StageStack::offer_in_turn(const Offer& offer) {
    bool taken = false;
    for_each_stage([&](Stage& stage) { taken = taken || offer(stage); });
    return taken;
}

/// A stage that holds the pointer has it alone. Otherwise those behind the first that takes the event lose it.
template <class Offer>
bool StageStack::offer_pointer(PointerId pointer, const Offer& offer) {
    Stage* holder = nullptr;
    for_each_stage([&](Stage& stage) {
        if (stage.captured(pointer)) holder = &stage;
    });
    const bool hidden = pointer == mouse && mouse_locked_;
    if (holder && !hidden) return offer(*holder);
    bool taken = false;
    for_each_stage([&](Stage& stage) {
        if (hidden || taken)
            stage.pointer_leave(pointer);
        else
            taken = offer(stage);
    });
    return taken;
}

void StageStack::resize(const WindowSize& size) {
    // A minimized window may have no size; the layout stays as it will be needed again.
    if (std::min({size.width, size.height, size.pixel_width, size.pixel_height}) <= 0) return;
    pixels_per_coordinate_ = {static_cast<float>(size.pixel_width) / static_cast<float>(size.width),
                              static_cast<float>(size.pixel_height) / static_cast<float>(size.height)};
    for_each_stage([&](Stage& stage) { stage.set_viewport(size.pixel_width, size.pixel_height, size.density); });
}

Vec2 StageStack::to_pixels(Vec2 position) const {
    return {position.x * pixels_per_coordinate_.x, position.y * pixels_per_coordinate_.y};
}

Vec2 StageStack::to_window(Vec2 pixel) const {
    return {pixel.x / pixels_per_coordinate_.x, pixel.y / pixels_per_coordinate_.y};
}

/// A drag goes on outside the window.
void StageStack::leave_unless_held() {
    for_each_stage([](Stage& stage) {
        if (!stage.captured()) stage.pointer_leave();
    });
}

void StageStack::set_mouse_inside(bool inside) {
    mouse_inside_ = inside;
    if (!inside) leave_unless_held();
}

bool StageStack::move(PointerId pointer, Vec2 position) {
    return offer_pointer(pointer, [&](Stage& stage) { return stage.pointer_move(to_pixels(position), pointer); });
}

bool StageStack::button(PointerId pointer, Vec2 position, Button button, Action action, Modifiers modifiers) {
    const bool taken = offer_pointer(pointer, [&](Stage& stage) {
        return action == Action::press ? stage.pointer_down(to_pixels(position), pointer, button, modifiers)
                                       : stage.pointer_up(to_pixels(position), pointer, button);
    });
    if (!mouse_inside_) leave_unless_held();
    return taken;
}

bool StageStack::wheel(Vec2 notches, bool shift) {
    // Shift turns the wheel sideways, unless the system has done that already.
    if (shift && notches.x == 0) notches = {notches.y, 0};
    return offer_pointer(mouse, [&](Stage& stage) { return stage.wheel(notches); });
}

bool StageStack::key(Key key, Action action, Modifiers modifiers) {
    if (key == Key::unknown) return false;
    if (action != Action::release)
        return offer_in_turn([&](Stage& stage) { return stage.key_down(key, modifiers, action == Action::repeat); });
    // Any stage may be waiting for a release.
    bool taken = false;
    for_each_stage([&](Stage& stage) { taken |= stage.key_up(key, modifiers); });
    return taken;
}

bool StageStack::text(std::string_view text) {
    return offer_in_turn([&](Stage& stage) { return stage.text_input(text); });
}

bool StageStack::wants_text() {
    return offer_in_turn([](Stage& stage) { return stage.wants_text(); });
}

void StageStack::cancel_input() {
    for_each_stage([](Stage& stage) { stage.cancel_input(); });
}

bool StageStack::pad_button(int player, PadButton button, bool down) {
    if (down) return offer_in_turn([&](Stage& stage) { return stage.pad_down(button, player); });
    bool taken = false;
    for_each_stage([&](Stage& stage) { taken |= stage.pad_up(button, player); });
    return taken;
}

/// To those behind the stage that takes it, the stick is at rest.
bool StageStack::pad_stick(int player, Stick stick, Vec2 position) {
    bool taken = false;
    for_each_stage([&](Stage& stage) { taken |= stage.pad_stick(stick, taken ? Vec2{} : position, player); });
    return taken;
}

void StageStack::cancel_pad(int player) {
    for_each_stage([&](Stage& stage) { stage.cancel_pad(player); });
}

} // namespace stage::host
