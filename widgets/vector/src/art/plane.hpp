#pragma once

// Plain geometry in the plane.

#include <stage/limits.hpp>
#include <stage/rects.hpp>

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>
#include <vector>

namespace stage::vector {

inline float dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

inline float cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

inline float length(Vec2 v) {
    return std::sqrt(dot(v, v));
}

/// False for NaN too.
inline bool is_usable(float number) {
    return std::abs(number) <= limits::number;
}

inline bool is_usable(Vec2 point) {
    return is_usable(point.x) && is_usable(point.y);
}

inline Vec2 direction_of(float degrees) {
    return Affine::rotation(degrees)(Vec2{1, 0});
}

/// The map with no shift.
inline Affine linear_part(const Affine& map) {
    return {map.a, map.b, map.c, map.d, 0, 0};
}

/// How much a map scales lengths, on the whole.
inline float scale_of(const Affine& map) {
    return std::sqrt(std::abs(map.a * map.d - map.b * map.c));
}

inline float distance_to_segment(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 run = to - from;
    const float share = dot(run, run) > 0 ? std::clamp(dot(point - from, run) / dot(run, run), 0.0F, 1.0F) : 0;
    return length(point - from - run * share);
}

/// Whether a closed outline winds round the point.
inline bool encloses(std::span<const Vec2> outline, Vec2 point) {
    int winding = 0;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 a = outline[i] - point;
        const Vec2 b = outline[(i + 1) % outline.size()] - point;
        if ((a.y <= 0) != (b.y <= 0) && (cross(a, b) > 0) == (b.y > 0)) winding += b.y > 0 ? 1 : -1;
    }
    return winding != 0;
}

/// Gathers the bounds of points and rectangles, those with no area too.
class Bounds {
public:
    void add(Vec2 point) {
        low_ = {std::min(low_.x, point.x), std::min(low_.y, point.y)};
        high_ = {std::max(high_.x, point.x), std::max(high_.y, point.y)};
    }
    /// An empty one adds nothing.
    void add(const Rect& rect) {
        if (rect.empty()) return;
        add(rect.position());
        add(Vec2{rect.right(), rect.bottom()});
    }
    Rect rect(float margin = 0) const {
        return low_.x > high_.x ? Rect{} : Rect{low_.x, low_.y, high_.x - low_.x, high_.y - low_.y}.grown(margin);
    }

private:
    Vec2 low_{INFINITY, INFINITY};
    Vec2 high_{-INFINITY, -INFINITY};
};

/// Replaces `points` with those of an arc, both ends included. With no `steps`, it takes as many as look round.
inline void trace_arc(Vec2 center, float radius, float from, float to, int steps, std::vector<Vec2>& points) {
    points.clear();
    if (!is_usable(radius) || !is_usable(from) || !is_usable(to)) return;
    const float sweep = std::clamp(to - from, -360.0F, 360.0F);
    // A chord then strays a twentieth of a unit from the circle.
    const float per_circle = std::clamp(10 * std::sqrt(std::abs(radius)), 16.0F, 512.0F);
    steps = std::clamp(steps > 0 ? steps : static_cast<int>(std::ceil(per_circle * std::abs(sweep) / 360)), 1, 4096);
    for (int i = 0; i <= steps; ++i)
        points.push_back(center +
                         direction_of(from + sweep * static_cast<float>(i) / static_cast<float>(steps)) * radius);
}

} // namespace stage::vector
