#pragma once

#include "tree/tree.hpp"

namespace stage::layout {

/// CSS's min-content and max-content widths, or any such range.
struct Widths {
    float min = 0;
    float max = 0;

    float clamp(float width) const { return std::max(min, std::min(width, max)); }
    Widths clamp(Widths inner) const { return {clamp(inner.min), clamp(inner.max)}; }
    friend Widths operator+(Widths widths, float more) { return {widths.min + more, widths.max + more}; }
    friend Widths greater(Widths a, Widths b) { return {std::max(a.min, b.min), std::max(a.max, b.max)}; }
};

/// The height of a box, and what its children may make of it.
struct Height {
    /// While the box is being measured, the most that it can be.
    float size = indefinite;
    /// What percentages inside it are of. Indefinite where the height comes from those same children.
    float basis = indefinite;

    bool operator==(const Height&) const = default;
};

struct Size {
    float width;
    Height height;
};

/// The content box that children are laid out in.
struct Room {
    float width = indefinite;
    Height height;

    Vec2 basis() const { return {width, height.basis}; }
    bool operator==(const Room&) const = default;
};

/// A node with its lengths resolved in its containing block.
struct Box {
    NodeIndex node;
    const BoxMetrics& metrics;

    Room room(float width, Height height) const {
        return {metrics.x.inner(width), {metrics.y.inner(height.size), metrics.y.inner(height.basis)}};
    }
};

/// What a box with nothing in it gives as its baseline.
inline constexpr float no_baseline = indefinite;

/// What is known of a height without looking inside the box. An auto height fills `stretch` if that is definite.
inline Height specified_height(const BoxMetrics& box, float stretch = indefinite) {
    const float height = box.y.auto_size ? stretch - box.y.margins : box.y.size;
    return {box.y.clamp(height), is_definite(height) ? box.y.clamp(height) : indefinite};
}

/// What rounding may add to a sum of sizes. A container that was sized to hold its items must not find that they
/// overflow it.
inline float rounding_slack(float size) {
    return 1.0F / 256 + size * 1e-6F;
}

inline bool is_column(const LayoutStyle& style) {
    return style.flex_direction == FlexDirection::column || style.flex_direction == FlexDirection::column_reverse;
}

inline bool is_reversed(const LayoutStyle& style) {
    return style.flex_direction == FlexDirection::row_reverse || style.flex_direction == FlexDirection::column_reverse;
}

/// Whether a node takes part in its parent's flex or grid layout.
inline bool in_flow(const LayoutStyle& style) {
    return style.display != Display::none && style.position != Position::absolute;
}

} // namespace stage::layout
