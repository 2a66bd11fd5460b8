#include "paint/step_bounds.hpp"

#include "base/rects.hpp"

#include <cmath>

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

/// A picture that is open.
struct Group {
    std::size_t open = 0;
    /// What is drawn outside this is lost.
    PixelRect room;
    PixelRect drawn;

    void add(const PixelRect& pixels) { drawn = united(drawn, common_pixels(pixels, room)); }

    void add(const Frame& frame, const Batch& batch) {
        for (std::uint32_t i = batch.first; i < batch.first + batch.count && drawn != room; ++i) {
            const DrawEntry entry = entry_at(frame, batch, i);
            const Quad& quad = frame.quads[entry.quad];
            if (quad.kind() == QuadKind::empty) continue;
            add(pixels_under(frame, seen_by(frame, batch, quad.space(), entry.sway), quad.ink(), Quad::pixel_margin));
        }
    }
};

Group opened(const Frame& frame, std::size_t index, PixelRect room) {
    const Batch& batch = frame.batches[index];
    const Effects& effects = frame.effects[batch.effect];
    if (batch.lens >= 0) room = common_pixels(room, frame.lenses[batch.lens].area);
    // A shader may read what the mask hides.
    if (effects.post || !effects.shader.empty()) {
        room = common_pixels(room, pixels_of_box(frame, batch, effects.box));
        return {index, room, room};
    }
    if (effects.mask_texture >= 0) room = common_pixels(room, pixels_of_box(frame, batch, effects.mask_box));
    return {index, room, {}};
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

std::vector<StepBounds> step_bounds(const Frame& frame) {
    std::vector<StepBounds> bounds(frame.batches.size());
    const PixelRect screen{0, 0, frame.width, frame.height};
    std::vector<Group> groups{{0, screen, screen}};
    for (std::size_t i = 0; i < bounds.size(); ++i) {
        const Batch& batch = frame.batches[i];
        if (batch.step == Step::draw) {
            groups.back().add(frame, batch);
        } else if (batch.step == Step::open) {
            bounds[i].close = bounds.size();
            groups.push_back(opened(frame, i, groups.back().room));
        } else if (batch.step != Step::close) {
            const PixelRect box = pixels_of_box(frame, batch, frame.effects[batch.effect].box);
            bounds[i].pixels = common_pixels(box, groups.back().room);
            groups.back().add(bounds[i].pixels);
        } else if (groups.size() > 1) {
            const Group group = groups.back();
            groups.pop_back();
            bounds[group.open] = bounds[i] = {group.drawn, i};
            groups.back().add(group.drawn);
        }
    }
    return bounds;
}

} // namespace stage
