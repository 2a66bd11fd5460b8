#include "space/walls.hpp"

namespace stage::view3d {
namespace {

/// On the ground. Doubles keep a long step exact enough for a thin wall.
struct Flat {
    double x = 0;
    double z = 0;

    Flat plus(Flat step, double share) const { return {x + step.x * share, z + step.z * share}; }
    double dot(Flat other) const { return x * other.x + z * other.z; }
};

struct Clearance {
    /// Negative inside.
    double distance = 0;
    Flat outward;
};

Clearance clearance(const Bounds& wall, Flat at) {
    const Flat beyond{std::max(wall.low.x - at.x, at.x - wall.high.x), std::max(wall.low.z - at.z, at.z - wall.high.z)};
    const Flat side{at.x < wall.center().x ? -1.0 : 1.0, at.z < wall.center().z ? -1.0 : 1.0};
    if (beyond.x > 0 && beyond.z > 0) {
        const double distance = std::hypot(beyond.x, beyond.z);
        return {distance, {side.x * beyond.x / distance, side.z * beyond.z / distance}};
    }
    return beyond.x > beyond.z ? Clearance{beyond.x, {side.x, 0}} : Clearance{beyond.z, {0, side.z}};
}

/// The share of a step after which a point that is nearing a wall is within `margin` of it. The distance is convex
/// along the step, so Newton's method never goes past that.
std::optional<double> share_until(const Bounds& wall, Flat from, Flat step, double margin) {
    const double least_closing = 1e-9 * std::sqrt(step.dot(step));
    double share = 0;
    for (int round = 0; round < 64; ++round) {
        const Clearance now = clearance(wall, from.plus(step, share));
        const double closing = -now.outward.dot(step);
        if (closing <= least_closing) return std::nullopt;
        if (now.distance - margin < 1e-7) break;
        share += (now.distance - margin) / closing;
        if (share > 1) return std::nullopt;
    }
    return share;
}

Bounds around(Vec3 point, float reach) {
    return {point - Vec3{reach, 0, reach}, point + Vec3{reach, 0, reach}};
}

} // namespace

bool is_blocked(const Contents& contents, Vec3 at, float radius) {
    return std::ranges::any_of(contents.walls_in(around(at, std::max(radius, 0.0F))), [&](const Bounds& wall) {
        return clearance(wall, {at.x, at.z}).distance < std::max(radius, 0.0F);
    });
}

View3d::Move slide(const Contents& contents, Vec3 from, Vec3 step, float radius) {
    constexpr int most_slides = 8;
    if (!std::isfinite(length(from) + length(step) + radius)) return {from, false};
    radius = std::max(radius, 0.0F);
    // It stops this far off, which rounding to floats cannot undo. Only half of that counts as touching, so that it
    // passes the joint between two boxes of one wall.
    const auto skin_at = [](const Bounds& wall) {
        const Vec3 extent = greater(magnitudes(wall.low), magnitudes(wall.high));
        return 1e-4 + 5e-7 * std::max(extent.x, extent.z);
    };
    const std::vector<Bounds> walls = contents.walls_in(around(from, length(step) + radius + 1));
    double skin = 0;
    for (const Bounds& wall : walls) skin = std::max(skin, skin_at(wall));

    const Flat wish{step.x, step.z};
    Flat at{from.x, from.z};
    Flat left = wish;
    bool touched = false;
    for (int round = 0; round < most_slides && left.dot(wish) > 0; ++round) {
        double share = 1;
        const Bounds* met = nullptr;
        for (const Bounds& wall : walls) {
            if (!share_until(wall, at, left, radius + skin / 2)) continue;
            const double until = share_until(wall, at, left, radius + skin).value_or(0);
            if (until > share) continue;
            share = until;
            met = &wall;
        }
        at = at.plus(left, share);
        if (!met) break;
        touched = true;
        const Flat outward = clearance(*met, at).outward;
        left = Flat{}.plus(left.plus(outward, -left.dot(outward)), 1 - share);
    }
    return {{static_cast<float>(at.x), from.y + step.y, static_cast<float>(at.z)}, touched};
}

} // namespace stage::view3d
