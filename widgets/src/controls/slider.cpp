#include "controls/bar.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace stage::widgets {
namespace {

/// How many presses of a key cross a slider that has no `step`.
constexpr double presses_across = 20;

/// The decimal that the designer wrote, so that three steps of 0.1 make 0.3.
double as_written(double number) {
    return Json{static_cast<float>(number)}.number();
}

/// Moves to the nearest step from `min`, or to `max` where that is nearer.
void set_nearest(Node node, double wanted, int player) {
    const Amount amount{node};
    double value = amount.held_in_range(wanted);
    if (const double step = as_written(node.get(prop::step)); step > 0) {
        const double start = as_written(amount.min);
        const double snapped = amount.held_in_range(start + std::round((value - start) / step) * step);
        value = std::abs(amount.max - value) < std::abs(snapped - value) ? amount.max : snapped;
    }
    node.change(prop::value, static_cast<float>(value), player);
}

class Slider final : public Bar {
public:
    Slider() : Bar(22) {}

    void paint(Node node, Canvas& canvas) override {
        const Rect track = canvas.content();
        const float length = node.get(prop::vertical) ? track.height : track.width;
        const float size = std::min(track.width, track.height);
        const float start = Amount{node}.share() * (length - size);
        fill(node, canvas, stretch_of(node, track, 0, start + size));
        const Rect thumb = stretch_of(node, track, start, start + size);
        canvas.box(thumb.grown(-1), {.fill = rgba(0x00000047), .radius = percent(50)});
        canvas.box(thumb.grown(-2), {.fill = node.get(prop::thumb_color), .radius = percent(50)});
    }

    void handle(Node node, const Event& event) override {
        if (event.target != node) return;
        switch (event.type) {
        case EventType::pointer_down:
        case EventType::pointer_move:
            if (event.button != Button::primary || node.stage()->captured(event.pointer) != node) return;
            // A scroller around the slider leaves the finger alone.
            event.stop();
            return follow(node, event);
        case EventType::pointer_up:
            if (event.button == Button::primary && event.position != pointer_) follow(node, event);
            return;
        case EventType::nav: return step(node, event);
        case EventType::key_down: return jump(node, event);
        default: return;
        }
    }

private:
    void follow(Node node, const Event& event) {
        pointer_ = event.position;
        const std::optional<Vec2> shares = shares_at(node, event.position);
        if (!shares) return;
        const Amount amount{node};
        const double share = node.get(prop::vertical) ? 1.0 - shares->y : shares->x;
        // Finer than any pixel, and coarse enough to hide the rounding of floats.
        set_nearest(node, std::lerp(amount.min, amount.max, std::round(share * 1e6) / 1e6), event.player);
    }

    static void step(Node node, const Event& event) {
        const int upwards = event.nav == Nav::up ? 1 : event.nav == Nav::down ? -1 : 0;
        const int steps = node.get(prop::vertical) ? upwards : step_along_row(node, event.nav);
        if (steps == 0) return;
        event.stop();
        const Amount amount{node};
        const double span = as_written(amount.max) - as_written(amount.min);
        const double given = as_written(node.get(prop::step));
        const double stride = given > 0 ? std::copysign(given, span) : span / presses_across;
        // From between two steps, go to the nearer of those ahead.
        const double taken = given > 0 ? (as_written(amount.value) - as_written(amount.min)) / stride : 0;
        const double ahead = steps > 0 ? std::floor(taken + 0.01) + 1 : std::ceil(taken - 0.01) - 1;
        set_nearest(node, as_written(amount.value) + (ahead - taken) * stride, event.player);
    }

    static void jump(Node node, const Event& event) {
        if (event.key != Key::home && event.key != Key::end) return;
        event.stop();
        node.change(prop::value, node.get(event.key == Key::home ? prop::min : prop::max), event.player);
    }

    /// Where the value was last taken from.
    Vec2 pointer_;
};

} // namespace

NodeType slider_type() {
    std::vector<PropertyInfo> rows = bar_rows();
    for (PropertyInfo& row : rows) row.transitions = false;
    rows.push_back({.name = "step",
                    .initial = 0.0F,
                    .help = "The player's values are this far apart; 0 allows any.",
                    .domain = {.min = 0},
                    .effect = Effect::none});
    rows.push_back({.name = "thumb_color", .initial = rgb(0xffffff), .help = "Color of the knob."});
    return {.name = "slider",
            .help = "Sets a number by a drag or by steps. Its background is the track and its color the fill.",
            .reacts = true,
            .properties = std::move(rows),
            .defaults = Style{}.set(prop::focusable, true),
            .make_behavior = make<Slider>};
}

} // namespace stage::widgets
