#pragma once

#include "assets/fonts.hpp"

namespace stage {

/// Whether a character is a control, or a separator of lines or paragraphs.
bool is_control(char32_t character);

/// Picks the face for each grapheme: from a font's families in order, then the default font, then the system's.
class FacePicker {
public:
    explicit FacePicker(Fonts& fonts) : fonts_(fonts) {}

    /// The family must outlive the picks that follow.
    void use(const FontFamily& family, FaceStyle style);
    Face& first() const { return *faces_.front(); }
    /// `before` is the face of the grapheme before, if that is in the same style. What no face has is set in the
    /// first, as its missing glyph.
    Face& pick(std::u32string_view grapheme, Face* before);

private:
    Face* listed(std::u32string_view characters, bool must_be_colored) const;
    Face* find(std::u32string_view characters, Face* before);

    Fonts& fonts_;
    std::uint64_t family_ = 0;
    FaceStyle style_;
    std::vector<Face*> faces_;
    /// The characters of the grapheme in hand that need a glyph.
    std::u32string visible_;
};

} // namespace stage
