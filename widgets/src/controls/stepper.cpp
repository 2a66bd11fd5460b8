#include "controls/controls.hpp"
#include "options.hpp"

#include <algorithm>
#include <cmath>

namespace stage::widgets {
namespace {

/// With more options than this, their pips would be too small to count.
constexpr std::size_t max_pips = 12;

class Stepper final : public Behavior {
public:
    void changed(Node node) override {
        if (!label_) {
            back_ = node.add_part("panel", "stepper_arrow");
            label_ = node.add_part("label", "stepper_label");
            forward_ = node.add_part("panel", "stepper_arrow");
        }
        keep_first(node, {back_, label_, forward_});
        options_.read(node);
        options_.show(chosen_index(node, options_.size()), label_);
        // The theme's arrow is a top right corner.
        const bool leftwards = runs_leftwards(node);
        drive(back_, prop::rotation, leftwards ? 45.0F : -135.0F);
        drive(forward_, prop::rotation, leftwards ? -135.0F : 45.0F);
        drive(back_, prop::disabled, !neighbor(node, -1));
        drive(forward_, prop::disabled, !neighbor(node, 1));
    }

    /// A pip for each option, along the bottom.
    void paint(Node node, Canvas& canvas) override {
        const std::size_t count = options_.size();
        if (count < 2 || count > max_pips) return;
        const std::size_t chosen = chosen_index(node, count);
        const std::size_t lit = runs_leftwards(node) ? count - 1 - chosen : chosen;
        const float pitch = std::min(16.0F, std::floor(canvas.size().x * 0.6F / static_cast<float>(count)));
        const Color color = node.get(prop::thumb_color);
        Rect pip{(canvas.size().x - pitch * static_cast<float>(count) + 3) / 2, canvas.size().y - 7, pitch - 3, 2};
        for (std::size_t i = 0; i < count; ++i, pip.x += pitch)
            canvas.box(pip, {.fill = i == lit ? color : rgba(0xffffff30), .radius = 1});
    }

    void handle(Node node, const Event& event) override {
        if (event.target != node) return;
        int steps = 0;
        if (event.type == EventType::nav) {
            steps = step_along_row(node, event.nav);
            if (steps != 0) event.stop();
        } else if (event.type == EventType::click) {
            const std::optional<Vec2> shares = event.clicks > 0 ? shares_at(node, event.position) : std::nullopt;
            steps = shares && shares->x < 1.0F / 3 ? -1 : 1;
        }
        if (const auto index = steps != 0 ? neighbor(node, steps) : std::nullopt)
            node.change(prop::value, static_cast<float>(*index), event.player);
    }

    std::optional<std::string> spoken_value(Node /*node*/) override { return label_.text(); }

private:
    /// The option after the chosen one for 1, and before it for -1.
    std::optional<std::size_t> neighbor(Node node, int steps) const {
        const std::size_t count = options_.size();
        const std::size_t chosen = chosen_index(node, count);
        if (count < 2 || (chosen == (steps > 0 ? count - 1 : 0) && !node.get(prop::wrap))) return std::nullopt;
        return (chosen + (steps > 0 ? 1 : count - 1)) % count;
    }

    Options options_;
    Node back_;
    Node label_;
    Node forward_;
};

} // namespace

NodeType stepper_type() {
    return {.name = "stepper",
            .help = "Shows one of its options, and steps through them to the left and right.",
            .reacts = true,
            .properties = {index_row(),
                           options_row(),
                           {.name = "wrap", .initial = true, .help = "Whether the first option follows the last."},
                           {.name = "thumb_color", .initial = rgb(0xffffff), .help = "Color of the chosen pip."}},
            .defaults = Style{}.set(prop::focusable, true),
            .make_behavior = make<Stepper>};
}

} // namespace stage::widgets
