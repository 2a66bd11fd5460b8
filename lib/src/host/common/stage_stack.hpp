#pragma once

#include "host/common/presses.hpp"

#include <stage/geometry.hpp>
#include <stage/input.hpp>

namespace stage {
class Stage;
}

namespace stage::host {

struct WindowSize {
    /// In the coordinates of the window's events.
    int width = 0;
    int height = 0;
    int pixel_width = 0;
    int pixel_height = 0;
    float density = 1;
};

/// Shares one window's input among its stages, whichever library it comes from. Positions are in the window's
/// coordinates. Each event says whether a stage took it, and its handlers may add or remove stages.
class StageStack {
public:
    /// In front of those that are there.
    void add(Stage& stage);
    void remove(Stage& stage);
    bool empty() const;

    void resize(const WindowSize& size);
    Vec2 to_pixels(Vec2 position) const;
    Vec2 to_window(Vec2 pixel) const;

    /// While it is locked, as for looking around, the mouse is the game's.
    void lock_mouse(bool locked) { mouse_locked_ = locked; }
    void set_mouse_inside(bool inside);
    bool move(PointerId pointer, Vec2 position);
    bool button(PointerId pointer, Vec2 position, Button button, Action action, Modifiers modifiers);
    bool wheel(Vec2 notches, bool shift);

    bool key(Key key, Action action, Modifiers modifiers);
    bool text(std::string_view text);
    bool wants_text();
    void cancel_input();

    bool pad_button(int player, PadButton button, bool down);
    bool pad_stick(int player, Stick stick, Vec2 position);
    void cancel_pad(int player);

private:
    template <class Visit>
    void for_each_stage(const Visit& visit);
    template <class Offer>
    bool offer_in_turn(const Offer& offer);
    template <class Offer>
    bool offer_pointer(PointerId pointer, const Offer& offer);
    void leave_unless_held();

    /// Back to front. One that is removed leaves a null, so that a walk over them keeps its place.
    std::vector<Stage*> stages_;
    Vec2 pixels_per_coordinate_{1, 1};
    bool mouse_inside_ = true;
    bool mouse_locked_ = false;
};

} // namespace stage::host
