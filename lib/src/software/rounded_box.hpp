#pragma once

#include "software/footprint.hpp"
#include "software/rgba.hpp"

namespace stage::software {

/// Clockwise from the top left.
using Radii = std::array<float, 4>;

Radii radii_of(const Quad& quad);
/// Shrinks radii until neighbors fit their side.
Radii fitted(Radii radii, Vec2 size);

/// A box thinner than a pixel is drawn a pixel wide, and this much fainter.
inline float strength(Vec2 size) {
    return saturated(size.x) * saturated(size.y);
}

/// How far from its center a box's coverage falls to nothing.
inline Vec2 falloff(Vec2 size) {
    return {std::max(size.x, 1.0F) / 2 + 0.5F, std::max(size.y, 1.0F) / 2 + 0.5F};
}

/// The share of the pixel at `p`, from a rectangle's center, that lies in it.
inline float rect_coverage(Vec2 p, Vec2 falloff) {
    return saturated(falloff.x - std::abs(p.x)) * saturated(falloff.y - std::abs(p.y));
}

/// Two regions in box coordinates. In either, the pixels of one row are all covered alike.
struct Cores {
    Rect wide;
    Rect tall;

    Cores within(const Cores& other) const;
    /// The longer of their runs.
    Run run(const Footprint& it, int y) const;
};

/// The coverage of a rounded box and of what its border surrounds, in box coordinates; `box_coverage` in quad.frag.
class RoundedBox {
public:
    struct Coverage {
        float whole = 0;
        float inside = 0;
    };

    /// Radii and widths are in units; the widths are the top, right, bottom and left.
    RoundedBox(const Footprint& it, const Radii& radii, const std::array<Half, 4>& border = {});
    static RoundedBox of_clip(const Footprint& it, const Radii& radii);

    float coverage(Vec2 p) const;
    /// Each times its part's strength.
    Coverage coverages(Vec2 p) const;

    /// All that it touches.
    Rect reach() const;
    /// Where it is whole, and inside the border.
    Cores solid_cores() const;
    /// As those, but for an upright box the tall one also takes in the edges above and below.
    Cores cores(const Footprint& it) const;

private:
    struct Corner {
        /// -1 or 1 along each axis.
        Vec2 side;
        Vec2 radius;
        /// From the center of the arc, outwards along both axes.
        Vec2 offset;
    };
    Corner corner_at(Vec2 p) const;

    Vec2 half_size_;
    Vec2 falloff_;
    Vec2 inner_center_;
    Vec2 inner_falloff_;
    Coverage strengths_;
    /// In pixels along x.
    Radii radii_ = {};
    /// Pixels along y to one along x.
    float aspect_ = 1;
    bool is_round_ = false;
};

} // namespace stage::software
