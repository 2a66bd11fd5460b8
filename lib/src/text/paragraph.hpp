#pragma once

#include "text/shaped_text.hpp"
#include "tree/ids.hpp"

#include <stage/keywords.hpp>

#include <memory>

namespace stage {

/// A face at a size, and the line that it makes, in units.
struct SizedFace {
    /// Kept alive by the look of a node whose text is not dirty.
    Face* face = nullptr;
    float size = 0;
    float line_height = 0;
    /// From the top of a line.
    float baseline = 0;
};

/// The glyphs of a paragraph that needs them, and how they last wrapped.
struct KeptText {
    NodeIndex node = no_node;
    ShapedText text;
    float wrapped_at = 0;
    LineCount wrapped;
};

/// What is known of one node's text.
struct Paragraph {
    SizedFace font;
    /// CSS's max-content size.
    LineCount widest;
    /// CSS's min-content size; no lines until it is asked for.
    LineCount narrowest;
    /// Null for simple text (see `PairTable`) until it wraps: on one line, its glyphs come straight from the table.
    std::unique_ptr<KeptText> kept;
    Direction direction = Direction::ltr;
    bool simple = false;
    /// False where no width can change its lines.
    bool wraps = false;

    bool wraps_at(float max_width) const { return wraps && !fits(widest.width, max_width); }
};
static_assert(sizeof(Paragraph) <= 64);

} // namespace stage
