#pragma once

#include <stage/geometry.hpp>
#include <stage/values.hpp>

#include <algorithm>
#include <limits>

namespace stage {

struct Look;

/// A size that is not known yet, and so limits nothing.
inline constexpr float indefinite = std::numeric_limits<float>::infinity();

constexpr bool is_definite(float size) {
    return size < indefinite;
}

/// A length in units, or `otherwise` if it is auto or a percentage of an indefinite basis.
/// Percentages are cut to a 64th of a unit as in a browser, so that the same items fit on a line.
float resolve(Length length, float basis, float otherwise);

/// The box model along one axis, in units. Sizes are of the border box. Pairs hold the left or top side first.
struct AxisMetrics {
    /// Indefinite for auto. Never less than `edges`, but not yet held to `min` and `max`.
    float size = indefinite;
    /// `edges <= min <= max`
    float min = 0;
    float max = indefinite;
    /// Border and padding: of both sides, and of the first.
    float edges = 0;
    float first_edge = 0;
    /// Auto is 0.
    float margin[2] = {};
    float margins = 0;
    bool auto_margin[2] = {};
    /// Whether the size is written as auto, as it must be to stretch.
    bool auto_size = true;
    /// Whether CSS's automatic minimum size applies.
    bool auto_min = true;

    float clamp(float wanted) const { return std::max(min, std::min(wanted, max)); }
    float inner(float outer) const { return std::max(outer - edges, 0.0F); }
    bool has_auto_margin() const { return auto_margin[0] || auto_margin[1]; }
};

/// What layout reads of a style, with its lengths resolved.
struct BoxMetrics {
    AxisMetrics x;
    AxisMetrics y;
    /// Whether any of the lengths above is a percentage, so that they hold for one containing block only.
    bool has_percentages = false;
    bool has_percent_padding = false;
    /// Whether any of left, top, right and bottom is set.
    bool has_insets = false;
    /// Whether it is an image or has an aspect ratio.
    bool has_shape = false;
    /// Whether it has text or a behavior to measure.
    bool has_content = false;
};

/// `basis` is the size of the containing block. Either side may be indefinite.
BoxMetrics box_metrics(const Look& look, Vec2 basis = {indefinite, indefinite});

} // namespace stage
