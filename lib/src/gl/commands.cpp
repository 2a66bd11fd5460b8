#include "gl/commands.hpp"

#include "base/rects.hpp"
#include "gl/host_state.hpp"
#include "gl/shading.hpp"
#include "paint/step_bounds.hpp"

namespace stage::gl {

void Commands::add(const Frame& frame, const Batch& batch, const DrawEntry& entry, const Picture& target,
                   const PixelRect& window) {
    const Quad& quad = frame.quads[entry.quad];
    if (quad.kind() != QuadKind::command) return;
    const Space seen = seen_by(frame, batch, quad.space(), entry.sway);
    const PixelRect scissor =
        common_pixels(pixels_under(frame, seen, quad.ink(), 0), common_pixels(window, target.area));
    if (scissor.empty()) return;

    const Affine turn = Affine::rotation(static_cast<float>(quad.turn) * (360.0F / 65'536));
    GlCommand& command = noted_.emplace_back();
    command.payload = quad.detail;
    command.to_screen = seen.to_screen * Affine::translation(quad.rect.position()) * turn;
    command.size = quad.rect.size();
    command.scissor = scissor;
    command.gl_scissor = target.place_of(scissor);
    command.frame_size = {static_cast<float>(frame.width), static_cast<float>(frame.height)};
    for (auto row = static_cast<int>(seen.clip); row >= 0; row = static_cast<int>(frame.clips[row].next))
        command.clips.push_back(batch.lens < 0 ? frame.clips[row] : frame.lenses[batch.lens].seen(frame.clips[row]));
    command.pipeline = quad.resource;
    if (quad.tag & (Quad::additive | Quad::multiplied))
        command.blend = quad.tag & Quad::additive ? Blend::add : Blend::multiply;
    command.fog = mist_of(frame, batch, entry);
    command.hdr = batch.hdr;
    const Vec4 color = to_vec4(quad.color);
    for (std::size_t i = 0; i < color.size(); ++i) command.tint[i] = seen.tint[i] * color[i];

    const int field = light_field_of(frame, batch);
    const LightLevel around =
        field < 0 ? LightLevel{} : frame.light_fields[field].at(command.to_screen(command.size / 2));
    if (field >= 0) command.light_field = &frame.light_fields[field];
    for (std::size_t i = 0; i < around.size(); ++i) {
        command.own_light[i] = float{entry.light[i]};
        command.light[i] = command.own_light[i] + around[i];
        if (!batch.hdr) command.light[i] = std::min(command.light[i], 1.0F);
    }
}

void Commands::run(const Frame& frame, const Picture& target) {
    if (noted_.empty()) return;
    State state = State::for_drawing(target.framebuffer, frame.width, frame.height);
    const PixelRect viewport = target.place_of({0, 0, frame.width, frame.height});
    state.viewport = {viewport.x, viewport.y, viewport.width, viewport.height};
    const auto call = [&](const PixelRect& scissor, const auto& hook, const auto& argument) {
        // With none of the renderer's objects bound, the hook cannot change one by mistake.
        state.apply(gl_);
        target.aim(gl_, scissor);
        hook(argument);
        state.apply(gl_);
    };

    if (const auto hook = on_pipeline.find(noted_.front().pipeline); hook != on_pipeline.end()) {
        PixelRect all;
        for (const GlCommand& command : noted_) all = united(all, command.scissor);
        call(all, hook->second, noted_);
    } else if (on_command) {
        for (const GlCommand& command : noted_) call(command.scissor, on_command, command);
    }
    noted_.clear();
}

} // namespace stage::gl
