#include "canvas/frame_crop.hpp"

#include <algorithm>
#include <utility>

namespace stage::editor {

const Frame& FrameCrop::of(const Frame& whole, PixelRect part) {
    const bool moved = std::exchange(part_, part) != part;
    const std::uint64_t steps = whole.number - std::exchange(whole_number_, whole.number);
    if (!moved && steps == 0) return frame_;

    // A gap in the stage's numbers stays a gap.
    const std::uint64_t number = frame_.number + std::max<std::uint64_t>(steps, 1);
    frame_ = whole;
    frame_.number = number;
    frame_.width = part.width;
    frame_.height = part.height;

    const Vec2 origin{static_cast<float>(part.x), static_cast<float>(part.y)};
    const std::array size{static_cast<float>(part.width), static_cast<float>(part.height)};
    spaces_.assign(whole.spaces.begin(), whole.spaces.end());
    for (Space& space : spaces_) {
        space.to_screen = Affine::translation(origin * -1) * space.to_screen;
        for (std::size_t edge = 0; edge < 4; ++edge) {
            const float start = edge % 2 == 0 ? origin.x : origin.y;
            space.scissor[edge] = std::clamp(space.scissor[edge] - start, 0.0F, size[edge % 2]);
        }
    }
    clips_.assign(whole.clips.begin(), whole.clips.end());
    for (Clip& clip : clips_) clip.from_screen = clip.from_screen * Affine::translation(origin);

    damage_.clear();
    if (moved) {
        damage_.push_back({0, 0, part.width, part.height});
        all_rows_ = {0, static_cast<std::uint32_t>(spaces_.size())};
        frame_.changed_rows = {&all_rows_, 1};
    } else {
        for (const PixelRect& rect : whole.damage)
            damage_.push_back({rect.x - part.x, rect.y - part.y, rect.width, rect.height});
    }
    frame_.spaces = spaces_;
    frame_.clips = clips_;
    frame_.damage = damage_;
    return frame_;
}

} // namespace stage::editor
