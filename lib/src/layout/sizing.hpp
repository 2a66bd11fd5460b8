#pragma once

#include "layout/layouter.hpp"

// The size that a box takes of its own accord (CSS Sizing), in any kind of container. Sizes are of the border box.

namespace stage::layout {

inline BoxMetrics metrics_in(const Look& look, Vec2 containing_block) {
    return look.metrics.has_percentages ? box_metrics(look, containing_block) : look.metrics;
}

/// The preferred aspect ratio and the natural size of a box.
class Shape {
public:
    Shape(Layouter& layouter, Box box);

    bool is_image() const { return is_image_; }
    bool has_ratio() const { return ratio_ > 0; }
    /// With border and padding.
    Vec2 natural_size() const { return natural_size_; }
    float width_for(float height) const;
    float height_for(float width) const;
    /// The least and greatest height, as widths.
    Widths transferred_widths() const { return {width_for(box_.y.min), width_for(box_.y.max)}; }

private:
    const BoxMetrics& box_;
    Vec2 natural_size_;
    /// What the ratio leaves out: an image's own is that of its content box.
    Vec2 outside_;
    float ratio_ = 0;
    bool is_image_ = false;
};

/// The min-content and max-content widths, which follow the aspect ratio where the height is definite.
Widths content_widths(Layouter& layouter, Box box, Height height);
/// The same once `width`, `min_width` and `max_width` have had their say.
Widths preferred_widths(Layouter& layouter, Box box, Height height);
/// What the box adds to its container's content widths, margins aside.
Widths width_contribution(Layouter& layouter, Box box, Height height);
/// The range that an auto width is held to, unless a flex line stretches it.
Widths width_limits(Layouter& layouter, Box box);

/// `width`, or else as much of the content as fits in `available`, which includes the margins.
float fit_width(Layouter& layouter, Box box, float available, Height height);

/// The height of a box whose height is not specified.
Height automatic_height(Layouter& layouter, Box box, float width);

/// `height`, or else `stretch` if that is definite, or else what the aspect ratio or the content gives.
inline Height fit_height(Layouter& layouter, Box box, float width, float stretch = indefinite) {
    const Height height = specified_height(box.metrics, stretch);
    return is_definite(height.basis) ? height : automatic_height(layouter, box, width);
}

/// Whether an auto size fills the area that a box is aligned in: a grid area, or the room between two insets.
enum class Stretch : std::uint8_t { no, unless_ratio, always };

inline Stretch stretch_of(const Look& look, Align align) {
    if (align == Align::stretch) return Stretch::always;
    return align == Align::normal && look.content() != Content::image ? Stretch::unless_ratio : Stretch::no;
}

/// Whether the height is settled first, so that the width follows from the aspect ratio.
inline bool height_leads(const BoxMetrics& box, Stretch y) {
    return box.y.auto_size ? y == Stretch::always : is_definite(box.y.size);
}

float width_in_area(Layouter& layouter, Box box, Vec2 area, Stretch x, Stretch y);

inline Height height_in_area(Layouter& layouter, Box box, float width, float area, Stretch y) {
    const bool fills = y == Stretch::always || (y == Stretch::unless_ratio && !Shape{layouter, box}.has_ratio());
    return fit_height(layouter, box, width, fills ? area : indefinite);
}

} // namespace stage::layout
