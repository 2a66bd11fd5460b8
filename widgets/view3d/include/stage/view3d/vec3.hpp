#pragma once

#include <stage/node.hpp>

#include <array>
#include <cmath>

namespace stage {

/// A point, an offset or a size in a `view3d`. As in glTF, y is up and z is towards the viewer.
struct Vec3 {
    float x = 0;
    float y = 0;
    float z = 0;

    /// The value of a property such as `center`, unless it is empty.
    static std::optional<Vec3> of(Node node, PropertyKey property);
    /// As such a property holds it: `box.set(prop::center, Vec3{0, 1, 0})`.
    operator String() const;

    constexpr float operator[](int axis) const { return axis == 0 ? x : axis == 1 ? y : z; }
    friend constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Vec3 operator-(Vec3 a) { return {-a.x, -a.y, -a.z}; }
    friend constexpr Vec3 operator*(Vec3 a, float factor) { return {a.x * factor, a.y * factor, a.z * factor}; }
    friend constexpr Vec3 operator/(Vec3 a, float divisor) { return {a.x / divisor, a.y / divisor, a.z / divisor}; }
    friend constexpr float dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
    friend constexpr Vec3 cross(Vec3 a, Vec3 b) {
        return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
    }
    friend float length(Vec3 a) { return std::hypot(a.x, a.y, a.z); }
    /// Zero stays zero.
    friend Vec3 normalized(Vec3 a) {
        const float size = length(a);
        return size > 0 ? a / size : Vec3{};
    }
    bool operator==(const Vec3&) const = default;
};

/// Column by column, as GL and glm have it.
using Mat4 = std::array<float, 16>;

} // namespace stage
