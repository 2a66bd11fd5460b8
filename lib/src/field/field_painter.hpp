#pragma once

#include "field/field_view.hpp"
#include "paint/quad_writer.hpp"
#include "text/typesetter.hpp"

namespace stage {

/// Draws what is in view of a field. It cuts its own quads at the edges, so that a field needs no clip.
class FieldPainter {
public:
    FieldPainter(Typesetter& typesetter, const NodeRecord& node, const FieldFrame& frame, QuadWriter& writer);

    void write(EditLayout& layout, FieldView& view, Color color);
    /// These two take bytes of the layout, which may be seen in several pieces.
    void highlight(EditLayout& layout, FieldView& view, Span span, Color color);
    void underline(EditLayout& layout, FieldView& view, Span span, Color color);
    /// Shows what part of a long text is in view.
    void scroll_mark(EditLayout& layout, FieldView& view, Color color);
    void fill(const Rect& rect, Color color);

private:
    void for_each_part(EditLayout& layout, FieldView& view, Span span, const auto& visit) const;
    void crop_glyphs(std::size_t first);

    Typesetter& typesetter_;
    const NodeRecord& node_;
    const FieldFrame& frame_;
    QuadWriter& writer_;
    /// Inside the border.
    Rect well_;
    /// Nothing is drawn outside this.
    Rect window_;
};

} // namespace stage
