#include "text/edit_blocks.hpp"

#include "text/edit_cuts.hpp"

#include <unicode/utf8.h>

namespace stage {
namespace {

// In ems. Stops for tabs would tie each block to all before it; a line feed is seen only in a field of one line.
constexpr float tab_width = 2;
constexpr float line_feed_width = 0.25F;

/// Gives the cells their glyphs, levels and places.
void measure_cells(std::string_view text, float font_size, Block& block) {
    const std::vector<ShapedGlyph>& glyphs = block.shaped.glyphs;
    auto run = block.shaped.runs.begin();
    std::uint32_t glyph = 0;
    double x = 0;
    for (auto cell = block.cells.begin(); cell + 1 != block.cells.end();) {
        const std::uint32_t first = glyph;
        while (first < glyphs.size() && first >= run->end) ++run;
        const std::uint8_t level = glyphs.empty() ? 0 : run->level;
        double width = 0;
        bool space = true;
        for (; glyph < glyphs.size() && glyphs[glyph].cluster < cell[1].offset; ++glyph) {
            while (glyph >= run->end) ++run;
            width += static_cast<double>(glyphs[glyph].advance) * run->scale;
            space &= glyphs[glyph].space;
        }
        if (text[cell->offset] == '\t') width = tab_width * font_size;
        if (text[cell[1].offset - 1] == '\n') width = line_feed_width * font_size;

        const std::size_t next_cluster = glyph < glyphs.size() ? glyphs[glyph].cluster : text.size();
        auto end = cell + 1;
        while (end + 1 != block.cells.end() && end[1].offset <= next_cluster) ++end;
        const double share = width / static_cast<double>(end - cell);
        for (bool follows = false; cell != end; ++cell, x += share, follows = true) {
            *cell = {cell->offset, static_cast<float>(x), follows ? glyph : first, level, false, space, follows};
        }
    }
    block.cells.back().x = static_cast<float>(x);
    block.cells.back().glyph = glyph;
}

void mark_words(Block& block) {
    const std::vector<ShapedGlyph>& glyphs = block.shaped.glyphs;
    auto cell = block.cells.begin();
    for (const ShapedWord& word : block.shaped.words) {
        if (word.end == glyphs.size()) break;
        while (cell->offset < glyphs[word.end].cluster && cell + 1 != block.cells.end()) ++cell;
        cell->starts_word |= cell->offset == glyphs[word.end].cluster;
    }
}

void find_stretches(std::string_view text, Block& block) {
    const auto count = static_cast<std::uint32_t>(block.cells.size() - 1);
    for (std::uint32_t end = 1; end <= count; ++end) {
        const BlockCell& last = block.cells[end - 1];
        const BlockCell& next = block.cells[end];
        // The glyph of a control character is not as wide as its cell.
        const auto is_control = [&](const BlockCell& cell) {
            return static_cast<unsigned char>(text[cell.offset]) < ' ';
        };
        if (end == count || last.level != next.level || is_control(last) || is_control(next))
            block.stretch_ends.push_back(end);
    }
}

} // namespace

void BlockText::reset(std::string text, BlockStyle style) {
    text_ = std::move(text);
    style_ = std::move(style);
    starts_.assign(1, 0);
    while (starts_.back() < text_.size()) starts_.push_back(find_cut(text_, starts_.back(), 0, segmenter_));
    blocks_.clear();
    blocks_.resize(count());
}

std::size_t BlockText::replace(Span span, std::string_view text) {
    // A block depends on the character after it, and on the one before.
    const bool starts_paragraph = span.begin == 0 || text_[span.begin - 1] == '\n';
    const std::size_t first = index_at(span.begin - (starts_paragraph ? 0 : std::min<std::size_t>(span.begin, 4)));
    std::size_t kept = std::min(index_at(span.end) + 1, count());
    const std::size_t from = starts_[first];
    text_.replace(span.begin, span.size(), text);
    const auto shift = static_cast<std::uint32_t>(text.size() - span.size());
    for (std::size_t index = kept; index < starts_.size(); ++index) starts_[index] += shift;

    std::vector<std::uint32_t> fresh;
    for (std::size_t at = from; at != starts_[kept];) {
        fresh.push_back(at);
        at = find_cut(text_, at, starts_[kept], segmenter_);
        while (starts_[kept] < at) ++kept;
    }

    const auto place = static_cast<std::ptrdiff_t>(first);
    const auto more = std::ssize(fresh) - static_cast<std::ptrdiff_t>(kept - first);
    if (more < 0) {
        starts_.erase(starts_.begin() + place, starts_.begin() + place - more);
        blocks_.erase(blocks_.begin() + place, blocks_.begin() + place - more);
    } else if (more > 0) {
        starts_.insert(starts_.begin() + place, more, 0);
        blocks_.resize(count());
        std::move_backward(blocks_.begin() + place, blocks_.end() - more, blocks_.end());
    }
    std::ranges::copy(fresh, starts_.begin() + place);
    for (std::size_t index = first; index < first + fresh.size(); ++index) blocks_[index].reset();
    return from;
}

const Block& BlockText::make(std::size_t index) {
    Block& block = *(blocks_[index] = std::make_unique<Block>());
    const Span own = span(index);
    const std::string_view text = own.of(text_);

    // With the next character, which decides the kerning and the direction of this block's end.
    std::size_t end = own.end;
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text_.data());
    if (!text.ends_with('\n') && end < text_.size()) U8_FWD_1(bytes, end, text_.size());
    style_.shape(Span{own.begin, end}.of(text_), block.shaped);

    const std::vector<std::size_t>& stops = segmenter_.grapheme_stops(text);
    block.cells.reserve(stops.size());
    for (const std::size_t stop : stops) block.cells.push_back({static_cast<std::uint32_t>(stop)});
    measure_cells(text, style_.font_size, block);
    find_stretches(text, block);
    mark_words(block);
    return block;
}

} // namespace stage
