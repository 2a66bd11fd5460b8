#pragma once

#include "text/edit_blocks.hpp"

#include <stage/keywords.hpp>

namespace stage {

/// The bytes of one line. Its span leaves out a line feed.
struct EditLine : Span {
    /// Where the spaces start that hang past the end of a line that wraps.
    std::size_t words_end = 0;
    /// Where the next line starts; past the text for the last line.
    std::size_t next = 0;

    bool wraps() const { return next == end; }
};

/// The box that lines are set in.
struct LineBox {
    float width = 0;
    /// 0 is left, 0.5 centered and 1 right.
    float align = 0;
    Direction direction = Direction::ltr;
    bool multiline = false;
    bool wraps = false;

    bool operator==(const LineBox&) const = default;
};

/// Cells of one block and direction, side by side on a line. Places are doubles, as a line may be very long.
struct Piece {
    const Block* block = nullptr;
    /// Where the block starts in the text.
    std::size_t base = 0;
    std::uint32_t first = 0;
    std::uint32_t end = 0;
    double left = 0;
    double width = 0;
    bool rtl = false;

    double right() const { return left + width; }
    std::size_t offset_of(std::uint32_t cell) const { return base + block->cells[cell].offset; }
    /// The edge at which reading enters a cell.
    double x_of(std::uint32_t cell) const {
        const double along = static_cast<double>(block->cells[cell].x) - block->cells[first].x;
        return rtl ? right() - along : left + along;
    }
    /// The first of its cells at or after a byte of the text, or else `end`.
    std::uint32_t cell_at(std::size_t offset) const {
        return std::clamp(block->cell_at(offset - std::min(offset, base)), first, end);
    }
};

/// A line as it is seen. It lasts until its text changes.
class ArrangedLine {
public:
    void arrange(BlockText& text, const EditLine& line, const LineBox& box);

    /// From left to right.
    std::span<const Piece> pieces() const { return pieces_; }
    double left() const { return left_; }
    double right() const { return pieces_.empty() ? left_ : pieces_.back().right(); }

    double x_of(Caret caret) const;
    /// The nearest place for the caret. It leans on the grapheme that is there.
    Caret caret_at(double x) const;
    /// At the line's right or left end.
    Caret edge(bool right) const;
    /// One grapheme to the right or left, leaning on the one passed; nothing at that end of the line.
    std::optional<Caret> step(Caret caret, bool right) const;

private:
    /// An edge of a cell: that at which reading enters `cell`, which may be the `end` of the piece.
    struct Slot {
        const Piece* piece;
        std::uint32_t cell;
    };

    void add_pieces(BlockText& text, Span span, std::optional<std::uint8_t> level);
    Slot slot_of(Caret caret) const;

    EditLine line_;
    double left_ = 0;
    std::vector<Piece> pieces_;
    // Scratch: the pieces in reading order, their levels, and their order on screen.
    std::vector<Piece> logical_;
    std::vector<std::uint8_t> levels_;
    std::vector<std::int32_t> order_;
};

} // namespace stage
