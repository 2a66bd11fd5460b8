#pragma once

#include "tree/computed_style.hpp"
#include "tree/grid_syntax.hpp"

#include <unordered_map>

namespace stage::layout {

/// The grid properties of styles, with each distinct text parsed once.
class GridTexts {
public:
    /// Valid until `sweep`.
    const TrackList& tracks(const ComputedStyle& style, PropertyId property);
    GridLines lines(const ComputedStyle& style, PropertyId property);

    /// Drops the texts that nothing uses any more, if enough may have gathered.
    void sweep();

private:
    struct Hash {
        std::size_t operator()(const String& text) const { return text.hash(); }
    };

    std::unordered_map<String, TrackList, Hash> tracks_;
    std::unordered_map<String, GridLines, Hash> lines_;
    std::size_t kept_ = 0;
};

} // namespace stage::layout
