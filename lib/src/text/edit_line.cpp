#include "text/edit_line.hpp"

#include <unicode/ubidi.h>

namespace stage {

void ArrangedLine::add_pieces(BlockText& text, Span span, std::optional<std::uint8_t> level) {
    if (span.empty()) return;
    for (std::size_t index = text.index_at(span.begin); index < text.count(); ++index) {
        const Span own = text.span(index);
        if (own.begin >= span.end) break;
        const Block& block = text[index];
        std::uint32_t first = span.begin > own.begin ? block.cell_at(span.begin - own.begin) : 0;
        const std::uint32_t last = span.end < own.end ? block.cell_at(span.end - own.begin) : UINT32_MAX;
        for (const std::uint32_t stretch_end : block.stretch_ends) {
            const std::uint32_t end = std::min(stretch_end, last);
            if (end <= first) continue;
            levels_.push_back(level.value_or(block.cells[first].level));
            const double width = static_cast<double>(block.cells[end].x) - block.cells[first].x;
            logical_.push_back({&block, own.begin, first, end, 0, width, levels_.back() % 2 != 0});
            first = end;
        }
    }
}

void ArrangedLine::arrange(BlockText& text, const EditLine& line, const LineBox& box) {
    const bool rtl = box.direction == Direction::rtl;
    const auto total_width = [&] {
        double sum = 0;
        for (const Piece& piece : logical_) sum += piece.width;
        return sum;
    };
    line_ = line;
    logical_.clear();
    levels_.clear();
    add_pieces(text, {line.begin, line.words_end}, std::nullopt);
    const double width = total_width();
    add_pieces(text, {line.words_end, line.end}, rtl ? 1 : 0);

    // A line that is too long overflows at its end, however it is aligned.
    const double slack = box.width - width;
    left_ = slack >= 0 ? slack * box.align : rtl ? slack : 0;
    if (rtl) left_ -= total_width() - width;

    order_.resize(logical_.size());
    ubidi_reorderVisual(levels_.data(), static_cast<int>(levels_.size()), order_.data());
    pieces_.clear();
    double x = left_;
    for (const std::int32_t index : order_) {
        pieces_.emplace_back(logical_[index]).left = x;
        x += logical_[index].width;
    }
}

ArrangedLine::Slot ArrangedLine::slot_of(Caret caret) const {
    const std::size_t offset = std::clamp(caret.offset, line_.begin, line_.end);
    const bool leans_back = offset == line_.end || (caret.lean != Lean::next && offset > line_.begin);
    const std::size_t byte = leans_back ? offset - 1 : offset;
    const auto piece = std::ranges::find_if(pieces_, [&](const Piece& one) {
        return byte >= one.base && byte >= one.offset_of(one.first) && byte < one.offset_of(one.end);
    });
    return {&*piece, piece->cell_at(offset)};
}

double ArrangedLine::x_of(Caret caret) const {
    if (pieces_.empty()) return left_;
    const auto [piece, cell] = slot_of(caret);
    return piece->x_of(cell);
}

Caret ArrangedLine::edge(bool right) const {
    if (pieces_.empty()) return {line_.begin, Lean::next};
    const Piece& piece = right ? pieces_.back() : pieces_.front();
    return right != piece.rtl ? Caret{piece.offset_of(piece.end), Lean::line_end}
                              : Caret{piece.offset_of(piece.first), Lean::next};
}

Caret ArrangedLine::caret_at(double x) const {
    if (!(x >= left_ && x < right())) return edge(x >= right());
    const Piece& piece = *std::ranges::upper_bound(pieces_, x, {}, &Piece::right);
    const auto is_past = [&](double edge_x) { return piece.rtl ? x <= edge_x : x >= edge_x; };
    std::uint32_t cell = piece.first;
    while (cell + 1 < piece.end && is_past(piece.x_of(cell + 1))) ++cell;
    if (is_past((piece.x_of(cell) + piece.x_of(cell + 1)) / 2)) return {piece.offset_of(cell + 1), Lean::line_end};
    return {piece.offset_of(cell), Lean::next};
}

std::optional<Caret> ArrangedLine::step(Caret caret, bool right) const {
    if (pieces_.empty()) return std::nullopt;
    auto [piece, cell] = slot_of(caret);
    if (cell == (right != piece->rtl ? piece->end : piece->first)) {
        if (piece == (right ? &pieces_.back() : &pieces_.front())) return std::nullopt;
        piece += right ? 1 : -1;
        cell = right != piece->rtl ? piece->first : piece->end;
    }
    return right != piece->rtl ? Caret{piece->offset_of(cell + 1), Lean::line_end}
                               : Caret{piece->offset_of(cell - 1), Lean::next};
}

} // namespace stage
