#include "step_values.hpp"

#include <stage/limits.hpp>

#include <algorithm>
#include <cmath>

namespace stage::app {
namespace {

bool is_number(const Json& value) {
    return value.is_number() && std::abs(value.number()) <= limits::number;
}

} // namespace

bool is_time(const Json& value) {
    return is_number(value) && value.number() >= 0;
}

bool is_count(const Json& value) {
    return is_time(value) && value.number() == std::floor(value.number());
}

bool is_player(const Json& value) {
    return is_count(value) && value.number() < limits::players;
}

bool is_pair(const Json& value) {
    return value.items().size() == 2 && std::ranges::all_of(value.items(), is_number);
}

bool is_name(const Json& value) {
    return !value.string().empty();
}

bool is_text(const Json& value) {
    return value.is_string();
}

bool is_chord(const Json& value) {
    return KeyChord::parse(value.string()).has_value();
}

bool is_datum(const Json& value) {
    return value.items().size() == 2 && is_name(value[0]);
}

bool is_insertion(const Json& value) {
    return value.items().size() == 3 && is_name(value[0]) && is_count(value[1]);
}

bool is_entry(const Json& value) {
    return value.items().size() == 3 && is_name(value[0]) && is_name(value[1]);
}

bool is_tween(const Json& value) {
    const std::size_t size = value.items().size();
    return (size == 4 || size == 5) && is_name(value[0]) && is_name(value[1]) && is_time(value[3]);
}

std::optional<Nav> nav_named(const Json& value) {
    constexpr std::string_view names[] = {"up", "down", "left", "right", "accept", "back"};
    const auto* found = std::ranges::find(names, value.string());
    return found == std::end(names) ? std::nullopt : std::optional{static_cast<Nav>(found - names)};
}

std::optional<PadButton> button_named(const Json& value) {
    for (int number = 0; number <= static_cast<int>(PadButton::start); ++number) {
        if (const auto button = static_cast<PadButton>(number); name_of(button) == value.string()) return button;
    }
    return std::nullopt;
}

bool is_nav(const Json& value) {
    return nav_named(value).has_value();
}

bool is_button(const Json& value) {
    return button_named(value).has_value();
}

bool is_tilt(const Json& value) {
    return is_pair(value) && std::abs(value[0].number()) <= 1 && std::abs(value[1].number()) <= 1;
}

} // namespace stage::app
