#include "canvas/node_geometry.hpp"

#include <algorithm>
#include <cmath>

namespace stage::editor {
namespace {

/// Percentages are of the parent's width, as in CSS.
Rect inset(const Rect& box, Node node, Property<Edges> property, float sign) {
    const Edges edges = node.get(property);
    const bool has_percent =
        edges.top.is_percent() || edges.right.is_percent() || edges.bottom.is_percent() || edges.left.is_percent();
    const float basis = !has_percent ? 0 : node.parent() ? content_box(node.parent()).width : node.rect().width;
    const Vec2 first = Vec2{edges.left.of(basis), edges.top.of(basis)} * sign;
    const Vec2 second = Vec2{edges.right.of(basis), edges.bottom.of(basis)} * sign;
    return {box.x + first.x, box.y + first.y, std::max(box.width - first.x - second.x, 0.0F),
            std::max(box.height - first.y - second.y, 0.0F)};
}

} // namespace

Affine linear(Affine map) {
    map.tx = map.ty = 0;
    return map;
}

Affine inverted(const Affine& map) {
    return map.inverse().value_or(Affine{});
}

float length(Vec2 offset) {
    return std::hypot(offset.x, offset.y);
}

Rect box_of(Vec2 size) {
    return {0, 0, size.x, size.y};
}

Rect spanning(Vec2 a, Vec2 b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x), std::abs(a.y - b.y)};
}

Rect around(const Rect& a, const Rect& b) {
    return spanning({std::min(a.x, b.x), std::min(a.y, b.y)},
                    {std::max(a.right(), b.right()), std::max(a.bottom(), b.bottom())});
}

bool touches(const Rect& a, const Rect& b) {
    return a.x <= b.right() && b.x <= a.right() && a.y <= b.bottom() && b.y <= a.bottom();
}

double tidy(double number) {
    // Adding 0 turns -0 into 0.
    return std::round(number * 100) / 100 + 0.0;
}

bool shows(View view, Node layer) {
    const std::vector<std::string> layers = view.settings().layers;
    return view && (layers.empty() || std::ranges::count(layers, layer.id()) > 0);
}

Affine to_pixels(View view, Node node) {
    return shows(view, layer_of(node)) ? view.to_screen(node) : node.to_screen();
}

Rect bounds_in(View view, Node node) {
    return to_pixels(view, node)(box_of(node.rect().size()));
}

Placing placing_of(Node node) {
    if (node.parent().get(prop::display) == Display::free) return Placing::free;
    return node.get(prop::position) == Position::absolute ? Placing::absolute : Placing::flow;
}

std::size_t main_axis(Node container) {
    if (container.get(prop::display) == Display::grid)
        return container.get(prop::grid_auto_flow) == GridFlow::column ? 1 : 0;
    return container.get(prop::flex_direction) >= FlexDirection::column ? 1 : 0;
}

bool is_reversed(Node container) {
    const FlexDirection direction = container.get(prop::flex_direction);
    const bool reverses = container.get(prop::display) == Display::flex &&
                          (direction == FlexDirection::row_reverse || direction == FlexDirection::column_reverse);
    return reverses != (main_axis(container) == 0 && container.get(prop::direction) == Direction::rtl);
}

Vec2 origin_of(Node node, Vec2 size) {
    const float share = placing_of(node) == Placing::free ? 0 : 0.5F;
    const auto along = [&](Length origin, float side) { return origin.is_auto() ? side * share : origin.of(side); };
    return {along(node.get(prop::origin_x), size.x), along(node.get(prop::origin_y), size.y)};
}

Rect padding_box(Node node) {
    return inset(box_of(node.rect().size()), node, prop::border_width, 1);
}

Rect content_box(Node node) {
    return inset(padding_box(node), node, prop::padding, 1);
}

Rect margin_box(Node node) {
    const Rect box = box_of(node.rect().size());
    return placing_of(node) == Placing::free ? box : inset(box, node, prop::margin, -1);
}

bool is_painted(Node node) {
    return node.type() != "panel" || node.get(prop::background).paints() || !node.get(prop::image).empty() ||
           node.get(prop::border_width) != Edges{};
}

} // namespace stage::editor
