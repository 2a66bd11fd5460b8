#include "layout/grid_texts.hpp"

namespace stage::layout {

// Text is checked as it is loaded or set. Only a type's own defaults can fail here, and they count as not set.

const TrackList& GridTexts::tracks(const ComputedStyle& style, PropertyId property) {
    const auto [entry, is_new] = tracks_.try_emplace(style.rare(property));
    if (is_new) {
        if (Result<TrackList> list = parse_tracks(entry->first.view(), StringUse::track_list)) {
            entry->second = *std::move(list);
        }
    }
    return entry->second;
}

GridLines GridTexts::lines(const ComputedStyle& style, PropertyId property) {
    if (style.custom.empty()) return {};
    const auto [entry, is_new] = lines_.try_emplace(style.rare(property));
    if (is_new) {
        if (const Result<GridLines> lines = parse_lines(entry->first.view())) entry->second = *lines;
    }
    return entry->second;
}

void GridTexts::sweep() {
    constexpr std::size_t spare = 64;
    if (tracks_.size() + lines_.size() < 2 * kept_ + spare) return;
    const auto unused = [](const auto& entry) { return !entry.first.has_copies(); };
    std::erase_if(tracks_, unused);
    std::erase_if(lines_, unused);
    kept_ = tracks_.size() + lines_.size();
}

} // namespace stage::layout
