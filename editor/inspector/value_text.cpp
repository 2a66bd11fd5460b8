#include "inspector/value_text.hpp"

#include <stage/values.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace stage::editor {
namespace {

std::vector<std::string_view> words_of(std::string_view text) {
    std::vector<std::string_view> words;
    for (std::size_t start = 0; (start = text.find_first_not_of(" \t", start)) != std::string_view::npos;) {
        words.push_back(text.substr(start, text.find_first_of(" \t", start) - start));
        start += words.back().size();
    }
    return words;
}

Json parse_length(std::string_view word) {
    if (word.ends_with(',')) word.remove_suffix(1);
    double number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    const std::string_view unit = word.substr(end - word.data());
    const bool is_number = error == std::errc{} && std::isfinite(number) && (unit.empty() || unit == "px");
    return is_number ? Json{number} : Json{word};
}

} // namespace

std::string text_of(const Json& value) {
    if (value.is_string()) return std::string{value.string()};
    if (value.items().empty()) return value.compact();
    std::string text;
    for (const Json& item : value.items()) text += (text.empty() ? "" : " ") + text_of(item);
    return text;
}

Json parse_lengths(std::string_view text) {
    Json::Array lengths;
    for (const std::string_view word : words_of(text)) lengths.push_back(parse_length(word));
    if (lengths.size() == 3) lengths.push_back(Json{lengths[1]});
    return lengths.size() == 1 ? lengths.front() : Json{lengths};
}

Json parse_color(std::string_view text) {
    const std::vector<std::string_view> words = words_of(text);
    if (words.size() != 1) return text;
    const std::string hex = "#" + std::string{words.front()};
    return Color::parse(hex) ? Json{hex} : Json{words.front()};
}

std::string title_of(std::string_view name) {
    std::string title{name};
    std::ranges::replace(title, '_', ' ');
    if (!title.empty() && title[0] >= 'a' && title[0] <= 'z') title[0] += 'A' - 'a';
    if (title.ends_with(" x") || title.ends_with(" y")) title.back() += 'A' - 'a';
    return title;
}

std::string lower_case(std::string text) {
    for (char& c : text) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return text;
}

bool mentions(std::string_view text, std::string_view part) {
    const auto fold = [](char c) { return c == '_' ? ' ' : c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c; };
    return part.empty() || !std::ranges::search(text, part, {}, fold, fold).empty();
}

} // namespace stage::editor
