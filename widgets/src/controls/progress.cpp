#include "controls/bar.hpp"

#include <fmt/core.h>

#include <cmath>

namespace stage::widgets {
namespace {

constexpr Vec2 ring_size{64, 64};

class Progress final : public Bar {
public:
    Progress() : Bar(12) {}

    void changed(Node node) override {
        const bool is_ring = node.get(prop::radial);
        drive(node, prop::radius, is_ring ? std::optional<Corners>{percent(50)} : std::nullopt);
        is_ring ? limit_size(node, diameter_of(node)) : Bar::changed(node);
    }

    Vec2 measure(Node node, float max_width) override {
        return node.get(prop::radial) ? diameter_of(node) : Bar::measure(node, max_width);
    }

    void paint(Node node, Canvas& canvas) override {
        const float share = Amount{node}.share();
        const Rect track = canvas.content();
        if (node.get(prop::radial)) return paint_ring(node, canvas, share);
        fill(node, canvas, stretch_of(node, track, 0, share * (node.get(prop::vertical) ? track.height : track.width)));
    }

    std::optional<std::string> spoken_value(Node node) override {
        return fmt::format("{:.0f}%", std::abs(Amount{node}.share()) * 100);
    }

private:
    /// A ring that is given one side is as large along the other.
    static Vec2 diameter_of(Node node) {
        for (const Length side : {node.get(prop::width), node.get(prop::height)}) {
            if (side.of(0) > 0) return {side.value, side.value};
        }
        return ring_size;
    }

    static void paint_ring(Node node, Canvas& canvas, float share) {
        const Color color = node.get(prop::color);
        const float thickness = node.get(prop::thickness);
        const Color faint{color.r, color.g, color.b, static_cast<std::uint8_t>(color.a / 6)};
        canvas.arc(canvas.content(), {.color = faint, .thickness = thickness});
        canvas.arc(canvas.content(), {.color = color, .thickness = thickness, .sweep = 360 * share});
    }
};

} // namespace

NodeType progress_type() {
    std::vector<PropertyInfo> rows = bar_rows();
    rows.push_back({.name = "radial",
                    .initial = false,
                    .help = "A ring that fills clockwise from the top.",
                    .effect = Effect::layout});
    rows.push_back({.name = "thickness", .initial = 6.0F, .help = "Of the ring.", .domain = {.min = 0}});
    return {.name = "progress",
            .help = "A bar or a ring that fills with its color.",
            .properties = std::move(rows),
            .make_behavior = make<Progress>};
}

} // namespace stage::widgets
