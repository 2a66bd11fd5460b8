#include "embedded/controls_theme.hpp"
#include "families.hpp"

namespace stage::widgets {
namespace {

NodeType scroll_view_type() {
    return {.name = "scroll_view",
            .help = "A column that the player can scroll.",
            .defaults = Style{}.set(prop::overflow, Overflow::scroll).set(prop::flex_direction, FlexDirection::column)};
}

NodeType radio_group_type() {
    return {.name = "radio_group"};
}

} // namespace

Result<> add_controls(Stage& ui) {
    return add_family(ui, {radio_group_type, scroll_view_type}, embedded::controls_theme());
}

} // namespace stage::widgets
