// FieldBehavior: keeping in step with the node, and what the stage calls.

#include "field/field_behavior.hpp"

#include "field/field_painter.hpp"
#include "layout/text_box.hpp"
#include "text/shaper.hpp"

#include <cmath>

namespace stage {
namespace {

// In seconds. The caret stays lit in the end, so that a host can sleep.
constexpr double blink_phase = 0.5;
constexpr double blink_time = 10;

/// About twenty letters.
constexpr float default_ems = 12;
constexpr float default_lines = 3;

} // namespace

FieldBehavior::FieldBehavior(FieldContext& context)
    : context_(context), text_(context.segmenter), placeholder_(context.segmenter) {}

BlockStyle FieldBehavior::block_style() const {
    const auto shape = [this](std::string_view text, ShapedText& out) {
        context_.typesetter.shaper().shape(text, *record().look, out);
    };
    return {shape, record().style().inherited.font_size};
}

bool FieldBehavior::sync(Node node) {
    Tree& tree = context_.tree;
    node_ = node;
    index_ = tree.index_of(node);
    if (index_ == no_node || !record().look) return false;
    const FieldStyle old = std::exchange(style_, FieldStyle{record().style()});
    const bool is_stale = record().is(Dirty::text);
    tree.clean(index_, Dirty::text);

    if (is_stale && tree.text(index_) != text_.buffer.text()) {
        text_.compose({}, 0);
        text_.buffer.assign(tree.text(index_));
        column_.reset();
        drag_.reset();
        if (is_editing()) view_.show_caret();
    }
    if (is_stale || style_.password != old.password) text_.reset(block_style(), style_.password);
    if (is_stale || style_.placeholder != old.placeholder) placeholder_.reset(style_.placeholder.str(), block_style());
    if (style_.read_only) text_.compose({}, 0);
    return true;
}

FieldFrame FieldBehavior::frame() const {
    const InheritedStyle& style = record().style().inherited;
    Rect content = content_box(context_.tree, context_.layout, index_);
    content.width = std::max(content.width, 0.0F);
    const Vec2 shares = text_shares(record().style());
    const bool multiline = style_.rules.multiline;
    const bool wraps = multiline && style.text_wrap != TextWrap::nowrap;
    const LineReach reach = context_.typesetter.shaper().font_of(*record().look).reach;
    // Lines with no height would all be in view at once.
    const float line_height = std::max(reach.height(), 1.0F);
    return {content,     {content.width, shares.x, style.direction, multiline, wraps},
            line_height, reach.above,
            shares.y,    std::max(std::round(style.font_size / 14), 1.0F)};
}

bool FieldBehavior::settle(Node node) {
    node.rect();
    if (!sync(node)) return false;
    view_.settle(frame(), text_.shown_caret());
    return true;
}

TextExtent FieldBehavior::extent(Node node, float max_width) {
    if (!sync(node)) return {};
    const LineReach reach = context_.typesetter.shaper().font_of(*record().look).reach;
    return {std::min(default_ems * record().style().inherited.font_size, max_width),
            reach.height() * (style_.rules.multiline ? default_lines : 1), reach.above};
}

bool FieldBehavior::caret_is_lit() const {
    return rest_ >= blink_time || std::fmod(rest_, 2 * blink_phase) < blink_phase;
}

void FieldBehavior::draw(Node node, QuadWriter& writer) {
    if (!settle(node)) return;
    FieldPainter painter{context_.typesetter, record(), view_.frame(), writer};
    const Color ink = record().style().inherited.color;
    const Span mark = text_.shown_mark();
    const bool composes = !text_.composition().empty();
    if (record().in(State::focused) && !composes) painter.highlight(text_.layout, view_, mark, style_.selection_color);
    if (text_.layout.text().empty()) {
        FieldView view{placeholder_};
        view.settle(view_.frame(), {});
        painter.write(placeholder_, view, style_.placeholder_color);
    } else {
        painter.write(text_.layout, view_, ink);
        painter.scroll_mark(text_.layout, view_, style_.placeholder_color);
    }
    if (composes) painter.underline(text_.layout, view_, mark, ink);
    if (is_editing() && (composes || mark.empty()) && caret_is_lit())
        painter.fill(view_.caret_rect(text_.shown_caret()), style_.caret_color);
}

std::optional<Rect> FieldBehavior::caret(Node node) {
    if (!settle(node) || style_.read_only) return std::nullopt;
    return view_.caret_rect(text_.shown_caret());
}

void FieldBehavior::touch() {
    rest_ = 0;
    column_.reset();
    view_.show_caret();
    node_.repaint();
    if (is_editing()) node_.wake();
}

bool FieldBehavior::tick(Node node, double seconds) {
    // Asking settles the style.
    const bool focused = node.focused();
    if (!sync(node)) return false;
    const bool scrolls = drag_ && settle(node) && scroll_drag(seconds);
    const bool was_lit = caret_is_lit();
    rest_ += seconds;
    if (caret_is_lit() != was_lit) node.repaint();
    return scrolls || (focused && is_editing() && rest_ < blink_time);
}

void FieldBehavior::handle(Node node, const Event& event) {
    if (event.target != node || !settle(node)) return;
    switch (event.type) {
    case EventType::key_down:
        if (press_key(event)) event.stop();
        break;
    case EventType::text:
        event.stop();
        enter_text(event.text, EditKind::typing);
        break;
    case EventType::compose:
        event.stop();
        if (style_.read_only || event.text.size() > limits::text_bytes) break;
        if (event.text.empty() && text_.composition().empty()) break;
        text_.compose(repair_utf8(event.text), event.cursor);
        touch();
        break;
    case EventType::focus:
        // A press puts the caret in what is now in view, which must not scroll away first.
        if (!style_.read_only && !record().in(State::down)) touch();
        break;
    case EventType::blur:
        commit_composition();
        if (!sync(node)) break;
        text_.buffer.select(text_.buffer.selection());
        if (!style_.rules.multiline) view_.show_start();
        node.repaint();
        break;
    default: handle_pointer(event);
    }
}

std::string FieldBehavior::selected_text() const {
    return style_.password ? "" : repair_utf8(text_.buffer.selection().span().of(text_.buffer.text()));
}

void FieldBehavior::select(Selection selection) {
    text_.compose({}, 0);
    text_.buffer.select(selection);
    touch();
}

void FieldBehavior::append(std::string_view text) {
    context_.tree.splice_text(index_, text_.buffer.text().size(), 0, text);
    context_.tree.clean(index_, Dirty::text);
    text_.compose({}, 0);
    text_.follow(text_.buffer.append(text));
    if (style_.password) text_.buffer.forget_history();
    if (style_.read_only && style_.rules.multiline) view_.stick_to_end();
}

} // namespace stage
