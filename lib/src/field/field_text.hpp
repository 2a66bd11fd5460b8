#pragma once

#include "text/edit_layout.hpp"

namespace stage {

/// A field's text and what it shows: the same, but for the bullets of a password and an input method's composition,
/// which stands in place of the selection. Offsets into the layout are called shown.
class FieldText {
public:
    explicit FieldText(Segmenter& segmenter) : buffer(segmenter), layout(segmenter), segmenter_(segmenter) {}

    EditBuffer buffer;
    EditLayout layout;

    /// Lays everything out afresh.
    void reset(BlockStyle style, bool masked);
    /// Brings the layout up to date with one change to the buffer, made while nothing was being composed.
    void follow(const Splice& splice);

    const std::string& composition() const { return composition_; }
    /// The selection must stay as it is until empty text has ended the composition.
    void compose(std::string text, std::size_t cursor);

    Caret shown(Caret caret) const { return {shown(caret.offset), caret.lean}; }
    std::size_t shown(std::size_t offset) const;
    Caret from_shown(Caret caret) const;
    Caret shown_caret() const;
    /// The composition or, with none, the selection.
    Span shown_mark() const;

    /// The word, the spaces or the punctuation mark at a byte. A password is all one word.
    WordSpan word_at(std::size_t offset) const;
    /// Past the next word, or the one before, in reading order.
    std::size_t skip_word(std::size_t offset, bool ahead) const;
    /// Past the next word to the right or left, as it is seen.
    Caret step_word(Caret caret, bool right);

private:
    std::string text_to_show();

    Segmenter& segmenter_;
    bool masked_ = false;
    /// Of a password, with its composition: where each bullet's grapheme starts, and then the end.
    std::vector<std::size_t> stops_;
    std::string composition_;
    std::size_t cursor_ = 0;
};

} // namespace stage
