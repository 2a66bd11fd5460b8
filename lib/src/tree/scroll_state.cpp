#include "tree/scroll_state.hpp"

namespace stage {
namespace {

constexpr float bar_width = 10;
constexpr float shortest_thumb = 28;

} // namespace

const ScrollState* ScrollStates::with_range(NodeIndex node) const {
    const auto found = by_node.find(node);
    return found != by_node.end() && (found->second.x.range > 0 || found->second.y.range > 0) ? &found->second
                                                                                              : nullptr;
}

std::optional<Scrollbar> ScrollStates::bar(NodeIndex node, Axis axis) const {
    const ScrollState* state = scrollable(node);
    if (!state || (*state)[axis].range == 0 || tree_[node].style().paint.scrollbar_color.a == 0) return std::nullopt;
    const ScrollAxis& scroll = (*state)[axis];
    const RoundedRect shape = padding_shape(tree_[node]);
    const Rect& port = shape.rect;
    const bool upright = axis == Axis::y;
    const bool on_left = tree_[node].style().inherited.direction == Direction::rtl;

    // It keeps clear of rounded corners, and of the other bar.
    const float corner = std::ranges::max(shape.radii) / 2;
    const float shared = std::max(corner, (upright ? state->x : state->y).range > 0 ? bar_width : 0);
    const float seen = along(axis, port.size());
    const float start = along(axis, port.position()) + (!upright && on_left ? shared : corner);
    const float length = seen - corner - shared;
    if (length <= 0 || port.empty()) return std::nullopt;

    const float thumb =
        std::max(static_cast<float>(length * seen / (seen + scroll.range)), std::min(shortest_thumb, length / 2));
    const double share = scroll.offset / scroll.range;
    const float thumb_start = start + static_cast<float>((length - thumb) * (scroll.reversed ? 1 - share : share));
    const auto strip = [&](float from, float size) {
        return upright ? Rect{on_left ? port.x : port.right() - bar_width, from, bar_width, size}
                       : Rect{from, port.bottom() - bar_width, size, bar_width};
    };
    return Scrollbar{strip(start, length), strip(thumb_start, thumb)};
}

std::optional<Axis> ScrollStates::bar_at(NodeIndex node, Vec2 point) const {
    for (const Axis axis : both_axes) {
        if (const auto found = bar(node, axis); found && found->track.contains(point)) return axis;
    }
    return std::nullopt;
}

} // namespace stage
