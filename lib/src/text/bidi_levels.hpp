#pragma once

#include "assets/owned.hpp"

#include <stage/keywords.hpp>

#include <unicode/ubidi.h>

#include <span>
#include <string>
#include <vector>

namespace stage {

/// Unicode's bidirectional algorithm.
class BidiLevels {
public:
    /// The embedding level of each unit, until the next call. It is empty where all runs from left to right.
    std::span<const UBiDiLevel> resolve(std::u16string_view text, Direction direction);

private:
    void respell(std::u16string_view text);

    Owned<UBiDi, ubidi_close> bidi_{ubidi_open()};
    /// What ICU is given, and the place in it of each unit of the text.
    std::u16string respelled_;
    std::vector<std::uint32_t> places_;
    std::vector<UBiDiLevel> levels_;
};

} // namespace stage
