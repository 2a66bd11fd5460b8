#pragma once

#include "space/camera.hpp"

namespace stage::view3d {

/// The lights of a picture, as the shader takes them.
struct Lighting {
    /// With no `light3d`, they are two that go with the camera.
    Lighting(const Contents& contents, const Camera& camera);

    /// A point light's place and range; or the way to a directional one, and 0.
    std::vector<std::array<float, 4>> places;
    /// The level, and the first shadow map or -1.
    std::vector<std::array<float, 4>> levels;
    /// A point light has six, which look along +x, -x, +y, -y, +z and -z.
    std::vector<Matrix> shadow_maps;
    /// Why some were left out.
    Result<> status;

private:
    void add(const Light& light, const Contents& contents);
};

} // namespace stage::view3d
