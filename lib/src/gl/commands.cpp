#include "gl/commands.hpp"

#include "base/rects.hpp"
#include "base/turns.hpp"
#include "gl/host_state.hpp"
#include "gl/shading.hpp"
#include "paint/step_bounds.hpp"

#include <cstring>

namespace stage::gl {
namespace {

float held(float light, const Batch& batch) {
    return batch.hdr ? light : std::min(light, 1.0F);
}

/// What the commands of one row, shaded alike, have in common. Neighbors mostly are such.
struct Surroundings {
    Surroundings(const Frame& frame, const Batch& batch, std::uint32_t space, const DrawEntry& entry,
                 const PixelRect& area)
        : row(space), shading(entry), seen(seen_by(frame, batch, space, entry.sway)), limits(limits_of(frame, seen)),
          fog(mist_of(frame, batch, entry)) {
        const Rect room = to_rect(area);
        limits = {std::max(limits[0], room.x), std::max(limits[1], room.y), std::min(limits[2], room.right()),
                  std::min(limits[3], room.bottom())};
        for (std::size_t i = 0; i < light.size(); ++i) {
            light[i] = float{entry.light[i]};
            held_light[i] = held(light[i], batch);
        }
        if (const int index = light_field_of(frame, batch); index >= 0) field = &frame.light_fields[index];
    }

    bool hold(const Quad& quad, const DrawEntry& entry) const {
        // All but `quad`, which comes first.
        const auto rest = [](const DrawEntry& of) { return reinterpret_cast<const char*>(&of) + sizeof of.quad; };
        return quad.space() == row && std::memcmp(rest(entry), rest(shading), sizeof entry - sizeof entry.quad) == 0;
    }

    std::uint32_t row;
    DrawEntry shading;
    Space seen;
    Vec4 limits;
    Vec4 fog;
    const LightField* field = nullptr;
    LightLevel light = {};
    LightLevel held_light = {};
};

/// The cosine and sine of each value of a byte of `Quad::turn`.
std::array<Vec2, 256> directions(float degrees_each) {
    std::array<Vec2, 256> table;
    for (float steps = 0; Vec2 & direction : table) direction = rotation_by(steps++ * degrees_each)(Vec2{1, 0});
    return table;
}

/// Takes (0, 0) to the size of its rectangle into its space.
Affine placing_of(const Quad& quad) {
    static const std::array tables{directions(256 * degrees_a_turn), directions(degrees_a_turn)};
    const Vec2 coarse = tables[0][quad.turn >> 8];
    const Vec2 fine = tables[1][quad.turn & 255];
    const Vec2 way{coarse.x * fine.x - coarse.y * fine.y, coarse.y * fine.x + coarse.x * fine.y};
    return {way.x, way.y, -way.y, way.x, quad.rect.x, quad.rect.y};
}

/// As `to_screen(Rect{0, 0, width, height})`, in a few instructions and with no branch: there may be thousands.
Rect shown_by(const Affine& to_screen, float width, float height) {
    const Vec2 diagonal{to_screen.a * width + to_screen.c * height, to_screen.b * width + to_screen.d * height};
    const Vec2 size{std::abs(to_screen.a * width) + std::abs(to_screen.c * height),
                    std::abs(to_screen.b * width) + std::abs(to_screen.d * height)};
    return {to_screen.tx + (diagonal.x - size.x) / 2, to_screen.ty + (diagonal.y - size.y) / 2, size.x, size.y};
}

/// All but where it is.
void describe(GlCommand& command, const Frame& frame, const Batch& batch, const Quad& quad,
              const Surroundings& around) {
    command.payload = quad.detail;
    command.frame_size = {static_cast<float>(frame.width), static_cast<float>(frame.height)};
    command.clips.clear();
    for (auto row = static_cast<int>(around.seen.clip); row >= 0; row = static_cast<int>(frame.clips[row].next))
        command.clips.push_back(batch.lens < 0 ? frame.clips[row] : frame.lenses[batch.lens].seen(frame.clips[row]));
    command.pipeline = quad.resource;
    command.blend = quad.tag & Quad::additive     ? Blend::add
                    : quad.tag & Quad::multiplied ? Blend::multiply
                                                  : Blend::normal;
    command.fog = around.fog;
    command.hdr = batch.hdr;
    command.tint = around.seen.tint;
    if (quad.color != rgb(0xffffff)) {
        const Vec4 color = to_vec4(quad.color);
        for (std::size_t i = 0; i < color.size(); ++i) command.tint[i] *= color[i];
    }

    command.light_field = around.field;
    command.own_light = around.light;
    command.light = around.held_light;
    if (around.field) {
        const LightLevel lamps = around.field->at(command.to_screen(command.size / 2));
        for (std::size_t i = 0; i < lamps.size(); ++i) command.light[i] = held(around.light[i] + lamps[i], batch);
    }
}

} // namespace

PixelRect Commands::note(const Frame& frame, const Batch& batch, const Picture& target,
                         std::span<const Window> windows) {
    count_ = 0;
    Window bounds{frame.width, frame.height, 0, 0};
    std::optional<Surroundings> around;
    for (std::uint32_t i = batch.first; i < batch.first + batch.count; ++i) {
        const DrawEntry entry = entry_at(frame, batch, i);
        const Quad& quad = frame.quads[entry.quad];
        if (quad.kind() != QuadKind::command) continue;
        if (!around || !around->hold(quad, entry)) around.emplace(frame, batch, quad.space(), entry, target.area);

        const Affine to_screen = around->seen.to_screen * placing_of(quad);
        const Rect shown = shown_by(to_screen, quad.rect.width, quad.rect.height);
        const PixelRect touched = pixels_within(around->limits, shown);
        for (const Window& window : windows) {
            const PixelRect scissor = common_pixels(touched, window.rect());
            if (scissor.empty()) continue;
            if (count_ == noted_.size()) noted_.emplace_back();
            GlCommand& command = noted_[count_++];
            command.to_screen = to_screen;
            command.size = quad.rect.size();
            command.scissor = scissor;
            bounds = bounds.around(Window::of(scissor));
            command.gl_scissor = target.scissor_of(scissor);
            command.is_rehearsal = target.is_rehearsal;
            describe(command, frame, batch, quad, *around);
        }
    }
    return bounds.rect();
}

template <class Hook>
void Commands::call(const Hook& hook, const Picture& target, const PixelRect& frame, const PixelRect& scissor) const {
    const auto box = [](const PixelRect& rect) { return std::bit_cast<std::array<GLint, 4>>(rect); };
    const auto framebuffer = static_cast<GLint>(target.framebuffer);
    const Bindings bare{.draw_framebuffer = framebuffer,
                        .read_framebuffer = framebuffer,
                        .viewport = box(target.place_of(frame)),
                        .scissor_test = true,
                        .scissor = box(target.scissor_of(scissor))};
    // With none of the renderer's objects bound, the hook cannot change one by mistake.
    bare.apply(gl_);
    hook();
    Settings{}.apply(gl_);
    for (GLuint unit = 0; unit < unit_count; ++unit) gl_.BindSampler(unit, 0);
}

void Commands::run(const Frame& frame, const Batch& batch, const Picture& target, std::span<const Window> windows) {
    const PixelRect bounds = note(frame, batch, target, windows);
    if (count_ == 0) return;
    const auto commands = std::span<const GlCommand>{noted_}.first(count_);
    const PixelRect whole = Window::of(frame).rect();
    if (const auto pipeline = pipelines.find(commands.front().pipeline); pipeline != pipelines.end()) {
        call([&] { pipeline->second.draw(commands); }, target, whole, bounds);
    } else if (on_command) {
        for (const GlCommand& command : commands) call([&] { on_command(command); }, target, whole, command.scissor);
    }
}

void Commands::prepare(const Picture& target) {
    for (const auto& [number, pipeline] : pipelines)
        if (pipeline.prepare) call(pipeline.prepare, target, target.area, target.area);
}

} // namespace stage::gl
