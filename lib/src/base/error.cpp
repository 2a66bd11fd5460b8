#include <stage/error.hpp>

#include <fmt/core.h>

namespace stage {

std::string Problem::text() const {
    if (line > 0) return fmt::format("{}{}{}:{}: {}", file, file.empty() ? "" : ":", line, column, message);
    return file.empty() ? message : fmt::format("{}: {}", file, message);
}

Error::Error(std::string message, std::string file) : problems{{std::move(file), 0, 0, std::move(message)}} {}

std::string Error::text() const {
    std::string lines;
    for (const Problem& problem : problems) {
        if (!lines.empty()) lines += '\n';
        lines += problem.text();
    }
    return lines;
}

} // namespace stage
