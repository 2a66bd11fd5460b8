#pragma once

#include "controls/controls.hpp"

namespace stage::widgets {

NodeType dropdown_type();
NodeType menu_type();
NodeType dialog_type();
NodeType toasts_type();
NodeType key_binding_type();
NodeType joystick_type();

// These work on any node, by properties of their own and the stage's events.

class Presses;
Result<> add_tooltips(Stage& ui, Presses& presses);
Result<> add_openers(Stage& ui, Presses& presses);
Result<> add_drag_and_drop(Stage& ui, const std::shared_ptr<Presses>& presses);

Result<> add_properties(Stage& ui, std::string_view group, std::initializer_list<PropertyInfo> rows);
/// The row that a menu and a dialog share.
PropertyInfo open_row();

/// The first of a node and those around it that passes the test.
template <class Test>
Node nearest(Node node, Test test) {
    while (node && !test(node)) node = node.parent();
    return node;
}

/// The first of a node and those around it where the property is not empty.
Node nearest_with(Node node, Property<String> property);
bool is_within(Node node, Node top);
bool is_shown(Node node);
bool is_usable(Node node);
/// What lies under a pointer's event, which may be deeper than the control that is its target.
Node node_under(const Event& event);

/// Brings a node up to its own opacity, and leaves nothing that would be saved. It may have been due `late` seconds
/// ago.
void fade_in(Node node, double late = 0);

} // namespace stage::widgets
