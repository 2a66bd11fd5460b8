#include "text/edit_segments.hpp"

#include "assets/owned.hpp"

#include <unicode/ubrk.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <numeric>

namespace stage {

class Breaks {
public:
    explicit Breaks(UBreakIteratorType type) : type_(type) {}

    UBreakIterator* over(std::string_view text) {
        UErrorCode status = U_ZERO_ERROR;
        if (!iterator_) iterator_.reset(ubrk_open(type_, "", nullptr, 0, &status));
        UText source = UTEXT_INITIALIZER;
        utext_openUTF8(&source, text.data(), static_cast<std::int64_t>(text.size()), &status);
        ubrk_setUText(iterator_.get(), &source, &status);
        utext_close(&source);
        return iterator_.get();
    }

private:
    UBreakIteratorType type_;
    Owned<UBreakIterator, ubrk_close> iterator_;
};

namespace {

/// Leaves the iterator at the end of the segment, whose rule status is then the segment's.
Span segment_at(UBreakIterator* breaks, std::size_t offset) {
    const std::int32_t end = ubrk_following(breaks, static_cast<std::int32_t>(offset));
    const std::int32_t begin = ubrk_previous(breaks);
    ubrk_next(breaks);
    return {static_cast<std::size_t>(begin), static_cast<std::size_t>(end)};
}

/// In text of these alone, each byte is a grapheme.
bool is_plain(std::string_view text) {
    return std::ranges::all_of(text, [](char byte) { return U8_IS_SINGLE(byte) && byte != '\r'; });
}

} // namespace

struct Segmenter::Iterators {
    Breaks graphemes{UBRK_CHARACTER};
    Breaks words{UBRK_WORD};
};

Segmenter::Segmenter() : iterators_(std::make_unique<Iterators>()) {}

Segmenter::~Segmenter() = default;

Segmenter::Segmenter(Segmenter&&) noexcept = default;

Span Segmenter::grapheme_at(std::string_view text, std::size_t offset) {
    if (offset >= text.size()) return {text.size(), text.size()};
    if (is_plain(text.substr(offset - (offset > 0 ? 1 : 0), 3))) return {offset, offset + 1};
    return segment_at(iterators_->graphemes.over(text), offset);
}

const std::vector<std::size_t>& Segmenter::grapheme_stops(std::string_view text) {
    if (is_plain(text)) {
        stops_.resize(text.size() + 1);
        std::iota(stops_.begin(), stops_.end(), 0);
        return stops_;
    }
    stops_.clear();
    UBreakIterator* breaks = iterators_->graphemes.over(text);
    for (std::int32_t stop = 0; stop != UBRK_DONE; stop = ubrk_next(breaks)) stops_.push_back(stop);
    return stops_;
}

WordSpan Segmenter::word_at(std::string_view text, std::size_t offset) {
    if (offset >= text.size()) return {{text.size(), text.size()}};
    UBreakIterator* breaks = iterators_->words.over(text);
    const Span span = segment_at(breaks, offset);
    return {span, ubrk_getRuleStatus(breaks) >= UBRK_WORD_NONE_LIMIT};
}

} // namespace stage
