#pragma once

#include "software/rgba.hpp"
#include "software/run.hpp"

#include <cstddef>
#include <span>

namespace stage::software {

/// A view of premultiplied pixels that lie somewhere on screen. All that is asked of it must be inside its `area`.
struct Surface {
    enum class Format : std::uint8_t { rgba, bgra, floats };
    /// Adding is laying a color over with no alpha.
    enum class Mode : std::uint8_t { over, multiply, replace };

    std::byte* pixels = nullptr;
    PixelRect area;
    std::ptrdiff_t pitch = 0;
    Format format = Format::rgba;

    static constexpr std::ptrdiff_t pixel_bytes(Format format) { return format == Format::floats ? sizeof(Rgba) : 4; }

    void read(int x, int y, std::span<Rgba> colors) const;
    void lay(int x, int y, std::span<const Rgba> colors, Mode mode) const;
    void fill(Run columns, int y, Rgba color, Mode mode) const;
    void fill(const PixelRect& rect, Rgba color, Mode mode) const;

private:
    std::byte* at(int x, int y) const { return pixels + (y - area.y) * pitch + (x - area.x) * pixel_bytes(format); }
};

} // namespace stage::software
