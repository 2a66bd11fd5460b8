#include "text/line_order.hpp"

#include <unicode/ubidi.h>

namespace stage {

std::span<const LinePiece> LineOrder::pieces(const ShapedText& text, TextLine line) {
    while (line.end > line.begin && text.glyphs[line.end - 1].space) --line.end;
    read_.clear();
    levels_.clear();
    auto run = text.run_at(line.begin);
    for (std::uint32_t begin = line.begin; begin < line.end; begin = run++->end) {
        read_.push_back({&*run, begin, std::min(run->end, line.end)});
        levels_.push_back(run->level);
    }
    if (read_.size() < 2) return read_;
    order_.resize(read_.size());
    ubidi_reorderVisual(levels_.data(), static_cast<int>(levels_.size()), order_.data());
    seen_.clear();
    for (const std::int32_t index : order_) seen_.push_back(read_[index]);
    return seen_;
}

const ShapedGlyph* LineOrder::glyph_at(const ShapedText& text, const TextLine& line, float x) {
    double right = 0;
    for (const LinePiece& piece : pieces(text, line)) {
        for (std::uint32_t step = 0; step < piece.size(); ++step) {
            right += text.width_on(line, piece.glyph(step), *piece.run);
            if (x < right) return &text.glyphs[piece.glyph(step)];
        }
    }
    return nullptr;
}

} // namespace stage
