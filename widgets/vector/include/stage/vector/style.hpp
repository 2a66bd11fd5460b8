#pragma once

#include <stage/node.hpp>

namespace stage {

namespace limits {
/// Of one shape, trail or starfield.
inline constexpr std::size_t outline_points = 1 << 16;
/// Of one emitter; past it, bursts add none.
inline constexpr std::size_t particles = 1 << 20;
inline constexpr std::size_t palette_colors = 256;
} // namespace limits

namespace prop {
/// Of every node of line art but a sketch.
inline constexpr Property<Color> stroke{"stroke"};
inline constexpr Property<Color> stroke_to{"stroke_to"};
inline constexpr Property<float> stroke_width{"stroke_width"};
inline constexpr Property<float> glow{"glow"};
inline constexpr Property<float> glow_width{"glow_width"};
inline constexpr Property<float> dash{"dash"};
inline constexpr Property<float> dwell{"dwell"};
} // namespace prop

/// How a line is drawn.
struct Stroke {
    Color color = rgb(0xffffff);
    /// Each segment runs from `color` to this.
    std::optional<Color> to = {};
    /// Under 1 it is a hairline: one pixel wide at any scale, and that much fainter. 0 is no line.
    float width = 1.5F;
    /// The brightness of its halo.
    float glow = 0;
    /// The halo's radius in half widths; with 0 it grows with `glow`.
    float glow_width = 0;
    /// The length of a dash and its gap; 0 is solid.
    float dash = 0;
    /// From 0 to 1: how much brighter and wider it burns at its ends, and where it turns sharply.
    float dwell = 0;
    /// Evenly spaced along the whole outline, in place of the two colors. On a closed one it comes round to its first.
    std::vector<Color> ramp = {};
    /// Moves the ramp along by this share of the outline, and wraps.
    float ramp_shift = 0;

    bool operator==(const Stroke&) const = default;
};

/// A ramp of the hue wheel, for a closed outline or an open one.
std::vector<Color> rainbow_ramp(bool closed);

/// A color for each item of a run, such as the particles of a stream.
class ColorSource {
public:
    /// One that gives none, so that the stroke's color is used.
    ColorSource() = default;
    ColorSource(Color color);
    /// Goes round the palette.
    ColorSource(std::vector<Color> palette);
    explicit ColorSource(std::function<Color(std::uint64_t)> color_of) : color_of_(std::move(color_of)) {}

    /// A `step` is degrees an item.
    static ColorSource rainbow(float step = 1);
    /// Goes back and forth over an arc of the hue wheel.
    static ColorSource hues(float from, float to, float step = 1, float saturation = 1, float value = 1);
    /// Goes there in 180 degrees, and back.
    static ColorSource between(Color from, Color to, float step = 1);
    /// `"rainbow"`, a color, an array of them, `{"hue": [from, to], "step", "saturation", "value"}` or
    /// `{"from", "to", "step"}`.
    static Result<ColorSource> from_json(const Json& json);

    explicit operator bool() const { return static_cast<bool>(color_of_); }
    Color at(std::uint64_t index, Color otherwise = {}) const { return color_of_ ? color_of_(index) : otherwise; }

private:
    std::function<Color(std::uint64_t)> color_of_;
};

} // namespace stage
