#include "base/source.hpp"

#include <stage/json.hpp>

#include <algorithm>

namespace stage {
namespace {

bool starts_character(char byte) {
    return (byte & 0xc0) != 0x80;
}

} // namespace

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

std::string quoted(std::string_view name) {
    std::size_t length = 120;
    if (name.size() <= length) return Json{name}.compact();
    while (length > 0 && !starts_character(name[length])) --length;
    return Json{name.substr(0, length)}.compact() + "...";
}

} // namespace stage
