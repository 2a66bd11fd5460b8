#pragma once

#include <stage/frame.hpp>

#include <vector>

namespace stage {

/// Lights by the cells of an area that they reach, so that a point there costs only the lights near it.
class LightGrid {
public:
    /// The lights must last as long as the grid is used.
    void fill(std::span<const PointLight> lights, const Rect& area);
    /// All that may reach the point, in their order. Outside the area that is every light.
    std::span<const PointLight> around(Vec2 point) const;

private:
    static constexpr int side = 16;
    struct Place {
        int column, row;
    };

    Place place_of(Vec2 point) const;

    std::span<const PointLight> all_;
    Rect area_;
    std::array<std::array<std::vector<PointLight>, side>, side> cells_;
};

} // namespace stage
