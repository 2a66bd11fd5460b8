#pragma once

#include <optional>

namespace stage {

/// A point, an offset or a size. Y is down.
struct Vec2 {
    float x = 0;
    float y = 0;

    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator*(Vec2 a, float factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr Vec2 operator/(Vec2 a, float divisor) { return {a.x / divisor, a.y / divisor}; }
    bool operator==(const Vec2&) const = default;
};

/// An upright rectangle. It holds its left and top edges and not the other two, so neighbours share no point.
struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    constexpr float right() const { return x + width; }
    constexpr float bottom() const { return y + height; }
    constexpr Vec2 position() const { return {x, y}; }
    constexpr Vec2 size() const { return {width, height}; }
    constexpr Vec2 center() const { return {x + width / 2, y + height / 2}; }
    constexpr bool empty() const { return !(width > 0 && height > 0); }
    constexpr bool contains(Vec2 p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }
    constexpr Rect moved(Vec2 by) const { return {x + by.x, y + by.y, width, height}; }
    constexpr Rect grown(float by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
    bool operator==(const Rect&) const = default;
};

/// A rectangle of whole pixels or texels.
struct PixelRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    constexpr bool empty() const { return width <= 0 || height <= 0; }
    bool operator==(const PixelRect&) const = default;
};

/// Maps (x, y) to (a x + c y + tx, b x + d y + ty).
struct Affine {
    float a = 1;
    float b = 0;
    float c = 0;
    float d = 1;
    float tx = 0;
    float ty = 0;

    static constexpr Affine translation(Vec2 by) { return {1, 0, 0, 1, by.x, by.y}; }
    static constexpr Affine scaling(Vec2 by) { return {by.x, 0, 0, by.y, 0, 0}; }
    /// Clockwise; exact at multiples of 90.
    static Affine rotation(float degrees);

    constexpr Vec2 operator()(Vec2 p) const { return {a * p.x + c * p.y + tx, b * p.x + d * p.y + ty}; }
    /// The upright bounds of the mapped rectangle.
    Rect operator()(const Rect& rect) const;
    /// `inner` first, then this.
    constexpr Affine operator*(const Affine& inner) const {
        const Vec2 moved = (*this)(Vec2{inner.tx, inner.ty});
        return {a * inner.a + c * inner.b,
                b * inner.a + d * inner.b,
                a * inner.c + c * inner.d,
                b * inner.c + d * inner.d,
                moved.x,
                moved.y};
    }
    /// Nothing where the map collapses the plane.
    std::optional<Affine> inverse() const;
    constexpr bool upright() const { return b == 0 && c == 0; }
    bool operator==(const Affine&) const = default;
};

} // namespace stage
