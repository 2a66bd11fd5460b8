#pragma once

#include "families.hpp"

namespace stage::widgets {

NodeType checkbox_type();
NodeType toggle_type();
NodeType radio_type();
NodeType radio_group_type();
NodeType slider_type();
NodeType progress_type();
NodeType stepper_type();
NodeType tabs_type();

/// Gives the node a value over all of the designer's, or with none takes that back.
template <class T>
void drive(Node node, Property<T> property, const std::optional<std::type_identity_t<T>>& value) {
    if (value) {
        node.set(property, *value, State::driven);
    } else {
        node.reset(property, State::driven);
    }
}

/// Puts those of the parts that exist before the node's children, which may have been added around them.
void keep_first(Node node, std::initializer_list<Node> parts);

/// Keeps a flex parent from stretching a side that the designer has left automatic. A limit of 0 is none.
void limit_size(Node node, Vec2 limit);

bool runs_leftwards(Node node);
/// 1 for a step along the way that the node's text runs, -1 against it, and 0 for any other.
int step_along_row(Node node, Nav nav);
/// How far a pixel is across the node and down it, as shares of its size. Across runs as its text does.
std::optional<Vec2> shares_at(Node node, Vec2 pixel);

} // namespace stage::widgets
