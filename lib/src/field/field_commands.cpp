// FieldBehavior: keys and edits.

#include "field/field_behavior.hpp"

namespace stage {

using enum FieldCommand;

bool FieldBehavior::press_key(const Event& event) {
    // Some hosts pass on the keys that the input method has used.
    if (!text_.composition().empty()) return true;
    const bool multiline = style_.rules.multiline;
    FieldCommand command = command_for(event.key, event.modifiers, native_customs);
    // On one line these are the game's, for a history of commands or a list of suggestions.
    if (command == none || (!multiline && command >= up && command <= page_down)) return false;
    if (command == enter && !multiline) command = submit;
    if (command != submit || !event.repeat) run(command, event.modifiers.shift);
    return true;
}

void FieldBehavior::run(FieldCommand command, bool shift) {
    if (command >= left && command <= page_down) return move(command, shift);
    if (command >= erase_back && command <= erase_line_back) return erase(command);
    const Node node = node_;
    switch (command) {
    case select_all:
        select({0, {text_.buffer.text().size()}});
        if (style_.rules.multiline) view_.stay();
        break;
    case copy:
    case cut:
        if (std::string selected = selected_text(); !selected.empty()) {
            context_.clipboard.set(std::move(selected));
            if (command == cut && sync(node)) erase(cut);
        }
        break;
    case paste:
        if (const std::string pasted = context_.clipboard.get(); sync(node)) enter_text(pasted, EditKind::single);
        break;
    case undo:
    case redo:
        if (style_.read_only) break;
        text_.compose({}, 0);
        finish_edit(command == undo ? text_.buffer.undo() : text_.buffer.redo());
        break;
    case enter: enter_text("\n", EditKind::typing); break;
    case submit: node.send({.type = EventType::submit}); break;
    default: break;
    }
}

Caret FieldBehavior::moved_sideways(bool to_right, bool extend) {
    EditLayout& layout = text_.layout;
    const Span selected = text_.buffer.selection().span();
    if (extend || selected.empty()) return text_.from_shown(layout.step(text_.shown_caret(), to_right));

    // To the end of the selection that is on that side.
    const Caret first{selected.begin, Lean::next};
    const Caret last{selected.end, Lean::line_end};
    const Rect first_seen = view_.caret_rect(text_.shown(first));
    const Rect last_seen = view_.caret_rect(text_.shown(last));
    const bool runs_right =
        first_seen.y == last_seen.y ? first_seen.x <= last_seen.x : layout.box().direction == Direction::ltr;
    return runs_right == to_right ? last : first;
}

Caret FieldBehavior::moved_by_lines(std::size_t count, bool downward) {
    EditLayout& layout = text_.layout;
    const Caret caret = text_.shown_caret();
    const std::size_t line = layout.line_of(caret);
    if (!column_) column_ = layout.arranged(line).x_of(caret);
    const std::size_t target = downward ? layout.reach(line + count) : line - std::min(line, count);
    if (target == line) return {downward ? text_.buffer.text().size() : 0};
    return text_.from_shown(layout.arranged(target).caret_at(*column_));
}

void FieldBehavior::move(FieldCommand command, bool extend) {
    const Selection old = text_.buffer.selection();
    const EditLine line = text_.layout.line(text_.layout.line_of(text_.shown_caret()));
    const bool is_vertical = command >= up;
    const bool by_page = command >= page_up;
    const bool downward = command == down || command == page_down;
    const std::size_t lines = by_page ? view_.lines_per_page() : 1;

    // A field that is only read shows no caret, so there these keys just scroll.
    const bool only_scrolls = is_vertical && style_.read_only && !extend;
    if (by_page || only_scrolls) {
        view_.scroll_by(0, static_cast<double>(lines) * view_.frame().line_height * (downward ? 1 : -1));
        if (only_scrolls) return node_.repaint();
    }

    Caret caret;
    switch (command) {
    case left:
    case right: caret = moved_sideways(command == right, extend); break;
    case word_left:
    case word_right: caret = text_.step_word(old.caret, command == word_right); break;
    case line_start: caret = text_.from_shown({line.begin, Lean::next}); break;
    case line_end: caret = text_.from_shown({line.end, Lean::line_end}); break;
    case text_start: break;
    case text_end: caret = {text_.buffer.text().size()}; break;
    default: caret = moved_by_lines(lines, downward);
    }
    const std::optional<double> column = column_;
    select({extend ? old.anchor : caret.offset, caret});
    if (is_vertical) column_ = column;
}

void FieldBehavior::erase(FieldCommand command) {
    if (style_.read_only) return;
    const std::string& text = text_.buffer.text();
    Span span = text_.buffer.selection().span();
    EditKind kind = EditKind::single;
    switch (span.empty() ? command : none) {
    case erase_back:
        if (span.begin > 0) span = context_.segmenter.grapheme_at(text, span.begin - 1);
        kind = EditKind::erasing_back;
        break;
    case erase_ahead:
        span = context_.segmenter.grapheme_at(text, span.begin);
        kind = EditKind::erasing_ahead;
        break;
    case erase_word_back: span.begin = text_.skip_word(span.begin, false); break;
    case erase_word_ahead: span.end = text_.skip_word(span.end, true); break;
    case erase_line_back:
        span.begin = text_.from_shown({text_.layout.line(text_.layout.line_of(text_.shown_caret())).begin}).offset;
        break;
    default: break;
    }
    if (!span.empty()) finish_edit(text_.buffer.replace(span, {}, kind));
}

void FieldBehavior::enter_text(std::string_view entered, EditKind kind) {
    if (style_.read_only) return;
    const Span selected = text_.buffer.selection().span();
    const std::string kept = filter_entry(entered, text_.buffer.text(), selected, style_.rules, context_.segmenter);
    text_.compose({}, 0);
    finish_edit(kept.empty() ? std::nullopt : std::optional{text_.buffer.replace(selected, kept, kind)});
}

void FieldBehavior::commit_composition() {
    if (!text_.composition().empty()) enter_text(text_.composition(), EditKind::typing);
}

void FieldBehavior::finish_edit(std::optional<Splice> splice) {
    touch();
    if (!splice) return;
    drag_.reset();
    text_.follow(*splice);
    // Until the first edit, the text may be that of a style or of a localized string.
    Tree& tree = context_.tree;
    if (tree.own_locals(index_) & local_text) {
        tree.splice_text(index_, splice->removed.begin, splice->removed.size(),
                         splice->added().of(text_.buffer.text()));
        tree.clean(index_, Dirty::text);
    } else {
        node_.set_text(text_.buffer.text());
    }
    node_.send({.type = EventType::change});
}

} // namespace stage
