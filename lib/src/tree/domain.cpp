// Which values a property takes, and how to say so.

#include "base/overloaded.hpp"
#include "base/source.hpp"
#include "base/spelling.hpp"
#include "tree/property_table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace stage {
namespace {

/// False for NaN too.
bool bounded(float number) {
    return std::abs(number) <= limits::number;
}

std::string describe_number(const Domain& domain) {
    const auto bound = [](float number) {
        return std::abs(number) == limits::number ? fmt::format("{}1e9", number < 0 ? "-" : "")
                                                  : fmt::format("{}", number);
    };
    return fmt::format("a number from {} to {}", bound(domain.min), bound(domain.max));
}

std::string describe_length(const Domain& domain) {
    std::string text = describe_number(domain);
    if (domain.takes_percent) text += fmt::format(R"({} a percentage such as "50%")", domain.takes_auto ? "," : " or");
    if (domain.takes_auto) text += R"( or "auto")";
    return text;
}

} // namespace

bool is_sound(const Gradient& gradient) {
    const auto in_range = [](const Gradient::Stop& stop) { return stop.at >= 0 && stop.at <= 1; };
    return gradient.stops.size() >= 2 && gradient.stops.size() <= limits::gradient_stops &&
           std::ranges::all_of(gradient.stops, in_range) &&
           std::ranges::is_sorted(gradient.stops, {}, &Gradient::Stop::at) && bounded(gradient.angle) &&
           bounded(gradient.center_x) && bounded(gradient.center_y) && bounded(gradient.radius) && gradient.radius > 0;
}

bool admits(const PropertyInfo& row, const Value& value) {
    if (value.index() != row.initial.index()) return false;
    const Domain& domain = row.domain;
    const auto number = [&](float amount) { return amount >= domain.min && amount <= domain.max; };
    const auto length = [&](Length l) {
        return l.is_auto() ? domain.takes_auto : number(l.value) && (domain.takes_percent || !l.is_percent());
    };
    return std::visit(
        Overloaded{
            [](bool) { return true; },
            [&](float amount) { return number(amount); },
            [&](Keyword keyword) { return std::ranges::count(domain.choices, keyword, &Domain::Choice::keyword) > 0; },
            [&](Length l) { return length(l); },
            [&](const Gap& g) { return length(g.row) && length(g.column); },
            [&](const Edges& e) { return length(e.top) && length(e.right) && length(e.bottom) && length(e.left); },
            [&](const Corners& c) {
                return length(c.top_left) && length(c.top_right) && length(c.bottom_right) && length(c.bottom_left);
            },
            [](Color) { return true; },
            [](const Fill& fill) { return !fill.gradient() || is_sound(*fill.gradient()); },
            [](const Shadow& s) {
                return bounded(s.x) && bounded(s.y) && bounded(s.spread) && s.blur >= 0 && s.blur <= limits::blur;
            },
            [](const String& text) { return text.view().size() <= limits::text_bytes; },
            [](const Themed&) { return false; },
        },
        value);
}

std::string describe_values(const PropertyInfo& row) {
    const Domain& domain = row.domain;
    constexpr const char* color = R"(a colour ("#rgb", "#rrggbb", "#rrggbbaa" or a CSS name))";
    const auto lists = [&](const char* forms) { return fmt::format("{}; or {}", describe_length(domain), forms); };
    return std::visit(
        Overloaded{
            [](bool) -> std::string { return "true or false"; },
            [&](float) { return describe_number(domain); },
            [&](Keyword) {
                std::string text = "one of";
                for (const Domain::Choice& choice : domain.choices) text += fmt::format(R"( "{}",)", choice.name);
                text.pop_back();
                return text;
            },
            [&](Length) { return describe_length(domain); },
            [&](const Gap&) { return lists("[row, column]"); },
            [&](const Edges&) { return lists("[vertical, horizontal] or [top, right, bottom, left]"); },
            [&](const Corners&) { return lists("[top left, top right, bottom right, bottom left]"); },
            [&](Color) -> std::string { return color; },
            [&](const Fill&) {
                return fmt::format(
                    R"({} or {{"gradient": "linear" or "radial", "stops": [...]}} with 2 to {} stops in order from 0 to 1)",
                    color, limits::gradient_stops);
            },
            [](const Shadow&) {
                return fmt::format("an object with a color and any of x, y, spread and blur (0 to {})", limits::blur);
            },
            [](const String&) { return fmt::format("a string of at most {} MiB", limits::text_bytes >> 20); },
            [](const Themed&) -> std::string { return "nothing"; },
        },
        row.initial);
}

std::string describe_mismatch(const PropertyInfo& row, const Json& json) {
    std::string message = fmt::format("{} cannot be {}: expected {}", row.name, shown(json), describe_values(row));
    std::vector<std::string> keywords;
    keywords.reserve(row.domain.choices.size());
    for (const Domain::Choice& choice : row.domain.choices) keywords.push_back(choice.name);
    return message + suggestion(json.string(), keywords);
}

} // namespace stage
