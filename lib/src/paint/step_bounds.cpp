#include "paint/step_bounds.hpp"

#include "base/rects.hpp"

#include <cmath>
#include <utility>

namespace stage {
namespace {

/// Keeps a rounding error from adding a row of pixels to a box whose edges are whole.
constexpr float rounding_error = 1.0F / 128;

float snap(float pixels) {
    return std::floor(pixels + Space::snap_bias);
}

PixelRect pixels_of_box(const Frame& frame, const Batch& batch, const Rect& box) {
    if (box.empty()) return {};
    const Effects& effects = frame.effects[batch.effect];
    Space seen = seen_by(frame, batch, effects.space, effects.sway);
    seen.to_screen = box_to_screen(seen, box);
    return pixels_under(frame, seen, {0, 0, box.width, box.height}, seen.to_screen.upright() ? -rounding_error : 1);
}

void add_drawn(StepBounds& group, const PixelRect& pixels) {
    group.pixels = united(group.pixels, common_pixels(pixels, group.room));
}

void add_drawn(StepBounds& group, const Frame& frame, const Batch& batch) {
    // Neighbors mostly share it.
    std::optional<std::pair<std::uint32_t, Sway>> row;
    Space seen;
    for (std::uint32_t i = batch.first; i < batch.first + batch.count && group.pixels != group.room; ++i) {
        const DrawEntry entry = entry_at(frame, batch, i);
        const Quad& quad = frame.quads[entry.quad];
        if (quad.kind() == QuadKind::empty) continue;
        if (const std::pair own{quad.space(), entry.sway}; std::exchange(row, own) != own)
            seen = seen_by(frame, batch, quad.space(), entry.sway);
        add_drawn(group, pixels_under(frame, seen, quad.ink(), Quad::pixel_margin));
    }
}

StepBounds opened(const Frame& frame, std::size_t index, StepBounds& outer) {
    PixelRect room = outer.room;
    const Batch& batch = frame.batches[index];
    const Effects& effects = frame.effects[batch.effect];
    if (batch.lens >= 0) room = common_pixels(room, frame.lenses[batch.lens].area);
    // A shader may read what the mask hides.
    if (effects.post || !effects.shader.empty()) {
        room = common_pixels(room, pixels_of_box(frame, batch, effects.box));
        return {room, frame.batches.size(), room, &outer};
    }
    if (effects.mask_texture >= 0) room = common_pixels(room, pixels_of_box(frame, batch, effects.mask_box));
    return {{}, frame.batches.size(), room, &outer};
}

} // namespace

Affine snapped_box(const Affine& to_screen, Vec2 size) {
    const Vec2 near{snap(to_screen.tx), snap(to_screen.ty)};
    const Vec2 far = to_screen(size);
    return {(snap(far.x) - near.x) / size.x, 0, 0, (snap(far.y) - near.y) / size.y, near.x, near.y};
}

Affine box_to_screen(const Space& seen, const Rect& box) {
    const Affine to_screen = seen.to_screen * Affine::translation(box.position());
    return to_screen.upright() && seen.world == 0 && !box.empty() ? snapped_box(to_screen, box.size()) : to_screen;
}

void find_step_bounds(const Frame& frame, std::vector<StepBounds>& bounds) {
    bounds.assign(frame.batches.size(), {});
    const PixelRect whole{0, 0, frame.width, frame.height};
    StepBounds screen{whole, 0, whole};
    StepBounds* group = &screen;
    for (std::size_t i = 0; i < bounds.size(); ++i) {
        const Batch& batch = frame.batches[i];
        if (batch.step == Step::draw) {
            add_drawn(*group, frame, batch);
        } else if (batch.step == Step::open) {
            bounds[i] = opened(frame, i, *group);
            group = &bounds[i];
        } else if (batch.step != Step::close) {
            const PixelRect box = pixels_of_box(frame, batch, frame.effects[batch.effect].box);
            bounds[i].pixels = common_pixels(box, group->room);
            add_drawn(*group, bounds[i].pixels);
        } else if (group->outer) {
            group->close = i;
            bounds[i] = {group->pixels, i};
            group = std::exchange(group->outer, nullptr);
            add_drawn(*group, bounds[i].pixels);
        }
    }
}

} // namespace stage
