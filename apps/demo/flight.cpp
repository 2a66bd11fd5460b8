#include "flight.hpp"

#include <algorithm>
#include <cmath>

namespace demo {
namespace {

constexpr float ember_spacing = 0.24F;
constexpr float ceiling = 0.2F;
constexpr float ground = 0.72F;

} // namespace

Flight::Flight() {
    for (float along = 0; Vec2 & ember : embers) {
        ember = {lantern.x + 0.35F + along, lantern.y + 0.16F * std::sin(along * 3)};
        along += ember_spacing;
    }
}

void Flight::use(Item item) {
    Slot& slot = slots[item];
    if (slot.count == 0) return;
    --slot.count;
    slot.active = item == oil ? 0.5F : 6;
    if (item == oil) flame = std::min(1.0F, flame + 0.35F);
}

void Flight::advance(float seconds, bool rising) {
    for (Slot& slot : slots) slot.active = std::max(0.0F, slot.active - seconds);
    if (slots[hourglass].active == 0) flame = std::max(0.0F, flame - seconds * (0.02F + distance * 0.001F));

    fall_speed_ = std::lerp(fall_speed_, rising ? -0.34F : 0.16F, 1 - std::exp(-3 * seconds));
    lantern.y = std::clamp(lantern.y + fall_speed_ * seconds, ceiling, ground);

    const float travel = seconds * (slots[feather].active > 0 ? 0.5F : 0.25F);
    distance += travel;
    move_embers(seconds, travel);
}

void Flight::move_embers(float seconds, float travel) {
    for (Vec2& ember : embers) {
        ember.x -= travel;
        const Vec2 to_lantern = lantern - ember;
        const float gap = std::hypot(to_lantern.x, to_lantern.y);
        const bool caught = gap < 0.06F;
        if (caught) {
            score += 10;
            flame = std::min(1.0F, flame + 0.03F);
        } else if (slots[lodestone].active > 0 && gap < 0.45F) {
            ember = ember + to_lantern * (0.7F * seconds / gap);
        }
        if (caught || ember.x < -0.1F) {
            ember = {ember.x + ember_spacing * static_cast<float>(embers.size()),
                     std::uniform_real_distribution{ceiling, ground}(random_)};
        }
    }
}

} // namespace demo
