#include "layout/sizing.hpp"

namespace stage::layout {
namespace {

/// Ratios multiply, so nested ones could leave the range of a float.
float bounded(float size, float source) {
    return is_definite(source) ? std::min(size, limits::number) : indefinite;
}

/// Such an image shrinks to nothing before it makes its container overflow.
bool is_compressible(const Look& look) {
    const LayoutStyle& style = look.style.layout;
    return look.content() == Content::image && (style.width.is_percent() || style.max_width.is_percent());
}

} // namespace

Shape::Shape(Layouter& layouter, Box box) : box_(box.metrics) {
    if (!box_.has_shape) return;
    layouter.depend_on_width();
    const Look& look = *layouter.tree[box.node].look;
    const Vec2 content = layouter.natural_size(box.node);
    const Vec2 edges{box_.x.edges, box_.y.edges};
    natural_size_ = content + edges;
    ratio_ = look.style.layout.aspect_ratio;
    is_image_ = look.content() == Content::image;
    const ImageStyle& image = look.style.image;
    if (ratio_ == 0 && content.y > 0 && image.fit != Fit::tile && image.slice == Edges{}) {
        ratio_ = content.x / content.y;
        outside_ = edges;
    }
}

float Shape::width_for(float height) const {
    return std::max(bounded((height - outside_.y) * ratio_, height) + outside_.x, box_.x.edges);
}

float Shape::height_for(float width) const {
    return std::max(bounded((width - outside_.x) / ratio_, width) + outside_.y, box_.y.edges);
}

Widths content_widths(Layouter& layouter, Box box, Height height) {
    if (!box.metrics.has_shape) return layouter.intrinsic_widths(box, height);
    const Shape shape{layouter, box};
    if (shape.has_ratio()) layouter.depend_on_height();
    if (shape.has_ratio() && is_definite(height.basis)) return Widths{} + shape.width_for(height.basis);
    const Widths widths = greater(layouter.intrinsic_widths(box, height), Widths{} + shape.natural_size().x);
    return shape.has_ratio() ? shape.transferred_widths().clamp(widths) : widths;
}

Widths width_limits(Layouter& layouter, Box box) {
    const AxisMetrics& x = box.metrics.x;
    const Widths own{x.min, x.max};
    if (!box.metrics.has_shape || !x.auto_size) return own;
    const Shape shape{layouter, box};
    return shape.has_ratio() ? own.clamp(shape.transferred_widths()) : own;
}

Widths preferred_widths(Layouter& layouter, Box box, Height height) {
    const AxisMetrics& x = box.metrics.x;
    if (is_definite(x.size)) return Widths{} + x.clamp(x.size);
    Widths widths = width_limits(layouter, box).clamp(content_widths(layouter, box, height));
    if (box.metrics.has_shape && x.auto_min && is_definite(height.basis) && Shape{layouter, box}.has_ratio()) {
        // A width that comes from the ratio still holds the content.
        widths = greater(widths, Widths{} + x.clamp(layouter.intrinsic_widths(box, height).min));
    }
    return widths;
}

Widths width_contribution(Layouter& layouter, Box box, Height height) {
    Widths widths = preferred_widths(layouter, box, height);
    if (box.metrics.has_shape && is_compressible(*layouter.tree[box.node].look)) widths.min = box.metrics.x.min;
    return widths;
}

float fit_width(Layouter& layouter, Box box, float available, Height height) {
    const AxisMetrics& x = box.metrics.x;
    if (is_definite(x.size)) return x.clamp(x.size);
    // The ratio's automatic minimum does not follow from a height that flexing gave.
    const Widths widths = box.metrics.y.auto_size
                              ? width_limits(layouter, box).clamp(content_widths(layouter, box, height))
                              : preferred_widths(layouter, box, height);
    return widths.clamp(available - x.margins);
}

float width_in_area(Layouter& layouter, Box box, Vec2 area, Stretch x, Stretch y) {
    const BoxMetrics& metrics = box.metrics;
    if (is_definite(metrics.x.size)) return metrics.x.clamp(metrics.x.size);
    const float room = area.x - metrics.x.margins;
    if (x == Stretch::always) return metrics.x.clamp(room);
    const Height height = specified_height(metrics, y == Stretch::no ? indefinite : area.y);
    if (metrics.has_shape && height_leads(metrics, y) && Shape{layouter, box}.has_ratio()) {
        return preferred_widths(layouter, box, height).clamp(room);
    }
    return x == Stretch::no ? fit_width(layouter, box, area.x, height) : width_limits(layouter, box).clamp(room);
}

Height automatic_height(Layouter& layouter, Box box, float width) {
    const AxisMetrics& y = box.metrics.y;
    const Shape shape{layouter, box};
    if (!shape.has_ratio()) {
        return {y.clamp(std::max(layouter.intrinsic_height(box, width, {y.max}), shape.natural_size().y))};
    }
    const float height = y.clamp(shape.height_for(width));
    if (!y.auto_min || !y.auto_size) return {height, height};
    // A height that comes from the ratio still holds the content.
    return {y.clamp(std::max(height, layouter.intrinsic_height(box, width, {height, height}))), height};
}

} // namespace stage::layout
