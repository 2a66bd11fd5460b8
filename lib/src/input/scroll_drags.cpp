#include "input/scroll_drags.hpp"

#include <cmath>

namespace stage {
namespace {

/// A finger that moves less than this many units is still pressing.
constexpr float slop = 8;
/// A flick's speed is that of its last moments, and a finger that has rested this long has none.
constexpr double flick_seconds = 0.1;
constexpr float slowest_flick = 60;
constexpr float fastest_flick = 8000;

float length_of(Vec2 vector) {
    return std::hypot(vector.x, vector.y);
}

} // namespace

Vec2 ScrollDrags::to_local(NodeIndex node, Vec2 position) const {
    const std::optional<Affine> inverse = to_screen(tree_, node).inverse();
    return inverse ? (*inverse)(position) : Vec2{};
}

bool ScrollDrags::press(PointerId id, NodeIndex hit, Vec2 position) {
    drop(id);
    const NodeIndex scroller = scrolls_.scroller_at(hit);
    if (scroller == no_node) return false;
    const bool halted = scrolls_.halt(hit);
    if (scroller == hit && press_bar(id, hit, position)) return true;
    if (!id.touch) return false;
    // The scroller outlives what was hit, which may be a row of a list.
    drags_.push_back({id, Grip::undecided, tree_.handle(scroller), position});
    drags_.back().trail.fill({now_, position});
    return halted;
}

bool ScrollDrags::press_bar(PointerId id, NodeIndex node, Vec2 position) {
    const Vec2 local = to_local(node, position);
    const std::optional<Axis> axis = states_.bar_at(node, local);
    const std::optional<Scrollbar> bar = axis ? states_.bar(node, *axis) : std::nullopt;
    if (!axis || !bar) return false;
    const float held_at = along(*axis, local - bar->thumb.position());
    if (bar->thumb.contains(local)) {
        drags_.push_back({id, Grip::thumb, tree_.handle(node), position, *axis, held_at});
        return true;
    }
    // A finger on the track was meant for the content.
    if (!id.touch) scrolls_.turn_page(node, *axis, held_at < 0 ? -1 : 1);
    return !id.touch;
}

/// Takes the innermost scroller that can follow the finger or, if all are at their ends, that runs its way.
void ScrollDrags::decide(Drag& drag, Vec2 position) {
    const NodeIndex start = tree_.index_of(drag.node);
    if (length_of(position - drag.position) < slop * tree_.scale_of(tree_[start].scene)) return;
    for (NodeIndex node = scrolls_.scroller_at(start); node != no_node; node = scrolls_.scroller_around(node)) {
        const Vec2 distance = pull(node, drag.position, position);
        const Axis axis = std::abs(distance.x) > std::abs(distance.y) ? Axis::x : Axis::y;
        const ScrollAxis& scroll = (*states_.scrollable(node))[axis];
        const bool can_move = scroll.can_move(along(axis, distance));
        if (can_move || (scroll.range > 0 && drag.grip == Grip::undecided)) {
            drag.grip = Grip::content;
            drag.node = tree_.handle(node);
        }
        if (can_move) return;
    }
}

void ScrollDrags::move_thumb(const Drag& drag, NodeIndex node, Vec2 position) {
    const std::optional<Scrollbar> bar = states_.bar(node, drag.axis);
    if (!bar) return;
    const ScrollState& state = *states_.scrollable(node);
    const float travel = along(drag.axis, bar->track.size() - bar->thumb.size());
    const double share = (along(drag.axis, to_local(node, position) - bar->track.position()) - drag.held_at) / travel;
    Scroll offset = offset_of(state);
    (drag.axis == Axis::x ? offset.x : offset.y) =
        state[drag.axis].range * (state[drag.axis].reversed ? 1 - share : share);
    scrolls_.scroll_to(node, offset);
}

bool ScrollDrags::move(PointerId id, Vec2 position) {
    const auto drag = std::ranges::find(drags_, id, &Drag::id);
    if (drag == drags_.end()) return false;
    if (drag->node && drag->grip == Grip::undecided) decide(*drag, position);
    const NodeIndex node = tree_.index_of(drag->node);
    if (node == no_node || scrolls_.scroller_at(node) != node) {
        drags_.erase(drag);
        return false;
    }
    if (position != drag->trail.back().position) {
        if (drag->trail.back().time != now_) std::shift_left(drag->trail.begin(), drag->trail.end(), 1);
        drag->trail.back() = {now_, position};
    }
    if (drag->grip == Grip::undecided) return false;

    const Vec2 from = std::exchange(drag->position, position);
    if (drag->grip == Grip::content) {
        const Vec2 distance = pull(node, from, position);
        scrolls_.scroll_by(node, {distance.x, distance.y});
    } else if (from != position) {
        move_thumb(*drag, node, position);
    }
    return true;
}

void ScrollDrags::release(PointerId id) {
    const auto drag = std::ranges::find(drags_, id, &Drag::id);
    if (drag == drags_.end()) return;
    const Sample& last = drag->trail.back();
    const Sample& first = *std::find_if(drag->trail.begin(), drag->trail.end() - 2,
                                        [&](const Sample& sample) { return last.time - sample.time <= flick_seconds; });
    const NodeIndex node = tree_.index_of(drag->node);
    if (node != no_node && drag->grip == Grip::content && now_ - last.time < flick_seconds && last.time > first.time) {
        const Vec2 velocity = pull(node, first.position, last.position) / static_cast<float>(last.time - first.time);
        const float speed = length_of(velocity);
        if (speed >= slowest_flick && std::isfinite(speed))
            scrolls_.fling(node, velocity * std::min(1.0F, fastest_flick / speed));
    }
    drags_.erase(drag);
}

void ScrollDrags::drop(PointerId id) {
    std::erase_if(drags_, [&](const Drag& drag) { return drag.id == id; });
}

} // namespace stage
