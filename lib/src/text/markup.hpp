#pragma once

#include "assets/images.hpp"
#include "assets/system_fonts.hpp"

#include <functional>

namespace stage {

/// A stretch of text with one look.
struct TextSpan {
    static constexpr std::uint32_t no_link = UINT32_MAX;

    /// One past its last byte; it starts where the span before ends.
    std::uint32_t end = UINT32_MAX;
    float size = 0;
    FaceStyle face = {};
    /// Nothing for the node's own.
    std::optional<Color> color = {};
    bool underlined = false;
    bool struck = false;
    /// An index into `Markup::links`.
    std::uint32_t link = no_link;
    /// The span is then one U+FFFC.
    Image* icon = nullptr;

    /// An icon is as high as a line of most fonts, and this many ems of it are above the baseline, which centres it
    /// on their capitals.
    static constexpr float icon_ascent = 0.96F;
    Vec2 icon_size(float font_size) const {
        const float aspect = icon->size().x / icon->size().y;
        return Vec2{aspect, 1} * (1.2F * font_size);
    }
};

/// Rich text, read.
struct Markup {
    /// Without the tags.
    std::string text;
    /// The last has no end.
    std::vector<TextSpan> spans;
    std::vector<std::string> links;
    /// These keep the icons loaded.
    std::vector<String> icon_names;

    const TextSpan& span_at(std::uint32_t byte) const;
};

/// What the names in tags mean. Each gives nothing for a name that it does not know.
struct MarkupNames {
    std::function<Image*(std::string_view)> image;
    std::function<std::optional<Color>(std::string_view)> color;
};

inline bool has_markup(std::string_view source) {
    return source.find('[') != std::string_view::npos;
}

/// Never fails: what is not a well-formed tag with a usable value stays in the text.
Markup read_markup(std::string_view source, const TextSpan& plain, const MarkupNames& names);

} // namespace stage
