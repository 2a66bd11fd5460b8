// The half of Scrolls that moves content.

#include "base/rects.hpp"
#include "input/scrolls.hpp"
#include "input/states.hpp"

#include <cmath>

namespace stage {
namespace {

constexpr float units_per_notch = 60;
/// A page keeps a little of the last in sight.
constexpr double page_share = 0.875;
/// Coasting slows by a factor of e in this time, and ends at this many units a second.
constexpr double coasting_seconds = 0.325;
constexpr double slowest = 12;

/// The least move of a span's window that shows it. One that is too long for that is made to fill the window.
double distance_to_show(float start, float length, float window_start, float window_length) {
    constexpr double rounding = 1.0 / 256;
    const double to_start = double{start} - window_start;
    const double to_end = to_start + length - window_length;
    const double distance = std::clamp(0.0, std::min(to_start, to_end), std::max(to_start, to_end));
    return std::abs(distance) > rounding ? distance : 0;
}

} // namespace

bool Scrolls::scroll_to(NodeIndex node, Scroll offset) {
    ScrollState* state = state_of(node);
    if (!state) return false;
    const Scroll from = offset_of(*state);
    state->x.speed = state->y.speed = 0;
    if (!std::isnan(offset.x)) state->x.offset = std::clamp(offset.x, 0.0, state->x.range);
    if (!std::isnan(offset.y)) state->y.offset = std::clamp(offset.y, 0.0, state->y.range);
    if (offset_of(*state) == from) return false;
    move(node, *state, from);
    return true;
}

bool Scrolls::scroll_by(NodeIndex node, Scroll distance) {
    const ScrollState* state = state_of(node);
    return state && scroll_to(node, {state->x.offset + state->x.directed(distance.x),
                                     state->y.offset + state->y.directed(distance.y)});
}

NodeIndex Scrolls::scroller_at(NodeIndex node) const {
    if (node == no_node || !tree_[node].look) return no_node;
    return is_usable(tree_, node) && states_.scrollable(node) ? node : scroller_around(node);
}

bool Scrolls::scroll_around(NodeIndex node, Vec2 distance) {
    for (node = scroller_at(node); node != no_node; node = scroller_around(node)) {
        if (scroll_by(node, {distance.x, distance.y})) return true;
    }
    return false;
}

bool Scrolls::wheel(NodeIndex node, Vec2 notches) {
    const Vec2 distance = notches * units_per_notch;
    for (node = scroller_at(node); node != no_node; node = scroller_around(node)) {
        const ScrollState& state = *states_.scrollable(node);
        const bool sideways = state.y.range == 0 && distance.x == 0;
        if (scroll_by(node, {sideways ? state.x.directed(distance.y) : distance.x, distance.y})) return true;
    }
    return false;
}

bool Scrolls::turn_page(NodeIndex node, Axis axis, int direction) {
    const double page = direction * page_share * along(axis, padding_shape(tree_[node]).rect.size());
    return scroll_by(node, axis == Axis::x ? Scroll{page, 0} : Scroll{0, page});
}

bool Scrolls::press(NodeIndex node, Key key) {
    const bool pages = key == Key::page_up || key == Key::page_down;
    if (!pages && key != Key::home && key != Key::end) return false;
    const int forwards = key == Key::page_down || key == Key::end ? 1 : -1;
    const NodeIndex innermost = scroller_at(node);
    for (node = innermost; node != no_node; node = scroller_around(node)) {
        const ScrollState& state = *states_.scrollable(node);
        const Axis axis = state.y.range > 0 ? Axis::y : Axis::x;
        const int direction = axis == Axis::x && state.x.reversed ? -forwards : forwards;
        const double all = direction * state[axis].range;
        if (pages ? turn_page(node, axis, direction)
                  : scroll_by(node, axis == Axis::x ? Scroll{all, 0} : Scroll{0, all})) {
            break;
        }
    }
    return innermost != no_node;
}

bool Scrolls::reveal(NodeIndex node, float margin) {
    bool moved = false;
    Rect area = Rect{0, 0, tree_[node].box.width, tree_[node].box.height}.grown(margin);
    for (NodeIndex up = tree_[node].parent; up != Tree::root; node = std::exchange(up, tree_[up].parent)) {
        area = to_parent(tree_, node)(area);
        if (!tree_[up].look->clips()) continue;
        const Rect port = padding_shape(tree_[up]).rect;
        const Rect window = port.moved(tree_.scroll_shift(up));
        const Scroll distance{distance_to_show(area.x, area.width, window.x, window.width),
                              distance_to_show(area.y, area.height, window.y, window.height)};
        if (distance != Scroll{}) moved |= scroll_by(up, distance);
        area = area.moved(Vec2{} - tree_.scroll_shift(up));
        if (const Rect seen = intersection(area, port); !seen.empty()) area = seen;
    }
    return moved;
}

void Scrolls::fling(NodeIndex node, Vec2 speed) {
    ScrollState* state = state_of(node);
    if (!state) return;
    state->x.speed = speed.x;
    state->y.speed = speed.y;
    const Node handle = tree_.handle(node);
    if (coast(node, 0) && std::ranges::count(coasting_, handle) == 0) coasting_.push_back(handle);
}

bool Scrolls::halt(NodeIndex node) {
    bool was_coasting = false;
    std::erase_if(coasting_, [&](Node handle) {
        const NodeIndex scroller = tree_.index_of(handle);
        if (scroller == no_node || !tree_.contains(scroller, node)) return false;
        was_coasting |= coast(scroller, 0);
        return true;
    });
    return was_coasting;
}

/// Says whether it goes on. The distance is the integral of the speed, and so is the same at any frame rate.
bool Scrolls::coast(NodeIndex node, double seconds) {
    if (!is_usable(tree_, node)) return false;
    ScrollState& state = states_.by_node[node];
    const Scroll from = offset_of(state);
    const double speed = std::hypot(state.x.speed, state.y.speed);
    if (speed <= slowest) return false;
    const double kept = std::exp(-seconds / coasting_seconds);
    for (const Axis axis : both_axes) {
        ScrollAxis& scroll = state[axis];
        scroll.offset += scroll.directed(scroll.speed) * coasting_seconds * (1 - std::max(kept, slowest / speed));
        scroll.speed = scroll.can_move(scroll.speed) ? scroll.speed * kept : 0;
    }
    if (offset_of(state) != from) move(node, state, from);
    return std::hypot(state.x.speed, state.y.speed) > slowest;
}

void Scrolls::advance(double seconds) {
    std::erase_if(coasting_, [&](Node node) { return !coast(tree_.index_of(node), seconds); });
}

} // namespace stage
