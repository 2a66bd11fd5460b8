#include "space/camera.hpp"

namespace stage::view3d {
namespace {

/// From the front, the right and above, which shows three sides of a thing.
constexpr Vec3 usual_side{0.55F, 0.36F, 0.75F};
constexpr float frame_margin = 1.08F;

} // namespace

Camera::Camera(const Aim& aim, const Contents& contents, Vec2 size)
    : field_of_view(aim.field_of_view), aspect(size.x > 0 && size.y > 0 ? size.x / size.y : 1) {
    target = aim.target ? *aim.target : contents.sphere().center;
    if (aim.eye) {
        eye = *aim.eye;
    } else {
        const Sphere all = contents.sphere();
        const float half_angle = std::atan(std::min(spread().x, spread().y));
        const float radius = (all.radius + length(all.center - target)) * frame_margin;
        eye = target + normalized(usual_side) * (radius / std::sin(half_angle));
    }

    const Vec3 offset = eye - target;
    resting_pitch = std::atan2(offset.y, std::hypot(offset.x, offset.z)) / radians(1);
    if (aim.orbit_yaw != 0 || aim.orbit_pitch != 0) {
        const float yaw = std::atan2(offset.x, offset.z) - radians(aim.orbit_yaw);
        const float pitch = radians(std::clamp(resting_pitch + aim.orbit_pitch, -steepest, steepest));
        const Vec3 side{std::sin(yaw) * std::cos(pitch), std::sin(pitch), std::cos(yaw) * std::cos(pitch)};
        eye = target + side * length(offset);
    }
    forward = eye == target ? Vec3{0, 0, -1} : normalized(target - eye);
    right = forward.x == 0 && forward.z == 0 ? Vec3{1, 0, 0} : normalized(cross(forward, Vec3{0, 1, 0}));
    up = cross(right, forward);
}

Vec2 Camera::spread() const {
    return Vec2{aspect, 1} * std::tan(radians(field_of_view) / 2);
}

Matrix Camera::view_projection(const Sphere& seen) const {
    const float distance = length(seen.center - eye);
    const float farthest = 2 * (distance + seen.radius);
    const float ahead = dot(seen.center - eye, forward) - seen.radius;
    // Inside the sphere, it is as near as a depth buffer of 24 bits can bear.
    const float nearest = std::max({ahead / 2, std::min(farthest / 2000, 0.05F), farthest / 1e6F});
    return Matrix::perspective(field_of_view, aspect, nearest, farthest) * Matrix::looking(eye, forward, up);
}

Ray3d Camera::ray_through(Vec2 share) const {
    const Vec2 half = spread();
    return {eye, normalized(forward + right * (half.x * (2 * share.x - 1)) + up * (half.y * (1 - 2 * share.y)))};
}

std::optional<Vec2> Camera::share_of(Vec3 point) const {
    const Vec3 offset = point - eye;
    const Vec2 half = spread() * dot(offset, forward);
    if (!(half.y > 0)) return std::nullopt;
    return Vec2{1 + dot(offset, right) / half.x, 1 - dot(offset, up) / half.y} / 2;
}

} // namespace stage::view3d
