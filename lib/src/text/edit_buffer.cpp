#include "text/edit_buffer.hpp"

namespace stage {
namespace {

/// Past either, the oldest steps are forgotten; the newest is kept whatever its size.
constexpr std::size_t max_steps = 1000;
constexpr std::size_t max_history_bytes = 4 << 20;

} // namespace

void EditBuffer::select(Selection selection) {
    selection.anchor = segmenter_.grapheme_at(text_, selection.anchor).begin;
    selection.caret.offset = segmenter_.grapheme_at(text_, selection.caret.offset).begin;
    selection_ = selection;
    run_ = EditKind::single;
}

void EditBuffer::assign(std::string_view text) {
    Selection kept = selection_;
    if (kept.anchor == text_.size()) kept.anchor = text.size();
    if (kept.caret.offset == text_.size()) kept.caret.offset = text.size();
    text_ = text;
    select(kept);
    forget_history();
}

Splice EditBuffer::append(std::string_view text) {
    const std::size_t end = text_.size();
    text_ += text;
    select(selection_);
    return {{end, end}, text.size()};
}

Splice EditBuffer::apply(Span span, std::string_view text) {
    text_.replace(span.begin, span.size(), text);
    // The new text may have joined what follows it.
    std::size_t end = span.begin + text.size();
    if (const Span joined = segmenter_.grapheme_at(text_, end); joined.begin != end) end = joined.end;
    selection_ = {end, {end}};
    return {span, text.size()};
}

bool EditBuffer::extend_run(Span span, std::string_view text, EditKind kind) {
    if (kind == EditKind::single || kind != run_) return false;
    Step& last = steps_.back();
    if (kind == EditKind::erasing_back) {
        if (span.end != last.start) return false;
        last.removed.insert(0, span.of(text_));
        last.start = span.begin;
        return true;
    }
    if (span.begin != last.start + last.inserted.size()) return false;
    last.removed += span.of(text_);
    last.inserted += text;
    return true;
}

Splice EditBuffer::replace(Span span, std::string_view text, EditKind kind) {
    if (!extend_run(span, text, kind)) {
        steps_.resize(done_);
        steps_.push_back({span.begin, std::string{span.of(text_)}, std::string{text}, selection_});
        trim_history();
        done_ = steps_.size();
    }
    run_ = kind;
    return apply(span, text);
}

void EditBuffer::trim_history() {
    std::size_t bytes = 0;
    std::size_t kept = 0;
    for (auto step = steps_.rbegin(); step != steps_.rend() && kept < max_steps; ++step, ++kept) {
        bytes += step->removed.size() + step->inserted.size();
        if (bytes > max_history_bytes && kept > 0) break;
    }
    steps_.erase(steps_.begin(), steps_.end() - static_cast<std::ptrdiff_t>(kept));
}

std::optional<Splice> EditBuffer::undo() {
    if (!can_undo()) return std::nullopt;
    const Step& step = steps_[--done_];
    const Splice splice = apply({step.start, step.start + step.inserted.size()}, step.removed);
    select(step.before);
    return splice;
}

std::optional<Splice> EditBuffer::redo() {
    if (!can_redo()) return std::nullopt;
    const Step& step = steps_[done_++];
    return apply({step.start, step.start + step.removed.size()}, step.inserted);
}

void EditBuffer::forget_history() {
    steps_.clear();
    done_ = 0;
    run_ = EditKind::single;
}

} // namespace stage
