#pragma once

// Comparing and joining rectangles.

#include <stage/geometry.hpp>

#include <algorithm>

namespace stage {

constexpr Rect to_rect(const PixelRect& rect) {
    return {static_cast<float>(rect.x), static_cast<float>(rect.y), static_cast<float>(rect.width),
            static_cast<float>(rect.height)};
}

/// Never for an empty one.
constexpr bool overlap(const Rect& a, const Rect& b) {
    return std::max(a.x, b.x) < std::min(a.right(), b.right()) && std::max(a.y, b.y) < std::min(a.bottom(), b.bottom());
}

/// Edges count, so that a rectangle with no area can be enclosed.
constexpr bool encloses(const Rect& outer, const Rect& inner) {
    return outer.x <= inner.x && outer.y <= inner.y && outer.right() >= inner.right() &&
           outer.bottom() >= inner.bottom();
}

constexpr Rect rect_between(float left, float top, float right, float bottom) {
    return {left, top, right - left, bottom - top};
}

/// Empty where they do not overlap.
constexpr Rect intersection(const Rect& a, const Rect& b) {
    return rect_between(std::max(a.x, b.x), std::max(a.y, b.y), std::min(a.right(), b.right()),
                        std::min(a.bottom(), b.bottom()));
}

/// An empty rectangle adds nothing.
constexpr Rect united(const Rect& a, const Rect& b) {
    if (a.empty()) return b;
    if (b.empty()) return a;
    return rect_between(std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.right(), b.right()),
                        std::max(a.bottom(), b.bottom()));
}

constexpr PixelRect united(const PixelRect& a, const PixelRect& b) {
    if (a.empty()) return b;
    if (b.empty()) return a;
    const int left = std::min(a.x, b.x);
    const int top = std::min(a.y, b.y);
    return {left, top, std::max(a.x + a.width, b.x + b.width) - left, std::max(a.y + a.height, b.y + b.height) - top};
}

} // namespace stage
