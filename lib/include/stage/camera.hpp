#pragma once

// The arithmetic of a camera, in any unit: a view uses it in the world's, and a tile game can use it in tiles.

#include <optional>

namespace stage {

/// A place or a size in the world. Floats would be too coarse for a camera far from the origin.
struct Point {
    double x = 0;
    double y = 0;

    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr Point operator/(Point a, double divisor) { return {a.x / divisor, a.y / divisor}; }
    bool operator==(const Point&) const = default;
};

struct Area {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    constexpr Point position() const { return {x, y}; }
    constexpr Point size() const { return {width, height}; }
    constexpr Point center() const { return position() + size() / 2; }
    bool operator==(const Area&) const = default;
};

/// A pane that looks at the world. Places in the pane are from its top left, in what would be world units at zoom 1.
struct Camera {
    /// The point that it would have at its center, were there no bounds.
    Point focus;
    /// Of the pane.
    Point size;
    /// How many times larger the world is drawn.
    double zoom = 1;
    /// Nothing outside is shown. Along an axis where it is smaller than the view, it is centered.
    std::optional<Area> bounds = {};

    Area shown() const;
    Point to_world(Point in_pane) const { return shown().position() + in_pane / zoom; }
    Point to_pane(Point world) const { return (world - shown().position()) * zoom; }
    /// Keeps the world under that place where it is, as far as the bounds allow.
    void zoom_about(Point in_pane, double new_zoom);
};

} // namespace stage
