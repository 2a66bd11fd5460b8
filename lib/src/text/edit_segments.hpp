#pragma once

#include <cstddef>
#include <memory>
#include <string_view>
#include <vector>

namespace stage {

/// Bytes of a text.
struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;

    std::size_t size() const { return end - begin; }
    bool empty() const { return begin == end; }
    std::string_view of(std::string_view text) const { return text.substr(begin, size()); }
    bool operator==(const Span&) const = default;
};

/// A word, or the spaces or the punctuation mark between two.
struct WordSpan : Span {
    bool is_word = false;
};

/// Unicode's boundaries in UTF-8, where each run of bad bytes counts as U+FFFD. ICU's tables are opened on first use.
class Segmenter {
public:
    Segmenter();
    ~Segmenter();
    Segmenter(Segmenter&&) noexcept;

    /// The grapheme that holds this byte; past the text, an empty one at its end.
    Span grapheme_at(std::string_view text, std::size_t offset);
    /// Where each grapheme starts, and then the end of the text. The result lasts until the next call.
    const std::vector<std::size_t>& grapheme_stops(std::string_view text);
    /// The same as `grapheme_at`, for words.
    WordSpan word_at(std::string_view text, std::size_t offset);

private:
    struct Iterators;
    std::unique_ptr<Iterators> iterators_;
    std::vector<std::size_t> stops_;
};

} // namespace stage
