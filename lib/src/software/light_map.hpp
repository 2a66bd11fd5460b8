#pragma once

#include "software/rgba.hpp"

#include <stage/frame.hpp>

#include <vector>

namespace stage::software {

/// `LightField::at` for each pixel of a view. A row is worked out when it is first asked for, from just the lights
/// that reach it, and is kept for as long as the field stays the same.
class LightMap {
public:
    /// `area` is the part of the field that may be asked for.
    void show(const LightField& field, const PixelRect& area);
    /// From a pixel rightwards. Alpha is 0.
    const Rgba* at(int x, int y);

private:
    void shine(const PointLight& light, int y, Rgba* row) const;
    /// Lights are added four pixels at a time, which may pass the row's end.
    std::size_t pitch() const { return static_cast<std::size_t>(area_.width) + 3; }

    PixelRect area_;
    LightLevel ambient_ = {};
    std::vector<PointLight> lights_;
    std::vector<Rgba> levels_;
    std::vector<bool> is_known_;
};

} // namespace stage::software
