#include "world/light_grid.hpp"

#include "world/lamps.hpp"

#include <algorithm>

namespace stage {

LightGrid::Place LightGrid::place_of(Vec2 point) const {
    // This order of comparisons makes 0 of what is not a number.
    const auto cell = [](float share) { return static_cast<int>(std::min(std::max(0.0F, share * side), side - 1.0F)); };
    return {cell((point.x - area_.x) / area_.width), cell((point.y - area_.y) / area_.height)};
}

void LightGrid::fill(std::span<const PointLight> lights, const Rect& area) {
    if (lights.empty() && all_.empty()) return;
    all_ = lights;
    area_ = area;
    for (auto& row : cells_) {
        for (std::vector<PointLight>& cell : row) cell.clear();
    }
    for (const PointLight& light : lights) {
        if (!reaches(light, area)) continue;
        const Vec2 range{light.range, light.range};
        const Place first = place_of(light.position - range);
        const Place last = place_of(light.position + range);
        for (int row = first.row; row <= last.row; ++row) {
            for (int column = first.column; column <= last.column; ++column) cells_[row][column].push_back(light);
        }
    }
}

std::span<const PointLight> LightGrid::around(Vec2 point) const {
    if (all_.empty() || !area_.contains(point)) return all_;
    const Place place = place_of(point);
    return cells_[place.row][place.column];
}

} // namespace stage
