#pragma once

#include "text/shaped_text.hpp"
#include "tree/ids.hpp"

#include <memory>

namespace stage {

/// The line that a face makes at a size. `line_height` is as the property.
LineReach reach_of(const Face& face, float size, float line_height);

/// A face at a size, and the line that it makes, in units.
struct SizedFace {
    /// Kept alive by the look of a node whose text is not dirty.
    Face* face = nullptr;
    float size = 0;
    LineReach reach;
    /// Whether its `PairTable` holds in the stage's locale.
    bool has_plain_latin = false;
};

struct KeptText;

/// What is known of one node's text.
struct Paragraph {
    SizedFace font;
    /// Null for simple text (see `PairTable`) while it fits one line: its glyphs then come straight from the table.
    std::unique_ptr<KeptText> kept;
    /// With no wrapping.
    float width = 0;
    /// At a width of 0; no height until it is asked for.
    TextExtent narrowest;
    bool simple = false;
    /// Whether a lack of room can change it.
    bool yields = false;
};
static_assert(sizeof(Paragraph) <= 56);

} // namespace stage
