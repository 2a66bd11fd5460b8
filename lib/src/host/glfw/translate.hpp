#pragma once

#include <stage/input.hpp>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

/// GLFW's names for input, in Stage's.
namespace stage::glfw {

Key to_key(int key, int scancode);
Modifiers to_modifiers(int mods);
/// Nothing for the buttons past the third.
std::optional<Button> to_button(int button);

} // namespace stage::glfw
