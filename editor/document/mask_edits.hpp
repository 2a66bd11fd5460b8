#pragma once

#include "document/document.hpp"

/// Making and painting the entries of a scene's `masks`. Each edit is part of the present gesture.
namespace stage::editor {

/// A mask's pixels, row by row: 0 is a hole, and 255 is solid.
struct Coverage {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> bytes;

    std::uint8_t at(int x, int y) const { return bytes[static_cast<std::size_t>(y) * width + x]; }
    /// That color where it is solid, or else where it is not.
    Bitmap tinted(Color color, bool where_solid = true) const;
};

/// The alpha of the picture that an image node now shows, over its box, in about as many pixels as the picture has.
Result<Coverage> alpha_of(const Document& document, Node image);
/// Solid all over, and of the node's size if it has one.
Coverage blank_for(Node node);
/// Of a mask of the scene or an import, however its entry is written.
Result<Coverage> read_mask(const Document& document, const std::string& name);
/// Makes or replaces a mask, as a PNG in `masks/`. A picture anywhere else is art, and is never written to.
Result<> write_mask(Document& document, const std::string& name, const Coverage& coverage);
/// The file that `write_mask` would write.
std::string mask_file(const Document& document, const std::string& name);

/// One drag of a round brush. Passing over a pixel again adds nothing, so the pointer's speed does not matter.
class Stroke {
public:
    /// All is in the mask's pixels. The brush is at full strength out to the share `hardness` of its radius.
    Stroke(Coverage before, Vec2 radius, float hardness, std::uint8_t paint);

    /// Says whether a pixel changed.
    bool line(Vec2 from, Vec2 to);
    const Coverage& coverage() const { return now_; }
    bool has_changed() const { return now_.bytes != before_.bytes; }

private:
    Coverage before_;
    Coverage now_;
    Vec2 radius_;
    float hardness_;
    std::uint8_t paint_;
};

} // namespace stage::editor
