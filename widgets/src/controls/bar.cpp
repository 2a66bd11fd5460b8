#include "controls/bar.hpp"

#include <algorithm>

namespace stage::widgets {

Amount::Amount(Node node) : value(node.get(prop::value)), min(node.get(prop::min)), max(node.get(prop::max)) {
    value = held_in_range(value);
}

float Amount::share() const {
    return max == min ? 0 : static_cast<float>((value - min) / (max - min));
}

double Amount::held_in_range(double number) const {
    return std::clamp(number, std::min(min, max), std::max(min, max));
}

std::vector<PropertyInfo> bar_rows() {
    return {{.name = "value", .initial = 0.0F, .help = "The amount; it is shown held between min and max."},
            {.name = "min", .initial = 0.0F, .help = "The value at which the bar is empty."},
            {.name = "max", .initial = 1.0F, .help = "The value at which it is full."},
            {.name = "vertical", .initial = false, .help = "Fills from the bottom up.", .effect = Effect::layout}};
}

void Bar::changed(Node node) {
    limit_size(node, node.get(prop::vertical) ? Vec2{thickness_, 0} : Vec2{0, thickness_});
}

Vec2 Bar::measure(Node node, float max_width) {
    constexpr float length = 160;
    if (node.get(prop::vertical)) return {thickness_, length};
    return {std::clamp(max_width, thickness_, length), thickness_};
}

Rect Bar::stretch_of(Node node, const Rect& track, float from, float to) {
    if (node.get(prop::vertical)) return {track.x, track.bottom() - to, track.width, to - from};
    return {runs_leftwards(node) ? track.right() - to : track.x + from, track.y, to - from, track.height};
}

void Bar::fill(Node node, Canvas& canvas, Rect rect) {
    const float side = std::min(canvas.size().x, canvas.size().y);
    const float inset = std::min(canvas.content().x, canvas.content().y);
    const auto inner = [&](Length radius) { return std::max(std::min(radius.of(side), side / 2) - inset, 0.0F); };
    const Corners outer = node.get(prop::radius);
    const Corners radius{inner(outer.top_left), inner(outer.top_right), inner(outer.bottom_right),
                         inner(outer.bottom_left)};

    // A fill that is shorter than the track's round end is thinner too, or its corners would stick out.
    const float end = 2 * std::min(radius.top_left.value, radius.bottom_right.value);
    const float excess = std::max(end - std::min(rect.width, rect.height), 0.0F);
    rect = node.get(prop::vertical) ? Rect{rect.x + excess / 2, rect.y, rect.width - excess, rect.height}
                                    : Rect{rect.x, rect.y + excess / 2, rect.width, rect.height - excess};
    canvas.box(rect, {.fill = node.get(prop::color), .radius = radius});
}

} // namespace stage::widgets
