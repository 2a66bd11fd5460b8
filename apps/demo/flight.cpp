#include "flight.hpp"

#include <algorithm>
#include <cmath>

namespace demo {
namespace {

constexpr float mote_spacing = 0.24F;
constexpr float ceiling = 0.2F;
constexpr float ground = 0.72F;

float length(Vec2 vector) {
    return std::hypot(vector.x, vector.y);
}

} // namespace

Flight::Flight() {
    for (float along = 0; Mote & mote : motes) {
        mote.place = {lantern.x + 0.35F + along, lantern.y + 0.16F * std::sin(along * 3)};
        along += mote_spacing;
    }
}

void Flight::use(Item item) {
    effects[item] = item == oil ? 0.5F : 6;
    if (item == oil) feed(35);
}

void Flight::flare() {
    if (flare_wait > 0) return;
    flare_wait = flare_recharge;
    for (Mote& mote : motes) mote.is_sleet &= length(mote.place - lantern) > flare_reach;
}

void Flight::advance(float seconds, const OnHit& on_hit) {
    for (float& effect : effects) effect = std::max(0.0F, effect - seconds);
    flare_wait = std::max(0.0F, flare_wait - seconds);
    if (effects[hourglass] == 0) feed(-seconds * (2 + distance * 0.1F));

    fall_speed_ = std::lerp(fall_speed_, rising ? -0.34F : 0.16F, 1 - std::exp(-3 * seconds));
    lantern.y = std::clamp(lantern.y + fall_speed_ * seconds, ceiling, ground);

    const float travel = seconds * (effects[feather] > 0 ? 0.5F : 0.25F);
    distance += travel;
    move_motes(seconds, travel, on_hit);
}

void Flight::move_motes(float seconds, float travel, const OnHit& on_hit) {
    for (auto& [place, is_sleet] : motes) {
        place.x -= travel;
        const float gap = length(lantern - place);
        const bool is_hit = gap < 0.06F;
        if (is_hit) {
            const int gain = is_sleet ? -12 : 3;
            score += is_sleet ? 0 : 10;
            feed(static_cast<float>(gain));
            on_hit(place, gain);
        } else if (!is_sleet && effects[lodestone] > 0 && gap < 0.45F) {
            place = place + (lantern - place) * (0.7F * seconds / gap);
        }
        if (is_hit || place.x < -0.1F) {
            place = {place.x + mote_spacing * static_cast<float>(motes.size()),
                     std::uniform_real_distribution{ceiling, ground}(random_)};
            is_sleet = has_sleet && std::bernoulli_distribution{0.3}(random_);
        }
    }
}

void Flight::feed(float amount) {
    flame = std::clamp(flame + amount, 0.0F, 100.0F);
}

} // namespace demo
