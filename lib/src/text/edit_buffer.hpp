#pragma once

#include "text/edit_segments.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>

namespace stage {

/// One offset can be seen in two places: where directions meet, and where a line wraps. This says which is meant.
enum class Lean : std::uint8_t {
    next,     ///< Beside the grapheme after it.
    previous, ///< Beside the grapheme before it, unless the line wraps there.
    line_end, ///< Beside the grapheme before it, even so.
};

struct Caret {
    std::size_t offset = 0;
    Lean lean = Lean::previous;

    bool operator==(const Caret&) const = default;
};

struct Selection {
    std::size_t anchor = 0;
    Caret caret;

    Span span() const { return {std::min(anchor, caret.offset), std::max(anchor, caret.offset)}; }
};

/// A change to a text: `inserted` bytes took the place of `removed`.
struct Splice {
    Span removed;
    std::size_t inserted = 0;

    Span added() const { return {removed.begin, removed.begin + inserted}; }
};

/// Edits of one kind with no other move between them are undone together, but for `single`.
enum class EditKind : std::uint8_t { single, typing, erasing_back, erasing_ahead };

/// A text, its selection and its history. The selection's ends always lie between graphemes.
class EditBuffer {
public:
    explicit EditBuffer(Segmenter& segmenter) : segmenter_(segmenter) {}

    const std::string& text() const { return text_; }
    const Selection& selection() const { return selection_; }
    void select(Selection selection);

    /// The game's text, which ends the history. A caret at the end stays at the end.
    void assign(std::string_view text);
    Splice append(std::string_view text);
    /// The player's edit. It leaves the caret after `text`.
    Splice replace(Span span, std::string_view text, EditKind kind);

    bool can_undo() const { return done_ > 0; }
    bool can_redo() const { return done_ < steps_.size(); }
    std::optional<Splice> undo();
    std::optional<Splice> redo();
    void forget_history();

private:
    struct Step {
        std::size_t start = 0;
        std::string removed;
        std::string inserted;
        Selection before;
    };

    Splice apply(Span span, std::string_view text);
    bool extend_run(Span span, std::string_view text, EditKind kind);
    void trim_history();

    Segmenter& segmenter_;
    std::string text_;
    Selection selection_;
    /// Oldest first. Those from `done_` on were undone.
    std::vector<Step> steps_;
    std::size_t done_ = 0;
    /// What the last step would take more of.
    EditKind run_ = EditKind::single;
};

} // namespace stage
