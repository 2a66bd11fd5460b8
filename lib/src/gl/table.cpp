#include "gl/table.hpp"

#include <algorithm>

namespace stage::gl {

Result<> Table::update(std::span<const std::byte> bytes, std::size_t offset, std::size_t count) {
    constexpr std::size_t texel = table_texels.bytes;
    // Even an empty one has a texture, as a shader that finds none may be compiled again.
    const std::size_t lines = std::max<std::size_t>((bytes.size() / texel + width - 1) / width, 1);
    if (std::cmp_greater(lines, texture_.height())) {
        if (auto fits = gl_.check_size(name_, width, lines); !fits) return fits;
        texture_.allocate(table_texels, width, std::min(static_cast<int>(std::bit_ceil(lines)), gl_.max_texture_side));
        offset = 0;
        count = bytes.size();
    }
    write(bytes, offset / texel, std::min(offset + count, bytes.size()) / texel);
    return {};
}

void Table::write(std::span<const std::byte> bytes, std::size_t first_texel, std::size_t end_texel) {
    // At most three rectangles: the end of a line, whole lines, and the start of one.
    while (first_texel < end_texel) {
        const int remaining = static_cast<int>(end_texel - first_texel);
        PixelRect area{static_cast<int>(first_texel % width), static_cast<int>(first_texel / width), 0, 1};
        area.width = std::min(remaining, width - area.x);
        if (area.width == width) area.height = remaining / width;
        texture_.write(area, &bytes[first_texel * table_texels.bytes], width);
        first_texel += static_cast<std::size_t>(area.width) * area.height;
    }
}

GradientRow::GradientRow(const Gradient& gradient) {
    if (gradient.shape == Gradient::Shape::radial) {
        shape = {gradient.center_x, gradient.center_y, gradient.radius, 1};
    } else {
        const Vec2 direction = Affine::rotation(gradient.angle)(Vec2{0, -1});
        shape = {direction.x, direction.y, 0, 0};
    }
    const auto stops = std::span{gradient.stops}.first(std::min(gradient.stops.size(), segments.size()));
    for (std::size_t i = 0; i < stops.size(); ++i) {
        segments[i] = {stops[i].color, stops[i].color, stops[i].at};
        if (i == 0) continue;
        segments[i - 1].to = stops[i].color;
        segments[i - 1].end = stops[i].at;
    }
}

} // namespace stage::gl
