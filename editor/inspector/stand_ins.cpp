#include "inspector/stand_ins.hpp"

#include <unicode/utf8.h>

namespace stage::editor {
namespace {

// CJK Extension A. ImGui refuses private-use characters when they are typed or pasted.
constexpr char32_t first_stand_in = 0x3400;
constexpr char32_t last_stand_in = 0x4dbf;

/// Gives nothing if `map` does.
template <class Map>
std::optional<std::string> map_characters(std::string_view text, const Map& map) {
    std::string mapped(text.size() * U8_MAX_LENGTH, '\0');
    const auto* from = reinterpret_cast<const std::uint8_t*>(text.data());
    std::size_t length = 0;
    for (std::size_t next = 0; next < text.size();) {
        UChar32 character = 0;
        U8_NEXT_OR_FFFD(from, next, text.size(), character);
        const std::optional<char32_t> other = map(static_cast<char32_t>(character));
        if (!other) return std::nullopt;
        U8_APPEND_UNSAFE(mapped, length, *other);
    }
    mapped.resize(length);
    return mapped;
}

} // namespace

std::optional<char32_t> StandIns::hide(char32_t character) {
    const bool is_stand_in = character >= first_stand_in && character <= last_stand_in;
    if (character != 0 && character <= 0xffff && !is_stand_in) return character;
    if (const auto found = lent_.find(character); found != lent_.end()) return found->second;
    const auto next = static_cast<char32_t>(first_stand_in + hidden_.size());
    if (next > last_stand_in) return std::nullopt;
    hidden_.push_back(character);
    return lent_[character] = next;
}

std::optional<std::string> StandIns::hide(std::string_view text) {
    return map_characters(text, [&](char32_t character) { return hide(character); });
}

std::string StandIns::restore(std::string_view text) const {
    return *map_characters(text, [&](char32_t character) {
        const std::size_t index = character - first_stand_in;
        return character >= first_stand_in && index < hidden_.size() ? hidden_[index] : character;
    });
}

void StandIns::clear() {
    hidden_.clear();
    lent_.clear();
}

} // namespace stage::editor
