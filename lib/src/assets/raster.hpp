#pragma once

#include <cstdint>
#include <vector>

namespace stage {

/// The texels of one glyph.
struct Raster {
    /// From the pen to the top left texel; y is down.
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;
    /// 1 for coverage, or 4 for premultiplied RGBA.
    int channels = 1;
    /// Rows from the top, with no padding.
    std::vector<std::uint8_t> texels;

    Raster() = default;
    Raster(int x, int y, int columns, int rows, int depth = 1)
        : left(x), top(y), width(columns), height(rows), channels(depth),
          texels(static_cast<std::size_t>(columns) * rows * depth) {}

    std::uint8_t* at(int x, int y) { return &texels[(static_cast<std::size_t>(y) * width + x) * channels]; }
    const std::uint8_t* at(int x, int y) const { return const_cast<Raster*>(this)->at(x, y); }
    /// 0 outside.
    int alpha(int x, int y) const { return x < 0 || y < 0 || x >= width || y >= height ? 0 : at(x, y)[channels - 1]; }
};

/// Scaled about the pen. Each new texel is the mean of the area that it covers.
Raster resampled(const Raster& source, float scale);

/// The coverage of all that is within `radius` of the shape. If `hollow`, the shape itself is left out.
Raster stroked(const Raster& source, float radius, bool hollow);

/// Coverage under a Gaussian of this deviation.
Raster blurred(const Raster& source, float deviation);

} // namespace stage
