#include "scene/strings_reader.hpp"

#include "base/source.hpp"

#include <fmt/core.h>

namespace stage {
namespace {

/// Each message holds its whole key, so long prefixes would multiply.
constexpr std::size_t longest_key = 1024;

void read_group(const Document& document, const Json& group, const std::string& prefix, Table<std::string>& into,
                Report& report) {
    for (const auto& [name, value, offset] : group.members()) {
        const std::string key = prefix + name;
        if (key.size() > longest_key) {
            report.add(document, offset, fmt::format("a string's key is over the limit of {} bytes", longest_key));
        } else if (value.is_object()) {
            read_group(document, value, key + '.', into, report);
        } else if (report.expect(document, value, value.is_string(), "a message", "a string, or an object of them")) {
            const Result<> sound = check_message(value.string());
            if (!sound) report.add(document, value, sound.error().text());
            if (sound && !into.emplace(key, value.string()).second)
                report.add(document, offset, fmt::format("duplicate key {}", in_quotes(key)));
        }
    }
}

} // namespace

std::shared_ptr<const Table<std::string>> read_messages(const Document& document, const Json& json, Report& report) {
    auto messages = std::make_shared<Table<std::string>>();
    report.expect(document, json, json.is_object(), "a table of strings", "an object");
    read_group(document, json, {}, *messages, report);
    return messages;
}

} // namespace stage
