#include "space/lighting.hpp"

#include <fmt/core.h>

namespace stage::view3d {
namespace {

Matrix looking_along(Vec3 from, Vec3 way) {
    return Matrix::looking(from, way, std::abs(way.y) < 0.9F ? Vec3{0, 1, 0} : Vec3{0, 0, 1});
}

} // namespace

Lighting::Lighting(const Contents& contents, const Camera& camera) {
    for (const auto& light : contents.lights()) {
        if (light->visible && (!light->center || light->range > 0)) add(*light, contents);
    }
    if (!contents.lights().empty()) return;
    const auto add_own = [&](float right, float up, float forward, float level) {
        const Vec3 toward = normalized(camera.right * right + camera.up * up + camera.forward * forward);
        add({.center = {}, .toward = toward, .level = {level, level, level}}, contents);
    };
    add_own(0.45F, -0.65F, 0.6F, 0.9F);
    add_own(-0.85F, 0.1F, 0.35F, 0.2F);
}

void Lighting::add(const Light& light, const Contents& contents) {
    if (places.size() == limits::lights_3d) {
        status = Error{fmt::format("a view3d can have {} visible lights, and no more", limits::lights_3d)};
        return;
    }
    const Vec3 place = light.center.value_or(-light.toward);
    places.push_back({place.x, place.y, place.z, light.center ? light.range : 0});
    levels.push_back({light.level.x, light.level.y, light.level.z, -1});
    if (!light.shadows) return;
    if (shadow_maps.size() + (light.center ? 6 : 1) > limits::shadow_maps) {
        status =
            Error{fmt::format("a view3d can have {} shadow maps, of which a point light takes 6", limits::shadow_maps)};
        return;
    }
    levels.back()[3] = static_cast<float>(shadow_maps.size());
    if (!light.center) {
        const Sphere all = contents.sphere();
        shadow_maps.push_back(Matrix::orthographic(all.radius * 1.02F) * looking_along(all.center, light.toward));
        return;
    }
    // They overlap a little, so that the filter never reads beyond an edge.
    const float nearest = std::min(light.range, 2 * contents.sphere().radius) / 500;
    const Matrix lens = Matrix::perspective(92, 1, nearest, light.range);
    for (const Vec3 axis : {Vec3{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}) {
        for (const Vec3 way : {axis, -axis}) shadow_maps.push_back(lens * looking_along(place, way));
    }
}

} // namespace stage::view3d
