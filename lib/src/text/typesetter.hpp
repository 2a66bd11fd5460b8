#pragma once

#include "assets/atlas.hpp"
#include "assets/fonts.hpp"
#include "text/paragraph.hpp"
#include "tree/tree.hpp"

#include <limits>

namespace stage {

class GlyphWriter;
class Images;
class Shaper;
struct MarkupNames;
struct PlacedLine;

/// The box that a text is set in.
struct TextFrame {
    /// Its top left, in the quads' space.
    Vec2 origin;
    float width = 0;
    /// 0 is left, 0.5 centred and 1 right.
    float align = 0;
    /// Glyphs are rasterised with this many pixels to a unit.
    float raster_scale = 1;
    float height = std::numeric_limits<float>::infinity();
    /// 0 is at the top and 1 at the bottom.
    float vertical_align = 0;
    /// The quads' row of `Frame::spaces`.
    std::uint32_t space = 0;

    /// The top left of lines that are this high.
    Vec2 corner_for(float text_height) const {
        return {origin.x, vertical_align == 0 ? origin.y : origin.y + (height - text_height) * vertical_align};
    }
};

/// Shapes the text of nodes, breaks it into lines and turns it into quads. A node's text is shaped when it is first
/// needed after `Dirty::text` was set, which this clears.
class Typesetter {
public:
    /// Says what the names in a node's markup mean.
    using NamesFor = std::function<MarkupNames(NodeIndex)>;

    Typesetter(Tree& tree, Fonts& fonts, Atlas& atlas, Images& images, NamesFor names_for);
    ~Typesetter();

    /// Fitted to `max_width`: 0 gives CSS's min-content size and infinity its max-content size.
    /// Empty text has no width and is one line high.
    TextExtent measure(NodeIndex node, float max_width) {
        Paragraph& paragraph = paragraph_of(node);
        if (paragraph.simple && (!paragraph.yields || fits(paragraph.width, max_width))) return one_line(paragraph);
        return measure_fitted(node, paragraph, max_width);
    }
    void emit(NodeIndex node, const TextFrame& frame, std::vector<Quad>& quads);
    /// The target of the link at a point in the frame's space, or null. It lasts until the text changes.
    const std::string* link_at(NodeIndex node, const TextFrame& frame, Vec2 point);

    /// For text that is not a node's paragraph.
    Shaper& shaper();
    GlyphWriter& writer();

    /// Empties the glyph atlas if it is over budget, and says so: all text must then be emitted again.
    bool trim();
    /// Frees what the nodes in `Tree::removed` held. Call it before `Tree::sweep`.
    void forget_removed();

private:
    /// What is made of HarfBuzz, ICU and FreeType, whose headers stay out of this one.
    struct Tools;

    static TextExtent one_line(const Paragraph& paragraph) {
        return {paragraph.width, paragraph.font.reach.height(), paragraph.font.reach.above};
    }
    Paragraph& paragraph_of(NodeIndex node) {
        return tree_[node].is(Dirty::text) ? set_paragraph(node) : paragraphs_[tree_[node].text_slot];
    }
    Paragraph& set_paragraph(NodeIndex node);
    void shape(NodeIndex node, KeptText& kept);
    KeptText& keep_shaped(NodeIndex node, Paragraph& paragraph);
    TextExtent measure_fitted(NodeIndex node, Paragraph& paragraph, float max_width);
    std::span<const PlacedLine> place_lines(KeptText& kept, const TextFrame& frame);

    Tree& tree_;
    NamesFor names_for_;
    /// By text slot.
    std::vector<Paragraph> paragraphs_;
    std::unique_ptr<Tools> tools_;
};

} // namespace stage
