#pragma once

#include <stage/vector/style.hpp>

namespace stage::vector {

Color mixed(Color from, Color to, float share);
/// With its alpha multiplied by a share from 0 to 1.
Color faded(Color color, float share);
/// Nothing unless it is an array of 1 to `limits::palette_colors` colors.
std::optional<std::vector<Color>> palette_from(const Json& json);

} // namespace stage::vector
