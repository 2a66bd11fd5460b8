#include "text/typesetter.hpp"

#include "base/column.hpp"
#include "text/fitting.hpp"
#include "text/glyph_writer.hpp"
#include "text/shaper.hpp"

#include <cmath>

namespace stage {
namespace {

constexpr float unbounded = std::numeric_limits<float>::infinity();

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

/// Whether a text that is too large for its box shrinks or is cut short.
bool minds_its_box(const TextStyle& style) {
    return style.min_font_size > 0 || style.text_overflow == TextOverflow::ellipsis;
}

} // namespace

/// The glyphs of a paragraph that needs them, and how they were last measured and drawn.
struct KeptText {
    NodeIndex node = no_node;
    ShapedText text;
    /// Null unless the text has tags.
    std::unique_ptr<Markup> markup;
    std::unique_ptr<ShapedText> ellipsis;
    FitRules rules;

    TextExtent widest;
    float measured_at = -1;
    TextExtent measured;
    Vec2 fitted_in{-1, -1};
    FittedText fitted;

    const ShapedText& shown() const { return fitted.altered ? *fitted.altered : text; }
};

struct Typesetter::Tools {
    Shaper shaper;
    GlyphWriter writer;
    /// For simple text, which keeps no glyphs of its own.
    KeptText unkept = {};
    FittedText measured = {};
    std::vector<PlacedLine> lines = {};
    LineOrder order = {};

    TextExtent measure(const KeptText& kept, float max_width) {
        fit_text(kept.text, kept.rules, {max_width, unbounded}, measured);
        recycle(measured.lines);
        return measured.extent;
    }
};

Typesetter::Typesetter(Tree& tree, Fonts& fonts, Atlas& atlas, Images& images, NamesFor names_for)
    : tree_(tree), names_for_(std::move(names_for)), tools_(new Tools{Shaper{fonts}, {atlas, images}}) {}

Typesetter::~Typesetter() = default;

Shaper& Typesetter::shaper() {
    return tools_->shaper;
}

GlyphWriter& Typesetter::writer() {
    return tools_->writer;
}

Paragraph& Typesetter::set_paragraph(NodeIndex node) {
    const NodeRecord& record = tree_[node];
    tree_.clean(node, Dirty::text);
    if (record.text_slot >= paragraphs_.size()) grow_to(paragraphs_, tree_.text_slots());
    Paragraph& paragraph = paragraphs_[record.text_slot];
    const Look& look = *record.look;
    const SizedFace& font = paragraph.font = tools_->shaper.font_of(look);
    const InheritedStyle& style = look.style.inherited;
    const std::string_view text = tree_.text(node);

    // Under right-to-left, punctuation at either end changes sides.
    const bool one_word = is_one_word(text);
    const bool is_plain =
        one_word || (style.direction == Direction::ltr && !(look.style.text.rich && has_markup(text)));
    const auto width = is_plain ? Shaper::simple_width(text, look, font) : std::nullopt;
    paragraph.simple = width.has_value();
    paragraph.yields = (style.text_wrap == TextWrap::wrap && !one_word) || style.text_wrap == TextWrap::anywhere ||
                       minds_its_box(look.style.text);
    paragraph.narrowest = {};
    if (width) {
        paragraph.kept.reset();
        paragraph.width = static_cast<float>(*width) * (font.size * font.face->design_unit());
    } else {
        keep_shaped(node, paragraph);
    }
    return paragraph;
}

void Typesetter::shape(NodeIndex node, KeptText& kept) {
    const Look& look = *tree_[node].look;
    const InheritedStyle& inherited = look.style.inherited;
    const TextStyle& style = look.style.text;
    const std::string_view text = tree_.text(node);
    kept.node = node;
    if (style.rich && has_markup(text)) {
        kept.markup = std::make_unique<Markup>(read_markup(text, plain_span(inherited), names_for_(node)));
        tools_->shaper.shape(*kept.markup, look, kept.text);
    } else {
        kept.markup.reset();
        tools_->shaper.shape(text, look, kept.text);
    }
    kept.rules = {.wraps = inherited.text_wrap != TextWrap::nowrap,
                  .max_lines = style.max_lines >= 1 ? static_cast<std::size_t>(style.max_lines) : SIZE_MAX,
                  .font_size = inherited.font_size,
                  .least_font_size = style.min_font_size > 0 ? style.min_font_size : inherited.font_size};
    if (style.text_overflow == TextOverflow::ellipsis) {
        if (!kept.ellipsis) kept.ellipsis = std::make_unique<ShapedText>();
        tools_->shaper.shape("\u2026", look, *kept.ellipsis);
        kept.rules.ellipsis = kept.ellipsis.get();
    }
}

KeptText& Typesetter::keep_shaped(NodeIndex node, Paragraph& paragraph) {
    if (!paragraph.kept) paragraph.kept = std::make_unique<KeptText>();
    KeptText& kept = *paragraph.kept;
    shape(node, kept);
    drop_slack(kept.text.glyphs);
    drop_slack(kept.text.runs);
    drop_slack(kept.text.words);
    kept.widest = tools_->measure(kept, unbounded);
    kept.measured_at = kept.fitted_in.x = -1;
    return kept;
}

TextExtent Typesetter::measure_fitted(NodeIndex node, Paragraph& paragraph, float max_width) {
    if (max_width > 0) {
        KeptText& kept = paragraph.kept ? *paragraph.kept : keep_shaped(node, paragraph);
        if (!paragraph.yields || fits(kept.widest.width, max_width)) return kept.widest;
        if (std::exchange(kept.measured_at, max_width) != max_width) kept.measured = tools_->measure(kept, max_width);
        return kept.measured;
    }
    if (paragraph.narrowest.height == 0) {
        if (!paragraph.kept) shape(node, tools_->unkept);
        const KeptText& kept = paragraph.kept ? *paragraph.kept : tools_->unkept;
        paragraph.narrowest = tools_->measure(kept, 0);
        paragraph.narrowest.width = narrowest_width(kept.text, kept.rules);
    }
    return paragraph.narrowest;
}

std::span<const PlacedLine> Typesetter::place_lines(KeptText& kept, const TextFrame& frame) {
    const Vec2 room{std::max(frame.width, 0.0F), std::max(frame.height, 0.0F)};
    if (std::exchange(kept.fitted_in, room) != room) fit_text(kept.text, kept.rules, room, kept.fitted);
    const Direction direction = tree_[kept.node].style().inherited.direction;
    recycle(tools_->lines);
    double top = 0;
    for (const TextLine& line : kept.fitted.lines) {
        tools_->lines.push_back(
            {line, {line_left(line, frame.width, frame.align, direction), static_cast<float>(top)}});
        top += line.reach.height();
    }
    return tools_->lines;
}

void Typesetter::emit(NodeIndex node, const TextFrame& frame, std::vector<Quad>& quads) {
    Paragraph& paragraph = paragraph_of(node);
    const ComputedStyle& style = tree_[node].style();
    const float reveal = style.text.reveal;
    const SizedFace& font = paragraph.font;
    const bool too_high = style.text.min_font_size > 0 && !fits(font.reach.height(), frame.height);
    if (paragraph.simple && (!paragraph.yields || (fits(paragraph.width, frame.width) && !too_high))) {
        std::string_view text = tree_.text(node);
        if (reveal < 1) text = text.substr(0, letters_in_share(text.size(), reveal));
        const TextLine line{.width = paragraph.width, .words_width = paragraph.width, .reach = font.reach};
        const float left = line_left(line, frame.width, frame.align, style.inherited.direction);
        return tools_->writer.write_simple(
            text, left, font, style.inherited,
            {frame.corner_for(font.reach.height()), frame.raster_scale, frame.space, quads});
    }
    KeptText& kept = paragraph.kept ? *paragraph.kept : keep_shaped(node, paragraph);
    const std::span<const PlacedLine> lines = place_lines(kept, frame);
    const TextInk ink{
        .style = style.inherited, .markup = kept.markup.get(), .shown_bytes = kept.text.offset_at_share(reveal)};
    tools_->writer.write(kept.shown(), lines, ink,
                         {frame.corner_for(kept.fitted.extent.height), frame.raster_scale, frame.space, quads});
}

const std::string* Typesetter::link_at(NodeIndex node, const TextFrame& frame, Vec2 point) {
    KeptText* kept = paragraph_of(node).kept.get();
    if (!kept || !kept->markup) return nullptr;
    const std::span<const PlacedLine> lines = place_lines(*kept, frame);
    point = point - frame.corner_for(kept->fitted.extent.height);
    for (const auto& [line, corner] : lines) {
        if (!Rect{corner.x, corner.y, line.words_width, line.reach.height()}.contains(point)) continue;
        const ShapedGlyph* glyph = tools_->order.glyph_at(kept->shown(), line, point.x - corner.x);
        if (!glyph || glyph->cluster >= kept->text.offset_at_share(tree_[node].style().text.reveal)) break;
        const std::uint32_t link = kept->markup->span_at(glyph->cluster).link;
        if (link != TextSpan::no_link) return &kept->markup->links[link];
    }
    return nullptr;
}

bool Typesetter::trim() {
    return tools_->writer.cache.trim();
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
