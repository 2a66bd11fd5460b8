#include "base/source.hpp"

#include "base/utf8.hpp"

#include <stage/limits.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace stage {

Problem problem_at(std::string_view file, std::string_view text, std::uint32_t offset, std::string message) {
    Problem problem{std::string{file}, 0, 0, std::move(message)};
    if (offset > text.size()) return problem;
    std::string_view before = text.substr(0, offset);
    if (before.starts_with("\xef\xbb\xbf")) before.remove_prefix(3);
    problem.line = 1 + static_cast<int>(std::ranges::count(before, '\n'));
    before.remove_prefix(before.rfind('\n') + 1);
    problem.column = 1 + static_cast<int>(std::ranges::count_if(before, starts_character));
    return problem;
}

std::string too_deep() {
    return "nesting is too deep: the limit is " + std::to_string(limits::depth) + " levels of nodes";
}

std::string shown(const Json& value) {
    // JSON would write it as null.
    if (value.is_number() && !std::isfinite(value.number())) return fmt::format("{}", value.number());
    std::string text = value.compact();
    std::size_t length = 120;
    if (text.size() <= length) return text;
    while (!starts_character(text[length])) --length;
    return text.substr(0, length) + "...";
}

Result<> check_scene_size(std::string_view text, std::string_view path) {
    if (text.size() <= limits::scene_bytes) return {};
    return Error{
        fmt::format("not saved: it would be over the limit of {} MiB, and not load", limits::scene_bytes >> 20),
        std::string{path}};
}

Error text_too_long() {
    return Error{fmt::format("the text is over the limit of {} MiB", limits::text_bytes >> 20)};
}

} // namespace stage
