#include "field/field_painter.hpp"

#include "base/rects.hpp"
#include "text/glyph_writer.hpp"

#include <cmath>

namespace stage {
namespace {

/// To the whole texels that are in the window. False if none is.
bool crop(Quad& glyph, const Rect& window) {
    Rect& rect = glyph.rect;
    auto source = glyph.as<ImageDetail>();
    const auto cut = [](float& start, float& size, std::uint16_t& first, std::uint16_t& count, float low, float high) {
        const float texel = size / static_cast<float>(count);
        const float before = std::max(std::round((low - start) / texel), 0.0F);
        const float left =
            static_cast<float>(count) - before - std::max(std::round((start + size - high) / texel), 0.0F);
        if (!(left > 0)) return false;
        start += before * texel;
        size = left * texel;
        first += static_cast<std::uint16_t>(before);
        count = static_cast<std::uint16_t>(left);
        return true;
    };
    const bool shows = cut(rect.x, rect.width, source.x, source.width, window.x, window.right()) &&
                       cut(rect.y, rect.height, source.y, source.height, window.y, window.bottom());
    glyph.detail = std::bit_cast<decltype(glyph.detail)>(source);
    return shows;
}

} // namespace

FieldPainter::FieldPainter(Typesetter& typesetter, const NodeRecord& node, const FieldFrame& frame, QuadWriter& writer)
    : typesetter_(typesetter), node_(node), frame_(frame), writer_(writer), well_(padding_shape(node).rect) {
    // Lines scroll under the padding above and below. At the sides there is room for the caret and for overhangs.
    const Rect sides = frame.content.grown(frame.box.wraps ? node.style().inherited.font_size : frame.caret_width);
    window_ = intersection({sides.x, well_.y, sides.width, well_.height},
                           {well_.x, well_.y, well_.width + frame.caret_width, well_.height});
}

void FieldPainter::fill(const Rect& rect, Color color) {
    if (const Rect seen = intersection(rect, window_); !seen.empty()) writer_.box({seen}, color, {}, {});
}

void FieldPainter::write(EditLayout& layout, FieldView& view, Color color) {
    if (window_.empty()) return;
    const float overhang = node_.style().inherited.font_size;
    const std::size_t first_quad = writer_.quads.size();
    const TextInk ink{node_.style().inherited, color};
    const GlyphTarget target{writer_.place.offset + frame_.content.position(), writer_.raster_scale, writer_.place.row,
                             writer_.quads};
    const Span lines = view.lines_in(window_);
    for (std::size_t line = lines.begin; line < lines.end; ++line) {
        for (const Piece& piece : layout.arranged(line).pieces()) {
            if (view.x_of(piece.right()) < window_.x - overhang) continue;
            if (view.x_of(piece.left) > window_.right() + overhang) break;
            // The writer leaves out the spaces at the end, which may be on the left.
            const std::vector<BlockCell>& cells = piece.block->cells;
            std::uint32_t end = piece.end;
            while (end > piece.first && cells[end - 1].space) --end;
            if (end == piece.first) continue;
            PlacedLine placed;
            placed.line.begin = cells[piece.first].glyph;
            placed.line.end = cells[end].glyph;
            placed.line.reach.above = frame_.baseline;
            placed.corner = Vec2{view.x_of(piece.rtl ? piece.x_of(end) : piece.left), view.top_of(line)} -
                            frame_.content.position();
            typesetter_.writer().write(piece.block->shaped, {&placed, 1}, ink, target);
        }
    }
    crop_glyphs(first_quad);
}

void FieldPainter::crop_glyphs(std::size_t first) {
    const Rect window = window_.moved(writer_.place.offset);
    std::vector<Quad>& quads = writer_.quads;
    std::size_t kept = first;
    for (std::size_t index = first; index < quads.size(); ++index) {
        const Rect& rect = quads[index].rect;
        const bool is_inside = rect.x >= window.x && rect.y >= window.y && rect.right() <= window.right() &&
                               rect.bottom() <= window.bottom();
        if (is_inside || crop(quads[index], window)) quads[kept++] = quads[index];
    }
    quads.resize(kept);
}

/// Calls `visit(Rect)` for each unbroken part of the span that is on a line in view.
void FieldPainter::for_each_part(EditLayout& layout, FieldView& view, Span span, const auto& visit) const {
    if (span.empty()) return;
    const Span lines = view.lines_in(window_);
    for (std::size_t number = lines.begin; number < lines.end; ++number) {
        const EditLine line = layout.line(number);
        if (span.end <= line.begin || span.begin >= line.next) continue;
        // Parts that touch are joined, or the seam would show.
        double left = 0;
        double right = 0;
        const auto flush = [&] {
            const float from = std::max(view.x_of(left), window_.x);
            const float to = std::min(view.x_of(right), window_.right());
            if (to > from) visit(Rect{from, view.top_of(number), to - from, frame_.line_height});
        };
        const auto add = [&](double one, double other) {
            if (one == other) return;
            if (left == right || std::abs(std::min(one, other) - right) > 0.01) {
                flush();
                left = std::min(one, other);
            }
            right = std::max(one, other);
        };
        const ArrangedLine& arranged = layout.arranged(number);
        const double feed = !line.wraps() && span.end > line.end ? frame_.line_height / 4 : 0;
        if (frame_.box.direction == Direction::rtl) add(arranged.left() - feed, arranged.left());
        for (const Piece& piece : arranged.pieces()) {
            if (view.x_of(piece.right()) > window_.x && view.x_of(piece.left) < window_.right())
                add(piece.x_of(piece.cell_at(span.begin)), piece.x_of(piece.cell_at(span.end)));
        }
        if (frame_.box.direction == Direction::ltr) add(arranged.right(), arranged.right() + feed);
        flush();
    }
}

void FieldPainter::highlight(EditLayout& layout, FieldView& view, Span span, Color color) {
    for_each_part(layout, view, span, [&](const Rect& part) { fill(part, color); });
}

void FieldPainter::underline(EditLayout& layout, FieldView& view, Span span, Color color) {
    const float thickness = frame_.caret_width;
    const float drop = frame_.baseline + 2 * thickness;
    for_each_part(layout, view, span,
                  [&](const Rect& part) { fill({part.x, part.y + drop, part.width, thickness}, color); });
}

void FieldPainter::scroll_mark(EditLayout& layout, FieldView& view, Color color) {
    constexpr float width = 3;
    constexpr float margin = 3;
    constexpr float shortest = 16;
    if (!frame_.box.multiline) return;
    const Rect track = frame_.content;
    const Span lines = view.lines_in(track.grown(-frame_.line_height / 2));
    // To count the lines of a long text would be to lay it all out, so there the mark goes by bytes.
    const bool by_lines = layout.text().size() <= 2048;
    const std::size_t size = (by_lines ? layout.reach(SIZE_MAX) : layout.text().size()) + 1;
    const std::size_t above = by_lines ? lines.begin : layout.line(lines.begin).begin;
    const std::size_t below = size - (by_lines ? lines.end : layout.line(lines.end - 1).next);
    if (above + below == 0 || track.height <= shortest) return;

    const auto share = [](std::size_t part, std::size_t all) {
        return static_cast<float>(part) / static_cast<float>(all);
    };
    const float length = std::max(track.height * (1 - share(above + below, size)), shortest);
    const float x = frame_.box.direction == Direction::rtl ? well_.x + margin : well_.right() - margin - width;
    const Rect mark{x, track.y + (track.height - length) * share(above, above + below), width, length};
    color.a /= 2;
    writer_.box(rounded(mark, width / 2), color, {}, {});
}

} // namespace stage
