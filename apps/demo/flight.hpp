#pragma once

#include <stage/geometry.hpp>

#include <array>
#include <random>

namespace demo {

using stage::Vec2;

enum Item { oil, feather, lodestone, hourglass, item_count };

/// The game, which knows nothing of its UI: a lantern gathers embers until its flame is out.
/// Places are in screen heights, from the top left.
struct Flight {
    struct Slot {
        int count = 0;
        /// Seconds that its effect has left.
        float active = 0;
    };

    Vec2 lantern{0.55F, 0.42F};
    std::array<Vec2, 12> embers;
    std::array<Slot, item_count> slots = {{{3}, {2}, {2}, {1}}};
    /// From 0 to 1.
    float flame = 1;
    float distance = 0;
    int score = 0;

    Flight();
    void use(Item item);
    void advance(float seconds, bool rising);
    int meters() const { return static_cast<int>(distance * 100); }

private:
    void move_embers(float seconds, float travel);

    float fall_speed_ = 0;
    std::minstd_rand random_;
};

} // namespace demo
