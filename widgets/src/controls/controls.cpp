#include "controls/controls.hpp"

#include "embedded/controls_theme.hpp"

namespace stage::widgets {
namespace {

NodeType scroll_view_type() {
    return {.name = "scroll_view",
            .help = "A column that the player can scroll.",
            .defaults = Style{}.set(prop::overflow, Overflow::scroll).set(prop::flex_direction, FlexDirection::column)};
}

} // namespace

Result<> add_controls(Stage& ui) {
    return add_family(ui,
                      {checkbox_type, toggle_type, radio_type, radio_group_type, slider_type, progress_type,
                       stepper_type, tabs_type, scroll_view_type},
                      embedded::controls_theme());
}

void keep_first(Node node, std::initializer_list<Node> parts) {
    // From the last, so that parts which are in place are not moved.
    Node next = node.first_child();
    for (auto part = std::rbegin(parts); part != std::rend(parts); ++part) {
        if (*part && part->move_to(node, next)) next = *part;
    }
}

void limit_size(Node node, Vec2 limit) {
    const auto limit_side = [&](Property<Length> side, Property<Length> greatest, float length) {
        drive(node, greatest, length > 0 && node.get(side).is_auto() ? std::optional<Length>{length} : std::nullopt);
    };
    limit_side(prop::width, prop::max_width, limit.x);
    limit_side(prop::height, prop::max_height, limit.y);
}

bool runs_leftwards(Node node) {
    return node.get(prop::direction) == Direction::rtl;
}

int step_along_row(Node node, Nav nav) {
    const int rightwards = nav == Nav::right ? 1 : nav == Nav::left ? -1 : 0;
    return runs_leftwards(node) ? -rightwards : rightwards;
}

std::optional<Vec2> shares_at(Node node, Vec2 pixel) {
    const Rect rect = node.rect();
    const std::optional<Affine> from_screen = node.to_screen().inverse();
    if (!from_screen || rect.empty()) return std::nullopt;
    const Vec2 point = (*from_screen)(pixel);
    return Vec2{(runs_leftwards(node) ? rect.width - point.x : point.x) / rect.width, point.y / rect.height};
}

} // namespace stage::widgets
