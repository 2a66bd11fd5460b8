#pragma once

#include "inventory.hpp"

#include <random>
#include <vector>

namespace bench {

inline constexpr int sprite_count = 100'000;
inline constexpr int sprite_side = 8;

/// A dart, so that a turn shows.
inline stage::Bitmap make_dart() {
    stage::Bitmap dart{sprite_side, sprite_side, {}};
    for (int y = 0; y < sprite_side; ++y) {
        for (int x = 0; x < sprite_side; ++x) {
            const bool is_inside = std::abs(2 * y - 7) <= 7 - x;
            dart.pixels.push_back(!is_inside ? stage::Color{} : stage::rgb(x < 3 ? 0x3c6fd8 : 0xffb454));
        }
    }
    return dart;
}

/// The simulation that both sides run: bodies that drift, spin and wrap around the screen.
class Swarm {
public:
    Swarm() {
        std::mt19937 random{1};
        const auto between = [&](float least, float most) {
            return std::uniform_real_distribution{least, most}(random);
        };
        bodies_.reserve(sprite_count);
        for (int i = 0; i < sprite_count; ++i) {
            bodies_.push_back({{between(0, screen_width), between(0, screen_height), between(0, 360)},
                               {between(-2, 2), between(-2, 2), between(-6, 6)}});
        }
    }

    /// Moves each body on by a frame, and calls `place` with its index, its center and its angle in degrees.
    template <class Place>
    void step(const Place& place) {
        constexpr Pose ends{screen_width, screen_height, 360};
        std::size_t index = 0;
        for (auto& [pose, speed] : bodies_) {
            for (std::size_t axis = 0; axis < pose.size(); ++axis) {
                const float moved = pose[axis] + speed[axis];
                pose[axis] = moved < 0 ? moved + ends[axis] : moved > ends[axis] ? moved - ends[axis] : moved;
            }
            place(index++, stage::Vec2{pose[0], pose[1]}, pose[2]);
        }
    }

private:
    /// X, y and angle.
    using Pose = std::array<float, 3>;
    struct Body {
        Pose pose;
        Pose speed;
    };

    std::vector<Body> bodies_;
};

} // namespace bench
