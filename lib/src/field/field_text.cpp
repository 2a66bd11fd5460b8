#include "field/field_text.hpp"

#include <utility>

namespace stage {
namespace {

constexpr std::string_view bullet = "\xe2\x80\xa2";

} // namespace

std::string FieldText::text_to_show() {
    std::string text = buffer.text();
    const Span selected = buffer.selection().span();
    if (!composition_.empty()) text.replace(selected.begin, selected.size(), composition_);
    if (!masked_) return text;
    stops_ = segmenter_.grapheme_stops(text);
    std::string bullets;
    for (std::size_t count = 1; count < stops_.size(); ++count) bullets += bullet;
    return bullets;
}

void FieldText::reset(BlockStyle style, bool masked) {
    masked_ = masked;
    layout.reset(text_to_show(), std::move(style));
}

void FieldText::follow(const Splice& splice) {
    if (masked_) return layout.replace({0, layout.text().size()}, text_to_show());
    layout.replace(splice.removed, splice.added().of(buffer.text()));
}

void FieldText::compose(std::string text, std::size_t cursor) {
    if (text.empty() && composition_.empty()) return;
    const Span old = shown_mark();
    composition_ = std::move(text);
    cursor_ = segmenter_.grapheme_at(composition_, cursor).begin;
    if (masked_) return follow({});
    layout.replace(old, composition_.empty() ? buffer.selection().span().of(buffer.text()) : composition_);
}

std::size_t FieldText::shown(std::size_t offset) const {
    if (!masked_) return offset;
    return static_cast<std::size_t>(std::ranges::lower_bound(stops_, offset) - stops_.begin()) * bullet.size();
}

Caret FieldText::from_shown(Caret caret) const {
    return {masked_ ? stops_[caret.offset / bullet.size()] : caret.offset, caret.lean};
}

Caret FieldText::shown_caret() const {
    const Selection& selection = buffer.selection();
    return shown(composition_.empty() ? selection.caret : Caret{selection.span().begin + cursor_});
}

Span FieldText::shown_mark() const {
    const Span selected = buffer.selection().span();
    return {shown(selected.begin), shown(composition_.empty() ? selected.end : selected.begin + composition_.size())};
}

WordSpan FieldText::word_at(std::size_t offset) const {
    return masked_ ? WordSpan{{0, buffer.text().size()}, true} : segmenter_.word_at(buffer.text(), offset);
}

std::size_t FieldText::skip_word(std::size_t offset, bool ahead) const {
    while (offset != (ahead ? buffer.text().size() : 0)) {
        const WordSpan word = word_at(ahead ? offset : offset - 1);
        offset = ahead ? word.end : word.begin;
        if (word.is_word) break;
    }
    return offset;
}

Caret FieldText::step_word(Caret caret, bool right) {
    // Longer than any word of mixed directions, and too long to walk through.
    constexpr std::size_t huge = 256;
    while (true) {
        const Caret from = shown(caret);
        const Caret to = layout.step(from, right);
        if (to == from) return caret;
        const std::size_t old = std::exchange(caret, from_shown(to)).offset;
        // On one line, the caret leans on what it passed.
        const bool ahead = layout.line_of(from) == layout.line_of(to) ? to.lean != Lean::next : caret.offset > old;
        const WordSpan word = word_at(ahead ? caret.offset - 1 : caret.offset);
        const Caret end = ahead ? Caret{word.end, Lean::line_end} : Caret{word.begin, Lean::next};
        if (word.size() > huge) caret = end;
        if (word.is_word && caret.offset == end.offset) return caret;
    }
}

} // namespace stage
