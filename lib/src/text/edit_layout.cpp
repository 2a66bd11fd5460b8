#include "text/edit_layout.hpp"

namespace stage {

void EditLayout::reset(std::string text, BlockStyle style) {
    blocks_.reset(std::move(text), std::move(style));
    lines_.clear();
    arranged_number_.reset();
}

void EditLayout::replace(Span span, std::string_view text) {
    const std::size_t from = blocks_.replace(span, text);
    auto stale = std::ranges::lower_bound(lines_, from, {}, &EditLine::next);
    // Where a line wraps depends on the first word of the next.
    if (stale != lines_.begin()) --stale;
    lines_.erase(stale, lines_.end());
    arranged_number_.reset();
}

void EditLayout::set_box(const LineBox& box) {
    if (box == box_) return;
    box_ = box;
    lines_.clear();
    arranged_number_.reset();
}

EditLine EditLayout::unwrapped(std::size_t begin) const {
    const std::size_t feed = box_.multiline ? text().find('\n', begin) : std::string::npos;
    if (feed == std::string::npos) return {{begin, text().size()}, text().size(), text().size() + 1};
    const std::size_t end = feed > begin && text()[feed - 1] == '\r' ? feed - 1 : feed;
    return {{begin, end}, end, feed + 1};
}

/// As CSS's `pre-wrap` with `overflow-wrap: break-word`.
EditLine EditLayout::wrapped(std::size_t begin) {
    // The longest line so far that ends between words, and the same between any two glyphs.
    EditLine by_word;
    EditLine by_glyph;
    std::size_t words_end = begin;
    double pen = 0;
    bool block_starts_word = false;
    for (std::size_t index = blocks_.index_at(begin); index < blocks_.count(); ++index) {
        const Block& block = blocks_[index];
        const std::size_t base = blocks_.span(index).begin;
        const BlockCell* cell = &block.cells[block.cell_at(begin - std::min(begin, base))];
        for (; cell != &block.cells.back(); ++cell) {
            const std::size_t offset = base + cell->offset;
            pen += cell[1].x - cell->x;
            if (cell->space) {
                if (text()[base + cell[1].offset - 1] == '\n') return unwrapped(begin);
                continue;
            }
            if (offset > begin && !cell->in_ligature) by_glyph = {{begin, offset}, words_end, offset};
            if (cell->offset == 0 ? block_starts_word : cell->starts_word) by_word = by_glyph;
            if (!by_glyph.empty() && !fits(pen, box_.width)) return by_word.empty() ? by_glyph : by_word;
            words_end = base + cell[1].offset;
        }
        if (text()[blocks_.span(index).end - 1] == '\n') break;
        block_starts_word = cell->starts_word;
    }
    return unwrapped(begin);
}

void EditLayout::add_line() {
    const std::size_t begin = lines_.empty() ? 0 : lines_.back().next;
    lines_.push_back(box_.wraps ? wrapped(begin) : unwrapped(begin));
}

std::size_t EditLayout::reach(std::size_t number) {
    while (lines_.size() <= number && !is_complete()) add_line();
    return std::min(number, lines_.size() - 1);
}

std::size_t EditLayout::line_of(Caret caret) {
    while (!is_complete() && (lines_.empty() || lines_.back().next <= caret.offset)) add_line();
    auto line = std::ranges::upper_bound(lines_, caret.offset, {}, &EditLine::begin) - 1;
    if (caret.lean == Lean::line_end && line != lines_.begin() && line[-1].end == caret.offset) --line;
    return static_cast<std::size_t>(line - lines_.begin());
}

const ArrangedLine& EditLayout::arranged(std::size_t number) {
    if (arranged_number_ != number) arranged_.arrange(blocks_, lines_[number], box_);
    arranged_number_ = number;
    return arranged_;
}

Caret EditLayout::step(Caret caret, bool right) {
    const bool onward = right == (box_.direction == Direction::ltr);
    const std::size_t number = line_of(caret);
    const EditLine line = lines_[number];
    // The end of a line that wraps and the start of the next are one stop.
    const std::optional<Caret> next = arranged(number).step(caret, right);
    if (next && !(onward && line.wraps() && next->offset == line.end && *next == arranged_.edge(right))) return *next;

    const std::size_t other = onward ? reach(number + 1) : number - std::min<std::size_t>(number, 1);
    if (other == number) return caret;
    const Caret edge = arranged(other).edge(!right);
    return !next && edge.offset == caret.offset ? arranged_.step(edge, right).value_or(edge) : edge;
}

} // namespace stage
