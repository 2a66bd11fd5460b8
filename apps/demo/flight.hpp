#pragma once

#include <stage/geometry.hpp>

#include <array>
#include <functional>
#include <random>

namespace demo {

using stage::Vec2;

enum Item { oil, feather, lodestone, hourglass, item_count };

/// The game, which knows nothing of its UI: a lantern gathers embers and dodges sleet until its flame is out.
/// Places are in screen heights, from the top left.
struct Flight {
    static constexpr float flare_recharge = 8;
    static constexpr float flare_reach = 0.6F;
    static constexpr int meters_per_beacon = 250;

    struct Mote {
        Vec2 place;
        bool is_sleet = false;
    };
    /// Hears of each mote that the lantern meets, and how many points of flame that gave or took.
    using OnHit = std::function<void(Vec2 place, int flame)>;

    Vec2 lantern{0.55F, 0.42F};
    std::array<Mote, 12> motes;
    /// Seconds that the effect of each item has left.
    std::array<float, item_count> effects = {};
    /// Seconds until the next flare.
    float flare_wait = 0;
    /// From 0 to 100.
    float flame = 100;
    float distance = 0;
    int score = 0;
    bool rising = false;
    bool has_sleet = true;

    Flight();
    void use(Item item);
    /// Turns the sleet nearby into embers.
    void flare();
    void advance(float seconds, const OnHit& on_hit);
    int meters() const { return static_cast<int>(distance * 100); }
    int beacons() const { return meters() / meters_per_beacon; }

private:
    void move_motes(float seconds, float travel, const OnHit& on_hit);
    void feed(float amount);

    float fall_speed_ = 0;
    std::minstd_rand random_;
};

} // namespace demo
