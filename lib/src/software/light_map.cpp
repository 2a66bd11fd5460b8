#include "software/light_map.hpp"

#include "software/run.hpp"

namespace stage::software {

void LightMap::show(const LightField& field, const PixelRect& area) {
    if (area == area_ && field.ambient == ambient_ && std::ranges::equal(field.lights, lights_)) return;
    area_ = area;
    ambient_ = field.ambient;
    lights_.assign(field.lights.begin(), field.lights.end());
    levels_.resize(pitch() * area.height);
    is_known_.assign(area.height, false);
}

const Rgba* LightMap::at(int x, int y) {
    Rgba* row = &levels_[pitch() * (y - area_.y)];
    if (!is_known_[y - area_.y]) {
        is_known_[y - area_.y] = true;
        std::fill_n(row, pitch(), Rgba{ambient_[0], ambient_[1], ambient_[2], 0});
        for (const PointLight& light : lights_) shine(light, y, row);
    }
    return row + (x - area_.x);
}

void LightMap::shine(const PointLight& light, int y, Rgba* row) const {
    const float down = static_cast<float>(y) + 0.5F - light.position.y;
    if (!(std::abs(down) < light.range)) return;
    const float half_chord = std::sqrt(light.range * light.range - down * down);
    const Run lit =
        Run{floored(light.position.x - half_chord), ceiled(light.position.x + half_chord)}.within(columns_of(area_));
    const Rgba level{light.level[0], light.level[1], light.level[2], 0};
    const Rgba down_squared = down * down;
    const Rgba per_pixel = 1 / light.range;
    Rgba across = Rgba{0.5F, 1.5F, 2.5F, 3.5F} + (static_cast<float>(lit.from) - light.position.x);
    for (int i = lit.from - area_.x, end = lit.to - area_.x; i < end; i += 4, across += 4) {
        // STAGE_LIGHT_FALLOFF with no branch; a test holds the two together.
        const Rgba shares = max(1 - sqrt(across * across + down_squared) * per_pixel, 0);
        row[i] += level * shares.shuffled<0, 0, 0, 0>();
        row[i + 1] += level * shares.shuffled<1, 1, 1, 1>();
        row[i + 2] += level * shares.shuffled<2, 2, 2, 2>();
        row[i + 3] += level * shares.shuffled<3, 3, 3, 3>();
    }
}

} // namespace stage::software
