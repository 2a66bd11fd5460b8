#include "data/functions.hpp"

#include "base/utf8.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace stage {
namespace {

using Arguments = std::span<const Datum>;
using Outcome = Result<Json>;

/// The optional second argument, as a count of digits.
int digits_in(Arguments given) {
    return given.size() > 1 ? static_cast<int>(std::clamp(given[1]->number(), 0.0, 15.0)) : 0;
}

/// Halves go away from zero, as people round, and never to -0.
double rounded(double value, int digits) {
    const double scale = std::pow(10.0, digits);
    return std::round(value * scale) / scale + 0.0;
}

std::string fixed(double value, int digits) {
    return fmt::format("{:.{}f}", rounded(value, digits), digits);
}

Outcome clock(Arguments given, const Language& /*language*/) {
    const auto seconds = static_cast<std::int64_t>(std::clamp(given[0]->number(), 0.0, 1e15));
    if (seconds < 3600) return Json{fmt::format("{}:{:02}", seconds / 60, seconds % 60)};
    return Json{fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)};
}

Outcome length(Arguments given, const Language& /*language*/) {
    const auto characters = std::ranges::count_if(given[0]->string(), starts_character);
    return Json{given[0]->items().size() + given[0]->members().size() + static_cast<std::size_t>(characters)};
}

Outcome translate(Arguments given, const Language& language) {
    if (given.size() % 2 == 0) return Error{"t takes a key, then a name and a value for each argument"};
    Json arguments;
    for (std::size_t i = 1; i < given.size(); i += 2) arguments.set(given[i]->string(), *given[i + 1]);
    Result<std::string> text =
        language.strings.format(language.locale, given[0]->string(), arguments, language.as_markup);
    return text ? Outcome{*std::move(text)} : text.error();
}

constexpr auto number_of = [](const Datum& datum) { return datum->number(); };
constexpr std::size_t many = Function::max_arguments;

// clang-format off
constexpr Function all[] = {
    {"abs", "abs(x)", 1, 1, true, [](Arguments a, const Language&) -> Outcome { return {std::abs(a[0]->number())}; }},
    {"floor", "floor(x)", 1, 1, true, [](Arguments a, const Language&) -> Outcome { return {std::floor(a[0]->number())}; }},
    {"ceil", "ceil(x)", 1, 1, true, [](Arguments a, const Language&) -> Outcome { return {std::ceil(a[0]->number())}; }},
    {"round", "round(x, digits?)", 1, 2, true,
     [](Arguments a, const Language&) -> Outcome { return {rounded(a[0]->number(), digits_in(a))}; }},
    {"min", "min(x, y...)", 2, many, true,
     [](Arguments a, const Language&) -> Outcome { return **std::ranges::min_element(a, {}, number_of); }},
    {"max", "max(x, y...)", 2, many, true,
     [](Arguments a, const Language&) -> Outcome { return **std::ranges::max_element(a, {}, number_of); }},
    {"clamp", "clamp(x, least, most)", 3, 3, true,
     [](Arguments a, const Language&) -> Outcome { return {std::max(a[1]->number(), std::min(a[0]->number(), a[2]->number()))}; }},
    {"len", "len(array or string)", 1, 1, false, length},
    {"fixed", "fixed(x, digits)", 2, 2, true,
     [](Arguments a, const Language&) -> Outcome { return {fixed(a[0]->number(), digits_in(a))}; }},
    {"percent", "percent(share, digits?)", 1, 2, true,
     [](Arguments a, const Language&) -> Outcome { return {fixed(a[0]->number() * 100, digits_in(a)) + '%'}; }},
    {"pad", "pad(x, digits)", 2, 2, true,
     [](Arguments a, const Language&) -> Outcome { return {fmt::format("{:0{}.0f}", rounded(a[0]->number(), 0), digits_in(a))}; }},
    {"grouped", "grouped(x, digits?)", 1, 2, true,
     [](Arguments a, const Language& in) -> Outcome { return {format_number(in.locale, a[0]->number(), digits_in(a))}; }},
    {"clock", "clock(seconds)", 1, 1, true, clock},
    {"t", "t(key, name, value...)", 1, many, false, translate},
};
// clang-format on

} // namespace

std::span<const Function> functions() {
    return all;
}

bool is_true(const Json& value) {
    return value.boolean() || value.number() != 0 || !value.string().empty() || !value.items().empty() ||
           !value.members().empty();
}

void append_text(const Json& value, std::string& text) {
    if (value.is_string() || value.is_null()) {
        text += value.string();
    } else if (const double number = value.number(); value.is_number() && std::abs(number) < 1e15) {
        std::array<char, 32> digits{};
        const auto whole = static_cast<std::int64_t>(number);
        const auto [end, error] =
            static_cast<double>(whole) == number
                ? std::to_chars(digits.data(), digits.data() + digits.size(), whole)
                : std::to_chars(digits.data(), digits.data() + digits.size(), number, std::chars_format::general, 12);
        text.append(digits.data(), end);
    } else {
        text += value.compact();
    }
}

} // namespace stage
