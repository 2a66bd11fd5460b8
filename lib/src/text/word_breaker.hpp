#pragma once

#include "assets/owned.hpp"
#include "text/shaped_text.hpp"

#include <unicode/ubrk.h>

#include <string>

namespace stage {

/// Finds where lines may break, by Unicode's rules. ICU's tables are opened on first use.
class WordBreaker {
public:
    /// Replaces the words of `shaped`, whose glyphs are those of `text`.
    void find_words(std::string_view text, const std::string& locale, ShapedText& shaped);

private:
    Owned<UBreakIterator, ubrk_close> breaks_;
    std::string locale_;
};

} // namespace stage
