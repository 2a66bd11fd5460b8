#include "options.hpp"

#include <algorithm>

namespace stage::widgets {

PropertyInfo index_row(float initial) {
    return {.name = "value", .initial = initial, .help = "The index of what is chosen, from 0.", .transitions = false};
}

PropertyInfo options_row() {
    return {.name = "options",
            .initial = String{},
            .help = R"(An array of texts, numbers or {"string": "key"}.)",
            .domain = {.use = StringUse::json}};
}

std::size_t chosen_index(Node node, std::size_t count) {
    const auto index = static_cast<std::size_t>(std::max(node.get(prop::value), 0.0F));
    return count == 0 ? 0 : std::min(index, count - 1);
}

void Options::read(Node node) {
    const String source = node.get(prop::options);
    if (source == source_) return;
    source_ = source;
    Result<Json> parsed = Json::parse(source.view());
    entries_ = parsed ? *std::move(parsed) : Json{};
}

void Options::show(std::size_t index, Node label) const {
    const Json& entry = entries_[index];
    if (entry.is_string() || entry.is_null()) {
        label.set_text(entry.string());
    } else if (!label.set_json("text", entry)) {
        // A number, or a message that the scene lacks.
        label.set_text(entry["string"].is_string() ? std::string{entry["string"].string()} : entry.compact());
    }
}

} // namespace stage::widgets
