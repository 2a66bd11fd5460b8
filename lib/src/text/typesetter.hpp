#pragma once

#include "assets/atlas.hpp"
#include "assets/fonts.hpp"
#include "text/paragraph.hpp"
#include "tree/tree.hpp"

namespace stage {

/// Text broken into lines, in units.
struct TextExtent {
    /// Of the widest line.
    float width = 0;
    float height = 0;
    /// From the top to the first line's baseline.
    float baseline = 0;
};

/// Where the lines of a text go.
struct TextFrame {
    /// The top left of the first line's box, in the quads' space.
    Vec2 origin;
    /// Lines wrap at this width, and are aligned in it.
    float width = 0;
    /// 0 is left, 0.5 centred and 1 right.
    float align = 0;
    /// Glyphs are rasterised with this many pixels to a unit, each a whole number of pixels from `origin`.
    float raster_scale = 1;
};

/// Shapes the text of nodes, breaks it into lines and turns it into quads. A node's text is shaped when it is first
/// needed after `Dirty::text` was set, which this clears.
class Typesetter {
public:
    Typesetter(Tree& tree, Fonts& fonts, Atlas& atlas);
    ~Typesetter();

    /// Wrapped at `max_width`: 0 gives CSS's min-content size and infinity its max-content size.
    /// Empty text has no width and is one line high.
    TextExtent measure(NodeIndex node, float max_width);
    /// Appends a copy of `pattern` for each visible glyph, with its `rect`, `resource` and `detail` filled in.
    void emit(NodeIndex node, const TextFrame& frame, const Quad& pattern, std::vector<Quad>& quads);

    /// Empties the glyph atlas if it is over budget, and says so: all text must then be emitted again.
    bool trim();
    /// Frees what the nodes in `Tree::removed` held. Call it before `Tree::sweep`.
    void forget_removed();

private:
    /// What is made of HarfBuzz, ICU and FreeType, whose headers stay out of this one.
    struct Tools;

    Paragraph& paragraph_of(NodeIndex node) {
        return tree_[node].is(Dirty::text) ? set_paragraph(node) : paragraphs_[tree_[node].text_slot];
    }
    Paragraph& set_paragraph(NodeIndex node);
    const SizedFace& sized_face(const Look& look);
    void shape(NodeIndex node, ShapedText& out);
    KeptText& keep_shaped(NodeIndex node, Paragraph& paragraph);
    LineCount count_wrapped(NodeIndex node, Paragraph& paragraph, float max_width);

    Tree& tree_;
    Fonts& fonts_;
    /// By text slot.
    std::vector<Paragraph> paragraphs_;
    std::unique_ptr<Tools> tools_;
};

} // namespace stage
