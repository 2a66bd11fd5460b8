#include "space/math.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/gtc/matrix_inverse.hpp>
#include <glm/gtc/quaternion.hpp>

#include <bit>

namespace stage::view3d {
namespace {

glm::vec3 to_glm(Vec3 v) {
    return {v.x, v.y, v.z};
}

glm::mat4 to_glm(const Matrix& matrix) {
    return std::bit_cast<glm::mat4>(matrix.cells);
}

Matrix from_glm(const glm::mat4& matrix) {
    return {std::bit_cast<Mat4>(matrix)};
}

Matrix composed(Vec3 translation, const glm::quat& turn, Vec3 scale) {
    glm::mat4 matrix = glm::scale(glm::mat4_cast(turn), to_glm(scale));
    matrix[3] = {to_glm(translation), 1};
    return from_glm(matrix);
}

} // namespace

Rgba to_linear(Color color) {
    static const auto levels = [] {
        std::array<float, 256> table = {};
        for (std::size_t i = 0; i < table.size(); ++i) {
            const double value = static_cast<double>(i) / 255;
            table[i] = static_cast<float>(value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4));
        }
        return table;
    }();
    return {levels[color.r], levels[color.g], levels[color.b], static_cast<float>(color.a) / 255};
}

Matrix Matrix::placing(const Instance3d& instance) {
    const auto clockwise = [](float degrees, glm::vec3 axis) { return glm::angleAxis(-radians(degrees), axis); };
    const glm::quat turn =
        clockwise(instance.yaw, {0, 1, 0}) * clockwise(instance.pitch, {1, 0, 0}) * clockwise(instance.roll, {0, 0, 1});
    return composed(instance.center, turn, instance.scale);
}

Matrix Matrix::placing(Vec3 translation, const std::array<float, 4>& quaternion, Vec3 scale) {
    const auto [x, y, z, w] = quaternion;
    return composed(translation, glm::normalize(glm::quat{w, x, y, z}), scale);
}

// These three name their conventions, as the linker may take GLM's plain functions from a game that has others.

Matrix Matrix::looking(Vec3 eye, Vec3 forward, Vec3 up) {
    // Far from the origin, the eye plus a unit step is too coarse to aim by.
    return from_glm(glm::translate(glm::lookAtRH(glm::vec3{0}, to_glm(forward), to_glm(up)), to_glm(-eye)));
}

Matrix Matrix::perspective(float degrees, float aspect, float nearest, float farthest) {
    return from_glm(glm::perspectiveRH_NO(radians(degrees), aspect, nearest, farthest));
}

Matrix Matrix::orthographic(float half) {
    return from_glm(glm::orthoRH_NO(-half, half, -half, half, -half, half));
}

Vec3 Matrix::normal(Vec3 n) const {
    const Vec3 turned =
        cross(column(1), column(2)) * n.x + cross(column(2), column(0)) * n.y + cross(column(0), column(1)) * n.z;
    return normalized(determinant() < 0 ? -turned : turned);
}

Bounds Matrix::around(const Bounds& bounds) const {
    if (bounds.empty()) return {};
    const Vec3 half = bounds.half();
    const Vec3 reach = magnitudes(column(0)) * half.x + magnitudes(column(1)) * half.y + magnitudes(column(2)) * half.z;
    const Vec3 center = point(bounds.center());
    return {center - reach, center + reach};
}

std::optional<Matrix> Matrix::inverse() const {
    if (!std::isnormal(determinant())) return std::nullopt;
    return from_glm(glm::affineInverse(to_glm(*this)));
}

Matrix Matrix::operator*(const Matrix& inner) const {
    return from_glm(to_glm(*this) * to_glm(inner));
}

Frustum::Frustum(const Matrix& view_projection) {
    const glm::mat4 rows = glm::transpose(to_glm(view_projection));
    for (int i = 0; i < 6; ++i) {
        const glm::vec4 side = i % 2 == 0 ? rows[3] + rows[i / 2] : rows[3] - rows[i / 2];
        sides_[i] = {{side.x, side.y, side.z}, side.w};
    }
}

} // namespace stage::view3d
