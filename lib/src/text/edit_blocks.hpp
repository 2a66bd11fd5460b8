#pragma once

#include "text/edit_buffer.hpp"
#include "text/shaped_text.hpp"

#include <functional>
#include <span>

namespace stage {

/// A grapheme. Those that share a ligature share its width equally.
struct BlockCell {
    /// In bytes, units and glyphs from the start of its block, in reading order.
    std::uint32_t offset = 0;
    float x = 0;
    std::uint32_t glyph = 0;
    /// The bidi embedding level.
    std::uint8_t level = 0;
    bool starts_word = false;
    bool space = false;
    /// Whether it is drawn by a glyph of the cell before.
    bool in_ligature = false;
};

/// A few words of an edited text, shaped.
struct Block {
    ShapedText shaped;
    /// With one more at the end, which stands for the first of the next block.
    std::vector<BlockCell> cells;
    /// Where each stretch of cells ends that can be drawn in one go.
    std::vector<std::uint32_t> stretch_ends;

    /// The first cell at or after a byte of the block.
    std::uint32_t cell_at(std::size_t offset) const {
        return static_cast<std::uint32_t>(std::ranges::lower_bound(cells, offset, {}, &BlockCell::offset) -
                                          cells.begin());
    }
};

/// How the text of blocks becomes glyphs.
struct BlockStyle {
    /// Replaces all that the `ShapedText` holds.
    std::function<void(std::string_view, ShapedText&)> shape;
    float font_size = 0;
};

/// A text in blocks (see `find_cut`), each shaped when it is first needed.
class BlockText {
public:
    explicit BlockText(Segmenter& segmenter) : segmenter_(segmenter) {}

    const std::string& text() const { return text_; }
    void reset(std::string text, BlockStyle style);
    /// Gives the offset before which nothing changed.
    std::size_t replace(Span span, std::string_view text);

    std::size_t count() const { return starts_.size() - 1; }
    Span span(std::size_t index) const { return {starts_[index], starts_[index + 1]}; }
    /// The block that holds a byte; `count()` past the text.
    std::size_t index_at(std::size_t offset) const {
        return static_cast<std::size_t>(std::ranges::upper_bound(starts_, offset) - starts_.begin()) - 1;
    }
    const Block& operator[](std::size_t index) { return blocks_[index] ? *blocks_[index] : make(index); }

private:
    const Block& make(std::size_t index);

    Segmenter& segmenter_;
    std::string text_;
    BlockStyle style_;
    /// Of each block, and then the end of the text.
    std::vector<std::uint32_t> starts_{0};
    std::vector<std::unique_ptr<Block>> blocks_;
};

} // namespace stage
