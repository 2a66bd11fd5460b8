#pragma once

#include <stage/input.hpp>
#include <stage/json.hpp>

/// The kinds of value that the steps of a script take.
namespace stage::app {

bool is_time(const Json& value);
bool is_count(const Json& value);
bool is_player(const Json& value);
bool is_pair(const Json& value);
bool is_name(const Json& value);
bool is_text(const Json& value);
bool is_chord(const Json& value);
bool is_datum(const Json& value);
bool is_insertion(const Json& value);
bool is_entry(const Json& value);
bool is_tween(const Json& value);
bool is_nav(const Json& value);
bool is_button(const Json& value);
bool is_tilt(const Json& value);

std::optional<Nav> nav_named(const Json& value);
std::optional<PadButton> button_named(const Json& value);

} // namespace stage::app
