#pragma once

#include <stage/view3d.hpp>

#include <algorithm>
#include <numbers>

namespace stage::view3d {

/// Red, green and blue as amounts of light, and straight alpha.
using Rgba = std::array<float, 4>;

Rgba to_linear(Color color);

constexpr Rgba product(const Rgba& a, const Rgba& b) {
    return {a[0] * b[0], a[1] * b[1], a[2] * b[2], a[3] * b[3]};
}

constexpr float radians(float degrees) {
    return degrees * (std::numbers::pi_v<float> / 180);
}

constexpr Vec3 lesser(Vec3 a, Vec3 b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::min(a.z, b.z)};
}

constexpr Vec3 greater(Vec3 a, Vec3 b) {
    return {std::max(a.x, b.x), std::max(a.y, b.y), std::max(a.z, b.z)};
}

constexpr Vec3 magnitudes(Vec3 a) {
    return greater(a, -a);
}

/// A box along the axes. The default holds nothing.
struct Bounds {
    Vec3 low = {INFINITY, INFINITY, INFINITY};
    Vec3 high = {-INFINITY, -INFINITY, -INFINITY};

    bool empty() const { return !(low.x <= high.x); }
    Vec3 center() const { return (low + high) / 2; }
    Vec3 half() const { return (high - low) / 2; }
    void add(const Bounds& other) { *this = {lesser(low, other.low), greater(high, other.high)}; }
    void add(Vec3 point) { add({point, point}); }
    bool operator==(const Bounds&) const = default;
};

struct Sphere {
    Vec3 center = {};
    float radius = 0;
};

/// The default changes nothing.
struct Matrix {
    Mat4 cells = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};

    static Matrix placing(const Instance3d& instance);
    /// The quaternion is x, y, z, w.
    static Matrix placing(Vec3 translation, const std::array<float, 4>& quaternion, Vec3 scale);
    static Matrix looking(Vec3 eye, Vec3 forward, Vec3 up);
    static Matrix perspective(float degrees, float aspect, float nearest, float farthest);
    /// Keeps a cube about the origin.
    static Matrix orthographic(float half);

    Vec3 column(int index) const { return {cells[4 * index], cells[4 * index + 1], cells[4 * index + 2]}; }
    Vec3 offset(Vec3 v) const { return column(0) * v.x + column(1) * v.y + column(2) * v.z; }
    Vec3 point(Vec3 p) const { return offset(p) + column(3); }
    /// Of length 1, or zero.
    Vec3 normal(Vec3 n) const;
    Bounds around(const Bounds& bounds) const;
    float determinant() const { return dot(cross(column(0), column(1)), column(2)); }
    /// Of one with no perspective; nothing if it flattens space.
    std::optional<Matrix> inverse() const;
    /// `inner` first, then this.
    Matrix operator*(const Matrix& inner) const;
    bool operator==(const Matrix&) const = default;
};

/// What a matrix keeps of the scene.
class Frustum {
public:
    explicit Frustum(const Matrix& view_projection);

    /// False only if the box is wholly outside one of the six sides.
    bool may_hold(const Bounds& bounds) const {
        const Vec3 center = bounds.center();
        const Vec3 half = bounds.half();
        return std::ranges::all_of(sides_, [&](const Side& side) {
            return dot(side.inward, center) + dot(magnitudes(side.inward), half) + side.offset >= 0;
        });
    }

private:
    struct Side {
        Vec3 inward;
        float offset = 0;
    };
    std::array<Side, 6> sides_;
};

} // namespace stage::view3d
