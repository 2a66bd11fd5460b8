#pragma once

#include "space/contents.hpp"

namespace stage::view3d {

/// What a view's properties say of its camera.
struct Aim {
    std::optional<Vec3> eye;
    std::optional<Vec3> target;
    float field_of_view = 0;
    float orbit_yaw = 0;
    float orbit_pitch = 0;

    bool operator==(const Aim&) const = default;
};

struct Camera {
    /// How far above or below its target an orbit takes the eye, in degrees.
    static constexpr float steepest = 89;

    /// What the aim leaves out is chosen so that all the contents are seen.
    Camera(const Aim& aim, const Contents& contents, Vec2 size);

    /// Its depths span the sphere, with room to spare.
    Matrix view_projection(const Sphere& seen) const;
    /// Through a point of the picture, which runs from (0, 0) at the top left to (1, 1).
    Ray3d ray_through(Vec2 share) const;
    std::optional<Vec2> share_of(Vec3 point) const;

    Vec3 eye;
    Vec3 target;
    Vec3 forward;
    Vec3 right;
    Vec3 up;
    float field_of_view;
    float aspect;
    /// Degrees above the target, before the orbit.
    float resting_pitch = 0;

private:
    /// Half the picture's size, at a distance of 1.
    Vec2 spread() const;
};

} // namespace stage::view3d
