#include "scene/report.hpp"

#include "base/source.hpp"
#include "base/spelling.hpp"

#include <stage/limits.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace stage {

bool Report::full() const {
    return error_.problems.size() >= limits::problems;
}

void Report::add(const Document& document, std::uint32_t offset, std::string message) {
    if (full()) return;
    error_.problems.push_back(
        problem_at(document.path, document.text, document.text.empty() ? Json::nowhere : offset, std::move(message)));
}

void Report::add(const Error& error) {
    for (const Problem& problem : error.problems) {
        if (!full()) error_.problems.push_back(problem);
    }
}

void Report::add_unknown(const Document& document, std::uint32_t offset, std::string_view what, std::string_view name,
                         const std::function<std::vector<std::string>()>& known) {
    if (!full()) add(document, offset, unknown_name(what, name, known()));
}

bool Report::expect(const Document& document, const Json& value, bool is_right, std::string_view subject,
                    std::string_view kind) {
    if (!is_right && !full()) add(document, value, fmt::format("{} must be {}, not {}", subject, kind, shown(value)));
    return is_right;
}

bool Report::grow(const Document& document, const Json& at, std::size_t bytes) {
    if (grown_ > expanded_bytes) return false;
    grown_ += bytes;
    if (grown_ <= expanded_bytes) return true;
    add(document, at,
        fmt::format("the scene expands past the limit of {} MiB, with its imports, its strings and each copy of a "
                    "text, an id, params or a binding",
                    expanded_bytes >> 20));
    return false;
}

Error Report::finish() {
    const bool stopped = full();
    std::ranges::stable_sort(error_.problems, {}, [](const Problem& problem) {
        return std::tie(problem.file, problem.line, problem.column);
    });
    if (stopped) {
        error_.problems.push_back(
            {error_.problems.back().file, 0, 0, fmt::format("stopped at the limit of {} problems", limits::problems)});
    }
    return std::move(error_);
}

} // namespace stage
