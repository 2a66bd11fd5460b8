#pragma once

#include <stage/vector/style.hpp>

#include <bit>

namespace stage::vector {

/// What the shaders read: see line_art.glsl, which has the same records.
using Texel = std::array<std::uint32_t, 4>;

namespace need {
inline constexpr std::uint32_t fills = 1;
inline constexpr std::uint32_t glow = 2;
/// Dashes, dwell or a ramp.
inline constexpr std::uint32_t patterns = 4;
/// Segments whose ends differ in color or width.
inline constexpr std::uint32_t graded = 8;
} // namespace need

/// A point of a line whose look changes along it.
struct Knot {
    Vec2 at;
    Color color;
    float width = 0;
};

/// The stage's own settings for all glows.
struct Halo {
    float strength = 1;
    float reach = 8;

    bool operator==(const Halo&) const = default;
};

/// Strokes and fills, packed for the GPU. Each primitive is a segment, or a band of a fill.
class Geometry {
public:
    /// Each pixel near a joint belongs to the nearer of its two segments, so none is painted twice.
    struct Segment {
        Vec2 from;
        Vec2 to;
        Vec2 before;
        Vec2 after;
        std::array<Color, 2> colors;
        std::array<float, 2> widths;
        /// Bits of `flag`, and the dwell at each end in the next two bytes.
        std::uint32_t flags;
        /// Its `Paint`, among the extras.
        std::uint32_t paint;
        /// How far along the outline its ends are.
        std::array<float, 2> along;
    };
    struct flag {
        static constexpr std::uint32_t has_before = 1;
        static constexpr std::uint32_t has_after = 2;
        static constexpr std::uint32_t band = 4;
        /// Of a band: it is a column and not a row.
        static constexpr std::uint32_t upright = 8;
    };
    /// A strip across a filled outline. A pixel counts the crossings of just the edges that touch the strip.
    struct Band {
        Vec2 low;
        Vec2 high;
        /// Among the extras.
        std::uint32_t first_edge;
        std::uint32_t edges;
        /// Whether the sides at `low` and `high` have no neighbor.
        std::array<std::uint32_t, 2> is_outer;
        std::array<Color, 2> colors;
        std::array<std::uint32_t, 2> unused;
        std::uint32_t flags;
        std::uint32_t paint;
        std::array<std::uint32_t, 2> also_unused;
    };
    struct Paint {
        float glow = 0;
        float glow_reach = 0;
        float dash = 0;
        /// 0 for no stops; else 1 along the outline, 2 linear, 3 radial.
        std::uint32_t ramp = 0;
        /// Takes a distance or a point to a position among the stops, which follow this record.
        std::array<float, 4> mapping = {};
    };
    using Primitive = std::array<Texel, 4>;

    void clear();
    /// Points that are not finite, or repeat the one before, are skipped. A lone point is a dot.
    void stroke(std::span<const Vec2> points, bool closed, const Stroke& stroke, Halo halo);
    /// The knots' colors and widths are used in place of the stroke's.
    void ribbon(std::span<const Knot> knots, const Stroke& stroke, Halo halo);
    /// Segments that are not joined: each two knots are one.
    void streaks(std::span<const Knot> ends, const Stroke& stroke, Halo halo);
    /// Where the outline winds round a point, as SVG's `nonzero`.
    void fill(std::span<const Vec2> points, const Fill& fill);
    /// Appends a segment of another, alone and with round ends.
    void add_loose(const Geometry& from, std::size_t primitive);

    std::span<const Primitive> primitives() const { return primitives_; }
    std::span<const Texel> extras() const { return extras_; }
    /// Nothing for a band.
    std::optional<Segment> segment(std::size_t primitive) const;
    std::size_t segment_count() const { return segments_; }
    /// Of all that it touches, and how far that is beyond its points.
    Rect ink() const { return ink_; }
    float overhang() const { return overhang_; }
    std::uint32_t needs() const { return needs_; }
    /// Of its contents, by which a renderer knows what it holds.
    std::uint64_t hash() const;

private:
    std::uint32_t add_paint(const Paint& paint, std::span<const Gradient::Stop> stops);
    std::uint32_t add_paint(const Stroke& stroke, Halo halo, float length, bool closed);
    void add_chain(std::span<const Knot> knots, bool closed, const Stroke& stroke, std::uint32_t paint);
    void keep_distinct();
    void add_bands(std::span<const Knot> outline, const Rect& bounds, Color color, std::uint32_t paint);

    std::vector<Primitive> primitives_;
    std::vector<Texel> extras_;
    std::size_t segments_ = 0;
    Rect ink_;
    float overhang_ = 0;
    std::uint32_t needs_ = 0;
    mutable std::uint64_t hash_ = 0;
    /// The outline at hand.
    std::vector<Knot> knots_;
};

} // namespace stage::vector
