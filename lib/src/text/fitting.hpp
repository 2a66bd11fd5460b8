#pragma once

#include "text/shaped_text.hpp"

#include <stage/geometry.hpp>

#include <optional>

namespace stage {

/// How a text gives way to a lack of room.
struct FitRules {
    bool wraps = true;
    std::size_t max_lines = SIZE_MAX;
    float font_size = 0;
    /// What is no less than `font_size` forbids shrinking.
    float least_font_size = 0;
    /// What ends a line that is cut short; null if none is.
    const ShapedText* ellipsis = nullptr;

    bool shrinks() const { return least_font_size < font_size; }
};

/// The lines of a text that show in some room.
struct FittedText {
    std::vector<TextLine> lines;
    /// What the lines are of, if the text was shrunk or has an ellipsis. It has no words.
    std::optional<ShapedText> altered;
    TextExtent extent;
};

/// Wraps, then shrinks as little as will do, then drops lines and cuts them short. One line always stays.
void fit_text(const ShapedText& text, const FitRules& rules, Vec2 room, FittedText& out);

/// CSS's min-content width, but that text which may shrink or end in an ellipsis counts on doing so.
float narrowest_width(const ShapedText& text, const FitRules& rules);

} // namespace stage
