#pragma once

#include <algorithm>
#include <optional>
#include <string_view>

namespace stage {

/// The call that gives a stage one of the types of Stage's other libraries. Forgetting it is an easy slip, and the
/// nearest known name would mislead.
inline std::optional<std::string_view> call_that_adds(std::string_view type) {
    const auto is_among = [type](std::initializer_list<std::string_view> names) {
        return std::ranges::count(names, type) > 0;
    };
    if (is_among({"checkbox", "toggle", "radio", "radio_group", "slider", "progress", "stepper", "tabs", "scroll_view",
                  "dropdown", "menu", "dialog", "toasts", "key_binding", "joystick", "tilemap", "map_layer",
                  "sprites"}))
        return "add_widgets";
    if (is_among({"shape", "sketch", "emitter", "trail", "starfield"})) return "add_vector";
    if (is_among({"view3d", "box3d", "prop3d", "batch3d", "light3d"})) return "add_view3d";
    return std::nullopt;
}

} // namespace stage
