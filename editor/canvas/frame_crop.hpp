#pragma once

#include <stage/frame.hpp>

namespace stage::editor {

/// Shows a renderer one part of a stage's picture as if it were the whole. At high zoom the picture is far larger
/// than any texture, and the part is no larger than the canvas.
class FrameCrop {
public:
    /// Good until the next call, and as long as `whole` is. Damage is kept while `part` stays where it is.
    const Frame& of(const Frame& whole, PixelRect part);

private:
    void shift_rows(const Frame& whole);
    /// Where there are lenses, they alone know where pixels are, and the rows stay as they are.
    void shift_lenses(const Frame& whole);

    Frame frame_;
    PixelRect part_;
    std::uint64_t whole_number_ = 0;
    Range all_rows_;
    std::vector<Space> spaces_;
    std::vector<Clip> clips_;
    std::vector<Lens> lenses_;
    std::vector<Effects> effects_;
    std::vector<LightField> light_fields_;
    std::vector<std::vector<PointLight>> lights_;
    std::vector<PixelRect> damage_;
};

} // namespace stage::editor
