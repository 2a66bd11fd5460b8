#pragma once

#include "software/run.hpp"

#include <stage/frame.hpp>

#include <cmath>

namespace stage::software {

/// Where a rectangle lies on screen; `Placement` in quad.vert. "Box coordinates" run from its center along its sides,
/// and measure distance from those sides in pixels.
struct Footprint {
    enum class Edges : std::uint8_t {
        smooth,
        snapped, ///< It has been moved onto whole pixels.
        hard,    ///< It stays where it is, and takes the pixels whose centers it holds.
    };

    Vec2 center;
    /// Neither has a translation.
    Affine from_box;
    Affine to_box;
    /// Its size, before any snapping.
    Vec2 units;
    /// In pixels.
    Vec2 size;
    /// Pixels to a unit.
    Vec2 scale;
    Edges edges = Edges::smooth;
    /// Unless it is smooth: those that it takes or, if it `is_slanted`, their bounds.
    PixelRect pixels;

    static Footprint of(const Quad& quad, const Space& space);
    /// Smooth.
    static Footprint of(const Rect& rect, const Affine& to_screen);
    static Footprint hard(const Rect& rect, const Affine& to_screen);

    /// False where it has collapsed.
    bool is_seen() const { return size.x > 0 && size.y > 0 && scale.x > 0 && scale.y > 0; }
    /// Whether it is turned by other than quarters, or skewed.
    bool is_slanted() const { return !from_box.upright() && (from_box.a != 0 || from_box.d != 0); }
    Rect box() const { return {-size.x / 2, -size.y / 2, size.x, size.y}; }

    /// The center of a pixel, in box coordinates.
    Vec2 at(int x, int y) const {
        const Vec2 offset{static_cast<float>(x) - (center.x - 0.5F), static_cast<float>(y) - (center.y - 0.5F)};
        return {to_box.a * offset.x + to_box.c * offset.y, to_box.b * offset.x + to_box.d * offset.y};
    }
    /// The pixels of a row whose centers lie in a region, which is in box coordinates.
    Run run(int y, const Rect& region) const;
    /// The pixels that a region and its smoothing may touch.
    PixelRect bounds(const Rect& region) const;
};

/// Less than half a pixel by an error of rounding: a pixel whose center is this far inside an edge is covered, and one
/// that is farther outside is not touched.
inline constexpr float fringe = 0.5F - 1.0F / 1024;

inline float length(Vec2 v) {
    return std::sqrt(v.x * v.x + v.y * v.y);
}

/// Maps the quad's rectangle, as if its top left were (0, 0), onto pixels.
Affine local_to_screen(const Quad& quad, const Space& space);

} // namespace stage::software
