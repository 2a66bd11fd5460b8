#pragma once

#include <stage/geometry.hpp>

#include <algorithm>

namespace stage::software {

/// Neighboring columns or rows, from `from` up to, and without, `to`.
struct Run {
    int from = 0;
    int to = 0;

    bool empty() const { return from >= to; }
    int size() const { return std::max(to - from, 0); }
    Run within(Run other) const { return {std::max(from, other.from), std::min(to, other.to)}; }
    /// As `within`, but what is left of `other` before and after it is all the rest, even if it is empty.
    Run splitting(Run other) const {
        const Run both = within(other);
        return both.empty() ? Run{other.to, other.to} : both;
    }
};

inline Run columns_of(const PixelRect& rect) {
    return {rect.x, rect.x + rect.width};
}

inline Run rows_of(const PixelRect& rect) {
    return {rect.y, rect.y + rect.height};
}

inline PixelRect rect_of(Run columns, Run rows) {
    return {columns.from, rows.from, columns.size(), rows.size()};
}

/// Rounds down any float, even one that is not a number, to where sums of a few cannot overflow.
inline int floored(float x) {
    constexpr float limit = 1 << 28;
    x = std::min(limit, std::max(-limit, x));
    const auto whole = static_cast<int>(x);
    return whole - (static_cast<float>(whole) > x ? 1 : 0);
}

inline int ceiled(float x) {
    return -floored(-x);
}

} // namespace stage::software
