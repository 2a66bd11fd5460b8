#include "data/path.hpp"

#include <charconv>

namespace stage {

void append_keys(std::string_view text, Path& path) {
    std::size_t start = 0;
    for (std::size_t end = 0; end <= text.size(); ++end) {
        if (end < text.size() && text[end] != '.' && text[end] != '[' && text[end] != ']') continue;
        if (end > start) path.emplace_back(text.substr(start, end - start));
        start = end + 1;
    }
}

std::string to_text(std::span<const std::string> path) {
    std::string text;
    for (const std::string& key : path) text.append(text.empty() ? "" : ".").append(key);
    return text;
}

std::optional<std::size_t> as_index(std::string_view key) {
    std::size_t index = 0;
    const auto [end, error] = std::from_chars(key.data(), key.data() + key.size(), index);
    // One spelling for each index, so that its watchers are all under one key.
    const bool is_plain = error == std::errc{} && end == key.data() + key.size() && (key[0] != '0' || key.size() == 1);
    return is_plain ? std::optional{index} : std::nullopt;
}

const Json* step(const Json* value, std::string_view key) {
    if (!value) return nullptr;
    if (!value->is_array()) return value->find(key);
    const std::optional<std::size_t> index = as_index(key);
    return index && *index < value->items().size() ? &value->items()[*index] : nullptr;
}

} // namespace stage
