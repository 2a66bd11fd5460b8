#pragma once

#include <stage/input.hpp>

#include <SDL_events.h>

/// SDL's names for input, in Stage's.
namespace stage::sdl {

Key to_key(const SDL_Keysym& key);
Modifiers to_modifiers(unsigned mod);
/// Nothing for the buttons past the third.
std::optional<Button> to_button(int button);
/// SDL counts the characters of a composition, and Stage its bytes. Too great a count gives the end.
std::size_t byte_of_character(std::string_view text, int count);

} // namespace stage::sdl
