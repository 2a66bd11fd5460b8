#pragma once

#include "text/edit_segments.hpp"

#include <stage/field.hpp>

namespace stage {

/// What the player may enter. Text that the game sets is not held to it.
struct EntryRules {
    bool multiline = false;
    Numeric numeric = Numeric::none;
    /// In graphemes; 0 is no limit.
    std::size_t max_length = 0;
};

/// What the rules let through of `entered`, where it takes the place of `replaced` in `text`.
std::string filter_entry(std::string_view entered, std::string_view text, Span replaced, const EntryRules& rules,
                         Segmenter& segmenter);

/// With U+FFFD for bytes that are not UTF-8.
std::string repair_utf8(std::string_view text);

} // namespace stage
