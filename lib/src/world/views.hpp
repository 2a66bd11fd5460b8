#pragma once

#include "tree/shape.hpp"

#include <stage/world.hpp>

namespace stage {

/// What a scene says of its world.
struct WorldSettings {
    /// Never empty.
    std::vector<ViewSettings> views{1};
    Lighting lighting;
    /// What its imports say, which it need not say again.
    std::vector<ViewSettings> imported_views{1};
    Lighting imported_lighting;
};

/// Why these cannot be a scene's, if they cannot.
Result<> check(const ViewSettings& view);
Result<> check(std::span<const ViewSettings> views);
Result<> check(const Lighting& lighting);

/// A view as it now is.
struct Framing {
    PixelRect area;
    /// The scene's pixels to a unit.
    double scale = 1;
    Camera camera;

    static Framing of(const Tree& tree, SceneIndex scene, const ViewSettings& view, Vec2 viewport);

    /// Pixels to one of the world's units.
    double magnification() const { return scale * camera.zoom; }
    /// The pixel at which a layer has its (0, 0).
    Point shift(const WorldStyle& layer) const;
    Affine to_screen(const WorldStyle& layer, bool snapped = false) const;
};

} // namespace stage
