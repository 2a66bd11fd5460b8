#pragma once

#include "text/edit_line.hpp"

namespace stage {

/// The lines of an edited text. They are found from the top, and only as far as they are asked for: an edit drops
/// those from it on, and so costs what lies between it and the bottom of the view.
class EditLayout {
public:
    explicit EditLayout(Segmenter& segmenter) : blocks_(segmenter) {}

    const std::string& text() const { return blocks_.text(); }
    void reset(std::string text, BlockStyle style);
    void replace(Span span, std::string_view text);
    const LineBox& box() const { return box_; }
    void set_box(const LineBox& box);

    /// This line's number if there is such a line, or else the last one's.
    std::size_t reach(std::size_t number);
    std::size_t line_of(Caret caret);
    // These two take a line that was reached. The arranged line lasts until the next call of either.
    const EditLine& line(std::size_t number) const { return lines_[number]; }
    const ArrangedLine& arranged(std::size_t number);

    /// One grapheme to the right or left as it is seen, on to the next line if need be. At the very end, `caret`.
    Caret step(Caret caret, bool right);

private:
    bool is_complete() const { return !lines_.empty() && lines_.back().next > text().size(); }
    void add_line();
    EditLine unwrapped(std::size_t begin) const;
    EditLine wrapped(std::size_t begin);

    BlockText blocks_;
    LineBox box_;
    std::vector<EditLine> lines_;
    ArrangedLine arranged_;
    std::optional<std::size_t> arranged_number_;
};

} // namespace stage
