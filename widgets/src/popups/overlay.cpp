#include "popups/overlay.hpp"

#include <algorithm>

namespace stage::widgets {
namespace {

constexpr float gap = 6;
/// With less room than this on both sides, a box covers its anchor instead of shrinking.
constexpr float least_height = 96;

void limit(Node box, Property<Length> greatest, float room, float whole) {
    box.reset(greatest, State::driven);
    const Length own = box.get(greatest);
    if (own.is_auto() || own.of(whole) > room) box.set(greatest, std::max(room, 0.0F), State::driven);
}

float held_within(float start, float length, float room_start, float room_end) {
    return std::max(room_start, std::min(start, room_end - length));
}

float left_for(const Rect& anchor, float width, const Rect& room, Side side, bool leftwards) {
    if (side == Side::above) return anchor.center().x - width / 2;
    const bool fits_rightwards = anchor.x + width <= room.right();
    const bool fits_leftwards = anchor.right() - width >= room.x;
    return (leftwards ? fits_leftwards : fits_leftwards && !fits_rightwards) ? anchor.right() - width : anchor.x;
}

} // namespace

Node Overlay::open(Node owner) {
    close();
    placed_.reset();
    layer_ = owner.scene().add_overlay();
    layer_.set_classes("overlay");
    layer_.set(prop::font, owner.get(prop::font));
    layer_.set(prop::direction, owner.get(prop::direction));
    layer_.set(prop::mirror, owner.get(prop::mirror));
    owner.pin_row(layer_);
    return layer_;
}

void Overlay::trap(int player) const {
    layer_.set(prop::pointer, Pointer::block);
    layer_.set(prop::modal, true);
    layer_.set(prop::player, static_cast<float>(player));
}

void Overlay::follow(std::function<Watching(double)> step) const {
    if (!layer_) return;
    layer_.stage()->watch([layer = layer_, step = std::move(step)](double seconds) {
        const Watching wish = layer ? step(seconds) : Watching::done;
        return layer ? wish : Watching::done;
    });
}

/// Inside the layer's padding, which takes in the safe area.
Rect Overlay::room() const {
    const Vec2 size = layer_.rect().size();
    const Edges padding = layer_.get(prop::padding);
    const Vec2 start{padding.left.of(size.x), padding.top.of(size.x)};
    return {start.x, start.y, size.x - start.x - padding.right.of(size.x),
            size.y - start.y - padding.bottom.of(size.x)};
}

void Overlay::place(Node box, const Rect& pixels, Side side) {
    const Rect anchor = from_screen()(pixels);
    const Rect area = room();
    if (placed_ == Placement{anchor, area, box.rect().size()}) return;

    box.reset(prop::min_width, State::driven);
    const float least_width = std::max(box.get(prop::min_width).of(area.width), side == Side::below ? anchor.width : 0);
    box.set(prop::min_width, std::max(std::min(least_width, area.width), 0.0F), State::driven);
    limit(box, prop::max_width, area.width, area.width);
    limit(box, prop::max_height, area.height, area.height);
    const float above = anchor.y - gap - area.y;
    const float below = area.bottom() - anchor.bottom() - gap;
    const float wanted = box.rect().height;
    const bool goes_below = side == Side::below ? below >= wanted || below >= above : above < wanted && below > above;
    const float free = goes_below ? below : above;
    const bool can_shrink = box.get(prop::overflow) == Overflow::scroll && !anchor.empty() && free >= least_height;
    if (can_shrink && free < wanted) limit(box, prop::max_height, free, area.height);

    const Rect rect = box.rect();
    const float left = left_for(anchor, rect.width, area, side, layer_.get(prop::direction) == Direction::rtl);
    const float top = goes_below ? anchor.bottom() + gap : anchor.y - gap - rect.height;
    box.set(prop::x, held_within(left, rect.width, area.x, area.right()) - rect.x);
    box.set(prop::y, held_within(top, rect.height, area.y, area.bottom()) - rect.y);
    placed_ = {anchor, area, rect.size()};
}

} // namespace stage::widgets
