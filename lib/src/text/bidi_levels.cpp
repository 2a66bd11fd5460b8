// ICU departs from the algorithm in four corners, each marked below with the rule that it misses. It is given a text
// that the algorithm would treat as it treats the real one, and that keeps out of those corners.

#include "text/bidi_levels.hpp"

#include <unicode/uchar.h>

#include <algorithm>

namespace stage {
namespace {

constexpr char16_t first_right_to_left = 0x590;
constexpr int max_open_brackets = 63;

// Characters of known classes.
constexpr char16_t left_to_right = u'a';
constexpr char16_t right_to_left = u'\u05d0';
constexpr char16_t neutral = u'!';

int bracket_type(char16_t unit) {
    return u_getIntPropertyValue(unit, UCHAR_BIDI_PAIRED_BRACKET_TYPE);
}

bool is_bracket(char16_t unit) {
    return bracket_type(unit) != U_BPT_NONE;
}

/// The embeddings, overrides and isolates that are open.
class Overrides {
public:
    /// A character of the class that all is forced to, or 0.
    char16_t forced() const { return open_.empty() ? 0 : open_.back().forced; }

    void follow(UCharDirection type) {
        switch (type) {
        case U_LEFT_TO_RIGHT_EMBEDDING:
        case U_RIGHT_TO_LEFT_EMBEDDING: return open_.push_back({0, false});
        case U_LEFT_TO_RIGHT_OVERRIDE: return open_.push_back({left_to_right, false});
        case U_RIGHT_TO_LEFT_OVERRIDE: return open_.push_back({right_to_left, false});
        case U_POP_DIRECTIONAL_FORMAT:
            if (!open_.empty() && !open_.back().isolates) open_.pop_back();
            return;
        case U_POP_DIRECTIONAL_ISOLATE:
            for (const int before = isolates_; before > 0 && isolates_ == before; open_.pop_back()) {
                if (open_.back().isolates) --isolates_;
            }
            return;
        case U_BLOCK_SEPARATOR: *this = {}; return;
        default:
            if (!opens_isolate(type)) return;
            open_.push_back({0, true});
            ++isolates_;
        }
    }

    static bool opens_isolate(UCharDirection type) {
        return type == U_LEFT_TO_RIGHT_ISOLATE || type == U_RIGHT_TO_LEFT_ISOLATE || type == U_FIRST_STRONG_ISOLATE;
    }

private:
    struct Entry {
        char16_t forced;
        bool isolates;
    };

    std::vector<Entry> open_;
    int isolates_ = 0;
};

} // namespace

void BidiLevels::respell(std::u16string_view text) {
    respelled_.clear();
    places_.clear();
    Overrides overrides;
    int open_brackets = 0;
    for (const char16_t unit : text) {
        const UCharDirection type = u_charDirection(unit);
        // X5a to X6a: an override reaches the two ends of an isolate.
        if (Overrides::opens_isolate(type) && overrides.forced()) respelled_ += overrides.forced();
        overrides.follow(type);
        // N0: marks go with their bracket.
        if (type != U_DIR_NON_SPACING_MARK || respelled_.empty() || !is_bracket(respelled_.back())) {
            // BD14 and BD15: a bracket under an override pairs with none.
            respelled_ += overrides.forced() && is_bracket(unit) ? neutral : unit;
        }
        places_.push_back(static_cast<std::uint32_t>(respelled_.size() - 1));
        if (type == U_POP_DIRECTIONAL_ISOLATE && overrides.forced()) respelled_ += overrides.forced();

        if (type != U_OTHER_NEUTRAL || open_brackets > max_open_brackets || !is_bracket(unit)) continue;
        open_brackets = std::max(open_brackets + (bracket_type(unit) == U_BPT_OPEN ? 1 : -1), 0);
    }
    // BD16: brackets that nest too deeply make no pairs.
    if (open_brackets > max_open_brackets) std::ranges::replace_if(respelled_, is_bracket, neutral);
}

std::span<const UBiDiLevel> BidiLevels::resolve(std::u16string_view text, Direction direction) {
    const bool rtl = direction == Direction::rtl;
    if (!rtl && std::ranges::all_of(text, [](char16_t unit) { return unit < first_right_to_left; })) return {};
    respell(text);
    UErrorCode status = U_ZERO_ERROR;
    ubidi_setPara(bidi_.get(), respelled_.data(), static_cast<int>(respelled_.size()), rtl ? UBIDI_RTL : UBIDI_LTR,
                  nullptr, &status);
    const UBiDiLevel* levels = ubidi_getLevels(bidi_.get(), &status);
    if (!levels) return {};
    levels_.clear();
    for (const std::uint32_t place : places_) levels_.push_back(levels[place]);
    return levels_;
}

} // namespace stage
