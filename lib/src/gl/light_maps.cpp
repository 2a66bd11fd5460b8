// A map is drawn tile by tile, each with just the lights that reach it. So a pixel is written once, and all the pixels
// of a draw read the same uniforms, which is far cheaper than looking lights up in a texture.

#include "gl/light_maps.hpp"

#include "base/rects.hpp"
#include "paint/step_bounds.hpp"

#include <algorithm>
#include <cmath>

namespace stage::gl {
namespace {

constexpr int tile_side = 96;

int tiles_along(int pixels) {
    return (pixels + tile_side - 1) / tile_side;
}

PixelRect tile_of(const PixelRect& area, int column, int row) {
    return common_pixels({area.x + column * tile_side, area.y + row * tile_side, tile_side, tile_side}, area);
}

bool is_within(float range, Vec2 point, const Rect& rect) {
    const Vec2 gap =
        point - Vec2{std::clamp(point.x, rect.x, rect.right()), std::clamp(point.y, rect.y, rect.bottom())};
    return gap.x * gap.x + gap.y * gap.y < range * range;
}

/// The first tile, and the one after the last, that lie within `range` of `at`.
std::pair<int, int> tiles_near(float at, float range, int count) {
    const auto held = [count](float tile) {
        return static_cast<int>(std::clamp(tile, 0.0F, static_cast<float>(count)));
    };
    return {held((at - range) / tile_side), held((at + range) / tile_side + 1)};
}

/// Whether many lights overlap and all are gentle. Read between the texels of a map of half the size, such a light is
/// about 3/255 short at its very tip, and right elsewhere.
bool suits_coarse_map(const LightField& field) {
    constexpr float least_overlap = 4;
    constexpr float most_slope = 0.01F;
    float covered = 0;
    for (const PointLight& light : field.lights) {
        if (std::ranges::max(light.level) > most_slope * light.range) return false;
        const Rect reach =
            intersection(Rect{light.position.x, light.position.y}.grown(light.range), to_rect(field.area));
        covered += reach.width * reach.height;
    }
    return covered > least_overlap * static_cast<float>(field.area.width) * static_cast<float>(field.area.height);
}

/// With a texel to spare on each side, for the filter.
LightField halved(const LightField& field, std::vector<PointLight>& lights) {
    lights.clear();
    for (const PointLight& light : field.lights) lights.push_back({light.position / 2, light.range / 2, light.level});
    const PixelRect& area = field.area;
    return {{area.x / 2 - 1, area.y / 2 - 1, area.width / 2 + 3, area.height / 2 + 3}, field.ambient, lights};
}

} // namespace

Result<> LightMaps::update(const Frame& frame) {
    while (maps_.size() > frame.light_fields.size()) maps_.pop_back();
    while (maps_.size() < frame.light_fields.size()) maps_.emplace_back(gl_);
    for (std::size_t i = 0; i < maps_.size(); ++i) {
        LightField field = frame.light_fields[i];
        // One with no area still has a texture to bind.
        field.area = common_pixels(field.area, {0, 0, frame.width, frame.height});
        if (field.area.empty()) field.area = {0, 0, 1, 1};
        Map& map = maps_[i];
        map.is_coarse = suits_coarse_map(field);
        if (map.is_coarse) field = halved(field, halved_);
        if (map.picture.area == field.area && map.ambient == field.ambient &&
            std::ranges::equal(map.lights, field.lights))
            continue;
        map.picture = {};
        const Result<Picture> picture = map.surface.hold(field.area, GL_RGBA16F);
        if (!picture) return picture.error();
        if (auto used = programs_.use(Shader::light); !used) return used;
        bin(field);
        draw(field, *picture);
        map.picture = *picture;
        map.ambient = field.ambient;
        map.lights.assign(field.lights.begin(), field.lights.end());
    }
    return {};
}

void LightMaps::bin(const LightField& field) {
    const int columns = tiles_along(field.area.width);
    const int rows = tiles_along(field.area.height);
    tiles_.resize(static_cast<std::size_t>(columns) * rows);
    for (std::vector<Vec4>& tile : tiles_) tile.clear();
    for (const auto& [position, range, level] : field.lights) {
        if (!(range > 0) || !std::isfinite(position.x + position.y)) continue;
        const Vec2 inside = position - to_rect(field.area).position();
        const auto [left, right] = tiles_near(inside.x, range, columns);
        const auto [top, bottom] = tiles_near(inside.y, range, rows);
        for (int row = top; row < bottom; ++row) {
            for (int column = left; column < right; ++column) {
                if (!is_within(range, position, to_rect(tile_of(field.area, column, row)))) continue;
                std::vector<Vec4>& tile = tiles_[row * columns + column];
                tile.push_back({1 / range, -position.x / range, -position.y / range});
                tile.push_back({level[0], level[1], level[2]});
            }
        }
    }
}

void LightMaps::draw(const LightField& field, const Picture& picture) {
    const Vec4 ambient{field.ambient[0], field.ambient[1], field.ambient[2], 1};
    picture.aim(gl_, field.area);
    gl_.ClearBufferfv(GL_COLOR, 0, ambient.data());
    const int columns = tiles_along(field.area.width);
    // Only a crowded tile takes part in a second pass.
    bool has_more = true;
    for (std::size_t first = 0; std::exchange(has_more, false); first += 2 * lights_per_pass) {
        set_mixing(gl_, first == 0 ? Mixing::replace : Mixing::add);
        programs_.set("u_ambient", first == 0 ? ambient : Vec4{});
        for (int i = 0; std::cmp_less(i, tiles_.size()); ++i) {
            if (tiles_[i].size() <= first) continue;
            const auto rest = std::span<const Vec4>{tiles_[i]}.subspan(first);
            const auto lights = rest.first(std::min(rest.size(), 2 * lights_per_pass));
            has_more |= lights.size() < rest.size();
            programs_.set("u_lights", lights);
            programs_.set("u_count", static_cast<int>(lights.size() / 2));
            picture.cover(programs_, tile_of(field.area, i % columns, i / columns));
        }
    }
}

} // namespace stage::gl
