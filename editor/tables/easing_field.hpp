#pragma once

#include "inspector/controls.hpp"

namespace stage::editor {

/// The easing with that name among a property's keywords; linear if there is none.
Easing easing_named(const PropertyInfo& easings, std::string_view name);
/// From the bottom left of `box` to its top right.
void draw_curve(const ImRect& box, Easing easing, ImU32 color);
/// A dropdown that shows each easing as its curve. Choosing `linear` resets.
Change easing_field(const PropertyInfo& easings, std::string_view present, float width);

} // namespace stage::editor
