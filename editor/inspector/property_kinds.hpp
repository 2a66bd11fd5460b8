#pragma once

#include <algorithm>
#include <string_view>

/// What the property table does not say of its names.
namespace stage::editor {

/// Whether the value is the id of a node.
inline bool names_node(std::string_view property) {
    constexpr std::string_view names[] = {"nav_up", "nav_down", "nav_left", "nav_right",
                                          "layer",  "follow",   "opens",    "context_menu"};
    return std::ranges::count(names, property) > 0;
}

/// Whether it is an action for the game.
inline bool names_action(std::string_view property) {
    return property.starts_with("on_");
}

/// Whether it is [x, y, z] in a 3D view.
inline bool names_vector(std::string_view property) {
    constexpr std::string_view names[] = {"eye", "target", "center", "half", "model_scale", "toward"};
    return std::ranges::count(names, property) > 0;
}

/// Whether nodes of a type belong in a `view3d`.
inline bool is_3d_member(std::string_view type) {
    return type == "box3d" || type == "prop3d" || type == "batch3d" || type == "light3d";
}

} // namespace stage::editor
