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
    const bool had_lenses = !frame_.lenses.empty() || !frame_.effects.empty();
    const bool has_lenses = !whole.lenses.empty() || !whole.effects.empty();
    frame_ = whole;
    frame_.number = number;
    frame_.width = part.width;
    frame_.height = part.height;

    has_lenses ? shift_lenses(whole) : shift_rows(whole);

    damage_.clear();
    if (moved || has_lenses != had_lenses) {
        damage_.push_back({0, 0, part.width, part.height});
        all_rows_ = {0, static_cast<std::uint32_t>(whole.spaces.size())};
        frame_.changed_rows = {&all_rows_, 1};
    } else {
        for (const PixelRect& rect : whole.damage)
            damage_.push_back({rect.x - part.x, rect.y - part.y, rect.width, rect.height});
    }
    frame_.damage = damage_;
    return frame_;
}

void FrameCrop::shift_rows(const Frame& whole) {
    const Vec2 origin{static_cast<float>(part_.x), static_cast<float>(part_.y)};
    const std::array size{static_cast<float>(part_.width), static_cast<float>(part_.height)};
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
    frame_.spaces = spaces_;
    frame_.clips = clips_;
}

void FrameCrop::shift_lenses(const Frame& whole) {
    const Vec2 shift{static_cast<float>(-part_.x), static_cast<float>(-part_.y)};
    const auto cropped = [this](const PixelRect& area) {
        const int left = std::clamp(area.x - part_.x, 0, part_.width);
        const int top = std::clamp(area.y - part_.y, 0, part_.height);
        return PixelRect{left, top, std::clamp(area.x + area.width - part_.x, left, part_.width) - left,
                         std::clamp(area.y + area.height - part_.y, top, part_.height) - top};
    };
    lenses_.assign(whole.lenses.begin(), whole.lenses.end());
    for (Lens& lens : lenses_) {
        lens.to_screen = Affine::translation(shift) * lens.to_screen;
        lens.area = cropped(lens.area);
    }

    // A step with no lens is in pixels.
    effects_.assign(whole.effects.begin(), whole.effects.end());
    for (const Batch& batch : whole.batches) {
        if (batch.effect >= 0 && batch.lens < 0)
            effects_[batch.effect].box = whole.effects[batch.effect].box.moved(shift);
    }

    light_fields_.assign(whole.light_fields.begin(), whole.light_fields.end());
    lights_.resize(light_fields_.size());
    for (std::size_t i = 0; i < light_fields_.size(); ++i) {
        LightField& field = light_fields_[i];
        lights_[i].assign(field.lights.begin(), field.lights.end());
        for (PointLight& light : lights_[i]) light.position = light.position + shift;
        field = {cropped(field.area), field.ambient, lights_[i]};
    }
    frame_.lenses = lenses_;
    frame_.effects = effects_;
    frame_.light_fields = light_fields_;
}

} // namespace stage::editor
