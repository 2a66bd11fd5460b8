#include "text/typesetter.hpp"

#include "base/column.hpp"
#include "text/glyph_writer.hpp"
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

bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

/// Whether text is ASCII letters and numbers such as 1,234.5 or 50%: Unicode neither breaks nor reorders those.
bool is_one_word(std::string_view text) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char byte = text[at];
        if (is_digit(byte) || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z')) continue;
        if (at == 0 || !is_digit(text[at - 1])) return false;
        if (at + 1 == text.size()) return byte == '%';
        if (!is_digit(text[at + 1]) || std::string_view{".,:/"}.find(byte) == std::string_view::npos) return false;
    }
    return true;
}

/// Keeps room for a text of about the same length, but not for a much longer one.
template <class T>
void drop_slack(std::vector<T>& items) {
    if (items.capacity() > 2 * items.size() + 32) items.shrink_to_fit();
}

} // namespace

struct Typesetter::Tools {
    explicit Tools(Atlas& atlas) : writer(atlas) {}

    /// What a `SizedFace` is made from.
    struct FontKey {
        std::uint64_t family = 0;
        float size = 0;
        float weight = 0;
        float line_height = 0;
        bool operator==(const FontKey&) const = default;
    };

    GlyphWriter writer;
    Shaper shaper;
    WordBreaker breaker;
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
    paragraph.direction = style.direction;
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
    const Paragraph& paragraph = paragraphs_[tree_[node].text_slot];
    const std::string_view text = tree_.text(node);
    if (paragraph.simple) {
        shape_simple(text, *paragraph.font.face, paragraph.font.size, out);
    } else {
        const float weight = tree_[node].style().inherited.font_weight;
        const std::array faces{paragraph.font.face, &fonts_.default_family()->nearest(weight)};
        tools_->shaper.shape(text, {faces, paragraph.font.size, paragraph.direction}, out);
    }
    tools_->breaker.find_words(text, out);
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
    Paragraph& paragraph = paragraph_of(node);
    const SizedFace& font = paragraph.font;
    if (!(font.size * frame.raster_scale > 0)) return;
    const GlyphTarget target{frame, paragraph.direction, pattern, quads};
    const bool wraps = paragraph.wraps_at(frame.width);
    if (paragraph.simple && !wraps) {
        tools_->writer.write_simple(tree_.text(node), paragraph.widest.width, font, target);
    } else {
        const KeptText& kept = paragraph.kept ? *paragraph.kept : keep_shaped(node, paragraph);
        tools_->writer.write_shaped(kept.text, wraps ? frame.width : unbounded, font, target);
    }
}

bool Typesetter::trim() {
    return tools_->writer.trim();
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
