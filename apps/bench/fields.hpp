#pragma once

#include "timing.hpp"

#include <stage/stage.hpp>

namespace bench {

enum class Prose { many_lines, one_paragraph, single_line };

/// Adds a focused field of 100,000 characters, with the caret in the middle of the text and of the view.
/// A step types one character there and finishes the display list.
Contender keystroke(stage::Stage& ui, Prose prose);

/// Adds a read-only log of about this many lines. A step appends a line and finishes the display list.
Contender chat_append(stage::Stage& ui, int lines);

} // namespace bench
