#pragma once

#include "host/common/presses.hpp"

#include <stage/input.hpp>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <string>

/// GLFW's names for input, in Stage's.
namespace stage::glfw {

Key to_key(int key, int scancode);
host::Action to_action(int action);
Modifiers to_modifiers(int mods);
/// Nothing for the buttons past the third.
std::optional<Button> to_button(int button);
std::string to_utf8(unsigned character);

} // namespace stage::glfw
