// A ship among drifting rocks, in line art. The rocks are the children of one node, so the scene gives the first wave.

#include "extras.hpp"

#include <stage/vector.hpp>

#include <algorithm>
#include <cmath>
#include <random>

namespace demo {
namespace {

using namespace stage;

constexpr Vec2 field{1280, 720};
constexpr float turn_rate = 220;
constexpr float thrust = 340;
constexpr float shot_speed = 620;
constexpr float shot_life = 0.9F;
constexpr float reload_time = 0.18F;
constexpr float shield_time = 2.5F;
constexpr float largest_rock = 64;
constexpr float smallest_rock = 16;
/// In the field's units, to the radar's rim.
constexpr float radar_range = 640;

Vec2 heading(float degrees) {
    return Affine::rotation(degrees)(Vec2{1, 0});
}

Vec2 wrapped(Vec2 place) {
    return {place.x - field.x * std::floor(place.x / field.x), place.y - field.y * std::floor(place.y / field.y)};
}

Vec2 place_of(Node node) {
    return {node.get(prop::x), node.get(prop::y)};
}

class Arcade {
public:
    Arcade(Stage& ui, Scene scene) : scene_(scene), data_(ui.data().at("arcade")) {
        for (const Node rock : scene.find("rocks").children()) set_adrift(rock, Shape{rock}.bounds().width / 2);
    }

    void advance(float seconds, const Players& players) {
        const Controls controls{players[0].direction + players[1].direction, players[0].acting || players[1].acting};
        for (Rock& rock : rocks_)
            rock.node.set_pose(wrapped(place_of(rock.node) + rock.velocity * seconds),
                               rock.node.get(prop::rotation) + rock.spin * seconds);
        fly(seconds, controls);
        move_shots(seconds);
        if (rocks_.empty()) start_wave(data_.get("wave").number() + 1);
        draw_radar(seconds);
    }

private:
    struct Rock {
        Node node;
        float radius;
        Vec2 velocity;
        float spin;
    };
    struct Shot {
        Vec2 place;
        Vec2 velocity;
        float life = shot_life;
    };

    float between(float low, float high) { return std::uniform_real_distribution{low, high}(random_); }

    void set_adrift(Node node, float radius) {
        const Vec2 way = heading(between(0, 360));
        const float speed = between(25, 55) * std::sqrt(largest_rock / radius);
        rocks_.push_back({node, radius, way * speed, between(-40, 40)});
    }

    void add_rock(Vec2 place, float radius) {
        std::vector<Vec2> outline(11);
        for (float corner = 0; Vec2 & point : outline)
            point = heading(360 * corner++ / 11) * (radius * between(0.72F, 1.1F));
        const Node node = scene_.find("rocks").add("shape");
        node.set_classes("rock");
        node.set_pose(place, 0);
        Shape{node}.set_points(outline);
        set_adrift(node, radius);
    }

    void start_wave(double wave) {
        data_.set("wave", wave);
        for (int count = 3 + static_cast<int>(wave); count > 0; --count)
            add_rock(wrapped(place_of(scene_.find("ship")) + heading(between(0, 360)) * 340), largest_rock);
    }

    /// Breaks the rock that is there, if any is.
    bool strike(Vec2 place, float tolerance) {
        const Node hit = shape_at(scene_.find("rocks"), wrapped(place), {.tolerance = tolerance});
        const auto rock = std::ranges::find(rocks_, hit, &Rock::node);
        if (rock == rocks_.end()) return false;
        const float radius = rock->radius;
        rocks_.erase(rock);
        Shape{hit}.shatter();
        const Emitter sparks{scene_.find("sparks")};
        Burst burst = sparks.settings();
        burst.at = place;
        sparks.burst(burst);
        for (int half = 0; half < 2 && radius > 1.5F * smallest_rock; ++half) add_rock(place_of(hit), radius / 2);
        data_.set("score", data_.get("score").number() + 10 * std::round(2 * largest_rock / radius));
        return true;
    }

    void relaunch(Node ship, bool restarts) {
        if (restarts) {
            for (const Rock& rock : std::exchange(rocks_, {})) Shape{rock.node}.shatter();
            data_.set("score", 0);
            data_.set("wave", 0);
            data_.set("lives", 3);
        }
        Shape{ship}.revive();
        ship.set_pose(field / 2, -90);
        Trail{scene_.find("wake")}.clear();
        velocity_ = {};
        shield_ = shield_time;
    }

    void fly(float seconds, const Controls& controls) {
        const Node ship = scene_.find("ship");
        const bool is_wrecked = ship.get(prop::shattered);
        const bool thrusts = controls.direction.y < -0.3F && !is_wrecked;
        data_.set("thrusting", thrusts);
        if (is_wrecked) {
            const bool is_over = data_.get("lives").number() == 0;
            if (!Shape{ship}.is_shattering() && (!is_over || controls.acting)) relaunch(ship, is_over);
            return;
        }
        const float angle =
            ship.get(prop::rotation) + std::clamp(controls.direction.x, -1.0F, 1.0F) * turn_rate * seconds;
        velocity_ = velocity_ * std::exp(-0.5F * seconds) + heading(angle) * (thrusts ? thrust * seconds : 0);
        const Vec2 place = place_of(ship) + velocity_ * seconds;
        if (wrapped(place) != place) Trail{scene_.find("wake")}.clear();
        ship.set_pose(wrapped(place), angle);

        reload_ -= seconds;
        if (controls.acting && reload_ <= 0) {
            shots_.push_back({place + heading(angle) * 22, velocity_ + heading(angle) * shot_speed});
            reload_ = reload_time;
        }
        shield_ -= seconds;
        if (shield_ > 0) {
            const Stroke ring{.color = rgb(0x7fe8ff), .width = std::min(shield_, 1.0F), .glow = 0.6F, .dash = 10};
            Sketch{scene_.find("shots")}.arc(place, 32, 200 * shield_, 200 * shield_ + 360, ring);
        } else if (strike(place, 12)) {
            Shape{ship}.shatter(false);
            data_.set("lives", data_.get("lives").number() - 1);
        }
    }

    void move_shots(float seconds) {
        const Sketch sketch{scene_.find("shots")};
        const Stroke tracer{.color = rgba(0xff6fae00), .to = rgb(0xffe0f0), .width = 2.5F, .glow = 1.5F};
        for (Shot& shot : shots_) {
            // In steps that the smallest rock cannot lie between.
            const float steps = std::ceil(2 * shot_speed * seconds / smallest_rock);
            for (int step = 0; step < static_cast<int>(steps) && shot.life > 0; ++step) {
                shot.place = wrapped(shot.place + shot.velocity * (seconds / steps));
                shot.life = strike(shot.place, 2) ? 0 : shot.life - seconds / steps;
            }
            sketch.segment(shot.place - shot.velocity * 0.035F, shot.place, tracer);
        }
        std::erase_if(shots_, [](const Shot& shot) { return shot.life <= 0; });
    }

    /// A blip is brightest as the sweep passes it.
    void draw_radar(float seconds) {
        const Node sweep = scene_.find("sweep");
        const float angle = std::fmod(sweep.get(prop::rotation) + 150 * seconds, 360.0F);
        sweep.set(prop::rotation, angle);
        const Vec2 center = place_of(sweep);
        const Vec2 ship = place_of(scene_.find("ship"));
        for (const Rock& rock : rocks_) {
            const Vec2 offset = wrapped(place_of(rock.node) - ship + field / 2) - field / 2;
            const float behind = std::fmod(angle - std::atan2(offset.y, offset.x) * 57.3F + 720, 360.0F);
            const Color color{0x6b, 0xff, 0xb0, static_cast<std::uint8_t>(255 - behind / 2)};
            const Vec2 blip = center + offset * (center.x / radar_range);
            Sketch{scene_.find("blips")}.segment(blip, blip,
                                                 {.color = color, .width = 2 + rock.radius / 12, .glow = 0.8F});
        }
    }

    Scene scene_;
    Data data_;
    std::minstd_rand random_;
    std::vector<Rock> rocks_;
    std::vector<Shot> shots_;
    Vec2 velocity_;
    float reload_ = 0;
    float shield_ = shield_time;
};

} // namespace

Extra::Advance start_arcade(stage::Stage& ui, stage::Scene scene) {
    return
        [game = Arcade{ui, scene}](float seconds, const Players& players) mutable { game.advance(seconds, players); };
}

} // namespace demo
