#include "popups/popups.hpp"

#include "embedded/popups_theme.hpp"
#include "popups/presses.hpp"

namespace stage::widgets {

Result<> add_popups(Stage& ui) {
    const std::shared_ptr<Presses> presses = Presses::add_to(ui);
    // A long press goes to the first of these that wants it.
    Result<> added = add_openers(ui, *presses);
    if (added) added = add_tooltips(ui, *presses);
    if (added) added = add_drag_and_drop(ui, presses);
    if (!added) return added;
    return add_family(ui, {dropdown_type, menu_type, dialog_type, toasts_type, key_binding_type, joystick_type},
                      embedded::popups_theme());
}

Result<> add_properties(Stage& ui, std::string_view group, std::initializer_list<PropertyInfo> rows) {
    for (PropertyInfo row : rows) {
        row.group = group;
        row.effect = Effect::none;
        if (Result<> added = ui.add_property(std::move(row)); !added) return added;
    }
    return {};
}

PropertyInfo open_row() {
    return {.name = "open", .initial = false, .help = "Whether it is shown.", .domain = {.in_states = false}};
}

Node nearest_with(Node node, Property<String> property) {
    return nearest(node, [&](Node around) { return !around.get(property).empty(); });
}

bool is_within(Node node, Node top) {
    return static_cast<bool>(nearest(node, [&](Node around) { return around == top; }));
}

bool is_shown(Node node) {
    const auto hides = [](Node around) {
        return !around.get(prop::visible) || around.get(prop::display) == Display::none;
    };
    return node && !nearest(node, hides);
}

bool is_usable(Node node) {
    return is_shown(node) && node.state() != UiState::disabled;
}

Node node_under(const Event& event) {
    const Node picked = event.target ? event.target.stage()->pick(event.position) : Node{};
    return is_within(picked, event.target) ? picked : event.target;
}

void fade_in(Node node, double late) {
    // It starts part of the way, so that it is seen in the very frame that it opens.
    constexpr float first_share = 0.35F;
    constexpr float seconds_to_fade = 0.15F;
    if (!node || late >= seconds_to_fade) return;
    node.reset(prop::opacity, State::driven);
    const float full = node.get(prop::opacity);
    node.set(prop::opacity, full * first_share, State::driven);
    node.stage()->watch([node, full, share = first_share](double seconds) mutable {
        share += static_cast<float>(seconds) / seconds_to_fade;
        if (node && share < 1) {
            node.set(prop::opacity, full * share, State::driven);
            return Watching::timing;
        }
        node.reset(prop::opacity, State::driven);
        return Watching::done;
    });
}

} // namespace stage::widgets
