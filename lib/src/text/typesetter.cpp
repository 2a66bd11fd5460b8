#include "text/typesetter.hpp"

#include "base/column.hpp"
#include "text/glyph_pen.hpp"
#include "text/shaper.hpp"
#include "text/word_breaker.hpp"

#include <cmath>
#include <limits>

namespace stage {
namespace {

constexpr float unbounded = std::numeric_limits<float>::infinity();

/// As in a browser, ascent, descent and gap are whole units, unless the font is too small to bear that.
SizedFace size_face(Face& face, float size, float line_height) {
    const bool whole = size >= 4;
    const auto scaled = [&](float ems) { return whole ? std::round(ems * size) : ems * size; };
    const float ascent = scaled(face.metrics().ascent);
    const float content = ascent + scaled(face.metrics().descent);
    const float height = line_height > 0 ? line_height * size : content + scaled(face.metrics().line_gap);
    const float above = (height - content) / 2;
    return {&face, size, height, ascent + (whole ? std::floor(above) : above)};
}

/// Unicode allows no break among ASCII letters and digits.
bool is_one_word(std::string_view text) {
    for (const char byte : text) {
        if ((byte < '0' || byte > '9') && ((byte | 0x20) < 'a' || (byte | 0x20) > 'z')) return false;
    }
    return true;
}

/// Keeps room for a text of about the same length, but not for a much longer one.
template <class T>
void drop_slack(std::vector<T>& items) {
    if (items.capacity() > 2 * items.size() + 32) items.shrink_to_fit();
}

/// From the frame's left. A line that is too long overflows at its end, however it is aligned.
float line_left(const TextFrame& frame, float width, Direction direction) {
    const float slack = frame.width - width;
    if (slack < 0) return direction == Direction::rtl ? slack : 0;
    return frame.align > 0 ? slack * frame.align : 0;
}

/// The point at the frame's left that is a whole number of pixels down, and nearest to `y`.
Vec2 baseline_origin(const TextFrame& frame, double y) {
    const auto pixels = static_cast<float>(round_half_up(std::clamp(y * frame.raster_scale, -1e18, 1e18)));
    return {frame.origin.x, frame.origin.y + pixels / frame.raster_scale};
}

/// The parts of runs that make up one line, from left to right.
class LineOrder {
public:
    struct Piece {
        const GlyphRun* run;
        std::uint32_t begin;
        std::uint32_t end;
    };

    /// Leaves out the spaces at the line's end.
    std::span<const Piece> of(const ShapedText& text, TextLine line) {
        while (line.end > line.begin && text.glyphs[line.end - 1].space) --line.end;
        logical_.clear();
        levels_.clear();
        auto run = std::ranges::upper_bound(text.runs, line.begin, {}, &GlyphRun::end);
        for (std::uint32_t begin = line.begin; begin < line.end; begin = run++->end) {
            logical_.push_back({&*run, begin, std::min(run->end, line.end)});
            levels_.push_back(run->level);
        }
        order_.resize(logical_.size());
        ubidi_reorderVisual(levels_.data(), static_cast<int>(levels_.size()), order_.data());
        visual_.clear();
        for (const std::int32_t index : order_) visual_.push_back(logical_[index]);
        return visual_;
    }

private:
    std::vector<Piece> logical_;
    std::vector<UBiDiLevel> levels_;
    std::vector<std::int32_t> order_;
    std::vector<Piece> visual_;
};

} // namespace

struct Typesetter::Tools {
    explicit Tools(Atlas& atlas) : glyphs(atlas) {}

    /// What a `SizedFace` is made from.
    struct FontKey {
        std::uint64_t family = 0;
        float size = 0;
        float weight = 0;
        float line_height = 0;
        bool operator==(const FontKey&) const = default;
    };

    GlyphCache glyphs;
    Shaper shaper;
    WordBreaker breaker;
    LineOrder line_order;
    /// For simple text, which keeps no glyphs of its own.
    ShapedText scratch;
    /// Neighbouring labels mostly share a font.
    FontKey last_key;
    SizedFace last_font;
};

Typesetter::Typesetter(Tree& tree, Fonts& fonts, Atlas& atlas)
    : tree_(tree), fonts_(fonts), tools_(std::make_unique<Tools>(atlas)) {}

Typesetter::~Typesetter() = default;

inline const SizedFace& Typesetter::sized_face(const Look& look) {
    const InheritedStyle& style = look.style.inherited;
    const FontFamily& family = look.font ? *look.font : *fonts_.default_family();
    const Tools::FontKey key{family.id(), style.font_size, style.font_weight, style.line_height};
    if (key != tools_->last_key) {
        tools_->last_key = key;
        tools_->last_font = size_face(family.nearest(key.weight), key.size, key.line_height);
    }
    return tools_->last_font;
}

Paragraph& Typesetter::set_paragraph(NodeIndex node) {
    const NodeRecord& record = tree_[node];
    tree_.clean(node, Dirty::text);
    if (record.text_slot >= paragraphs_.size()) grow_to(paragraphs_, tree_.text_slots());
    Paragraph& paragraph = paragraphs_[record.text_slot];
    const SizedFace& font = paragraph.font = sized_face(*record.look);
    const InheritedStyle& style = record.style().inherited;
    const std::string_view text = tree_.text(node);

    // Under right-to-left, punctuation at either end changes sides.
    const bool one_word = is_one_word(text);
    const bool in_order = style.direction == Direction::ltr || one_word;
    const auto width = in_order ? font.face->pairs().width(text) : std::nullopt;
    paragraph.simple = width.has_value();
    paragraph.wraps = style.text_wrap == TextWrap::wrap && !one_word;
    paragraph.narrowest = {};
    if (width) {
        paragraph.kept.reset();
        paragraph.widest = {static_cast<float>(*width) * (font.size * font.face->design_unit()), 1};
    } else {
        paragraph.widest = keep_shaped(node, paragraph).text.count_lines(unbounded);
    }
    return paragraph;
}

void Typesetter::shape(NodeIndex node, ShapedText& out) {
    const InheritedStyle& style = tree_[node].style().inherited;
    const std::array faces{paragraphs_[tree_[node].text_slot].font.face,
                           &fonts_.default_family()->nearest(style.font_weight)};
    tools_->shaper.shape(tree_.text(node), {faces, style.font_size, style.direction}, out);
    tools_->breaker.find_words(tree_.text(node), out);
}

KeptText& Typesetter::keep_shaped(NodeIndex node, Paragraph& paragraph) {
    if (!paragraph.kept) paragraph.kept = std::make_unique<KeptText>();
    KeptText& kept = *paragraph.kept;
    kept.node = node;
    kept.wrapped_at = 0;
    shape(node, kept.text);
    drop_slack(kept.text.glyphs);
    drop_slack(kept.text.runs);
    drop_slack(kept.text.words);
    return kept;
}

LineCount Typesetter::count_wrapped(NodeIndex node, Paragraph& paragraph, float max_width) {
    if (max_width > 0) {
        KeptText& kept = paragraph.kept ? *paragraph.kept : keep_shaped(node, paragraph);
        if (std::exchange(kept.wrapped_at, max_width) != max_width) kept.wrapped = kept.text.count_lines(max_width);
        return kept.wrapped;
    }
    if (paragraph.narrowest.lines == 0) {
        if (!paragraph.kept) shape(node, tools_->scratch);
        paragraph.narrowest = (paragraph.kept ? paragraph.kept->text : tools_->scratch).count_lines(0);
    }
    return paragraph.narrowest;
}

TextExtent Typesetter::measure(NodeIndex node, float max_width) {
    Paragraph& paragraph = paragraph_of(node);
    const LineCount count =
        paragraph.wraps_at(max_width) ? count_wrapped(node, paragraph, max_width) : paragraph.widest;
    return {count.width, static_cast<float>(count.lines) * paragraph.font.line_height, paragraph.font.baseline};
}

void Typesetter::emit(NodeIndex node, const TextFrame& frame, const Quad& pattern, std::vector<Quad>& quads) {
    const Paragraph& paragraph = paragraph_of(node);
    const SizedFace& font = paragraph.font;
    if (!(font.size * frame.raster_scale > 0)) return;
    if (!paragraph.simple || paragraph.wraps_at(frame.width)) return emit_shaped(node, frame, pattern, quads);
    GlyphPen pen{tools_->glyphs, *font.face, font.size, frame.raster_scale};
    pen.move_to(baseline_origin(frame, font.baseline),
                line_left(frame, paragraph.widest.width, tree_[node].style().inherited.direction));
    font.face->pairs().place(tree_.text(node), [&](unsigned glyph, int x) { pen.draw(glyph, x, pattern, quads); });
}

void Typesetter::emit_shaped(NodeIndex node, const TextFrame& frame, const Quad& pattern, std::vector<Quad>& quads) {
    Paragraph& paragraph = paragraph_of(node);
    const SizedFace& font = paragraph.font;
    const ShapedText& text = (paragraph.kept ? *paragraph.kept : keep_shaped(node, paragraph)).text;
    const Direction direction = tree_[node].style().inherited.direction;
    double baseline = font.baseline;
    text.break_lines(
        paragraph.wraps_at(frame.width) ? std::max(frame.width, 0.0F) : unbounded, [&](const TextLine& line) {
            double x = line_left(frame, line.width, direction);
            if (direction == Direction::rtl) x += line.width - line.words_width;
            for (const auto& [run, begin, end] : tools_->line_order.of(text, line)) {
                GlyphPen pen{tools_->glyphs, *run->face, font.size, frame.raster_scale};
                for (std::uint32_t step = 0; step < end - begin; ++step) {
                    const ShapedGlyph& glyph = text.glyphs[run->level % 2 == 0 ? begin + step : end - 1 - step];
                    const double y = baseline - static_cast<double>(glyph.offset_y) * run->scale;
                    pen.move_to(baseline_origin(frame, y), static_cast<float>(x));
                    if (!glyph.space) pen.draw(glyph.id, glyph.offset_x, pattern, quads);
                    x += static_cast<double>(glyph.advance) * run->scale;
                }
            }
            baseline += font.line_height;
        });
}

bool Typesetter::trim() {
    return tools_->glyphs.trim();
}

void Typesetter::forget_removed() {
    for (const NodeIndex node : tree_.removed()) {
        const std::uint32_t slot = tree_[node].text_slot;
        if (slot >= paragraphs_.size()) continue;
        // The slot may be another node's by now, and a node with no text never had one.
        if (auto& kept = paragraphs_[slot].kept; kept && kept->node == node) kept.reset();
    }
}

} // namespace stage
