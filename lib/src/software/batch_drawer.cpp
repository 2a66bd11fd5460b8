#include "software/batch_drawer.hpp"

#include "software/shapes.hpp"

#include <utility>

namespace stage::software {
namespace {

Blend blend_of(const Quad& quad) {
    if (quad.tag & Quad::multiplied) return Blend::multiply;
    return quad.tag & Quad::additive ? Blend::add : Blend::normal;
}

} // namespace

void BatchDrawer::begin(const Frame& frame, const PixelRect& canvas) {
    frame_ = &frame;
    light_maps_.resize(frame.light_fields.size());
    for (std::size_t i = 0; i < light_maps_.size(); ++i)
        light_maps_[i].show(frame.light_fields[i], common_pixels(frame.light_fields[i].area, canvas));
}

const Space& BatchDrawer::seen(const DrawEntry& entry) {
    const std::pair row{frame_->quads[entry.quad].space(), entry.sway};
    if (std::exchange(seen_row_, row) != row) seen_ = seen_by(*frame_, *batch_, row.first, row.second);
    return seen_;
}

Finish BatchDrawer::finish_of(const DrawEntry& entry, Blend blend) {
    Finish finish{.light = {float{entry.light[0]}, float{entry.light[1]}, float{entry.light[2]}, 1},
                  .caps_light = !batch_->hdr,
                  .blend = blend};
    if (batch_->lens < 0) return finish;
    const Lens& lens = frame_->lenses[batch_->lens];
    if (batch_->features & feature::pixel_light && lens.light_field >= 0)
        finish.light_map = &light_maps_[lens.light_field];
    const Rgba colors_only{1, 1, 1, 0};
    const Rgba haze = colors_only * float{entry.haze};
    const Rgba fog = colors_only * lens.fog_density;
    finish.clarity = (1 - haze) * (1 - fog);
    finish.mist = mix(Rgba::of(lens.haze_color) * haze, Rgba::of(lens.fog_color), fog);
    return finish;
}

void BatchDrawer::take_up(const DrawEntry& entry) {
    const Quad& quad = frame_->quads[entry.quad];
    const Space& space = seen(entry);
    if (std::exchange(aimed_row_, quad.space()) != quad.space()) {
        clips_.set(*frame_, *batch_, space);
        const auto [left, top, right, bottom] = space.scissor;
        const PixelRect scissor = rect_of({floored(left), floored(right)}, {floored(top), floored(bottom)});
        pen_.aim(surface_, common_pixels(scissor, window_), &clips_);
    }
    const std::tuple finish{entry.light, entry.haze, blend_of(quad)};
    if (std::exchange(finished_as_, finish) != finish) pen_.set(finish_of(entry, blend_of(quad)));
}

void BatchDrawer::draw(const Quad& quad) {
    switch (quad.kind()) {
    case QuadKind::box: return draw_box(pen_, quad, seen_);
    case QuadKind::gradient: return draw_gradient(pen_, quad, seen_, frame_->gradients[quad.resource]);
    case QuadKind::shadow: return draw_shadow(pen_, quad, seen_);
    case QuadKind::arc: return draw_arc(pen_, quad, seen_);
    case QuadKind::image:
    case QuadKind::glyph:
        return images_.draw(quad, Footprint::of(quad, seen_), color_of(quad, seen_), frame_->textures[quad.resource]);
    case QuadKind::sprites: {
        const SpriteSet& set = frame_->sprite_sets[quad.detail[0]];
        if (set.texture >= 0) images_.draw_sprites(quad, seen_, set, frame_->textures[set.texture]);
        return;
    }
    case QuadKind::command:
    case QuadKind::empty: return;
    }
}

void BatchDrawer::draw(const Batch& batch, const Surface& surface, const PixelRect& window) {
    batch_ = &batch;
    surface_ = surface;
    window_ = window;
    seen_row_.reset();
    aimed_row_.reset();
    finished_as_.reset();
    commands_.clear();
    command_entries_.clear();
    for (std::uint32_t i = batch.first; i < batch.first + batch.count; ++i) {
        const DrawEntry entry = entry_at(*frame_, batch, i);
        const Quad& quad = frame_->quads[entry.quad];
        if (quad.kind() == QuadKind::empty) continue;
        const bool is_command = quad.kind() == QuadKind::command;
        const Space& space = seen(entry);
        const PixelRect pixels =
            common_pixels(pixels_under(*frame_, space, quad.ink(), is_command ? 0 : Quad::pixel_margin), window);
        if (pixels.empty()) continue;
        if (is_command) {
            commands_.push_back({quad.detail, local_to_screen(quad, space), quad.rect.size(), pixels});
            command_entries_.push_back(entry);
        } else {
            take_up(entry);
            draw(quad);
        }
    }
    if (commands_.empty()) return;
    if (const auto hook = hooks.find(frame_->quads[command_entries_[0].quad].resource); hook != hooks.end())
        hook->second(*this);
}

void BatchDrawer::lay(std::size_t command, int x, int y, std::span<const Pixel> pixels) {
    if (command >= commands_.size()) return;
    const PixelRect& scissor = commands_[command].scissor;
    const Run columns = columns_of(scissor);
    const auto end = std::min<std::int64_t>(x + static_cast<std::int64_t>(pixels.size()), columns.to);
    const Run run = Run{x, static_cast<int>(end)}.within(columns);
    if (run.empty() || y < scissor.y || y >= rows_of(scissor).to) return;
    take_up(command_entries_[command]);
    pen_.begin(rect_of(run, {y, y + 1}));
    const Rgba tint = color_of(frame_->quads[command_entries_[command].quad], seen_);
    pen_.lay(run, y, [&](int column) { return Rgba{pixels[std::int64_t{column} - x]} * tint; });
}

} // namespace stage::software
